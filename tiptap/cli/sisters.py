"""What `tiptap goblin` and `tiptap elvish` share."""

import sys
from collections.abc import Callable, Iterator

import click

from tiptap.api.sisters import MAX_COUNT, MAX_LENGTH, Checked, distinct, phonology
from tiptap.cli import options, report

count = click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=10,
    show_default=True,
    metavar="N",
    help="How many.",
)
length = click.option(
    "--length", type=click.IntRange(1, MAX_LENGTH), metavar="N", help="Syllables in each."
)


def checked_lines(
    language: str, text: tuple[str, ...], input_file: str | None, reporter: report.Reporter
) -> Iterator[Checked]:
    """Check each line, and report it as JSON or else report its faults."""
    for number, line in reporter.rows(text, input_file):
        checked = phonology(language).check(line)
        reporter.line(number, line, checked.notes, checked.to_dict)
        yield checked


def check_command(language: str, summary: str, example: str) -> click.Command:
    """A `check` that prints each line's syllables, or else its pronunciation."""
    described = f"{summary}\n\n\b\nExample:\n  tiptap {language} check {example}"

    @click.command(cls=options.TextCommand, help=described)
    @options.text
    @options.keep_rows
    @options.as_json
    @options.input_file
    def check(
        text: tuple[str, ...], keep_rows: bool, as_json: bool, input_file: str | None
    ) -> None:
        failed, reporter = (
            False,
            report.Reporter(as_json=as_json, strict=False, keep_rows=keep_rows),
        )
        for words, notes in checked_lines(language, text, input_file, reporter):
            failed = failed or bool(notes)
            if words:
                reporter.result(" ".join("-".join(w.syllables) or f"/{w.ipa}/" for w in words))
        sys.exit(int(failed))

    return check


def generate(language: str, make: Callable[[], str], how_many: int, *, as_json: bool) -> None:
    for made in distinct(make, how_many):
        if as_json:
            report.show_json({"word": made, **phonology(language).check(made).to_dict()})
        else:
            report.show(made)
