"""`tiptap validate`."""

import sys

import click

import tiptap
from tiptap.cli import lines, options, report
from tiptap.language.notation import NOTATIONS


@click.command("validate", cls=options.TextCommand)
@options.text
@click.option("--from", "source", type=click.Choice(NOTATIONS), help="Default: told from the text.")
@options.criminal
@options.strict
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    source: str | None,
    criminal: bool,
    strict: bool,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Check that taps are well-formed, and say where and why not.

    \b
    Examples:
      tiptap validate "RR-BB L-RR"
      tiptap validate --json -i messages.txt
    """
    failed = False
    for number, line in lines.numbered_lines(text, input_file):
        result = tiptap.validate(line, source=source, criminal=criminal)
        if as_json:
            fields = {"line": number, "input": line, "valid": result.valid, **result.to_dict()}
            del fields["status"]
            report.show_json(fields)
        else:
            report.show(f"valid: {result.gloss}" if result.valid else "invalid")
            report.tell_notes(result.notes, result.input, number)
        failed = failed or report.fails(result.notes, strict=strict)
    sys.exit(1 if failed else 0)
