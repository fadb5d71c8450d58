"""Where a command's text comes from: its arguments, a file, standard input or a prompt."""

import contextlib
import io
import locale
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO

import click

from tiptap.cli.streams import WatchedInput
from tiptap.formats.decoding import mend, read_lines
from tiptap.language.text import MAX_LINE, is_blank


def is_interactive(text: Sequence[str], input_file: str | None) -> bool:
    return not text and input_file is None and sys.stdin is not None and sys.stdin.isatty()


def numbered_lines(
    text: Sequence[str], input_file: str | None, before_reading: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. Any read of the input may have to wait."""
    if text and input_file is not None:
        raise click.UsageError("Give the text or -i FILE, not both.")
    if is_interactive(text, input_file) or (not text and input_file is None and not sys.stdin):
        raise click.UsageError("Give some text, or -i FILE, or pipe lines in.")
    if text:
        if is_blank("".join(text)):
            raise click.UsageError("The text is empty.")
        yield from _numbered(" ".join(text).replace("\r\n", "\n").split("\n"))
    elif input_file is None or input_file == "-":
        yield from _numbered(_watched_lines(sys.stdin.buffer, before_reading))
    else:
        with open(input_file, "rb") as file:
            yield from _numbered(_watched_lines(file, before_reading))


def expect_utf8() -> None:
    """Make `input` read glyphs in any locale, and pass bad bytes on for `mend`."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")


def prompted_lines() -> Iterator[tuple[int, str]]:
    expect_utf8()
    # In any other locale, readline takes the bytes of a glyph for editing keys.
    if locale.getencoding().lower().replace("-", "") == "utf8":
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives `input` editing and history)
    click.echo("Type English or taps. Ctrl-D leaves.", err=True)
    return _numbered(_typed())


def _typed() -> Iterator[str]:
    while True:
        sys.stdout.flush()
        try:
            if sys.stdout.isatty():
                yield mend(input("tiptap> "))
            else:
                click.echo("tiptap> ", nl=False, err=True)
                yield mend(input())
        except EOFError:
            click.echo(err=True)
            return


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    # A line that was cut at the limit may only begin blank.
    return (
        (n, line) for n, line in enumerate(lines, 1) if len(line) > MAX_LINE or not is_blank(line)
    )


def _watched_lines(stream: IO[bytes], before_reading: Callable[[], None]) -> Iterator[str]:
    with WatchedInput(stream, before_reading) as watched:
        yield from read_lines(io.BufferedReader(watched))
