"""Lays a timeline out in rows that wrap between words: as glyphs, glossed glyphs or a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiptap.rhythm.timeline import FEET, RISE, TimedWord, Timeline, word_landings
from tiptap.typeset.drawing import Dot, Line, Page, taps_width
from tiptap.typeset.lettering import width_of

STYLES = ("glyphs", "gloss", "score")
# Lengths are in font sizes of the glyphs.
_BEAT = 1.75
_LANE_NAMES = 0.85
_LABEL = 0.46
_LANES = (1.75, 2.55)


class Placed(NamedTuple):
    """A word in its row. `pause` is the beats before it, and `breaks` marks a new sentence."""

    word: TimedWord
    x: float
    pause: float
    breaks: bool


@dataclass(frozen=True)
class Stave:
    """In a score, `labelled` adds each word's id, and `counted` numbers the beats."""

    style: str
    size: float
    labelled: bool = True
    counted: bool = True

    @property
    def row_height(self) -> float:
        heights = {
            "glyphs": 1.45,
            "gloss": 2.15,
            "score": 3.1 + 0.55 * self.counted + 0.65 * self.labelled,
        }
        return self.size * heights[self.style]

    def word_width(self, word: TimedWord) -> float:
        if self.style == "score":
            return len(word.taps) * _BEAT * self.size
        label = width_of(word.id, _LABEL * self.size) if self.style == "gloss" else 0
        return max(taps_width(word.taps, self.size), label)

    def rows(self, timeline: Timeline, width: float) -> list[list[Placed]]:
        rows: list[list[Placed]] = []
        margin = _LANE_NAMES * self.size if self.style == "score" else 0
        for index, word in enumerate(timeline.words):
            before = timeline.words[index - 1] if index else None
            pause = word.start - before.end if before else 0
            breaks = before is not None and before.sentence != word.sentence
            space = _BEAT * pause if self.style == "score" else 2.0 if breaks else 0.85
            x = self.row_width(rows[-1]) + space * self.size if rows else 0
            if not rows or x + self.word_width(word) > width:
                # The pause is drawn at the start of the new row, so that it is not lost.
                x = margin + (space if self.style == "score" else 1.2 * breaks) * self.size
                rows.append([])
            rows[-1].append(Placed(word, x, pause, breaks))
        return rows

    def row_width(self, row: Sequence[Placed]) -> float:
        return row[-1].x + self.word_width(row[-1].word)

    def draw(self, page: Page, left: float, top: float, row: Sequence[Placed]) -> None:
        if self.style == "score":
            self._score(page, left, top, row)
            return
        size = self.size
        for word, x, _, breaks in row:
            middle = left + x + self.word_width(word) / 2
            page.taps(middle - taps_width(word.taps, size) / 2, top + 0.95 * size, size, word.taps)
            if self.style == "gloss":
                page.text(
                    middle, top + 1.65 * size, _LABEL * size, word.id, page.palette.soft, "centre"
                )
            if breaks:
                page.text(
                    left + x - size, top + 0.98 * size, size, "/", page.palette.soft, "centre"
                )

    def _score(self, page: Page, left: float, top: float, row: Sequence[Placed]) -> None:
        size, palette, beat = self.size, page.palette, _BEAT * self.size
        lanes = dict(zip(FEET, (top + lane * size for lane in _LANES), strict=True))
        colours = dict(zip(FEET, (palette.left, palette.right), strict=True))
        for foot, y in lanes.items():
            page.text(left, y + 0.16 * size, _LABEL * size, foot, colours[foot])
            page.rule(left + _LANE_NAMES * size, left + self.row_width(row), y, width=size / 28)
        for word, x, pause, _ in row:
            start = left + x
            for count in range(-int(pause), len(word.taps) + 1):
                bar = start + count * beat
                edge = count in (0, len(word.taps))
                colour = palette.soft if edge else palette.rule
                # A pause begins at the bar that ends the word before it.
                if edge or count > -pause or word is row[0].word:
                    page.add(Line(bar, top + 1.3 * size, bar, top + 2.85 * size, colour, size / 28))
                if self.counted and count < len(word.taps):
                    number = f"{word.start + count + 1:g}"
                    page.text(
                        bar + beat / 2, top + 3.3 * size, 0.4 * size, number, palette.soft, "centre"
                    )
            if self.labelled:
                page.text(
                    start + self.word_width(word) / 2,
                    top + self.row_height - 0.35 * size,
                    _LABEL * size,
                    word.id,
                    None,
                    "centre",
                )
            for index, glyph in enumerate(word.taps):
                page.taps(
                    start + (index + 0.5) * beat - taps_width(glyph, size) / 2,
                    top + 0.9 * size,
                    size,
                    glyph,
                )
            for landing in word_landings(word.taps):
                at, y, colour = (
                    start + landing.beat * beat,
                    lanes[landing.foot],
                    colours[landing.foot],
                )
                page.add(Line(at - RISE * beat, y - 0.34 * size, at, y, colour, size / 20))
                page.add(
                    Dot(at, y, (0.23 if landing.stomp else 0.16) * size, colour, landing.stomp)
                )
