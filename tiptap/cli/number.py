"""`tiptap number`."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import click

import tiptap
from tiptap.api.counting import notation_of_number
from tiptap.api.language import NOTATIONS, Notation, write_words
from tiptap.cli import options, report, unused


@click.command("number", cls=options.TextCommand)
@click.argument("text", nargs=-1, metavar="[VALUE]")
@click.option("--to", "target", type=click.Choice(NOTATIONS), help="How to write the taps.")
@options.glossary
@options.round_amounts
@options.criminal
@options.strict
@options.keep_rows
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    target: Notation | None,
    glossary: "tiptap.Glossary | None",
    round_amounts: bool,
    criminal: bool,
    strict: bool,
    keep_rows: bool,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Turn a number or an amount into taps, or taps into a number.

    \b
    Examples:
      tiptap number 11
      tiptap number --criminal 30,000
      tiptap number BB-RLR-R-L
    """
    unused.warn_of_rounding(criminal=criminal)
    reporter = report.Reporter(as_json=as_json, strict=strict, keep_rows=keep_rows)
    for line_number, line in reporter.rows(text, input_file):
        source = notation_of_number(line)
        number = None
        try:
            if source:
                number = tiptap.decode_number(
                    line, source=source, criminal=criminal, glossary=glossary
                )
            else:
                number = tiptap.encode_number(
                    line, criminal=criminal, round_amounts=round_amounts, glossary=glossary
                )
            notes = number.notes
        except tiptap.TipTapError as error:
            notes = error.notes
        if number and not as_json:
            if source and not target:
                reporter.result(number.gloss if number.value is None else str(number.value))
            else:
                reporter.result(write_words(number.gloss.split(), target or "glyphs"))
        fields = number.to_dict if number else partial(_refusal, notes)
        reporter.line(line_number, line, notes, fields, approximate=bool(notes))
    sys.exit(1 if reporter.failed else 0)


def _refusal(notes: Iterable[tiptap.Note]) -> dict[str, Any]:
    return {"value": None, "gloss": None, "taps": None, "notes": [note.to_dict() for note in notes]}
