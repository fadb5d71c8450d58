"""The whole language on one page, and then a campaign's own words. Lengths are in points."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from tiptap.language.beats import BEATS, REST
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import MORPHEMES
from tiptap.language.notation import spell
from tiptap.rhythm.timeline import timeline_of, timeline_of_runs
from tiptap.typeset import word_list
from tiptap.typeset.booklet import PAPERS, check_pages
from tiptap.typeset.cheat_text import (
    Section,
    canon_columns,
    english_of,
    first_beat_rule,
    letters_of,
    prose,
)
from tiptap.typeset.drawing import LEADING, Page, taps_width
from tiptap.typeset.entries import Entry, campaign_entries
from tiptap.typeset.lettering import width_of, wrap_list
from tiptap.typeset.staves import Stave

_COLUMNS, _MARGIN, _GUTTER = 3, 34, 16
# These are font sizes.
_TITLE, _TAPS, _BEAT_SCORE, _TEXT, _SMALL, _LETTERS, _CREDIT = 22, 12, 13.5, 9, 8, 6.5, 6.5
# The pitch is the distance from one word of a list to the next. A4 is taller than Letter, so its
# lists are spaced more widely.
_PITCH = {"a4": 18.5, "letter": 16.1}
# Closer lines make room for a few words of a campaign's.
_TIGHT_PITCH = 13.2
# A number has its letters beneath it, so it needs this much more.
_NUMERAL_EXTRA = 5
_SPACE = 5
_HEADING_RULE, _HEADING_HEIGHT = 13, 18
# A glyph has this much blank space on its left. Taps start that far into the margin, so that they
# line up with text.
_BEARING = 2.5
# Meanings line up after the longest morpheme.
_LONGEST = max((morpheme.taps for morpheme in MORPHEMES.values()), key=len)


def cheat_sheet(paper: str, dialect: Dialect = CANON, *, names: bool = True) -> list[Page]:
    text, entries = prose(), campaign_entries(dialect, names=names)
    rule = first_beat_rule(dialect)
    if not entries:
        return [_canon_page(paper, text, rule, _PITCH[paper])[0]]
    page, top = _canon_page(paper, text, rule, _TIGHT_PITCH)
    if _add_beneath(page, top, text["campaign"]["title"], entries):
        return [page]
    text["subtitle"] = text["campaign"]["overleaf"]
    first, _ = _canon_page(paper, text, rule, _PITCH[paper])
    return [first, *_campaign_pages(paper, text["campaign"], entries)]


def _columns_of(page: Page) -> tuple[list[float], float]:
    """The left edge of each column, and their width."""
    width = (page.width - 2 * _MARGIN - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
    return [_MARGIN + index * (width + _GUTTER) for index in range(_COLUMNS)], width


def _add_beneath(page: Page, top: float, title: str, entries: Sequence[Entry]) -> bool:
    """Draw the entries beneath `top` if they all fit on the page, and say whether they did."""
    lefts, width = _columns_of(page)
    room = page.height - _MARGIN - top - _HEADING_HEIGHT
    if len(entries) * _TEXT > room * _COLUMNS:
        return False
    blocks = [word_list.entry_block(entry, width) for entry in entries]
    # Using the least height that works spreads the entries over all the columns.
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


def _canon_page(paper: str, text: dict[str, Any], rule: str, pitch: float) -> tuple[Page, float]:
    """Draw the page of canon words, and return it with the y below its last section."""
    page = Page(*PAPERS[paper])
    right, soft = page.width - _MARGIN, page.palette.soft
    width = right - _MARGIN
    lefts, column_width = _columns_of(page)

    baseline = _MARGIN + _TITLE / 2
    page.text(_MARGIN, baseline, _TITLE, text["title"])
    page.text(right, baseline, _TEXT, text["subtitle"], soft, "right")

    top = _heading(page, _MARGIN, baseline + 2 * _SPACE, width, "Beats")
    top = _beats(page, page.paragraph(_MARGIN, top, width, _TEXT, text["beats"]), width)

    top = page.paragraph(_MARGIN, top, width, _TEXT, rule) + _SPACE

    columns = [_Column(page, left, top, column_width, pitch) for left in lefts]
    for column, sections in zip(columns, canon_columns(), strict=True):
        for section in sections:
            column.section(section)

    top = _heading(page, _MARGIN, max(column.top for column in columns), width, "Sentences")
    for start in range(0, len(text["sentences"]), _COLUMNS):
        row = zip(lefts, text["sentences"][start:], strict=False)
        top = _SPACE + max(_sentence(page, left, top, column_width, **each) for left, each in row)

    page.text(_MARGIN, page.height - _MARGIN + _CREDIT, _CREDIT, text["credit"], soft)
    return page, top


def _heading(page: Page, left: float, top: float, width: float, title: str) -> float:
    """Draw a heading. Like the other drawing functions here, it returns the y below it."""
    page.text(left, top + _TEXT, _TEXT, title.upper(), page.palette.right)
    page.rule(left, left + width, top + _HEADING_RULE, page.palette.right)
    return top + _HEADING_HEIGHT


def _beats(page: Page, top: float, width: float) -> float:
    """Draw each beat in lanes of its own, since joined up they would read as one message."""
    stave = Stave("score", _BEAT_SCORE, counted=False)
    beats = [timeline_of_runs([[(spell(g, "ascii"), g)]]) for g in BEATS if g != REST]
    step = (width - stave.least_width(beats[0])) / (len(beats) - 1)
    for index, beat in enumerate(beats):
        stave.draw(page, _MARGIN + index * step, top, stave.rows(beat, width)[0])
    return top + stave.row_height


class _Column:
    def __init__(self, page: Page, left: float, top: float, width: float, pitch: float) -> None:
        self.page, self.left, self.top, self.width, self.pitch = page, left, top, width, pitch

    def section(self, section: Section) -> None:
        page, left, width = self.page, self.left, self.width
        self.top = _heading(page, left, self.top, width, section.title)
        if section.numerals:
            self._numbers(section.numerals)
        longest = max(_LONGEST, *(entry.taps for entry in section.entries), key=len)
        for entry in section.entries:
            self._entry(entry, taps_width(longest, _TAPS))
        below = page.paragraph(left, self.top, width, _SMALL, section.note, page.palette.soft)
        self.top = below + _SPACE

    def _entry(self, entry: Entry, indent: float) -> None:
        """Draw an entry's taps, then its senses, and its ascii spelling at the column's edge."""
        page, baseline, letters = self.page, self.top + _TEXT, letters_of(entry.taps)
        page.taps(self.left - _BEARING, baseline, _TAPS, entry.taps)
        page.text(self.left + self.width, baseline, _LETTERS, letters, page.palette.left, "right")
        room = self.width - indent - width_of(letters, _LETTERS) - _BEARING
        lines = wrap_list(entry.senses, _TEXT, room)
        for index, line in enumerate(lines):
            page.text(self.left + indent, baseline + index * _TEXT * LEADING, _TEXT, line)
        self.top += self.pitch + (len(lines) - 1) * _TEXT * LEADING

    def _numbers(self, numerals: Sequence[Entry]) -> None:
        """Draw the numbers in two lists, the second of which ends at the column's edge."""
        page, half, pitch = self.page, len(numerals) // 2, self.pitch + _NUMERAL_EXTRA
        starts = (
            self.left + width_of("0", _TEXT) + _BEARING,
            self.left + self.width - taps_width(numerals[-1].taps, _TAPS) + _BEARING,
        )
        for index, numeral in enumerate(numerals):
            x, y = starts[index // half], self.top + index % half * pitch + _TEXT
            page.text(x - _BEARING, y, _TEXT, numeral.senses[0], align="right")
            page.taps(x, y, _TAPS, numeral.taps)
            letters = letters_of(numeral.taps)
            page.text(x + _BEARING, y + _LETTERS, _LETTERS, letters, page.palette.left)
        self.top += half * pitch + _BEARING


def _sentence(page: Page, left: float, top: float, width: float, rule: str, example: str) -> float:
    stave, ids = Stave("gloss", _TAPS), example.split()
    top = page.paragraph(left, top, width, _TEXT, rule)
    for row in stave.rows(timeline_of([ids]), width):
        stave.draw(page, left - _BEARING, top, row)
        top += stave.row_height
    return page.paragraph(left, top - _SPACE, width, _SMALL, english_of(ids), page.palette.soft)
