"""One engine for both languages: checks words against an inventory, and makes new ones."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any, NamedTuple

import regex

from tiptap.language.data import read_toml
from tiptap.language.notes import Note, Span, TipTapError
from tiptap.language.text import (
    INVISIBLE,
    LINE_TOO_LONG,
    MAX_LINE,
    content_span,
    lost_glyphs,
    quote,
    visible,
)

MAX_COUNT = 10_000
MAX_LENGTH = 64
_WORD = re.compile(r'[^\s.,;:!?/|`*"“”…—–()[\]]+')
_LOST_LETTER = re.compile(r"\?(?=\w)")
# Syllables may be typed apart, as `check` prints them.
_JOINERS = ("", "-", "·", "‐", "‑")
# A match of the `avoid` pattern is never longer than this, so only the end of a growing word is
# searched.
_FLOW = 10
# So many repeats in a row mean that no new word is left.
_PATIENCE = 60_000


class CheckedWord(NamedTuple):
    """A valid word. `syllables` is empty for elvish, whose syllables the author has not set."""

    text: str
    syllables: list[str]
    ipa: str


class Checked(NamedTuple):
    """A line's words, or if anything is wrong no words and a note for each fault."""

    words: list[CheckedWord]
    notes: list[Note]

    def to_dict(self) -> dict[str, Any]:
        return {
            "valid": not self.notes,
            "ipa": " ".join(word.ipa for word in self.words) or None,
            "words": [word._asdict() for word in self.words],
            "notes": [note.to_dict() for note in self.notes],
        }


class _Sound(NamedTuple):
    letter: str
    start: int
    end: int


class Phonology:
    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._classes = {
            letter: name for name, letters in data["sounds"].items() for letter in letters
        }
        self._spellings = {letter: letter for letter in self._classes} | data["spellings"]
        self._forbidden = {
            letters: why for why, listed in data["forbidden"].items() for letters in listed
        }
        self._shapes = {
            tuple(shape.split()) for shapes in data["shapes"].values() for shape in shapes
        }
        digraphs = [letters for letters in (*self._spellings, *self._forbidden) if len(letters) > 1]
        spaced = (f"[{INVISIBLE}]*".join(letters) for letters in digraphs)
        self._letter = regex.compile("|".join([*spaced, r"\X"]), regex.IGNORECASE)
        self._avoided = re.compile(data.get("avoid", "(?!)"))

    def check(self, line: str) -> Checked:
        if len(line) > MAX_LINE:
            return Checked([], [Note("line-too-long", "error", 0, len(line), LINE_TOO_LONG)])
        if span := lost_glyphs(line) or _lost_letter(line):
            message = "a wrong text encoding has destroyed a letter; copy it again, as UTF-8"
            return Checked([], [Note("lost-glyphs", "error", *span, message)])
        words: list[CheckedWord] = []
        notes: list[Note] = []
        for word in _WORD.finditer(line, *content_span(line)):
            before = len(notes)
            sounds = list(self._sounds(line, *word.span(), notes))
            syllables = (
                self._syllables(line, sounds, notes)
                if self._data["canon"] and len(notes) == before
                else []
            )
            if sounds:
                ipa = "".join(
                    self._data.get("ipa", {}).get(each.letter, each.letter) for each in sounds
                )
                words.append(CheckedWord(visible(word[0]), syllables, ipa))
        if not words and not notes:
            notes.append(Note("empty", "error", 0, len(line), "there is no word to check"))
        return Checked([] if notes else words, notes)

    def _sounds(self, line: str, start: int, end: int, notes: list[Note]) -> Iterator[_Sound]:
        for found in self._letter.finditer(line, start, end):
            typed = unicodedata.normalize("NFC", visible(found[0])).lower()
            if typed in self._spellings:
                yield _Sound(self._spellings[typed], *found.span())
            elif typed not in _JOINERS:
                why = (
                    self._forbidden.get(typed)
                    or f"is not in {self._data['name']}: {self._data['rule']}"
                )
                message = f"{quote(found[0])} {why}"
                notes.append(
                    Note("forbidden-sound", "error", *found.span(), message, basis="canon")
                )

    def _syllables(self, line: str, sounds: list[_Sound], notes: list[Note]) -> list[str]:
        syllables, at = [], 0
        while at < len(sounds):
            ahead = tuple(
                self._classes[each.letter] for each in sounds[at : at + max(map(len, self._shapes))]
            )
            size = max(
                (len(shape) for shape in self._shapes if ahead[: len(shape)] == shape), default=0
            )
            if size:
                syllables.append("".join(each.letter for each in sounds[at : at + size]))
            else:
                _, start, end = sounds[at]
                message = f"{quote(line[start:end])} cannot stand here: {self._data['rule']}"
                notes.append(Note("bad-syllable", "error", start, end, message, basis="canon"))
            at += size or 1
        return syllables

    def word(self, random: Random, length: int | None = None) -> str:
        """A word of this many syllables, or of a usual length."""
        length = length or random.randint(*self._data["lengths"])
        word = ""
        for index in range(length):
            shapes = self._data["shapes"][
                "first" if index == 0 else "last" if index == length - 1 else "middle"
            ]
            while True:
                longer = word + "".join(
                    random.choice(self._data["sounds"][each])
                    for each in random.choice(shapes).split()
                )
                if not self._avoided.search(longer[-_FLOW:]):
                    break
            word = longer
        return word

    def bar(self, random: Random, length: int) -> str:
        """Words with this many syllables in all."""
        words = []
        while length:
            size = min(random.randint(1, self._data["lengths"][1] - 1), length)
            words.append(self.word(random, size))
            length -= size
        return " ".join(words)


def _lost_letter(line: str) -> Span | None:
    """Find a "?" before a letter, which is what a wrong encoding leaves of letters like ʃ and đ."""
    lost = _LOST_LETTER.search(line)
    return lost.span() if lost else None


@cache
def phonology(language: str) -> Phonology:
    return Phonology(read_toml("lexicon/sisters.toml")[language])


def distinct(make: Callable[[], str], count: int) -> list[str]:
    found: dict[str, None] = {}
    repeats = 0
    while len(found) < count:
        made = make()
        repeats = repeats + 1 if made in found else 0
        if repeats == _PATIENCE:
            raise TipTapError(
                f"there are only {len(found):,} of that length; ask for fewer, or longer ones"
            )
        found[made] = None
    return list(found)
