"""`tiptap validate`."""

import sys
from functools import partial
from typing import Any

import click

import tiptap
from tiptap.cli import options, report
from tiptap.cli.second_core import handle_lines
from tiptap.language.notation import NOTATIONS


@click.command("validate", cls=options.TextCommand)
@options.text
@click.option("--from", "source", type=click.Choice(NOTATIONS), help="Default: told from the text.")
@options.glossary
@options.criminal
@options.strict
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    source: str | None,
    glossary: "tiptap.Glossary | None",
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
    reporter = report.Reporter(as_json=as_json, strict=strict)

    def handle(number: int, line: str) -> None:
        result = tiptap.validate(line, source=source, criminal=criminal, glossary=glossary)
        if not as_json:
            report.show(f"valid: {result.gloss}" if result.valid else "invalid")
        reporter.line(number, result.input, result.notes, partial(_fields, result))

    handle_lines(text, input_file, handle, reporter)
    sys.exit(1 if reporter.failed else 0)


def _fields(result: tiptap.Translation) -> dict[str, Any]:
    fields = {"valid": result.valid, **result.to_dict()}
    del fields["status"]
    return fields
