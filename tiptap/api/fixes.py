"""Finds ways to mend the text that a note is about, without ever dropping a word silently."""

import re
from typing import Literal, NamedTuple

from tiptap.api.results import Translation
from tiptap.api.translation import translate_in
from tiptap.english.words.numerals import number_in
from tiptap.language.notation import ASCII_BEATS
from tiptap.language.notes import Note
from tiptap.language.numbers import neighbours, show
from tiptap.language.text import GLYPH

_WORD = re.compile(r"[^\W_]{2,}")
_GLYPHS = f"{GLYPH}+"
_GLYPH_TAPS = re.compile(f"{_GLYPHS}(?: +{_GLYPHS})*")
_ASCII_BEAT = f"(?:{'|'.join(ASCII_BEATS)})"
_ASCII_TAPS = re.compile(rf"(?<![\w'’-]){_ASCII_BEAT}(?:[- ]{_ASCII_BEAT})*(?![\w'’-])", re.I)
# Beats that lack their hyphens, perhaps with one slip of the keyboard.
_MISTYPED_BEATS = re.compile("[LRBS]*.?[LRBS]*")


class Fix(NamedTuple):
    """One way to mend a text.

    `label` is the part to use or to remove, and `text` the whole text once it is mended.
    """

    label: str
    text: str
    action: Literal["use", "remove"] = "use"


def fixes_of(result: Translation, note: Note) -> list[Fix]:
    text = result.input
    if note.code == "amount-unsayable" and (value := number_in(text[note.start : note.end])):
        return [_use(text, note.start, note.end, show(amount)) for amount in neighbours(value)]
    if note.code == "unknown-id":
        return _for_unknown_id(result, note)
    words = [each for each in result.notes if _marks_words(text, each)]
    if note in words:
        return _for_words_among_taps(result, note, words)
    if not (note.suggestion and note.replaces):
        return []
    start, end = note.replaces
    # The reader's suggestion holds only taps, so using it would silently drop the words that were
    # typed among them.
    if any(start <= each.start < end for each in words):
        return []
    return [_use(text, start, end, note.suggestion)]


def _use(text: str, start: int, end: int, new: str) -> Fix:
    return Fix(new, text[:start] + new + text[end:])


def _remove(text: str, spans: list[tuple[int, int]]) -> Fix:
    label = " ".join(text[start:end] for start, end in spans)
    for start, end in reversed(spans):
        before, after = text[:start], text[end:]
        if not before[-1:].strip():
            after = after.lstrip(" ")
        text = (before if after[:1].strip(".!?,\n") else before.rstrip(" ")) + after
    return Fix(label, text, "remove")


def _marks_words(text: str, note: Note) -> bool:
    """Whether a fault in taps is typed words, and not a stray sign or a mistyped beat."""
    marked = text[note.start : note.end]
    if note.code == "unknown-beat":
        return len(marked) > 2 and not _MISTYPED_BEATS.fullmatch(marked)
    return note.code in ("unknown-character", "unknown-id") and bool(_WORD.search(marked))


def _for_unknown_id(result: Translation, note: Note) -> list[Fix]:
    text = result.input
    alone = translate_in(result.dialect, text[note.start : note.end], source="gloss")
    if meant := next((each.suggestion for each in alone.notes if each.suggestion), None):
        return [_use(text, note.start, note.end, meant)]
    return [_remove(text, [(note.start, note.end)])]


def _for_words_among_taps(result: Translation, note: Note, words: list[Note]) -> list[Fix]:
    """Offer to remove the words or the taps, whichever are fewer, as the two cannot be mixed."""
    text = result.input
    pattern = _ASCII_TAPS if result.source == "ascii" else _GLYPH_TAPS
    taps = [match.span() for match in pattern.finditer(text)]
    tapped = sum(len(text[start:end].split()) for start, end in taps)
    typed = sum(len(text[each.start : each.end].split()) for each in words)
    if taps and tapped <= typed:
        return [_remove(text, taps)] if note == words[0] else []
    return [_remove(text, [(note.start, note.end)])]
