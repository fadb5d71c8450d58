"""The whole language on one page."""

from typing import Any

from tiptap.english.writer import write_english
from tiptap.language.beats import BEATS, REST
from tiptap.language.data import read_toml
from tiptap.language.grammar import build_sentence
from tiptap.language.lexicon import LARGEST, MORPHEMES, TAPS
from tiptap.language.notation import spell
from tiptap.rhythm.timeline import Pace, timeline_of, timeline_of_runs
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.drawing import Page, taps_width
from tiptap.typeset.staves import Stave

_MARGIN, _GUTTER = 34, 16
_TAPS, _TEXT, _SMALL = 12, 9, 8


def cheat_sheet(paper: str) -> list[Page]:
    text = read_toml("lexicon/cheat-sheet.toml")
    page = Page(*PAPERS[paper])
    width = page.width - 2 * _MARGIN
    page.text(_MARGIN, _MARGIN + 16, 22, text["title"])
    page.text(
        page.width - _MARGIN, _MARGIN + 16, _TEXT, text["subtitle"], page.palette.soft, "right"
    )
    top = _beats(page, _heading(page, _MARGIN, _MARGIN + 28, width, "Beats"), width, text["beats"])
    column_width = (width - 2 * _GUTTER) / 3
    # A4 is taller than Letter, and spends the difference between the rows.
    pitch = 18.6 + (page.height - PAPERS["letter"][1]) / 22
    bottoms = []
    for index, sections in enumerate(text["columns"]):
        column = _Column(
            page, _MARGIN + index * (column_width + _GUTTER), top + 6, column_width, pitch
        )
        for name in sections:
            column.section(name, text["sections"][name])
        bottoms.append(column.top)
    _sentences(
        page,
        _heading(page, _MARGIN, max(bottoms), width, "Sentences"),
        column_width,
        text["sentences"],
    )
    page.text(_MARGIN, page.height - _MARGIN + 6, 6.5, text["credit"], page.palette.soft)
    return [page]


def _heading(page: Page, left: float, top: float, width: float, title: str) -> float:
    page.text(left, top + 10, 9, title.upper(), page.palette.right)
    page.rule(left, left + width, top + 14, page.palette.right, 0.7)
    return top + 18


def _beats(page: Page, top: float, width: float, text: str) -> float:
    top = page.paragraph(_MARGIN, top, width, _TEXT, text) + 3
    glyphs = [glyph for glyph in BEATS if glyph != REST]
    stave = Stave("score", width / (1.75 * len(glyphs) + 0.9) * 0.62, labelled=True, counted=False)
    timeline = timeline_of_runs(
        [[(spell(glyph, "ascii"), glyph) for glyph in glyphs]], Pace(gap=0.64)
    )
    for row in stave.rows(timeline, width + 1):
        stave.draw(page, _MARGIN, top, row)
        top += stave.row_height
    return top - 6


class _Column:
    def __init__(self, page: Page, left: float, top: float, width: float, pitch: float) -> None:
        self.page, self.left, self.top, self.width, self.pitch = page, left, top, width, pitch

    def section(self, name: str, text: dict[str, Any]) -> None:
        self.top = _heading(self.page, self.left, self.top, self.width, text["title"])
        if name == "number":
            self._numbers()
        for morpheme in MORPHEMES.values():
            if morpheme.word_class == name and not morpheme.id.isdigit():
                self._entry(morpheme.taps, ", ".join(morpheme.senses))
        for word_id in text.get("examples", ()):
            self._entry(
                TAPS[word_id],
                write_english([build_sentence([word_id])], criminal=True).text.rstrip("."),
                4,
            )
        self.top = (
            self.page.paragraph(
                self.left,
                self.top,
                self.width,
                _SMALL,
                text.get("note", ""),
                self.page.palette.soft,
            )
            + 5
        )

    def _entry(self, taps: str, meaning: str, beats: int = 3) -> None:
        indent = taps_width(" " * beats, _TAPS) + 3
        self.page.taps(self.left - 2.5, self.top + 9, _TAPS, taps)
        below = self.page.paragraph(
            self.left + indent, self.top, self.width - indent, _TEXT, meaning
        )
        self.top = below + self.pitch - 12.6

    def _numbers(self) -> None:
        half = (LARGEST + 1) // 2
        for number in range(LARGEST + 1):
            x, y = (
                self.left + 9 + (number >= half) * self.width * 0.5,
                self.top + number % half * self.pitch + 9,
            )
            self.page.text(x, y - 0.4, _TEXT, str(number), None, "right")
            self.page.taps(x + 2, y, _TAPS, TAPS[str(number)])
        self.top += half * self.pitch


def _sentences(page: Page, top: float, width: float, entries: list[dict[str, str]]) -> None:
    stave = Stave("gloss", 12.2)
    for start in range(0, len(entries), 3):
        bottoms = []
        for index, entry in enumerate(entries[start : start + 3]):
            left, ids = _MARGIN + index * (width + _GUTTER), entry["example"].split()
            y = page.paragraph(left, top, width, _TEXT, entry["rule"])
            for row in stave.rows(timeline_of([ids]), width):
                stave.draw(page, left - 2.5, y, row)
                y += stave.row_height
            bottoms.append(
                page.paragraph(
                    left,
                    y - 4,
                    width,
                    _SMALL,
                    write_english([build_sentence(ids)]).text,
                    page.palette.soft,
                )
            )
        top = max(bottoms) + 7
