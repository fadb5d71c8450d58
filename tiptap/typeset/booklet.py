"""Pages of paper that fill from the top, with a heading on each."""

from collections.abc import Sequence

from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import Timeline
from tiptap.typeset.drawing import LEADING, Line, Page
from tiptap.typeset.lettering import wrap
from tiptap.typeset.staves import Stave

# Lengths are in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 48
INDENT = 28
MAX_PAGES = 500
# These are font sizes.
TEXT, SMALL = 11, 9
_HEADING, _KEY_TAPS = 20, 15
_SPACE = 7


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise TipTapError(f"a PDF has at most {MAX_PAGES} pages; put less in each")


class Booklet:
    def __init__(self, paper: str) -> None:
        self.size = PAPERS[paper]
        self.pages: list[Page] = []
        self.top = 0.0
        self.left, self.right = MARGIN + INDENT, self.size[0] - MARGIN
        self._heading = self._lead = ""
        # This is the height that a page has free beneath its heading.
        self.capacity = 0.0

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def section(self, heading: str, lead: str = "") -> None:
        """Begin a new page. The heading and lead are repeated if the section needs more."""
        check_pages(len(self.pages) + 1)
        self._heading, self._lead = heading, lead
        page, width = Page(*self.size), self.right - MARGIN
        self.pages.append(page)
        top = page.paragraph(MARGIN, MARGIN - _SPACE, width, _HEADING, heading)
        top = page.paragraph(MARGIN, top, width, SMALL, lead, page.palette.soft) + _SPACE
        page.rule(MARGIN, self.right, top, page.palette.ink, 1)
        self.top = top + 2 * _SPACE
        self.capacity = page.height - MARGIN - self.top

    def make_room(self, height: float) -> None:
        """Turn the page unless this much fits."""
        if self.top + height > self.page.height - MARGIN:
            self.section(self._heading, self._lead)

    def begin_item(self, number: int, height: float, first_line: float, baseline: float) -> None:
        """Print an item's number, first turning the page if that keeps the item whole.

        An item taller than a page needs room only for its `first_line`.
        """
        self.make_room(height if height <= self.capacity else first_line)
        x, colour = self.left - _SPACE, self.page.palette.right
        self.page.text(x, self.top + baseline, TEXT, f"{number}.", colour, "right")

    def height_of(self, text: str, size: float) -> float:
        return len(wrap(text, size, self.right - self.left)) * size * LEADING

    def text(self, text: str, size: float, *, soft: bool = False) -> None:
        for line in wrap(text, size, self.right - self.left):
            self.make_room(size * LEADING)
            self.page.text(
                self.left, self.top + size, size, line, self.page.palette.soft if soft else None
            )
            self.top += size * LEADING

    def stave_height(self, stave: Stave, timeline: Timeline, inset: float = 0) -> float:
        """The height that the timeline will take, with the width `inset` kept free on the right."""
        return len(stave.rows(timeline, self.right - self.left - inset)) * stave.row_height

    def stave(self, stave: Stave, timeline: Timeline, inset: float = 0) -> None:
        for row in stave.rows(timeline, self.right - self.left - inset):
            self.make_room(stave.row_height)
            stave.draw(self.page, self.left, self.top, row)
            self.top += stave.row_height

    def divider(self, space: float, *, dashed: bool = False) -> None:
        y = self.top + space
        self.page.add(Line(MARGIN, y, self.right, y, self.page.palette.rule, dashed=dashed))
        self.top += 2 * space

    def key_entry(self, number: int, lines: Sequence[str], timeline: Timeline) -> None:
        """Draw an entry of an answer key: its lines of text, then its taps with their gloss."""
        stave = Stave("gloss" if timeline.words[0].id else "glyphs", _KEY_TAPS)
        sized = [(line, SMALL if index else TEXT) for index, line in enumerate(lines)]
        height = sum(self.height_of(*each) for each in sized) + self.stave_height(stave, timeline)
        self.begin_item(number, height, TEXT * LEADING, TEXT)
        for line, size in sized:
            self.text(line, size, soft=size == SMALL)
        self.stave(stave, timeline)
        self.divider(_SPACE / 2)
