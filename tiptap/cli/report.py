"""Prints results to standard output and notes to standard error, and keeps the exit code."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, Any

import click

from tiptap import Note, Translation
from tiptap.api.faults import notes_to_show
from tiptap.api.text import printable
from tiptap.cli import lines
from tiptap.cli.flags import with_flag
from tiptap.cli.streams import WatchedInput

_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan"}
_CONTEXT = 40
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def coloured(stream: IO[str]) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def style(text: str, stream: IO[str], **look: Any) -> str:
    return click.style(text, **look) if coloured(stream) else text


def show(text: str) -> None:
    sys.stdout.write(text + "\n")


def tell(text: str) -> None:
    """Print a line on standard error, where the person sees it and a pipe does not."""
    sys.stdout.flush()
    sys.stderr.write(("\r\x1b[K" if WatchedInput.has_bar else "") + text + "\n")


def show_json(fields: dict[str, Any]) -> None:
    for note in fields.get("notes", ()):
        note["message"] = with_flag(note["message"], note.get("setting"))
    text = _encode(fields)
    if not text.isprintable():
        # Line separators and C1 controls are legal in JSON, but split lines and drive terminals.
        text = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    sys.stdout.write(text + "\n")


def worded(note: Note) -> str:
    return printable(with_flag(note.message, note.setting))


def tell_notes(notes: Sequence[Note], text: str, line: int = 1) -> None:
    """Print notes: errors and warnings with their place, as a compiler does, and others plainly."""
    shown, more = notes_to_show(notes)
    for note in shown:
        colour, message = _COLOURS[note.severity], worded(note)
        if note.severity == "info":
            tell(f"{style('note', sys.stderr, fg=colour)}: {message}")
            continue
        label = style(f"{note.severity}[{note.code}]", sys.stderr, fg=colour, bold=True)
        basis = f" ({note.basis})" if note.basis else ""
        tell(f"{line}:{note.start + 1}: {label}: {message}{basis}")
        if text[note.start : note.end].strip(" .!?") != text.strip(" .!?"):
            tell(f"    {_marked(text, note, colour)}")
        if note.suggestion is not None:
            tell(f"    try {printable(note.suggestion)}")
    if more:
        tell(f"{line}: and {more:,} more; --json lists every note")


def _marked(text: str, note: Note, colour: str) -> str:
    """The text with the note's span in brackets.

    Carets beneath it would drift out of line, since terminals draw glyphs at different widths.
    """
    before, span, after = text[: note.start], text[note.start : note.end], text[note.end :]
    if len(before) > _CONTEXT:
        before = "…" + before[-_CONTEXT:]
    if len(span) > 2 * _CONTEXT:
        span = f"{span[:_CONTEXT]}…{span[-_CONTEXT:]}"
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "…"
    marked = style(f"[{printable(span)}]", sys.stderr, fg=colour, bold=True)
    return printable(before) + marked + printable(after)


def fails(notes: Iterable[Note], *, strict: bool, approximate: bool = False) -> bool:
    """Whether a line with these notes makes the command exit 1."""
    worst = ("error", "warning") if strict else ("error",)
    return (strict and approximate) or any(note.severity in worst for note in notes)


class Reporter:
    """Reports each line of input as JSON or else by its notes, and remembers if any failed."""

    def __init__(self, *, as_json: bool, strict: bool, keep_rows: bool = False) -> None:
        if keep_rows and as_json:
            raise click.UsageError("--keep-rows is for plain output; JSON numbers its lines.")
        self.as_json, self._strict, self._keep_rows = as_json, strict, keep_rows
        self.failed = self._has_result = False

    def rows(self, text: Sequence[str], input_file: str | None) -> Iterator[tuple[int, str]]:
        """Yield each line to answer, with its number.

        With --keep-rows, an empty line is printed for each line that gets no `result`.
        """
        for number, line in enumerate(lines.every_line(text, input_file), 1):
            self._has_result = False
            if lines.holds_text(line):
                yield number, line
            if self._keep_rows and not self._has_result:
                show("")

    def result(self, text: str) -> None:
        if not self.as_json:
            show(text)
            self._has_result = True

    def line(
        self,
        number: int,
        text: str,
        notes: Sequence[Note],
        fields: Callable[[], dict[str, Any]],
        *,
        approximate: bool = False,
    ) -> None:
        if self.as_json:
            show_json({"line": number, "input": text, **fields()})
        else:
            tell_notes(notes, text, number)
        if (notes or approximate) and not self.failed:
            self.failed = fails(notes, strict=self._strict, approximate=approximate)

    def translation(self, number: int, result: Translation) -> None:
        approximate = result.status == "approximate"
        self.line(number, result.input, result.notes, result.to_dict, approximate=approximate)
