"""Reads the message that a command is to play or draw."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import click

import tiptap
from tiptap.cli import lines, offers, options, report
from tiptap.messages import read_message
from tiptap.translation import FORMS, dialect_of

_MAX_LINES = 5_000
_MAX_CHARACTERS = 100_000


class Messages(NamedTuple):
    """The lines that could be read, and whether the command must exit 1."""

    good: list[tiptap.Translation]
    failed: bool


def message_options(command: options.F) -> options.F:
    """Adds the options that `read_messages` takes."""
    source = click.option(
        "--from", "source", type=click.Choice(FORMS), help="Default: told from the text."
    )
    every = (options.text, source, options.glossary, options.round_amounts, options.criminal)
    for option in reversed((*every, options.strict, options.as_json, options.input_file)):
        command = option(command)
    return command


def _within_limits(numbered: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Counted before any is translated, so that too much is refused at once."""
    kept, size = [], 0
    for number, line in numbered:
        kept.append((number, line))
        size += len(line)
        if len(kept) > _MAX_LINES or size > _MAX_CHARACTERS:
            raise tiptap.TipTapError(
                f"this command takes at most {_MAX_LINES:,} lines "
                f"and {_MAX_CHARACTERS:,} characters"
            )
    return kept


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
    good, dialect = [], dialect_of(glossary, criminal=criminal)
    reporter = report.Reporter(as_json=as_json, strict=strict)
    for number, line in _within_limits(lines.numbered_lines(text, input_file)):
        result = read_message(line, dialect, **reading)
        reporter.translation(number, result)
        if result.valid:
            good.append(result)
        elif not as_json:
            offers.tell_offers_with_use(result)
    if not good:
        if not reporter.failed:
            raise click.UsageError("There is no message in the input.")
        raise click.exceptions.Exit(1)
    return Messages(good, reporter.failed)
