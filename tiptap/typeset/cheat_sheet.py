"""The whole language on one page, and then a campaign's own words. Lengths are in points."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from tiptap.english.writer import write_english
from tiptap.language.beats import BEATS, REST
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.grammar import build_sentence
from tiptap.language.lexicon import LARGEST, MORPHEMES, TAPS
from tiptap.language.notation import spell
from tiptap.rhythm.timeline import timeline_of, timeline_of_runs
from tiptap.typeset import word_list
from tiptap.typeset.booklet import PAPERS, check_pages
from tiptap.typeset.drawing import LEADING, Page, taps_width
from tiptap.typeset.entries import Entry, campaign_entries
from tiptap.typeset.lettering import width_of, wrap_list
from tiptap.typeset.staves import Stave

_COLUMNS, _MARGIN, _GUTTER = 3, 34, 16
# Font sizes.
_TITLE, _TAPS, _BEAT_SCORE, _TEXT, _SMALL, _CREDIT = 22, 12, 13.5, 9, 8, 6.5
# From one word of a list to the next. A4 is taller than Letter, and spends the difference here.
_PITCH = {"a4": 20.4, "letter": 18.2}
# Closer lines make room for a few words of a campaign's.
_TIGHT_PITCH = 15.5
_SPACE = 5
_HEADING_RULE, _HEADING_HEIGHT = 13, 18
# The blank at the left of a glyph, which is hung in the margin to line taps up with text.
_BEARING = 2.5
# Meanings line up after the longest morpheme.
_LONGEST = max((morpheme.taps for morpheme in MORPHEMES.values()), key=len)


def cheat_sheet(paper: str, dialect: Dialect = CANON) -> list[Page]:
    text, entries = read_toml("lexicon/cheat-sheet.toml"), campaign_entries(dialect)
    if not entries:
        return [_canon_page(paper, text, _PITCH[paper])[0]]
    page, top = _canon_page(paper, text, _TIGHT_PITCH)
    if _add_beneath(page, top, text["campaign"]["title"], entries):
        return [page]
    text["subtitle"] = text["campaign"]["overleaf"]
    first, _ = _canon_page(paper, text, _PITCH[paper])
    return [first, *_campaign_pages(paper, text["campaign"], entries)]


def _columns_of(page: Page) -> tuple[list[float], float]:
    """The left edge of each column, and their width."""
    width = (page.width - 2 * _MARGIN - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
    return [_MARGIN + index * (width + _GUTTER) for index in range(_COLUMNS)], width


def _add_beneath(page: Page, top: float, title: str, entries: Sequence[Entry]) -> bool:
    """Whether they all fit on this page. If not, nothing is drawn."""
    lefts, width = _columns_of(page)
    room = page.height - _MARGIN - top - _HEADING_HEIGHT
    if len(entries) * _TEXT > room * _COLUMNS:
        return False
    blocks = [word_list.entry_block(entry, width) for entry in entries]
    # The least height that will do spreads them over all the columns.
    for height in range(ceil(max(map(word_list.height_of, blocks))), int(room)):
        if len(columns := word_list.in_columns(blocks, height)) <= _COLUMNS:
            top = _heading(page, _MARGIN, top, page.width - 2 * _MARGIN, title)
            for left, rows in zip(lefts, columns, strict=False):
                word_list.draw_column(page, left, top, width, rows)
            return True
    return False


def _campaign_pages(paper: str, text: dict[str, Any], entries: Sequence[Entry]) -> list[Page]:
    head, baseline = Page(*PAPERS[paper]), _MARGIN + _TITLE / 2
    lefts, width = _columns_of(head)
    soft, full_width = head.palette.soft, head.width - 2 * _MARGIN
    head.text(_MARGIN, baseline, _TITLE, text["title"])
    top = head.paragraph(_MARGIN, baseline + _SPACE, full_width, _TEXT, text["note"], soft)
    top += 2 * _SPACE
    blocks = word_list.headed_blocks(entries, text["kinds"], width)
    columns = word_list.in_columns(blocks, head.height - _MARGIN - top)
    check_pages(1 + ceil(len(columns) / _COLUMNS))
    pages: list[Page] = []
    for start in range(0, len(columns), _COLUMNS):
        pages.append(page := Page(head.width, head.height, marks=list(head.marks)))
        page.text(page.width - _MARGIN, baseline, _TEXT, f"page {len(pages) + 1}", soft, "right")
        for left, rows in zip(lefts, columns[start : start + _COLUMNS], strict=False):
            word_list.draw_column(page, left, top, width, rows)
    return pages


def _canon_page(paper: str, text: dict[str, Any], pitch: float) -> tuple[Page, float]:
    """The page, and the y below its last section."""
    page = Page(*PAPERS[paper])
    right, soft = page.width - _MARGIN, page.palette.soft
    width = right - _MARGIN
    lefts, column_width = _columns_of(page)

    baseline = _MARGIN + _TITLE / 2
    page.text(_MARGIN, baseline, _TITLE, text["title"])
    page.text(right, baseline, _TEXT, text["subtitle"], soft, "right")

    top = _heading(page, _MARGIN, baseline + 2 * _SPACE, width, "Beats")
    top = _beats(page, page.paragraph(_MARGIN, top, width, _TEXT, text["beats"]), width)

    columns = [_Column(page, left, top, column_width, pitch) for left in lefts]
    for column, names in zip(columns, text["columns"], strict=True):
        for name in names:
            column.section(name, text["sections"][name])

    top = _heading(page, _MARGIN, max(column.top for column in columns), width, "Sentences")
    for start in range(0, len(text["sentences"]), _COLUMNS):
        row = zip(lefts, text["sentences"][start:], strict=False)
        top = _SPACE + max(_sentence(page, left, top, column_width, **each) for left, each in row)

    page.text(_MARGIN, page.height - _MARGIN + _CREDIT, _CREDIT, text["credit"], soft)
    return page, top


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
