"""The whole language on one page. Lengths are in points."""

from typing import Any

from tiptap.english.writer import write_english
from tiptap.language.beats import BEATS, REST
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON
from tiptap.language.grammar import build_sentence
from tiptap.language.lexicon import LARGEST, MORPHEMES, TAPS
from tiptap.language.notation import spell
from tiptap.rhythm.timeline import timeline_of, timeline_of_runs
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.drawing import LEADING, Page, taps_width
from tiptap.typeset.lettering import width_of, wrap_list
from tiptap.typeset.staves import Stave

_COLUMNS, _MARGIN, _GUTTER = 3, 34, 16
# Font sizes.
_TITLE, _TAPS, _BEAT_SCORE, _TEXT, _SMALL, _CREDIT = 22, 12, 13.5, 9, 8, 6.5
# From one word of a list to the next. A4 is taller than Letter, and spends the difference here.
_PITCH = {"a4": 20.4, "letter": 18.2}
_SPACE = 5
_HEADING_RULE, _HEADING_HEIGHT = 13, 18
# The blank at the left of a glyph, which is hung in the margin to line taps up with text.
_BEARING = 2.5
# Meanings line up after the longest morpheme.
_LONGEST = max((morpheme.taps for morpheme in MORPHEMES.values()), key=len)


def cheat_sheet(paper: str) -> list[Page]:
    text = read_toml("lexicon/cheat-sheet.toml")
    page = Page(*PAPERS[paper])
    right, soft = page.width - _MARGIN, page.palette.soft
    width = right - _MARGIN
    column_width = (width - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
    lefts = [_MARGIN + index * (column_width + _GUTTER) for index in range(_COLUMNS)]

    baseline = _MARGIN + _TITLE / 2
    page.text(_MARGIN, baseline, _TITLE, text["title"])
    page.text(right, baseline, _TEXT, text["subtitle"], soft, "right")

    top = _heading(page, _MARGIN, baseline + 2 * _SPACE, width, "Beats")
    top = _beats(page, page.paragraph(_MARGIN, top, width, _TEXT, text["beats"]), width)

    columns = [_Column(page, left, top, column_width, _PITCH[paper]) for left in lefts]
    for column, names in zip(columns, text["columns"], strict=True):
        for name in names:
            column.section(name, text["sections"][name])

    top = _heading(page, _MARGIN, max(column.top for column in columns), width, "Sentences")
    for start in range(0, len(text["sentences"]), _COLUMNS):
        row = zip(lefts, text["sentences"][start:], strict=False)
        top = _SPACE + max(_sentence(page, left, top, column_width, **each) for left, each in row)

    page.text(_MARGIN, page.height - _MARGIN + _CREDIT, _CREDIT, text["credit"], soft)
    return [page]


def _heading(page: Page, left: float, top: float, width: float, title: str) -> float:
    """Like the others here, it returns the y below what it drew."""
    page.text(left, top + _TEXT, _TEXT, title.upper(), page.palette.right)
    page.rule(left, left + width, top + _HEADING_RULE, page.palette.right)
    return top + _HEADING_HEIGHT


def _beats(page: Page, top: float, width: float) -> float:
    """Each beat in lanes of its own; joined up, they would read as one message."""
    stave = Stave("score", _BEAT_SCORE, counted=False)
    beats = [timeline_of_runs([[(spell(g, "ascii"), g)]]) for g in BEATS if g != REST]
    step = (width - stave.least_width(beats[0])) / (len(beats) - 1)
    for index, beat in enumerate(beats):
        stave.draw(page, _MARGIN + index * step, top, stave.rows(beat, width)[0])
    return top + stave.row_height


class _Column:
    def __init__(self, page: Page, left: float, top: float, width: float, pitch: float) -> None:
        self.page, self.left, self.top, self.width, self.pitch = page, left, top, width, pitch

    def section(self, name: str, text: dict[str, Any]) -> None:
        page = self.page
        self.top = _heading(page, self.left, self.top, self.width, text["title"])
        if name == "number":
            self._numbers()
        for morpheme in MORPHEMES.values():
            if morpheme.word_class == name and not morpheme.id.isdigit():
                self._entry(morpheme.taps, list(morpheme.senses), _LONGEST)
        examples = text.get("examples", ())
        for word_id in examples:
            meaning = write_english(
                [build_sentence([word_id])], CANON.in_register(criminal=True)
            ).text.rstrip(".")
            self._entry(TAPS[word_id], [meaning], max((TAPS[i] for i in examples), key=len))
        note = text.get("note", "")
        below = page.paragraph(self.left, self.top, self.width, _SMALL, note, page.palette.soft)
        self.top = below + _SPACE

    def _entry(self, taps: str, senses: list[str], longest: str) -> None:
        indent = taps_width(longest, _TAPS) + _BEARING
        self.page.taps(self.left - _BEARING, self.top + _TEXT, _TAPS, taps)
        lines = wrap_list(senses, _TEXT, self.width - indent)
        for index, line in enumerate(lines):
            self.page.text(
                self.left + indent, self.top + _TEXT * (1 + index * LEADING), _TEXT, line
            )
        self.top += self.pitch + (len(lines) - 1) * _TEXT * LEADING

    def _numbers(self) -> None:
        """In two lists, the second of which ends at the column's edge."""
        half = (LARGEST + 1) // 2
        starts = (
            self.left + width_of("0", _TEXT) + _BEARING,
            self.left + self.width - taps_width(TAPS[str(LARGEST)], _TAPS) + _BEARING,
        )
        for number in range(LARGEST + 1):
            x, y = starts[number // half], self.top + number % half * self.pitch + _TEXT
            self.page.text(x - _BEARING, y, _TEXT, str(number), align="right")
            self.page.taps(x, y, _TAPS, TAPS[str(number)])
        self.top += half * self.pitch


def _sentence(page: Page, left: float, top: float, width: float, rule: str, example: str) -> float:
    stave, ids = Stave("gloss", _TAPS), example.split()
    top = page.paragraph(left, top, width, _TEXT, rule)
    for row in stave.rows(timeline_of([ids]), width):
        stave.draw(page, left - _BEARING, top, row)
        top += stave.row_height
    english = write_english([build_sentence(ids)]).text
    return page.paragraph(left, top - _SPACE, width, _SMALL, english, page.palette.soft)
