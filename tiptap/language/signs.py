"""The first stage of reading: text in any notation becomes one string of beats and pauses.

A sign that is not Tip Tap gets a note and is replaced by our best guess, so that the later stages
can still suggest a whole corrected sentence.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from tiptap.language.beats import BEATS, MONOGRAMS, REST, glyph_for, tetragram_lines
from tiptap.language.characters import (
    LETTER,
    LETTER_OR_DIGIT,
    WHOLE_CHARACTER,
    WORD_CHARACTER,
    with_stand_ins,
)
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.lexicon import LARGEST, SOMEONE, TAPS, ids_of
from tiptap.language.notation import ASCII_BEATS, Notation
from tiptap.language.notes import Note, Span, cite
from tiptap.language.numbers import say_count, typed_value
from tiptap.language.text import ZERO_WIDTH_SPACE, content_span, quote, visible, without_spoilers

PAUSE = " "
STOP = "/"
# This mark holds the place of a sign that could not be guessed. It separates words, like a pause.
GAP = "#"

_STOPS = r".!?/|\n\r\u2028\u2029\u2026"
_FIRST_TRIGRAM = 0x2630
_REST_LOOK_ALIKES = "=＝═≡二☰䷀"
_CLEAN_GLYPHS = re.compile(f"[{''.join(BEATS)} /]*")


@lru_cache(maxsize=32)
def _tokens(sign: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<stop>[{_STOPS}])|(?P<pause>\s)|(?P<sign>{sign})|(?P<bad>{WHOLE_CHARACTER})"
    )


_MONOGRAM = f"[{''.join(MONOGRAMS)}]"
_GLYPH_SIGN = rf"[\u2630-\u2637\u268a-\u268f\u4dc0-\u4dff\U0001d300-\U0001d356]|{LETTER_OR_DIGIT}+"
_MONOGRAM_SIGN = f"{_MONOGRAM}{_MONOGRAM}|{_GLYPH_SIGN}"
_ASCII_SIGN = rf"{LETTER_OR_DIGIT}+|[-_\u2010-\u2013]"
_PLACE = f"(?:{'|'.join(ids_of('place'))})(?!{WORD_CHARACTER})"
_GLOSS_SIGN = (
    rf"(?i:someone(?:\.(?={LETTER})| +(?={_PLACE}))|(?:many|few)\.(?=\d))?"
    rf"(?:(?:(?<!\S)[-−])?\d+(?:[.,]\d+)*{WORD_CHARACTER}*|(?:{WORD_CHARACTER}|['’])+)|{REST}"
)


@per_dialect
def _gloss_sign(dialect: Dialect) -> str:
    """The pattern for one word of a gloss, with a hyphen only in a coined id like `trap-door`."""
    ids = sorted((each.id for each in dialect.coined if "-" in each.id), key=len, reverse=True)
    coined = (f"(?i:{re.escape(with_stand_ins(each))})(?!{WORD_CHARACTER})" for each in ids)
    return "|".join([*coined, _GLOSS_SIGN])


class Signs(NamedTuple):
    """A text's beats and pauses, as one string of `marks`.

    `marks[i]` came from `text[starts[i]:ends[i]]`. Notes and guesses are keyed by that `i`.
    """

    marks: str
    starts: Sequence[int]
    ends: Sequence[int]
    notes: list[tuple[int, Note]]
    guesses: frozenset[int] = frozenset()


class _Sign(NamedTuple):
    marks: str
    code: str | None = None
    detail: str = ""
    guessed: bool = False


def read_signs(text: str, notation: Notation, dialect: Dialect) -> Signs:
    if notation == "glyphs" and _CLEAN_GLYPHS.fullmatch(text):
        return Signs(text, range(len(text)), range(1, len(text) + 1), [])
    signs = _signs(text, notation, dialect)
    if signs.notes and ZERO_WIDTH_SPACE in text:
        spaced = _signs(text.replace(ZERO_WIDTH_SPACE, " "), notation, dialect)
        return signs if spaced.notes else spaced
    return signs


def _signs(text: str, notation: Notation, dialect: Dialect) -> Signs:
    pattern, read_sign = _READERS.get(notation) or (_gloss_sign(dialect), partial(_gloss, dialect))
    seen = visible(text)
    places = range(len(text)) if seen == text else [n for n, c in enumerate(text) if visible(c)]
    marks: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    notes: list[tuple[int, Note]] = []
    guesses = set()
    plain = without_spoilers(seen)
    for token in _tokens(pattern).finditer(with_stand_ins(plain), *content_span(seen)):
        found = plain[token.start() : token.end()]
        start, end = places[token.start()], places[token.end() - 1] + 1
        if token.lastgroup in ("stop", "pause"):
            sign = _Sign(STOP if token.lastgroup == "stop" else PAUSE)
        else:
            sign = read_sign(found) if token.lastgroup == "sign" else _foreign(found)
        if sign.code:
            _add_note(notes, len(marks), cite(sign.code, (start, end), sign.detail), text)
        if sign.guessed:
            guesses.add(len(marks))
        marks += sign.marks
        starts += [start] * len(sign.marks)
        ends += [end] * len(sign.marks)
    return Signs("".join(marks), starts, ends, notes, frozenset(guesses))


def _add_note(notes: list[tuple[int, Note]], index: int, note: Note, text: str) -> None:
    """Add a note, merging a stretch of foreign text into one."""
    if notes and note.code == notes[-1][1].code == "unknown-character":
        index_before, before = notes[-1]
        if not text[before.end : note.start].strip(" "):
            span: Span = (before.start, note.end)
            stretch = text[span[0] : min(span[1], span[0] + 100)]
            notes[-1] = (index_before, cite(note.code, span, f"{quote(stretch)} is neither"))
            return
    notes.append((index, note))


def _foreign(found: str) -> _Sign:
    if found in _REST_LOOK_ALIKES:
        return _Sign(REST, "look-alike", f"{quote(found)} only looks like {REST}")
    return _Sign(GAP, "unknown-character", f"{quote(found)} is neither")


def _glyph(found: str) -> _Sign:
    if found in BEATS:
        return _Sign(found)
    if found in MONOGRAMS:
        return _Sign(TAPS["0"], "look-alike", f"{found} is a monogram, half a beat", guessed=True)
    if len(found) > 1 or found in _REST_LOOK_ALIKES:
        return _foreign(found)
    name = unicodedata.name(found, "")
    if name.startswith("TETRAGRAM"):
        return _tetragram(found)
    if name.startswith("TRIGRAM"):
        # The code point's bits are the lines, with the top one lowest. Keep the outer two.
        bits = ord(found) - _FIRST_TRIGRAM
        guess = glyph_for(bits & 1, bits >> 2) if bits != 0b010 else SOMEONE.taps
        return _Sign(guess or GAP, "look-alike", f"{found} is a trigram", guessed=True)
    if name.startswith("HEXAGRAM"):
        return _Sign(SOMEONE.taps, "look-alike", f"{found} is a hexagram", guessed=True)
    return _foreign(found)


def _tetragram(found: str) -> _Sign:
    top, second, third, bottom = tetragram_lines(found)
    if not (top or second or third or bottom):
        return _Sign(REST, "long-rest")
    left, right = max(top, second), max(third, bottom)
    guess = glyph_for(left, right, stomp=True) or glyph_for(left, 0, stomp=True) or GAP
    if top == second and third == bottom:
        return _Sign(guess, "jump", f"{found} lifts both")
    return _Sign(guess, "heel-and-toe", f"the two lines of one foot differ in {found}")


def _monograms(found: str) -> _Sign:
    if found[0] not in MONOGRAMS:
        return _glyph(found)
    if len(found) == 1:
        guess = glyph_for(MONOGRAMS.index(found) or 1, 0) or GAP
        return _Sign(guess, "odd-monogram", f"{found} has no partner", guessed=True)
    return _Sign(glyph_for(MONOGRAMS.index(found[0]), MONOGRAMS.index(found[1])) or GAP)


def _ascii(found: str) -> _Sign:
    if found.upper() in ASCII_BEATS:
        return _Sign(ASCII_BEATS[found.upper()])
    if not found.isalnum():
        return _Sign("")
    detail = f"{quote(found)} is not one of {', '.join(ASCII_BEATS)}"
    # Beats typed without their hyphens are the commonest cause.
    beats = re.findall("|".join(sorted(ASCII_BEATS, key=len, reverse=True)), found.upper())
    if "".join(beats) == found.upper():
        return _Sign("".join(ASCII_BEATS[beat] for beat in beats), "unknown-beat", detail)
    guess = ASCII_BEATS[_closest(found.upper(), list(ASCII_BEATS)) or BEATS[SOMEONE.taps].ascii]
    return _Sign(guess, "unknown-beat", detail, guessed=True)


def _gloss(dialect: Dialect, found: str) -> _Sign:
    # As in taps, a pause may stand between `someone` and its place.
    word, taps = ".".join(found.lower().split()), dialect.taps
    if word in taps or word == REST:
        return _Sign(taps.get(word, REST))
    prefix, _, units = word.rpartition(".")
    if units.isdecimal() and prefix in ("many", "few"):
        return _Sign(taps[prefix], "money-term-too-big", f"{quote(found)} is not")
    if word == "someone" or (prefix == "someone" and dialect.is_coined(units)):
        place = "a canon place" if dialect.coined else "a place"
        return _Sign(taps["civilian"], "unknown-id", f"someone needs {place}, as in someone.behind")
    if name := next((n for n in dialect.names if n.term.lower() == word and n.sentences), None):
        marks = STOP.join(PAUSE.join(taps[i] for i in each.ids) for each in name.sentences)
        gloss = " / ".join(each.gloss for each in name.sentences)
        return _Sign(marks, "unknown-id", f"{quote(found)} is a name for {gloss}")
    if (value := typed_value(word)) is None:
        by_sense = (m.id for m in dialect.morphemes.values() if word in m.senses and m.id in taps)
        meant = next(by_sense, None) or _closest(word, list(taps))
    elif value > LARGEST:
        return _Sign(taps["many"], "number-too-big", f"{quote(found)} is more than {LARGEST}")
    else:
        meant, _ = say_count(value, (0, 0))
    detail = f"{quote(found)} is not one" + (f"; did you mean {meant}?" if meant else "")
    return _Sign(taps[meant] if meant else GAP, "unknown-id", detail)


def _closest(word: str, choices: list[str]) -> str | None:
    """The choice that is one slip of the keyboard away, or two for a longer word."""
    # A single character is one slip from every other, so nothing is near it.
    for slips in range(1, 1 + (len(word) > 1) + (len(word) > 4)):
        for choice in choices:
            if not choice.isdigit() and _within_slips(word, choice, slips):
                return choice
    return None


def _within_slips(typed: str, meant: str, slips: int) -> bool:
    """Whether adding, dropping or changing at most this many characters makes the two equal."""
    if abs(len(typed) - len(meant)) > slips:
        return False
    if not (slips and typed and meant):
        return slips > 0 or typed == meant
    if typed[0] == meant[0]:
        return _within_slips(typed[1:], meant[1:], slips)
    return (
        _within_slips(typed[1:], meant[1:], slips - 1)
        or _within_slips(typed[1:], meant, slips - 1)
        or _within_slips(typed, meant[1:], slips - 1)
    )


_READERS: dict[Notation, tuple[str, Callable[[str], _Sign]]] = {
    "glyphs": (_GLYPH_SIGN, _glyph),
    "monograms": (_MONOGRAM_SIGN, _monograms),
    "ascii": (_ASCII_SIGN, _ascii),
}
