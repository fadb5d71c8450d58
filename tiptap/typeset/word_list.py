"""A campaign's words and names as a list that flows down columns. Lengths are in points."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tiptap.typeset.cheat_text import letters_of
from tiptap.typeset.drawing import LEADING, Page
from tiptap.typeset.entries import Entry, by_kind
from tiptap.typeset.lettering import wrap
from tiptap.typeset.tap_lines import draw_line, line_width, wrap_taps

# These are font sizes.
_TAPS, _TEXT, _NOTE, _LETTERS = 12, 9.0, 7.5, 6.5
_TAPS_HEIGHT, _HEADING_RULE, _HEADING_HEIGHT, _SPACE = 15, 13, 18, 5
_BEARING = 2.5
# Meanings line up after two short words, or one of four beats.
_INDENT = line_width(["⚏⚏", "⚏⚏"], _TAPS) + _BEARING
_MOST_SENSES = 6


class Row(NamedTuple):
    """One line of the list. A row with no `size` is blank."""

    height: float
    text: str = ""
    size: float = 0
    taps: Sequence[str] = ()
    is_heading: bool = False


Block = list[Row]


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def entry_block(entry: Entry, width: float) -> Block:
    """The rows of one entry: its taps, and its meaning beside them or, if need be, beneath."""
    first, *others = entry.senses
    senses = ", ".join(others[:_MOST_SENSES]) + ("…" if len(others) > _MOST_SENSES else "")
    text = [(line, _TEXT) for line in wrap(first, _TEXT, width - _INDENT)]
    for note in (senses, entry.remark):
        text += [(line, _NOTE) for line in wrap(note, _NOTE, width - _INDENT)]
    text += [(line, _LETTERS) for line in wrap(letters_of(entry.taps), _LETTERS, width - _INDENT)]
    taps, rows = wrap_taps(entry.taps, _TAPS, width), []
    if line_width(entry.taps.split(), _TAPS) > _INDENT:
        rows, taps = [Row(_TAPS_HEIGHT, size=_TEXT, taps=words) for words in taps], []
    for line, size in text:
        rows.append(Row(size * LEADING, line, size, taps.pop() if taps else ()))
    return [*rows, Row(_SPACE)]


def headed_blocks(entries: Sequence[Entry], titles: Mapping[str, str], width: float) -> list[Block]:
    """The entries' blocks by kind and in alphabetical order, each heading with its first entry."""
    blocks = []
    for title, group in by_kind(entries, titles):
        heading = [Row(_HEADING_HEIGHT, title.upper(), _TEXT, is_heading=True)]
        for entry in group:
            blocks.append(heading + entry_block(entry, width))
            heading = []
    return blocks


def in_columns(blocks: Iterable[Block], height: float) -> list[Block]:
    """Pack the blocks into columns of this height, splitting only a block taller than that."""
    columns: list[Block] = [[]]
    used = 0.0
    for block in blocks:
        for part in [block] if height_of(block) <= height else [[row] for row in block]:
            if used and used + height_of(part) > height:
                columns.append([])
                used = 0
            columns[-1] += part
            used += height_of(part)
    return columns


def draw_column(page: Page, left: float, top: float, width: float, rows: Block) -> None:
    palette = page.palette
    for row in rows:
        baseline = top + row.size
        if row.is_heading:
            page.text(left, baseline, row.size, row.text, palette.right)
            page.rule(left, left + width, top + _HEADING_RULE, palette.right)
        else:
            draw_line(page, left - _BEARING, baseline, _TAPS, row.taps)
            colour = {_NOTE: palette.soft, _LETTERS: palette.left}.get(row.size, palette.ink)
            page.text(left + _INDENT, baseline, row.size, row.text, colour)
        top += row.height
