"""Writes pages as a PDF with the font embedded. Taps and words alike stay text."""

import logging
from collections.abc import Sequence

from fpdf import FPDF

from tiptap.typeset.drawing import Box, Dot, Line, Mark, Page, Taps
from tiptap.typeset.font_files import TYPE, font_path
from tiptap.typeset.lettering import undrawable


def pdf_bytes(pages: Sequence[Page], title: str) -> bytes:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    document = FPDF(unit="pt")
    document.set_title(title)
    document.set_lang("en")
    document.add_font("lettering", fname=font_path(TYPE))
    for page in pages:
        document.add_page(format=(page.width, page.height))
        if page.palette.paper:
            document.set_fill_color(page.palette.paper)
            document.rect(0, 0, page.width, page.height, "F")
        for mark in page.marks:
            _draw(document, mark)
        if page.boxes:
            _fill(document, page.boxes)
    return bytes(document.output())


def _fill(document: FPDF, boxes: Sequence[Box]) -> None:
    """Fill a QR code's boxes as one shape, since viewers enlarge separate boxes and blur it."""
    with document.new_path() as path:
        path.style.fill_color, path.style.stroke_color = "#000000", None
        for box in boxes:
            path.rectangle(*box)


def _draw(document: FPDF, mark: Mark) -> None:
    if isinstance(mark, Line):
        document.set_draw_color(mark.colour)
        document.set_line_width(mark.width)
        document.set_dash_pattern(dash=3 * mark.dashed, gap=3 * mark.dashed)
        document.line(mark.x1, mark.y1, mark.x2, mark.y2)
    elif isinstance(mark, Dot):
        document.set_fill_color(mark.colour)
        shape = document.rect if mark.square else document.ellipse
        shape(mark.x - mark.radius, mark.y - mark.radius, 2 * mark.radius, 2 * mark.radius, "F")
    else:
        text = mark.glyphs if isinstance(mark, Taps) else mark.text
        # A character that the font lacks would otherwise vanish without a trace.
        text = text.translate(dict.fromkeys(map(ord, undrawable(text)), "\ufffd"))
        document.set_font("lettering", size=mark.size)
        document.set_text_color(mark.colour)
        document.text(mark.x, mark.y, text)
