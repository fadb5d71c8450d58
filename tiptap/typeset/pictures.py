"""A message as a picture: SVG, PNG or PDF."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

from tiptap.language.notes import TipTapError
from tiptap.results import Translation
from tiptap.rhythm.timeline import Timeline
from tiptap.typeset.drawing import PALETTES, Page
from tiptap.typeset.lettering import clean, width_of, wrap
from tiptap.typeset.staves import Stave

PICTURE_FORMATS = ("svg", "png", "pdf")
WIDTH, WIDTH_RANGE = 900, (420, 2400)
MAX_HEIGHT = 8000
_SIZE, _MARGIN, _TITLE, _CAPTION = 28, 24, 20, 15
# Beneath the title, and on each side of the line between two messages.
_SPACE = 10
# A line of text and a row of taps bring blank space of their own, above and below.
_TOP_MARGIN, _BOTTOM_MARGIN = _MARGIN - 6, _MARGIN - 10


def picture(
    timelines: Iterable[Timeline],
    style: str = "gloss",
    background: str = "light",
    width: int = WIDTH,
    title: str = "",
    captions: Sequence[str] = (),
) -> Page:
    """A line parts each timeline from the last. The page is as wide as it needs, up to `width`.

    Each of `captions` goes beneath its timeline.
    """
    page, room, title = Page(0, 0, PALETTES[background]), width - 2 * _MARGIN, clean(title)
    used = max((width_of(line, _TITLE) for line in wrap(title, _TITLE, room)), default=0)
    top = page.paragraph(_MARGIN, _TOP_MARGIN, room, _TITLE, title) + (_SPACE if title else 0)
    dividers = []
    for index, timeline in enumerate(timelines):
        if index:
            dividers.append(top + _SPACE / 2)
            top += 2 * _SPACE
        stave = _stave_to_fit(style, timeline, room)
        for row in stave.rows(timeline, room):
            stave.draw(page, _MARGIN, top, row)
            top, used = top + stave.row_height, max(used, stave.row_width(row))
            _check_height(top)
        if index < len(captions) and (caption := clean(captions[index])):
            used = max(used, *(width_of(line, _CAPTION) for line in wrap(caption, _CAPTION, room)))
            top = page.paragraph(_MARGIN, top, room, _CAPTION, caption) + _SPACE / 2
            _check_height(top)
    for y in dividers:
        page.rule(_MARGIN, _MARGIN + used, y, width=1)
    page.width, page.height = ceil(used + 2 * _MARGIN), ceil(top + _BOTTOM_MARGIN)
    return page


def caption_of(message: Translation, style: str, *, meaning: bool) -> str:
    """The meaning if it is asked for. Otherwise the names, in a style that shows the gloss."""
    if meaning:
        return message.english_with_senses or ""
    return message.names.english if message.names and style != "glyphs" else ""


def _check_height(bottom: float) -> None:
    if bottom + _BOTTOM_MARGIN > MAX_HEIGHT:
        raise TipTapError(f"a picture is at most {MAX_HEIGHT:,} pixels tall; split the message")


def _stave_to_fit(style: str, timeline: Timeline, room: float) -> Stave:
    """Smaller than usual if one word, with the pause before it, is wider than the picture."""
    needed = Stave(style, _SIZE).least_width(timeline)
    return Stave(style, _SIZE if needed <= room else floor(_SIZE * room / needed))


def picture_bytes(page: Page, ending: str) -> bytes:
    if ending == "pdf":
        from tiptap.typeset.pdf import pdf_bytes

        return pdf_bytes([page], "A Tip Tap message")
    from tiptap.typeset.svg import png_bytes, svg_text

    return png_bytes(page) if ending == "png" else svg_text(page).encode()
