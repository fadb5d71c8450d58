"""Writes a page as SVG, and through that as PNG. Taps are paths, and text carries its own font."""

from base64 import b64encode
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from tiptap.typeset import shapes
from tiptap.typeset.drawing import Dot, Line, Mark, Page, Taps, Text
from tiptap.typeset.font_files import FAMILIES, TYPE
from tiptap.typeset.lettering import subset

PNG_SCALE = 2
# This differs from the font's own name, or an installed copy would be used and its ligatures would
# turn words into taps.
_FAMILY = "TipTap Lettering"


def svg_text(page: Page, family: str = _FAMILY) -> str:
    size = f'width="{page.width:.0f}" height="{page.height:.0f}"'
    view = f'viewBox="0 0 {page.width:.0f} {page.height:.0f}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view} role="img">']
    glyphs = " ".join(mark.glyphs for mark in page.marks if isinstance(mark, Taps))
    parts.append(f"<title>Tip Tap: {glyphs}</title>")
    if page.all_text:
        font = b64encode(subset(page.all_text, "woff")).decode()
        face = f'font-family:"{family}";src:url(data:font/woff;base64,{font})'
        parts.append(f"<style>@font-face{{{face}}}</style>")
    if page.palette.paper:
        parts.append(f'<rect {size} fill="{page.palette.paper}"/>')
    parts.append(f"""<g font-family="'{family}', 'Noto Sans', sans-serif">""")
    return "\n".join([*parts, *map(_element, page.marks), "</g>", "</svg>", ""])


def _element(mark: Mark) -> str:
    if isinstance(mark, Text):
        place = f'x="{mark.x:.2f}" y="{mark.y:.2f}" font-size="{mark.size:g}"'
        return f'<text {place} fill="{mark.colour}">{escape(mark.text)}</text>'
    if isinstance(mark, Line):
        ends = f"M{mark.x1:.2f} {mark.y1:.2f}L{mark.x2:.2f} {mark.y2:.2f}"
        dashes = ' stroke-dasharray="3 3"' if mark.dashed else ""
        return f'<path d="{ends}" stroke="{mark.colour}" stroke-width="{mark.width:g}"{dashes}/>'
    if isinstance(mark, Dot):
        side = 2 * mark.radius
        corner = f'x="{mark.x - mark.radius:.2f}" y="{mark.y - mark.radius:.2f}"'
        box = f'{corner} width="{side:.2f}" height="{side:.2f}"'
        return f'<rect {box} rx="{0 if mark.square else mark.radius:.2f}" fill="{mark.colour}"/>'
    outline = "".join(
        f"M{index * shapes.ADVANCE + left} {-top}h{right - left}v{top - bottom}h{left - right}z"
        for index, glyph in enumerate(mark.glyphs)
        for left, bottom, right, top in shapes.boxes(glyph)
    )
    place = f"translate({mark.x:.2f} {mark.y:.2f}) scale({mark.size / shapes.EM:.4g})"
    return f'<path transform="{place}" d="{outline}" fill="{mark.colour}"/>'


def png_bytes(page: Page) -> bytes:
    import resvg_py

    with TemporaryDirectory() as folder:
        font = Path(folder) / "lettering.ttf"
        font.write_bytes(subset(page.all_text))
        picture = svg_text(page, FAMILIES[TYPE])
        return bytes(
            resvg_py.svg_to_bytes(
                picture, zoom=PNG_SCALE, skip_system_fonts=True, font_files=[str(font)]
            )
        )
