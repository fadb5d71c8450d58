"""Reads the message that a command is to play or draw."""

from typing import Any, NamedTuple

import click

import tiptap
from tiptap.api.messages import read_message, within_limits
from tiptap.api.translation import FORMS, dialect_of
from tiptap.cli import lines, offers, options, report, unused


class Messages(NamedTuple):
    """The lines that could be read, whether the command must exit 1, and each line's number."""

    good: list[tiptap.Translation]
    failed: bool
    numbers: list[int]


def message_options(command: options.F) -> options.F:
    """Adds the options that `read_messages` takes."""
    source = click.option(
        "--from", "source", type=click.Choice(FORMS), help="Default: told from the text."
    )
    every = (options.text, source, options.glossary, options.round_amounts, options.criminal)
    for option in reversed((*every, options.strict, options.as_json, options.input_file)):
        command = option(command)
    return command


def read_messages(
    text: tuple[str, ...],
    input_file: str | None,
    strict: bool,
    as_json: bool,
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    **reading: Any,
) -> Messages:
    """Translate each line and report its notes. A bad line is left out, and costs no other."""
    unused.warn_of_rounding(criminal=criminal)
    good, numbers, dialect = [], [], dialect_of(glossary, criminal=criminal)
    reporter = report.Reporter(as_json=as_json, strict=strict)
    for number, line in within_limits(lines.numbered_lines(text, input_file)):
        result = read_message(line, dialect, **reading)
        reporter.translation(number, result)
        if result.valid:
            good.append(result)
            numbers.append(number)
        elif not as_json:
            offers.tell_offers_with_use(result)
    if not good:
        if not reporter.failed:
            raise click.UsageError("There is no message in the input.")
        raise click.exceptions.Exit(1)
    return Messages(good, reporter.failed, numbers)
