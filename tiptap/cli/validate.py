"""`tiptap validate`."""

import sys
from functools import partial
from typing import Any

import click

import tiptap
from tiptap.api.language import NOTATIONS
from tiptap.api.translation import dialect_of, validate_in
from tiptap.cli import options, report


@click.command("validate", cls=options.TextCommand)
@options.text
@click.option("--from", "source", type=click.Choice(NOTATIONS), help="Default: told from the text.")
@options.glossary
@options.criminal
@options.strict
@options.keep_rows
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    source: str | None,
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    strict: bool,
    keep_rows: bool,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Check that taps are well-formed, and say where and why not.

    \b
    Examples:
      tiptap validate "RR-BB L-RR"
      tiptap validate --json -i messages.txt
    """
    reporter = report.Reporter(as_json=as_json, strict=strict, keep_rows=keep_rows)
    dialect = dialect_of(glossary, criminal=criminal)
    for number, line in reporter.rows(text, input_file):
        result = validate_in(dialect, line, source=source)
        if not as_json:
            reporter.result(f"valid: {result.gloss}" if result.valid else "invalid")
        reporter.line(number, result.input, result.notes, partial(_fields, result))
    sys.exit(1 if reporter.failed else 0)


def _fields(result: tiptap.Translation) -> dict[str, Any]:
    fields = {"valid": result.valid, **result.to_dict()}
    del fields["status"]
    return fields
