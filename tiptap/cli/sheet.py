"""`tiptap sheet`."""

import sys
from typing import Any

import click

from tiptap.api.language import Dialect
from tiptap.api.playing import MAX_COUNT_IN, Pace, timeline_for
from tiptap.api.sheets import (
    QrCode,
    cheat_html,
    cheat_sheet,
    flash_cards,
    handout,
    is_this_computer,
    phrase_sheet,
    qr_code,
    site_address,
)
from tiptap.api.text import file_format, write_file
from tiptap.api.translation import dialect_of
from tiptap.cli import options, pace_options, printing, report, unused
from tiptap.cli.message import Messages, message_options, read_messages
from tiptap.cli.phrasebook import scene_option
from tiptap.web.links import link_fragment

# The options that only a handout has a use for.
_PACE = ("bpm", "gap", "count_in")
_FOR_STRIPS = ("input_file", "lanes", "dictionary", "site", *_PACE)
_FOR_READING = ("source", "round_amounts", "criminal", "strict", "as_json")


@click.command("sheet", cls=options.TextCommand)
@click.argument("kind", type=click.Choice(["cheat", "cards", "phrases", "handout"]))
@options.output("The .pdf to write. The cheat sheet may be .png or .html too.", required=True)
@printing.paper
@printing.title
@click.option("--lanes", is_flag=True, help="In a handout, add a lane for each foot.")
@click.option("--dictionary", is_flag=True, help="In a handout, add the cheat sheet for players.")
@click.option(
    "--site", metavar="URL", help="In a handout, add QR codes that play on this published site."
)
@pace_options.bpm
@pace_options.gap
@click.option(
    "--count-in",
    type=click.IntRange(0, MAX_COUNT_IN),
    default=2,
    show_default=True,
    metavar="N",
    help="Clicks before a QR code's message.",
)
@scene_option
@message_options
def command(
    kind: str,
    output: str,
    paper: str,
    title: str,
    lanes: bool,
    dictionary: bool,
    site: str | None,
    bpm: float,
    gap: float,
    count_in: int,
    scene: str | None,
    **message: Any,
) -> None:
    """Print a cheat sheet, flash cards, the phrasebook, or a handout of your messages.

    \b
    Examples:
      tiptap sheet cheat --paper letter -o cheat.pdf
      tiptap sheet cards --glossary crew -o cards.pdf
      tiptap sheet phrases --scene prison -o prison.pdf
      tiptap sheet handout -i messages.txt -o handout.pdf
    """
    ending = file_format(output, ["pdf", "png", "html"] if kind == "cheat" else ["pdf"])
    dialect = dialect_of(message["glossary"])
    if kind == "phrases":
        _refuse(kind, (*_FOR_STRIPS, *_FOR_READING), "--scene, --paper, --title and --glossary")
        printing.save_pdf(phrase_sheet(paper, title, scene, dialect), output, "Tip Tap phrasebook")
        return
    if scene:
        raise click.UsageError("Only the phrases sheet takes --scene.")
    if kind != "handout":
        _refuse(kind, (*_FOR_STRIPS, "title"), "--paper and --glossary")
        unused.warn(*_FOR_READING, unless="the sheet is a handout")
        if kind == "cheat":
            _save_cheat_sheet(output, ending, paper, dialect)
        else:
            printing.save_pdf(flash_cards(paper, dialect), output, "Tip Tap flash cards")
        return
    address = None if site is None else site_address(site)
    if not address:
        unused.warn(*_PACE, unless="you give --site")
    elif is_this_computer(address):
        report.tell(f"warning: {address} opens only on this computer, not on a player's phone")
    read = read_messages(**message)
    codes = _codes(read, address, Pace(bpm, gap, count_in)) if address else []
    pages = handout(
        read.good,
        paper,
        title,
        lanes=lanes,
        numbers=read.numbers,
        codes=codes,
        dictionary=dictionary,
    )
    printing.save_pdf(pages, output, "Tip Tap handout")
    sys.exit(1 if read.failed or (message["strict"] and None in codes) else 0)


def _save_cheat_sheet(path: str, ending: str, paper: str, dialect: Dialect) -> None:
    if ending == "html":
        unused.warn("paper", unless="you write .pdf or .png")
        write_file(path, cheat_html(dialect))
    elif ending == "png":
        printing.save_png(cheat_sheet(paper, dialect), path)
    else:
        printing.save_pdf(cheat_sheet(paper, dialect), path, "Tip Tap cheat sheet")


def _codes(read: Messages, address: str, pace: Pace) -> list[QrCode | None]:
    codes = [qr_code(address + link_fragment(timeline_for([each], pace))) for each in read.good]
    for number, code in zip(read.numbers, codes, strict=True):
        if code is None:
            report.tell(
                f"warning: line {number} is too long for a QR code that scans, so its strip "
                "has none; split it into shorter lines"
            )
    return codes


def _refuse(kind: str, useless: tuple[str, ...], takes: str) -> None:
    given = unused.given(*useless)
    if click.get_current_context().params["text"]:
        given.insert(0, "messages")
    if given:
        raise click.UsageError(
            f"The {kind} sheet does not take {' or '.join(given)}. It takes {takes}."
        )
