"""Flash cards: taps on the front, meaning on the back."""

from tiptap.language.lexicon import MORPHEMES, Morpheme
from tiptap.language.notation import spell
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.drawing import LEADING, Line, Page, taps_width
from tiptap.typeset.lettering import wrap, wrap_list

_COLUMNS, _ROWS = 3, 5
# In points. The grid is centred, so it falls in the same place on both sides of the paper.
_WIDTH, _HEIGHT, _PADDING = 176, 140, 16
# Font sizes.
_TAPS, _SENSES, _SPELLING, _SMALL = 34, 15.0, 10, 8.5


def flash_cards(paper: str) -> list[Page]:
    """Fronts and backs in turn, for printing on both sides, flipped on the long edge."""
    pages = []
    morphemes = list(MORPHEMES.values())
    for start in range(0, len(morphemes), _COLUMNS * _ROWS):
        front, back = Page(*PAPERS[paper]), Page(*PAPERS[paper])
        left, top = (front.width - _COLUMNS * _WIDTH) / 2, (front.height - _ROWS * _HEIGHT) / 2
        _cutting_lines(front, left, top)
        for index, morpheme in enumerate(morphemes[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            x, y = left + (column + 0.5) * _WIDTH, top + (row + 0.5) * _HEIGHT
            _front(front, x, y, morpheme)
            _back(back, back.width - x, y, morpheme)
        pages += [front, back]
    return pages


def _cutting_lines(page: Page, left: float, top: float) -> None:
    """On the front only: a printer's slight offset would show as a stray line on the back."""
    right, bottom, colour = page.width - left, page.height - top, page.palette.rule
    for x in (left + n * _WIDTH for n in range(_COLUMNS + 1)):
        page.add(Line(x, top, x, bottom, colour, dashed=True))
    for y in (top + n * _HEIGHT for n in range(_ROWS + 1)):
        page.add(Line(left, y, right, y, colour, dashed=True))
    note = "Print on both sides at full size, flipping on the long edge. Cut along the lines."
    page.text(page.width / 2, top - _SMALL, _SMALL, note, page.palette.soft, "centre")


def _front(page: Page, x: float, y: float, morpheme: Morpheme) -> None:
    page.taps(x - taps_width(morpheme.taps, _TAPS) / 2, y, _TAPS, morpheme.taps)
    # This also shows which way up the card goes; upside down, the feet would swap.
    page.text(x, y + _TAPS, _SPELLING, spell(morpheme.taps, "ascii"), page.palette.soft, "centre")


def _back(page: Page, x: float, y: float, morpheme: Morpheme) -> None:
    room, palette = _WIDTH - 2 * _PADDING, page.palette
    lines = [(_SMALL, morpheme.word_class.upper(), palette.right)]
    lines += [(_SENSES, line, palette.ink) for line in wrap_list(morpheme.senses, _SENSES, room)]
    lines += [(_SMALL, line, palette.soft) for line in wrap(morpheme.remark, _SMALL, room)]
    y -= sum(size * LEADING for size, _, _ in lines) / 2
    for size, line, colour in lines:
        page.text(x, y + size, size, line, colour, "centre")
        y += size * LEADING
