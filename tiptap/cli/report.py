"""Prints results to standard output and notes to standard error, and keeps the exit code."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import IO, Any

import click

from tiptap import Note, Translation
from tiptap.cli.streams import WatchedInput
from tiptap.language.text import printable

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
    """A line for the person and not for a pipe."""
    sys.stdout.flush()
    sys.stderr.write(("\r\x1b[K" if WatchedInput.has_bar else "") + text + "\n")


def show_json(fields: dict[str, Any]) -> None:
    text = _encode(fields)
    if not text.isprintable():
        # Line separators and C1 controls are legal in JSON, but split lines and drive terminals.
        text = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    sys.stdout.write(text + "\n")


def tell_notes(notes: Iterable[Note], text: str, line: int = 1) -> None:
    """Errors and warnings as a compiler gives them; other notes in a line each."""
    for note in notes:
        colour = _COLOURS[note.severity]
        if note.severity == "info":
            tell(f"{style('note', sys.stderr, fg=colour)}: {printable(note.message)}")
            continue
        label = style(f"{note.severity}[{note.code}]", sys.stderr, fg=colour, bold=True)
        basis = f" ({note.basis})" if note.basis else ""
        tell(f"{line}:{note.start + 1}: {label}: {printable(note.message)}{basis}")
        if text[note.start : note.end].strip(" .!?") != text.strip(" .!?"):
            tell(f"    {_marked(text, note, colour)}")
        if note.suggestion is not None:
            tell(f"    try {printable(note.suggestion)}")


def _marked(text: str, note: Note, colour: str) -> str:
    """Mark the span itself: glyph widths vary by terminal, so a caret line would drift."""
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

    def __init__(self, *, as_json: bool, strict: bool) -> None:
        self.as_json, self._strict = as_json, strict
        self.failed = False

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
