"""A timeline as text: a lane for each foot, or words for a screen reader."""

from itertools import groupby
from typing import NamedTuple

from tiptap.language.beats import BEATS
from tiptap.rhythm.timeline import FEET, FOOT_NAMES, SLOT, Timeline

MARGIN = 6
_BEAT_NAMES = {"L": "left", "R": "right", "B": "both"}


class Lanes(NamedTuple):
    """Three rows (words, left foot, right foot) whose column 0 is at the beat `start`."""

    start: float
    rows: tuple[str, str, str]

    def lines(self, until: float | None = None) -> list[str]:
        """The rows with their names, with the feet drawn only up to the beat `until`."""
        columns = None if until is None else max(int((until - self.start) / SLOT) + 1, 0)
        feet = [
            FOOT_NAMES[foot].ljust(MARGIN) + row[:columns]
            for foot, row in zip(FEET, self.rows[1:], strict=True)
        ]
        return [(" " * MARGIN + self.rows[0]).rstrip(), *feet]


def lanes(timeline: Timeline, width: int = 80, *, labels: bool = True) -> list[Lanes]:
    """One column a slot: | begins a beat, o is a tap and O a stomp. Wraps between words."""
    pages, first, page = [], None, {}
    for index, word in enumerate(timeline.words):
        if first is None or (word.end - first) / SLOT + 1 > width - MARGIN - 1:
            first = word.start
            pages.append((first, [[" "] * max(width, 40) for _ in range(3)]))
        page[index] = pages[-1]
        rows, column = pages[-1][1], round((word.start - first) / SLOT)
        size = round(len(word.taps) / SLOT)
        for row in rows[1:]:
            row[column : column + size + 1] = ("|" + "-" * (round(1 / SLOT) - 1)) * len(
                word.taps
            ) + "|"
        label = word.id[: size + round(timeline.pace.gap / SLOT) - 1] if labels else ""
        rows[0][column : column + len(label)] = label
    for landing in timeline.landings:
        first, rows = page[landing.word]
        start = timeline.words[landing.word].start
        column = round((start - first) / SLOT) + round((landing.beat - start) / SLOT)
        rows[1 + FEET.index(landing.foot)][column] = "O" if landing.stomp else "o"
    return [
        Lanes(start, ("".join(a).rstrip(), "".join(b).rstrip(), "".join(c).rstrip()))
        for start, (a, b, c) in pages
    ]


def lanes_text(timeline: Timeline, width: int = 80, *, labels: bool = True) -> str:
    pages = lanes(timeline, width, labels=labels)
    return "\n\n".join("\n".join(page.lines()[0 if labels else 1 :]) for page in pages)


def spoken(timeline: Timeline) -> str:
    """The taps in words, as in "both, left; pause; right-left-right". Commas part the beats."""
    sentences = groupby(timeline.words, key=lambda word: word.sentence)
    return "; long pause; ".join(
        "; pause; ".join(", ".join(map(_spoken_beat, word.taps)) for word in words)
        for _, words in sentences
    )


def _spoken_beat(glyph: str) -> str:
    beat = BEATS[glyph]
    if beat.stomp:
        return "-".join(f"stomp {FOOT_NAMES[foot]}" for _, foot in beat.landings)
    return "-".join(_BEAT_NAMES[letter] for letter in beat.ascii) if beat.landings else "rest"
