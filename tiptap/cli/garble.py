"""`tiptap garble`."""

import sys
from functools import partial
from random import Random
from typing import Any

import click

import tiptap
from tiptap.cli import lines, offers, options, report
from tiptap.cli.message import message_options
from tiptap.cli.pace_options import Between
from tiptap.garbling import SEVERITIES, Garbled, garble, seeming
from tiptap.language.notation import Notation
from tiptap.messages import read_message
from tiptap.translation import dialect_of


def _severity(ctx: click.Context, param: click.Parameter, text: str) -> float:
    try:
        return float(SEVERITIES.get(text.lower()) or Between(0, 1).convert(text, param, ctx))
    except click.BadParameter:
        raise click.BadParameter(f"give {', '.join(SEVERITIES)}, or a share from 0 to 1.") from None


@click.command("garble", cls=options.TextCommand)
@click.option(
    "--severity",
    default="medium",
    show_default=True,
    callback=_severity,
    metavar="LEVEL",
    help="light, medium, heavy, or the share of words that slip.",
)
@click.option(
    "--explain", is_flag=True, help="Tell the game master, on standard error, what changed."
)
@click.option(
    "--to",
    "target",
    type=click.Choice(["glyphs", "ascii", "monograms"]),
    default="glyphs",
    show_default=True,
    help="How to write the player's version.",
)
@options.seed
@message_options
def command(
    text: tuple[str, ...],
    input_file: str | None,
    severity: float,
    explain: bool,
    target: Notation,
    seed: int | None,
    strict: bool,
    as_json: bool,
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    **reading: Any,
) -> None:
    """Give a message as it is caught after a failed listening roll.

    \b
    Examples:
      tiptap garble "Two guards are behind me"
      tiptap garble --severity heavy --seed 7 --explain "Take the key and go left"
    """
    reporter, random = report.Reporter(as_json=as_json, strict=strict), Random(seed)
    dialect = dialect_of(glossary, criminal=criminal)
    for number, line in lines.numbered_lines(text, input_file):
        message = read_message(line, dialect, **reading)
        garbled = garble(message, severity, random) if message.valid else None
        if garbled and not as_json:
            report.show(garbled.written(target))
        # Notes quote the message, so a player who is looking on sees only errors and warnings.
        shown = [note for note in message.notes if explain or strict or note.severity != "info"]
        fields = partial(_fields, message, garbled, target)
        reporter.line(number, message.input, shown, fields, approximate=message.status != "exact")
        if not as_json:
            offers.tell_offers_with_use(message, target)
        if garbled and explain and not as_json:
            _explain(message, garbled)
    sys.exit(1 if reporter.failed else 0)


def _fields(
    message: tiptap.Translation, garbled: Garbled | None, target: Notation
) -> dict[str, Any]:
    seems, valid = seeming(garbled, message.dialect) if garbled else (None, False)
    return {
        **message.to_dict(),
        "output": garbled.written(target) if garbled else None,
        "slips": [slip._asdict() for slip in garbled.slips] if garbled else [],
        "seems": {"gloss": seems.gloss, "english": seems.english, "valid": valid}
        if seems
        else None,
    }


def _explain(message: tiptap.Translation, garbled: Garbled) -> None:
    report.tell(f"sent: {message.english}")
    for slip in garbled.slips:
        report.tell(f"  {slip}")
    seems, valid = seeming(garbled, message.dialect)
    if seems is None:
        report.tell("it now says nothing that a listener could make out")
    elif not valid:
        report.tell(f"it is no longer good Tip Tap; a listener's best guess: {seems.english}")
    else:
        says = "still says" if seems.gloss == message.gloss else "now seems to say"
        report.tell(f"it {says}: {seems.english}")
