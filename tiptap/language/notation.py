"""The four ways to write taps down: writing each, and telling them apart."""

import re
from collections.abc import Iterable
from typing import Literal, get_args

from tiptap.language.beats import BEATS, MONOGRAMS
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.text import visible

Notation = Literal["glyphs", "ascii", "gloss", "monograms"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)
SENTENCE_BREAK = " / "

ASCII_BEATS = {beat.ascii: glyph for glyph, beat in BEATS.items()}
_MONOGRAM = re.compile(f"[{''.join(MONOGRAMS)}]")
# Digrams and tetragrams, and the trigrams and hexagrams that people mistake for them.
_GLYPH = re.compile("[\u268c-\u268f\U0001d301-\U0001d356\u2630-\u2637\u4dc0-\u4dff]")
_ASCII_PIECE = re.compile(r"[^\W_]+|_")
# Every text in the ascii notation has a rest or a beat that stands by itself. Little English does.
_BEAT_ALONE = re.compile(r"[LRBSlrbs](?<![A-Za-z].)[LRBSlrbs]*(?![A-Za-z])")
_BEATS_RUN_TOGETHER = re.compile("[LRB]+")
_HYPHENATED_BEAT = r"(?i)(?<![\w'’])[LRBS]{1,3}[-‐‑–][LRBS_]{1,3}(?!\w)"


def spell(taps: str, notation: Notation) -> str:
    """Write one run of glyphs as glyphs, ascii or monograms."""
    if notation == "ascii":
        return "-".join(BEATS[glyph].ascii for glyph in taps)
    if notation == "monograms":
        return "".join(BEATS[glyph].monograms for glyph in taps)
    return taps


def respell(taps: str, notation: Notation) -> str:
    """Glyphs with their pauses and sentence breaks, in another notation of beats."""
    return " ".join(run if run == "/" else spell(run, notation) for run in taps.split())


def write_words(ids: Iterable[str], notation: Notation, dialect: Dialect = CANON) -> str:
    if notation == "gloss":
        return " ".join(ids)
    if notation == "glyphs":
        return " ".join(map(dialect.taps.__getitem__, ids))
    return " ".join([spell(dialect.taps[word_id], notation) for word_id in ids])


def write(sentences: Iterable[Iterable[str]], notation: Notation, dialect: Dialect = CANON) -> str:
    """Write sentences of word ids, with every pause."""
    return SENTENCE_BREAK.join([write_words(ids, notation, dialect) for ids in sentences])


def detect(text: str) -> Notation | None:
    """The notation that the text is in, or None for a gloss or English, which look alike."""
    if not text.isascii():
        if _MONOGRAM.search(text):
            return "monograms"
        if _GLYPH.search(text):
            return "glyphs"
    text = visible(text)
    if "_" not in text and not _BEAT_ALONE.search(text):
        return None
    pieces = _ASCII_PIECE.findall(text.upper())
    if pieces and all(
        piece in ASCII_BEATS or _BEATS_RUN_TOGETHER.fullmatch(piece) for piece in pieces
    ):
        return "ascii"
    # Ascii with a typo deserves the validator's help, not an English refusal.
    beats = sum(map(ASCII_BEATS.__contains__, pieces))
    return "ascii" if 2 * beats >= len(pieces) and re.search(_HYPHENATED_BEAT, text) else None
