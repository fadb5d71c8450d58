"""`tiptap sheet`."""

import sys
from typing import Any

import click

from tiptap.cli import options, printing, unused
from tiptap.cli.message import message_options, read_messages
from tiptap.cli.phrasebook import scene_option
from tiptap.formats.files import file_format
from tiptap.translation import dialect_of
from tiptap.typeset.cards import flash_cards
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.handouts import handout
from tiptap.typeset.phrase_sheet import phrase_sheet

_WHOLE_LANGUAGE = {
    "cheat": (cheat_sheet, "Tip Tap cheat sheet"),
    "cards": (flash_cards, "Tip Tap flash cards"),
}
# The options that only some sheets have a use for.
_FOR_HANDOUTS = ("lanes", "source", "round_amounts", "criminal", "strict", "as_json", "input_file")


@click.command("sheet", cls=options.TextCommand)
@click.argument("kind", type=click.Choice([*_WHOLE_LANGUAGE, "phrases", "handout"]))
@options.output("The .pdf to write.", required=True)
@printing.paper
@printing.title
@click.option("--lanes", is_flag=True, help="In a handout, add a lane for each foot.")
@scene_option
@message_options
def command(
    kind: str, output: str, paper: str, title: str, lanes: bool, scene: str | None, **message: Any
) -> None:
    """Print a cheat sheet, flash cards, the phrasebook, or a handout of your messages.

    \b
    Examples:
      tiptap sheet cheat --paper letter -o cheat.pdf
      tiptap sheet cards --glossary crew -o cards.pdf
      tiptap sheet phrases --scene prison -o prison.pdf
      tiptap sheet handout -i messages.txt -o handout.pdf
    """
    file_format(output, ["pdf"])
    dialect = dialect_of(message["glossary"])
    if kind == "phrases":
        _refuse(kind, _FOR_HANDOUTS, "--scene, --paper, --title and --glossary")
        printing.save_pdf(phrase_sheet(paper, title, scene, dialect), output, "Tip Tap phrasebook")
        return
    if scene:
        raise click.UsageError("Only the phrases sheet takes --scene.")
    if kind in _WHOLE_LANGUAGE:
        _refuse(kind, ("input_file", "lanes", "title"), "--paper and --glossary")
        unused.warn(*_FOR_HANDOUTS, unless="the sheet is a handout")
        make, name = _WHOLE_LANGUAGE[kind]
        printing.save_pdf(make(paper, dialect), output, name)
        return
    good, failed = read_messages(**message)
    printing.save_pdf(handout(good, paper, title, lanes=lanes), output, "Tip Tap handout")
    sys.exit(1 if failed else 0)


def _refuse(kind: str, useless: tuple[str, ...], takes: str) -> None:
    given = unused.given(*useless)
    if click.get_current_context().params["text"]:
        given.insert(0, "messages")
    if given:
        raise click.UsageError(
            f"The {kind} sheet does not take {' or '.join(given)}. It takes {takes}."
        )
