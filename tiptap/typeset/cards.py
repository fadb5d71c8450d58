"""Flash cards: taps on the front, meaning on the back."""

from math import ceil

from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import MORPHEMES
from tiptap.language.notation import respell
from tiptap.typeset.booklet import PAPERS, check_pages
from tiptap.typeset.drawing import LEADING, Line, Page
from tiptap.typeset.entries import Entry, campaign_entries, word_entry
from tiptap.typeset.lettering import wrap, wrap_list
from tiptap.typeset.tap_lines import draw_line, line_width, wrap_taps

_COLUMNS, _ROWS = 3, 5
# In points. The grid is centred, so it falls in the same place on both sides of the paper.
_WIDTH, _HEIGHT, _PADDING = 176, 140, 16
# These are font sizes.
_TAPS, _SENSES, _SPELLING, _SMALL = 34, 15.0, 10, 8.5
# A long entry is set smaller, by the first of these that fits.
_SCALES = (1, 0.85, 0.7, 0.55, 0.45, 0.35)
_LEAST_TEXT = 7
_ROOM, _TALLEST = _WIDTH - 2 * _PADDING, _HEIGHT - _PADDING


def flash_cards(paper: str, dialect: Dialect = CANON) -> list[Page]:
    """Fronts and backs in turn, for printing on both sides, flipped on the long edge."""
    pages = []
    entries = [*map(word_entry, MORPHEMES.values())]
    entries += [entry for entry in campaign_entries(dialect) if entry.taps]
    check_pages(2 * ceil(len(entries) / (_COLUMNS * _ROWS)))
    for start in range(0, len(entries), _COLUMNS * _ROWS):
        front, back = Page(*PAPERS[paper]), Page(*PAPERS[paper])
        left, top = (front.width - _COLUMNS * _WIDTH) / 2, (front.height - _ROWS * _HEIGHT) / 2
        _cutting_lines(front, left, top)
        for index, entry in enumerate(entries[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            x, y = left + (column + 0.5) * _WIDTH, top + (row + 0.5) * _HEIGHT
            _front(front, x, y, entry)
            _back(back, back.width - x, y, entry)
        pages += [front, back]
    return pages


def _cutting_lines(page: Page, left: float, top: float) -> None:
    """Draw the lines to cut along.

    They go on the front only, since a printer's slight offset would show as a stray line on the
    back.
    """
    right, bottom, colour = page.width - left, page.height - top, page.palette.rule
    for x in (left + n * _WIDTH for n in range(_COLUMNS + 1)):
        page.add(Line(x, top, x, bottom, colour, dashed=True))
    for y in (top + n * _HEIGHT for n in range(_ROWS + 1)):
        page.add(Line(left, y, right, y, colour, dashed=True))
    note = "Print on both sides at full size, flipping on the long edge. Cut along the lines."
    page.text(page.width / 2, top - _SMALL, _SMALL, note, page.palette.soft, "centre")


def _front(page: Page, x: float, y: float, entry: Entry) -> None:
    spelt = respell(entry.taps, "ascii")
    # The ascii spelling also shows which way up the card goes. Upside down, the glyphs would seem
    # to swap the feet.
    spelling = wrap(spelt, _SPELLING, _ROOM)
    spelling = spelling if len(spelling) < 3 else [spelling[0], f"{spelling[1]} …"]
    room = _TALLEST - len(spelling) * _SPELLING * LEADING
    for scale in _SCALES:
        size = _TAPS * scale
        lines = wrap_taps(entry.taps, size, _ROOM)
        most = int(room / (size * LEADING))
        if len(lines) <= most and all(line_width(each, size) <= _ROOM for each in lines):
            break
    if len(lines) > most:
        lines = [*lines[: most - 1], ["…"]]
    y -= ((len(lines) - 1) * size + (len(spelling) - 1) * _SPELLING) * LEADING / 2
    for index, words in enumerate(lines):
        baseline = y + index * size * LEADING
        draw_line(page, x - line_width(words, size) / 2, baseline, size, words)
    for index, line in enumerate(spelling):
        below = baseline + max(size, _PADDING) + index * _SPELLING * LEADING
        page.text(x, below, _SPELLING, line, page.palette.soft, "centre")


def _back(page: Page, x: float, y: float, entry: Entry) -> None:
    for scale in _SCALES:
        lines = _back_lines(page, entry, scale)
        if _height_of(lines) <= _TALLEST:
            break
    while _height_of(lines) > _TALLEST:
        lines[-2:] = [(_LEAST_TEXT, "…", page.palette.soft)]
    y -= _height_of(lines) / 2
    for size, line, colour in lines:
        page.text(x, y + size, size, line, colour, "centre")
        y += size * LEADING


def _back_lines(page: Page, entry: Entry, scale: float) -> list[tuple[float, str, str]]:
    """The lines of a card's back, each with its size and colour.

    A coined word may have many senses, so all but its first are set small.
    """
    palette = page.palette
    large, small = (max(size * scale, _LEAST_TEXT) for size in (_SENSES, _SMALL))
    shown = len(entry.senses) if entry.canon else 1
    kind = entry.kind if entry.canon else f"{entry.kind}, not canon"
    notes = wrap(entry.remark, small, _ROOM) + wrap_list(entry.senses[shown:], small, _ROOM)
    return [
        (_SMALL, kind.upper(), palette.right),
        *((large, line, palette.ink) for line in wrap_list(entry.senses[:shown], large, _ROOM)),
        *((small, line, palette.soft) for line in notes),
    ]


def _height_of(lines: list[tuple[float, str, str]]) -> float:
    return sum(size * LEADING for size, _, _ in lines)
