"""Flash cards: taps on the front, meaning on the back."""

from tiptap.language.lexicon import MORPHEMES, Morpheme
from tiptap.language.notation import spell
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.drawing import LEADING, Line, Page, taps_width
from tiptap.typeset.lettering import wrap

_COLUMNS, _ROWS = 3, 5
# In points. The grid is centred, so it falls in the same place on both sides of the paper.
_WIDTH, _HEIGHT = 176, 140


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
    page.add(
        *(
            Line(left + n * _WIDTH, top, left + n * _WIDTH, bottom, colour, 0.6, True)
            for n in range(_COLUMNS + 1)
        )
    )
    page.add(
        *(
            Line(left, top + n * _HEIGHT, right, top + n * _HEIGHT, colour, 0.6, True)
            for n in range(_ROWS + 1)
        )
    )
    note = "Print on both sides at full size, flipping on the long edge. Cut along the lines."
    page.text(page.width / 2, top - 8, 8, note, page.palette.soft, "centre")


def _front(page: Page, x: float, y: float, morpheme: Morpheme) -> None:
    size = 34
    page.taps(x - taps_width(morpheme.taps, size) / 2, y + 4, size, morpheme.taps)
    # This also shows which way up the card goes; upside down, the feet would swap.
    page.text(x, y + 36, 10, spell(morpheme.taps, "ascii"), page.palette.soft, "centre")


def _back(page: Page, x: float, y: float, morpheme: Morpheme) -> None:
    room = _WIDTH - 32
    lines = [(8.0, morpheme.word_class.upper(), page.palette.right)]
    lines += [(15.0, line, page.palette.ink) for line in wrap(", ".join(morpheme.senses), 15, room)]
    lines += [(8.5, line, page.palette.soft) for line in wrap(morpheme.remark, 8.5, room)]
    y -= sum(size * LEADING for size, _, _ in lines) / 2
    for size, line, colour in lines:
        page.text(x, y + size, size, line, colour, "centre")
        y += size * LEADING
