"""Pages of paper that fill from the top, with a heading on each."""

from collections.abc import Sequence

from tiptap.rhythm.timeline import Timeline
from tiptap.typeset.drawing import LEADING, Line, Page
from tiptap.typeset.lettering import wrap
from tiptap.typeset.staves import Stave

# In points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 48
INDENT = 28


class Booklet:
    def __init__(self, paper: str) -> None:
        self.size = PAPERS[paper]
        self.pages: list[Page] = []
        self.top = 0.0
        self.left, self.right = MARGIN + INDENT, self.size[0] - MARGIN
        self._heading = ""

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def section(self, heading: str, lead: str = "") -> None:
        """Begin a new page. The heading is repeated if the section needs more."""
        self._heading = heading
        page, width = Page(*self.size), self.right - MARGIN
        self.pages.append(page)
        top = page.paragraph(MARGIN, MARGIN - 6, width, 20, heading)
        top = page.paragraph(MARGIN, top, width, 9.5, lead, page.palette.soft) + 6
        page.rule(MARGIN, self.right, top, page.palette.ink, 1)
        self.top = top + 14

    def make_room(self, height: float) -> None:
        """Turn the page unless this much fits, or would fit on no page."""
        bottom = self.size[1] - MARGIN
        if self.top + height > bottom and height < bottom - 3 * MARGIN:
            self.section(self._heading)

    def number(self, number: int, size: float, drop: float = 0) -> None:
        self.page.text(
            self.left - 10,
            self.top + size + drop,
            size,
            f"{number}",
            self.page.palette.right,
            "right",
        )

    def height_of(self, text: str, size: float) -> float:
        return len(wrap(text, size, self.right - self.left)) * size * LEADING

    def text(self, text: str, size: float, *, soft: bool = False) -> None:
        for line in wrap(text, size, self.right - self.left):
            self.make_room(size * LEADING)
            self.page.text(
                self.left, self.top + size, size, line, self.page.palette.soft if soft else None
            )
            self.top += size * LEADING

    def stave_height(self, stave: Stave, timeline: Timeline) -> float:
        return len(stave.rows(timeline, self.right - self.left)) * stave.row_height

    def stave(self, stave: Stave, timeline: Timeline) -> None:
        for row in stave.rows(timeline, self.right - self.left):
            self.make_room(stave.row_height)
            stave.draw(self.page, self.left, self.top, row)
            self.top += stave.row_height

    def divider(self, space: float, *, dashed: bool = False) -> None:
        self.page.add(
            Line(
                MARGIN,
                self.top + space,
                self.right,
                self.top + space,
                self.page.palette.rule,
                0.6,
                dashed,
            )
        )
        self.top += 2 * space

    def key_entry(self, number: int, lines: Sequence[str], timeline: Timeline) -> None:
        """An answer: its first line in ink, the others softer, then its taps with their gloss."""
        stave = Stave("gloss" if timeline.words[0].id else "glyphs", 15)
        self.make_room(
            sum(self.height_of(line, 11) for line in lines) + self.stave_height(stave, timeline)
        )
        self.number(number, 11)
        for index, line in enumerate(lines):
            self.text(line, 9 if index else 11, soft=bool(index))
        self.stave(stave, timeline)
        self.divider(4)
