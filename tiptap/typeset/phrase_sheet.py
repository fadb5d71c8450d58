"""The phrasebook on paper: scene after scene, a row for each need. Lengths are in points."""

from tiptap.api.phrases import Need, Scene, by_scene, notice, phrasebook_in
from tiptap.language.dialect import CANON, Dialect
from tiptap.typeset.booklet import MARGIN, SMALL, Booklet
from tiptap.typeset.drawing import LEADING, Page
from tiptap.typeset.lettering import clean, wrap
from tiptap.typeset.tap_lines import draw_line, wrap_taps

# These are font sizes.
_SCENE, _NEED, _TAPS, _GLOSS = 13, 10, 13, 8
_SPACE, _GUTTER, _HEADING_HEIGHT = 3.5, 10, 36
# Where the taps and the gloss begin, as shares of the width.
_TAPS_AT, _GLOSS_AT = 0.4, 0.76
_MONEY = "in the criminal register, where a number is money"


def phrase_sheet(
    paper: str, title: str = "", only: str | None = None, dialect: Dialect = CANON
) -> list[Page]:
    booklet = Booklet(paper)
    booklet.section(clean(title) or "Tip Tap phrasebook", notice())
    for scene, needs in by_scene(phrasebook_in(dialect), only):
        for index, need in enumerate(needs):
            row = _Row(need, booklet.right - MARGIN, dialect)
            page = booklet.page
            # A heading is never left alone at the foot of a page.
            booklet.make_room(row.height + (0 if index else _HEADING_HEIGHT + row.height))
            if index == 0 or booklet.page is not page:
                _heading(booklet, scene, continued=index > 0)
            row.draw(booklet.page, booklet.top)
            booklet.top += row.height
            booklet.page.rule(MARGIN, booklet.right, booklet.top, width=0.4)
        booklet.top += 3 * _SPACE
    return booklet.pages


def _heading(booklet: Booklet, scene: Scene, *, continued: bool) -> None:
    page, baseline = booklet.page, booklet.top + _SCENE
    title = f"{scene.title}, continued" if continued else scene.title
    page.text(MARGIN, baseline, _SCENE, title, page.palette.right)
    if scene.criminal:
        page.text(booklet.right, baseline, SMALL, _MONEY, page.palette.soft, "right")
    booklet.top = baseline + 2 * _SPACE
    page.rule(MARGIN, booklet.right, booklet.top, page.palette.soft)


class _Row:
    """The need, its taps and its gloss side by side, each wrapped in its own column."""

    def __init__(self, need: Need, width: float, dialect: Dialect) -> None:
        self._taps_left, self._gloss_left = MARGIN + _TAPS_AT * width, MARGIN + _GLOSS_AT * width
        room = _TAPS_AT * width - _GUTTER
        self._english = wrap(need.english, _NEED, room)
        coined = ", ".join(dict.fromkeys(filter(dialect.is_coined, need.gloss.split())))
        notes = "; ".join(filter(None, (need.caveat, coined and f"not canon: {coined}")))
        self._caveat = wrap(notes, _GLOSS, width - _GUTTER)
        self._gloss = wrap(need.gloss, _GLOSS, (1 - _GLOSS_AT) * width)
        self._taps = wrap_taps(need.taps, _TAPS, (_GLOSS_AT - _TAPS_AT) * width - _GUTTER)
        self._lines = max(len(self._english), len(self._gloss), len(self._taps))
        self.height = (self._lines * _NEED + len(self._caveat) * _GLOSS) * LEADING + 2 * _SPACE

    def draw(self, page: Page, top: float) -> None:
        first, pitch, soft = top + _SPACE + _NEED, _NEED * LEADING, page.palette.soft
        for index, line in enumerate(self._english):
            page.text(MARGIN, first + index * pitch, _NEED, line)
        for index, words in enumerate(self._taps):
            draw_line(page, self._taps_left, first + index * pitch, _TAPS, words)
        for index, line in enumerate(self._gloss):
            page.text(self._gloss_left, first + index * pitch, _GLOSS, line, soft)
        last = first + (self._lines - 1) * pitch
        for index, line in enumerate(self._caveat, 1):
            page.text(MARGIN + _GUTTER, last + index * _GLOSS * LEADING, _GLOSS, line, soft)
