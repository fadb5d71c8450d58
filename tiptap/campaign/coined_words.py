"""Checks a coined word: its id, its class, and whether its taps are well formed and free."""

import re
import unicodedata
from collections.abc import Mapping

from tiptap.campaign.entries import CLASSES, Coined
from tiptap.language.beats import BEATS
from tiptap.language.coinage import has_coined_shape
from tiptap.language.dialect import CANON
from tiptap.language.lexicon import Morpheme, WordClass
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError, first_error
from tiptap.language.signs import read_signs
from tiptap.language.text import quote, visible

_ID = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_MAX_ID, _MAX_TAPS = 40, 100
# A word's first beat tells its class, and a signal begins as a number does.
FIRST_BEATS: dict[str, str] = {
    word_class: CANON.taps[CANON.ids_of(word_class.replace("signal", "number"))[0]][0]
    for word_class in CLASSES
}


def as_one_token(term: str) -> str:
    """The term in lower case, with hyphens for spaces and each accent joined to its letter."""
    return "-".join(unicodedata.normalize("NFC", visible(term)).lower().split())


def id_of(term: str) -> str:
    """The id of a coined word, which is the word itself. Raises TipTapError if it cannot be one."""
    word_id = as_one_token(term)
    if len(word_id) > _MAX_ID or not _ID.fullmatch(word_id):
        raise TipTapError(f"{quote(term)} cannot be coined: use letters only, {_MAX_ID} at most")
    if word_id in CANON.classes or word_id == "someone":
        raise TipTapError(f"{quote(term)} is a canon word already")
    return word_id


def class_of(typed: str, term: str) -> WordClass:
    for word_class in CLASSES:
        if word_class == typed.strip().lower():
            return word_class
    problem = f"the class {quote(typed)}" if typed.strip() else "no class"
    raise TipTapError(f"{quote(term)} has {problem}; give one of {', '.join(CLASSES)}")


def morpheme_of(term: str, coined: Coined, taken: Mapping[str, str]) -> Morpheme:
    """Check a coined word and return its Morpheme, or raise TipTapError.

    `taken` maps the taps that are in use to their word ids.
    """
    word_id, word_class = id_of(term), class_of(coined.word_class, term)
    if not coined.taps.strip():
        raise TipTapError(f"{quote(term)} has no taps; coining the word finds free ones")
    taps = _glyphs(coined.taps)
    if taken.get(taps, word_id) != word_id:
        raise TipTapError(f"{quote(term)} cannot be {taps}, which is {quote(taken[taps])} already")
    if not (has_coined_shape(taps) and taps[0] == FIRST_BEATS[word_class]):
        raise TipTapError(f"{quote(term)} cannot be {taps}: {_shape_of(word_class)}")
    if any(map(_CONTROL.search, (*coined.senses, coined.remark))):
        raise TipTapError(f"a sense or remark of {quote(term)} has a control character; remove it")
    senses = (word_id.replace("-", " "), *(" ".join(s.lower().split()) for s in coined.senses))
    return Morpheme(word_id, word_class, (taps,), (*dict.fromkeys(senses),), coined.remark, False)


def _shape_of(word_class: str) -> str:
    opening = (
        "𝌅⚏ or 𝌅𝌅, and then ⚏ or 𝌅" if word_class == "signal" else FIRST_BEATS[word_class]
    )
    beats = "three or four beats from ⚍ ⚎ ⚏ 𝌁 𝌂 𝌅"
    return f"a coined {word_class} has {beats}, and begins with {opening}"


def _glyphs(typed: str) -> str:
    if all(glyph in BEATS for glyph in typed):
        return typed
    notation = detect(typed[:_MAX_TAPS])
    if notation is None:
        raise TipTapError(f"{quote(typed)} is not taps; write glyphs, or ascii such as L-L-R")
    signs = read_signs(typed[:_MAX_TAPS], notation, CANON)
    if errors := [note for _, note in signs.notes if note.severity == "error"]:
        raise TipTapError(f"{quote(typed)}: {first_error(errors).message}")
    return "".join(mark for mark in signs.marks if mark in BEATS)
