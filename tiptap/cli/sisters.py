"""What `tiptap goblin` and `tiptap elvish` share."""

from collections.abc import Callable, Iterator

import click

from tiptap.cli import lines, report
from tiptap.sisters.phonology import MAX_COUNT, MAX_LENGTH, Checked, distinct, phonology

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
    language: str, text: tuple[str, ...], input_file: str | None, *, as_json: bool
) -> Iterator[Checked]:
    """Check each line, and report it as JSON or else report its faults."""
    for number, line in lines.numbered_lines(text, input_file):
        checked = phonology(language).check(line)
        if as_json:
            report.show_json({"line": number, "input": line, **checked.to_dict()})
        else:
            report.tell_notes(checked.notes, line, number)
        yield checked


def check(language: str, text: tuple[str, ...], input_file: str | None, *, as_json: bool) -> int:
    """Print each line's syllables, or else its pronunciation. Returns the exit code."""
    failed = False
    for words, notes in checked_lines(language, text, input_file, as_json=as_json):
        failed = failed or bool(notes)
        if words and not as_json:
            report.show(" ".join("-".join(word.syllables) or f"/{word.ipa}/" for word in words))
    return int(failed)


def generate(language: str, make: Callable[[], str], how_many: int, *, as_json: bool) -> None:
    for made in distinct(make, how_many):
        if as_json:
            report.show_json({"word": made, **phonology(language).check(made).to_dict()})
        else:
            report.show(made)
