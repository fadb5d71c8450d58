"""The one font of pictures and sheets: measuring text, wrapping it, and embedding its letters."""

import logging
from collections.abc import Sequence
from functools import cache
from io import BytesIO

from fontTools.ttLib import TTFont

from tiptap.typeset.cleaning import clean as clean
from tiptap.typeset.font_files import TYPE, font_path


@cache
def _advances() -> dict[str, float]:
    with TTFont(font_path(TYPE)) as font:
        units = font["head"].unitsPerEm
        return {
            chr(code): font["hmtx"][name][0] / units for code, name in font.getBestCmap().items()
        }


def undrawable(text: str) -> list[str]:
    return [char for char in dict.fromkeys(text) if char not in _advances()]


def width_of(text: str, size: float) -> float:
    advances = _advances()
    return size * sum(advances.get(char, 1.0) for char in text)


def wrap(text: str, size: float, width: float) -> list[str]:
    """Wrap text into lines, breaking inside a word only if it is wider than a line."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if lines[-1] and width_of(lines[-1] + char, size) > width:
                lines.append("")
            lines[-1] += char
    return lines


def wrap_list(items: Sequence[str], size: float, width: float) -> list[str]:
    """Join with commas and break between items, so that "don't want" stays on one line."""
    lines: list[str] = []
    for index, item in enumerate(items, 1):
        piece = item if index == len(items) else f"{item},"
        if lines and width_of(f"{lines[-1]} {piece}", size) <= width:
            lines[-1] += f" {piece}"
        else:
            lines += wrap(piece, size, width)
    return lines


def subset(text: str, flavour: str | None = None) -> bytes:
    """A font of just these characters, without the ligatures that would turn words into taps."""
    from fontTools.subset import Options, Subsetter

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    with TTFont(font_path(TYPE), recalcTimestamp=False) as font:
        del font["GSUB"], font["GPOS"]
        subsetter = Subsetter(Options(notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13]))
        subsetter.populate(text=text + " ")
        subsetter.subset(font)
        font.flavor, out = flavour, BytesIO()
        font.save(out)
    return out.getvalue()
