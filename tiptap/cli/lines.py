"""Where a command's text comes from: its arguments, a file, standard input or a prompt."""

import contextlib
import io
import locale
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

import click

from tiptap.api.text import MAX_LINE, is_blank, mend, read_lines
from tiptap.cli.streams import WatchedInput


def is_interactive(text: Sequence[str], input_file: str | None) -> bool:
    return not text and input_file is None and sys.stdin is not None and sys.stdin.isatty()


def numbered_lines(text: Sequence[str], input_file: str | None) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    return _numbered(every_line(text, input_file))


def every_line(text: Sequence[str], input_file: str | None) -> Iterator[str]:
    if text and input_file is not None:
        raise click.UsageError("Give the text or -i FILE, not both.")
    if is_interactive(text, input_file) or (not text and input_file is None and not sys.stdin):
        raise click.UsageError("Give some text, or -i FILE, or pipe lines in.")
    if text:
        if is_blank("".join(text)):
            raise click.UsageError("The text is empty.")
        yield from " ".join(text).replace("\r\n", "\n").removesuffix("\n").split("\n")
    elif input_file is None or input_file == "-":
        yield from _watched_lines(sys.stdin.buffer, "standard input")
    else:
        with open(input_file, "rb") as file:
            yield from _watched_lines(file, mend(input_file))


def holds_text(line: str) -> bool:
    # A line that was cut off at the limit may hold text after its blank start.
    return len(line) > MAX_LINE or not is_blank(line)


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
    click.echo("Type English or taps. Ctrl-C leaves.", err=True)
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
    return ((number, line) for number, line in enumerate(lines, 1) if holds_text(line))


def _watched_lines(stream: IO[bytes], name: str) -> Iterator[str]:
    with WatchedInput(stream) as watched:
        yield from read_lines(io.BufferedReader(watched), name)
