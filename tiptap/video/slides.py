"""Lays out what stands still in a video. A long message takes several slides.

Lengths are in units of which a slide is `WIDTH` wide, whatever the video's size in pixels.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import Timeline
from tiptap.typeset.drawing import LEADING, Page, Palette
from tiptap.typeset.lettering import clean, wrap
from tiptap.typeset.pictures import stave_to_fit
from tiptap.typeset.staves import Placed, Stave

# A slide is narrow, so that the glyphs can be read when a phone shows the video in a chat.
WIDTH = 480
FEET_HEIGHT = 140
_MAX_HEIGHT = 720
_SIZE, _MARGIN, _TITLE, _CAPTION, _SPACE = 28, 20, 20, 17, 8
_ROOM = WIDTH - 2 * _MARGIN
# A slide holds as many rows of taps as fit in this height.
_ROWS_HEIGHT = 270
# The highlight behind the current word reaches this far to each side of it.
_LIGHT_REACH = 7

Box = tuple[float, float, float, float]


class Spot(NamedTuple):
    """Where a word is: the index of its slide, and its left, top, right and bottom there."""

    slide: int
    box: Box


class Slides(NamedTuple):
    """A video's pages, all of one size with room for the feet, and the spot of each word."""

    pages: list[Page]
    spots: list[Spot]
    feet_top: float


def slides_of(
    timelines: Sequence[Timeline],
    captions: Sequence[str],
    style: str,
    palette: Palette,
    title: str,
    *,
    labelled: bool,
) -> Slides:
    """Lay out a video's slides. Each timeline starts a new one, and its caption is on each.

    A score names its words only if `labelled`.
    """
    heading = Page(WIDTH, 0, palette)
    feet_top = _centred(heading, _MARGIN - _SPACE, _TITLE, title)
    pages: list[Page] = []
    spots: list[Spot] = []
    for timeline, caption in zip(timelines, captions, strict=True):
        stave = stave_to_fit(Stave(style, _SIZE, labelled), timeline, _ROOM)
        rows, most = stave.rows(timeline, _ROOM), int(_ROWS_HEIGHT / stave.row_height)
        for first in range(0, len(rows), most):
            page, top = replace(heading, marks=[*heading.marks]), feet_top + FEET_HEIGHT
            for row in rows[first : first + most]:
                spots += [Spot(len(pages), box) for box in _draw_row(page, stave, row, top)]
                top += stave.row_height
            page.height = _centred(page, top + _SPACE, _CAPTION, caption) + _SPACE
            pages.append(page)
    height = max(page.height for page in pages)
    if height > _MAX_HEIGHT:
        raise TipTapError("the caption is too long for a video; split the message into lines")
    return Slides([replace(page, height=height) for page in pages], spots, feet_top)


def _draw_row(page: Page, stave: Stave, row: Sequence[Placed], top: float) -> list[Box]:
    """Draw a row of taps centred on the page, and return the box of each word."""
    left = (WIDTH - stave.row_width(row)) / 2
    stave.draw(page, left, top, row)
    spans = ((left + each.x, stave.word_width(each.word)) for each in row)
    bottom = top + stave.row_height - _SPACE / 2
    return [(x - _LIGHT_REACH, top, x + width + _LIGHT_REACH, bottom) for x, width in spans]


def _centred(page: Page, top: float, size: float, text: str) -> float:
    """Draw wrapped, centred text, and return the y below it."""
    for line in wrap(clean(text), size, _ROOM):
        page.text(WIDTH / 2, top + size, size, line, align="centre")
        top += size * LEADING
    return top
