"""`tiptap garble`."""

import sys
from random import Random
from typing import Any

import click

import tiptap
from tiptap.api.garbling import SEVERITIES
from tiptap.api.language import Notation
from tiptap.api.messages import read_message
from tiptap.api.mishearing import TARGETS, Misheard, mishear
from tiptap.api.translation import dialect_of
from tiptap.cli import offers, options, report, unused
from tiptap.cli.message import message_options
from tiptap.cli.pace_options import Between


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
    type=click.Choice(TARGETS),
    default="glyphs",
    show_default=True,
    help="How to write the player's version.",
)
@options.seed
@options.keep_rows
@message_options
def command(
    text: tuple[str, ...],
    input_file: str | None,
    severity: float,
    explain: bool,
    target: Notation,
    seed: int | None,
    keep_rows: bool,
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
    reporter = report.Reporter(as_json=as_json, strict=strict, keep_rows=keep_rows)
    unused.warn_of_rounding(criminal=criminal)
    random = Random(seed)
    dialect = dialect_of(glossary, criminal=criminal)
    for number, line in reporter.rows(text, input_file):
        message = read_message(line, dialect, **reading)
        heard = mishear(message, severity, random, target)
        if heard.output is not None:
            reporter.result(heard.output)
        # Notes quote the message, so a player who is looking on sees only errors and warnings.
        shown = [note for note in message.notes if explain or strict or note.severity != "info"]
        reporter.line(
            number, message.input, shown, heard.to_dict, approximate=message.status != "exact"
        )
        if not as_json:
            offers.tell_offers_with_use(message, target)
        if message.valid and explain and not as_json:
            _explain(heard)
    sys.exit(1 if reporter.failed else 0)


def _explain(heard: Misheard) -> None:
    message, seems = heard.message, heard.seems
    report.tell(f"sent: {message.english}")
    for slip in heard.slips:
        report.tell(f"  {slip}")
    if seems is None:
        report.tell("it now says nothing that a listener could make out")
    elif not seems.valid:
        report.tell(f"it is no longer good Tip Tap; a listener's best guess: {seems.english}")
    else:
        says = "still says" if seems.gloss == message.gloss else "now seems to say"
        report.tell(f"it {says}: {seems.english}")
