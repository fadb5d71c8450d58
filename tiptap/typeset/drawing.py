"""A page as a list of marks, which SVG and PDF each know how to write. y runs downwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tiptap.typeset import shapes
from tiptap.typeset.lettering import width_of, wrap

LEADING = 1.4


class Palette(NamedTuple):
    paper: str | None
    ink: str
    soft: str
    rule: str
    left: str
    right: str

    def of(self, foot: str) -> str:
        return self.left if foot == "L" else self.right


LIGHT = Palette("#fbf7ef", "#24201b", "#6b6256", "#d9d0c0", "#17657d", "#b0451c")
PRINT = LIGHT._replace(paper=None, rule="#cfcac1")
PALETTES = {
    "light": LIGHT,
    "dark": Palette("#1c1a17", "#f3ecdf", "#b3a999", "#48423a", "#6cc4de", "#f29a6e"),
    "transparent": PRINT,
}


class Text(NamedTuple):
    """A line of text, whose `y` is its baseline."""

    x: float
    y: float
    size: float
    text: str
    colour: str


class Taps(NamedTuple):
    x: float
    y: float
    size: float
    glyphs: str
    colour: str


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    colour: str
    width: float = 0.6
    dashed: bool = False


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str
    square: bool = False


Mark = Text | Taps | Line | Dot


class Box(NamedTuple):
    """A black part of a QR code. Only a PDF has these."""

    x: float
    y: float
    width: float
    height: float


def taps_width(glyphs: str, size: float) -> float:
    return len(glyphs) * shapes.ADVANCE * size / shapes.EM


@dataclass
class Page:
    width: float
    height: float
    palette: Palette = PRINT
    marks: list[Mark] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)

    def add(self, *marks: Mark) -> None:
        self.marks += marks

    def text(
        self,
        x: float,
        y: float,
        size: float,
        text: str,
        colour: str | None = None,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        shift = {"left": 0, "centre": 0.5, "right": 1}[align] * width_of(text, size)
        if text:
            self.add(Text(x - shift, y, size, text, colour or self.palette.ink))

    def paragraph(
        self, x: float, top: float, width: float, size: float, text: str, colour: str | None = None
    ) -> float:
        """Draw wrapped text, and return the y below it."""
        for line in wrap(text, size, width):
            self.text(x, top + size, size, line, colour)
            top += size * LEADING
        return top

    def taps(self, x: float, y: float, size: float, glyphs: str, colour: str | None = None) -> None:
        self.add(Taps(x, y, size, glyphs, colour or self.palette.ink))

    def rule(
        self, x1: float, x2: float, y: float, colour: str | None = None, width: float = 0.6
    ) -> None:
        self.add(Line(x1, y, x2, y, colour or self.palette.rule, width))

    @property
    def all_text(self) -> str:
        return "".join(mark.text for mark in self.marks if isinstance(mark, Text))


def stacked(pages: Sequence[Page]) -> Page:
    """Join pages of one width into one tall page, on a background that suits dark chats too."""
    whole = Page(round(pages[0].width), 0, LIGHT)
    for page in pages:
        if top := whole.height:
            whole.rule(0, whole.width, top, width=2)
        for mark in page.marks:
            if isinstance(mark, Line):
                whole.add(mark._replace(y1=mark.y1 + top, y2=mark.y2 + top))
            else:
                whole.add(mark._replace(y=mark.y + top))
        whole.height += round(page.height)
    return whole
