"""Spells taps out in words such as "left, both" for a screen reader, and reads those back."""

import re
from itertools import groupby

from tiptap.language.beats import BEATS
from tiptap.language.notation import SENTENCE_BREAK
from tiptap.rhythm.timeline import FOOT_NAMES, Timeline

_BEAT_NAMES = {"L": "left", "R": "right", "B": "both"}


def spoken(timeline: Timeline) -> str:
    """The taps in words, as in "both, left; pause; right-left-right". Commas part the beats."""
    sentences = groupby(timeline.words, key=lambda word: word.sentence)
    runs = (" ".join(word.taps for word in words) for _, words in sentences)
    return spoken_taps(SENTENCE_BREAK.join(runs))


def spoken_taps(taps: str) -> str:
    """The same for glyphs that are written with their pauses."""
    sentences = (each.split(" ") for each in taps.split(SENTENCE_BREAK))
    return "; long pause; ".join("; pause; ".join(map(spoken_run, runs)) for runs in sentences)


def spoken_run(taps: str) -> str:
    return ", ".join(map(_spoken_beat, taps))


def with_taps_spoken(text: str) -> str:
    """The text, with each run of glyphs in it put into words between brackets."""
    words = []
    for word in text.split(" "):
        run = word.rstrip(",.:;")
        if run and all(glyph in BEATS for glyph in run):
            word = f"[{spoken_run(run)}]{word[len(run) :]}"
        words.append("long pause" if word == "/" else word)
    return " ".join(words)


def from_spoken(text: str) -> str | None:
    """Turn spelled-out taps such as "both, left" back into glyphs. Other text gives None."""
    glyphs = {_spoken_beat(glyph): glyph for glyph in reversed(BEATS)}
    sentences = []
    for sentence in " ".join(text.casefold().split()).split("long pause"):
        words = [word.strip(" ;,[") for word in re.split(r"pause|\]", sentence)]
        runs = [[beat.strip() for beat in word.split(",")] for word in words if word]
        if not runs or any(beat not in glyphs for run in runs for beat in run):
            return None
        sentences.append(" ".join("".join(glyphs[beat] for beat in run) for run in runs))
    return SENTENCE_BREAK.join(sentences)


def _spoken_beat(glyph: str) -> str:
    beat = BEATS[glyph]
    if beat.stomp:
        return "-".join(f"stomp {FOOT_NAMES[foot]}" for _, foot in beat.landings)
    return "-".join(_BEAT_NAMES[letter] for letter in beat.ascii) if beat.landings else "rest"
