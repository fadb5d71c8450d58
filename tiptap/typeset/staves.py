"""Lays a timeline out in rows that wrap between words: as glyphs, glossed glyphs or a score.

Lengths are in font sizes of the glyphs, and heights are measured down from the top of a row.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiptap.rhythm.timeline import FEET, RISE, TimedWord, Timeline, word_landings
from tiptap.typeset.drawing import Dot, Line, Page, taps_width
from tiptap.typeset.lettering import width_of

STYLES = ("glyphs", "gloss", "score")
_GLYPH_BASELINE, _LABEL_SIZE = 0.95, 0.46

# These measures are for the styles "glyphs" and "gloss".
_GLOSS_BASELINE = 1.65
_ROW_HEIGHTS = {"glyphs": 1.45, "gloss": 2.15}
_WORD_SPACE, _SENTENCE_SPACE = 0.85, 2.0
# The room for a sentence's slash when it begins a row.
_SLASH_INDENT = 1.2

# These measures are for the style "score", where the counts and the labels each add a line beneath
# the lanes.
_BEAT, _LANE_NAMES = 1.75, 0.85
_LANES = dict(zip(FEET, (1.75, 2.55), strict=True))
_BAR_TOP, _BAR_BOTTOM = 1.3, 2.85
_COUNT_SIZE, _COUNT_LINE, _LABEL_LINE, _BELOW_SCORE = 0.4, 0.48, 0.65, 0.6
_LABEL_OVERHANG = 1.4
_THIN, _TAIL_WIDTH, _TAIL_HEIGHT = 1 / 28, 1 / 20, 0.34
_TAP_RADIUS, _STOMP_RADIUS = 0.16, 0.2
# Lowers a capital so that its middle is on the lane.
_HALF_CAPITAL = 0.16


class Placed(NamedTuple):
    """A word in its row. `pause` is the beats before it, and `breaks` marks a new sentence."""

    word: TimedWord
    x: float
    pause: float
    breaks: bool


@dataclass(frozen=True)
class Stave:
    """Draws timelines in one style and size.

    In a score, `labelled` adds each word's id, and `counted` numbers the beats.
    """

    style: str
    size: float
    labelled: bool = True
    counted: bool = True

    @property
    def row_height(self) -> float:
        if self.style == "score":
            return self.size * (self._last_baseline + _BELOW_SCORE)
        return self.size * _ROW_HEIGHTS[self.style]

    @property
    def _last_baseline(self) -> float:
        return _BAR_BOTTOM + _COUNT_LINE * self.counted + _LABEL_LINE * self.labelled

    def word_width(self, word: TimedWord) -> float:
        if self.style == "score":
            return len(word.taps) * _BEAT * self.size
        label = width_of(word.id, _LABEL_SIZE * self.size) if self.style == "gloss" else 0
        return max(taps_width(word.taps, self.size), label)

    def row_width(self, row: Sequence[Placed]) -> float:
        return row[-1].x + self.word_width(row[-1].word)

    def rows(self, timeline: Timeline, width: float) -> list[list[Placed]]:
        rows: list[list[Placed]] = []
        for first in self._row_openers(timeline):
            x = self.row_width(rows[-1]) + self._space_before(first) if rows else 0
            if rows and x + self.word_width(first.word) <= width:
                rows[-1].append(first._replace(x=x))
            else:
                rows.append([first])
        return rows

    def least_width(self, timeline: Timeline) -> float:
        """The width that the longest word needs, since a word is never broken."""
        return max((self.row_width([each]) for each in self._row_openers(timeline)), default=0)

    def _row_openers(self, timeline: Timeline) -> Iterator[Placed]:
        """Yield each word placed as if it began a row, with room for the pause before it."""
        for before, word in zip((None, *timeline.words), timeline.words, strict=False):
            pause = word.start - before.end if before else 0
            breaks = before is not None and before.sentence != word.sentence
            indent = (
                _LANE_NAMES + _BEAT * pause if self.style == "score" else _SLASH_INDENT * breaks
            )
            yield Placed(word, indent * self.size, pause, breaks)

    def _space_before(self, placed: Placed) -> float:
        if self.style == "score":
            return self.size * _BEAT * placed.pause
        return self.size * (_SENTENCE_SPACE if placed.breaks else _WORD_SPACE)

    def draw(self, page: Page, left: float, top: float, row: Sequence[Placed]) -> None:
        if self.style == "score":
            self._lanes(page, left, top, row)
        for placed in row:
            start = left + placed.x
            if self.style == "score":
                self._bars(page, start, top, placed, opens_row=placed is row[0])
                self._scored_word(page, start, top, placed.word)
            else:
                self._written_word(page, start, top, placed)

    def _centred_taps(self, page: Page, middle: float, top: float, taps: str) -> None:
        size = self.size
        page.taps(middle - taps_width(taps, size) / 2, top + _GLYPH_BASELINE * size, size, taps)

    def _written_word(self, page: Page, start: float, top: float, placed: Placed) -> None:
        size, soft, word = self.size, page.palette.soft, placed.word
        middle = start + self.word_width(word) / 2
        if placed.breaks:
            slash = start - _SENTENCE_SPACE / 2 * size
            page.text(slash, top + _GLYPH_BASELINE * size, size, "/", soft, "centre")
        self._centred_taps(page, middle, top, word.taps)
        if self.style == "gloss":
            baseline = top + _GLOSS_BASELINE * size
            page.text(middle, baseline, _LABEL_SIZE * size, word.id, soft, "centre")

    def _lanes(self, page: Page, left: float, top: float, row: Sequence[Placed]) -> None:
        size = self.size
        for foot, lane in _LANES.items():
            y = top + lane * size
            page.text(
                left, y + _HALF_CAPITAL * size, _LABEL_SIZE * size, foot, page.palette.of(foot)
            )
            page.rule(left + _LANE_NAMES * size, left + self.row_width(row), y, width=_THIN * size)

    def _bars(self, page: Page, start: float, top: float, placed: Placed, opens_row: bool) -> None:
        """The lines between the beats of a word and of the pause before it, and their counts."""
        size, palette, word, beat = self.size, page.palette, placed.word, _BEAT * self.size
        upper, lower = top + _BAR_TOP * size, top + _BAR_BOTTOM * size
        for count in range(-int(placed.pause), len(word.taps) + 1):
            x, edge = start + count * beat, count in (0, len(word.taps))
            # A pause begins at the bar that ends the word before it.
            if edge or count > -placed.pause or opens_row:
                colour = palette.soft if edge else palette.rule
                page.add(Line(x, upper, x, lower, colour, _THIN * size))
            if self.counted and count < len(word.taps):
                number, baseline = f"{word.start + count + 1:g}", lower + _COUNT_LINE * size
                page.text(
                    x + beat / 2, baseline, _COUNT_SIZE * size, number, palette.soft, "centre"
                )

    def _scored_word(self, page: Page, start: float, top: float, word: TimedWord) -> None:
        size, beat = self.size, _BEAT * self.size
        for index, glyph in enumerate(word.taps):
            self._centred_taps(page, start + (index + 0.5) * beat, top, glyph)
        for landing in word_landings(word.taps):
            x, y = start + landing.beat * beat, top + _LANES[landing.foot] * size
            colour = page.palette.of(landing.foot)
            radius = _STOMP_RADIUS if landing.stomp else _TAP_RADIUS
            # The tail is the slanted line that shows a foot's lift. A stomp's is taller, or its
            # square would hide it.
            lift = y - _TAIL_HEIGHT * radius / _TAP_RADIUS * size
            page.add(Line(x - RISE * beat, lift, x, y, colour, _TAIL_WIDTH * size))
            page.add(Dot(x, y, radius * size, colour, landing.stomp))
        if self.labelled:
            middle, baseline = start + self.word_width(word) / 2, top + self._last_baseline * size
            # A score's beats cannot stretch, so a long label shrinks to clear its neighbours.
            room = self.word_width(word) + _LABEL_OVERHANG * size
            label_size = min(_LABEL_SIZE * size, room / max(width_of(word.id, 1), 1))
            page.text(middle, baseline, label_size, word.id, align="centre")
