"""Remarks on what the taps do not carry, and the notes that they become."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tiptap.language.notes import Note, Setting, Span
from tiptap.language.text import quote

NoteCode = Literal[
    "amount-rounded", "as-command", "count-lost", "left-out", "modal-lost", "money-as-valuable",
    "narrower-noun", "near-word", "paraphrase", "signals-danger", "tense-lost", "two-readings",
]  # fmt: skip
_WARNINGS: tuple[NoteCode, ...] = ("two-readings", "amount-rounded")


class Remark(NamedTuple):
    """A note whose message is not yet filled in: `{}` stands for the quoted words of the span."""

    code: NoteCode
    span: Span
    message: str
    setting: Setting | None = None


def fill(message: str, text: str, span: Span) -> str:
    return message.replace("{}", quote(text[span[0] : span[1]]))


def notes_of(text: str, remarks: Iterable[Remark]) -> list[Note]:
    """One note for each remark, in the order of the text. Adjacent left-out words share a note."""
    # Joined clauses repeat what they share, so the same remark may come twice.
    distinct = {(remark.span, remark.code): remark for remark in remarks}
    merged: list[Remark] = []
    for remark in sorted(distinct.values(), key=lambda remark: remark.span):
        last = merged[-1] if merged else None
        if (
            last
            and last.code == remark.code == "left-out"
            and not text[last.span[1] : remark.span[0]].strip(" ,")
        ):
            merged[-1] = last._replace(span=(last.span[0], max(last.span[1], remark.span[1])))
        else:
            merged.append(remark)
    return [
        Note(
            code,
            "warning" if code in _WARNINGS else "info",
            *span,
            fill(message, text, span),
            setting=setting,
        )
        for code, span, message, setting in merged
    ]
