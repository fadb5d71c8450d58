"""`tiptap number`."""

import sys
from typing import cast

import click

import tiptap
from tiptap.cli import lines, options, report
from tiptap.counting import notation_of_number
from tiptap.language.notation import NOTATIONS, Notation, write_words


@click.command("number", cls=options.TextCommand)
@click.argument("text", nargs=-1, metavar="[VALUE]")
@click.option("--to", "target", type=click.Choice(NOTATIONS), help="How to write the taps.")
@options.round_amounts
@options.criminal
@options.strict
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    target: str | None,
    round_amounts: bool,
    criminal: bool,
    strict: bool,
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
    failed = False
    for line_number, line in lines.numbered_lines(text, input_file):
        source = notation_of_number(line)
        number = None
        try:
            if source:
                number = tiptap.decode_number(line, source=source, criminal=criminal)
            else:
                number = tiptap.encode_number(line, criminal=criminal, round_amounts=round_amounts)
            notes = number.notes
        except tiptap.TipTapError as error:
            notes = error.notes
        if as_json:
            refused = {"value": None, "gloss": None, "taps": None}
            fields = (
                number.to_dict() if number else {**refused, "notes": [n.to_dict() for n in notes]}
            )
            report.show_json({"line": line_number, "input": line, **fields})
        else:
            if number and source and not target:
                report.show(number.gloss if number.value is None else str(number.value))
            elif number:
                report.show(write_words(number.gloss.split(), cast(Notation, target or "glyphs")))
            report.tell_notes(notes, line, line_number)
        failed = failed or report.fails(notes, strict=strict, approximate=bool(notes))
    sys.exit(1 if failed else 0)
