"""A message as a picture: SVG, PNG or PDF."""

from collections.abc import Iterable
from math import ceil

from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import Timeline
from tiptap.typeset.drawing import PALETTES, Page
from tiptap.typeset.lettering import clean, width_of, wrap
from tiptap.typeset.staves import Stave

PICTURE_FORMATS = ("svg", "png", "pdf")
WIDTH, WIDTH_RANGE = 900, (420, 2400)
MAX_HEIGHT = 8000
_SIZE, _MARGIN, _TITLE = 28, 24, 20


def picture(
    timelines: Iterable[Timeline],
    style: str = "gloss",
    background: str = "light",
    width: int = WIDTH,
    title: str = "",
) -> Page:
    """Each timeline begins a new row. The page is only as wide as it needs, up to `width`."""
    page, stave, room = Page(0, 0, PALETTES[background]), Stave(style, _SIZE), width - 2 * _MARGIN
    title = clean(title)
    used = max((width_of(line, _TITLE) for line in wrap(title, _TITLE, room)), default=0)
    top = page.paragraph(_MARGIN, _MARGIN - 6, room, _TITLE, title) + (10 if title else 0)
    for timeline in timelines:
        for row in stave.rows(timeline, room):
            stave.draw(page, _MARGIN, top, row)
            top, used = top + stave.row_height, max(used, stave.row_width(row))
            if top > MAX_HEIGHT:
                raise TipTapError(
                    f"a picture is at most {MAX_HEIGHT:,} pixels tall; split the message"
                )
    page.width, page.height = ceil(used + 2 * _MARGIN), ceil(top + _MARGIN - 10)
    return page


def picture_bytes(page: Page, ending: str) -> bytes:
    if ending == "pdf":
        from tiptap.typeset.pdf import pdf_bytes

        return pdf_bytes([page], "A Tip Tap message")
    from tiptap.typeset.svg import png_bytes, svg_text

    return png_bytes(page) if ending == "png" else svg_text(page).encode()
