"""Sets written taps in lines that break between words. Lengths are in points."""

from collections.abc import Sequence

from tiptap.typeset.drawing import Page, taps_width

# The gap between words is a share of the font size.
_WORD_GAP = 8 / 13


def line_width(words: Sequence[str], size: float) -> float:
    return sum(taps_width(word, size) for word in words) + (len(words) - 1) * _WORD_GAP * size


def wrap_taps(taps: str, size: float, width: float) -> list[list[str]]:
    lines: list[list[str]] = []
    for word in taps.split():
        if lines and line_width([*lines[-1], word], size) <= width:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def draw_line(page: Page, x: float, baseline: float, size: float, words: Sequence[str]) -> None:
    for word in words:
        if word in ("/", "…"):
            page.text(x, baseline, size, word, page.palette.soft)
        else:
            page.taps(x, baseline, size, word)
        x += taps_width(word, size) + _WORD_GAP * size
