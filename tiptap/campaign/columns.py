"""Finds the terms and the glosses in a spreadsheet, and refuses to guess between columns."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from tiptap.campaign.entries import CLASSES
from tiptap.language.lexicon import TAPS
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

# Of two columns that both hold glosses, the one whose title is earlier here is read.
_GLOSS_TITLES = ("gloss", "tiptap", "tip tap", "translation", "meaning", "means", "ids", "id")
_TERM_TITLES = frozenset({"english", "word", "words", "term", "name", "phrase", "english word"})
_REMARK_TITLES = frozenset({"note", "notes", "comment", "comments", "remark", "remarks"})
_COINED_TITLES = (
    ("class", "word class", "kind", "type"),
    ("taps", "glyphs", "ascii"),
    ("senses", "sense", "synonyms", "other senses"),
)
_TITLE_ROWS = 10
_SEPARATOR = re.compile(r" ?(?::|->|→| [-–—]) ")
_RULE = re.compile(r":?---[-:]*")

Rows = list[tuple[int, list[str]]]


class Layout(NamedTuple):
    first_row: int
    term_at: int
    gloss_at: int
    # These are the columns for coined words, which only a header can name.
    class_at: int | None = None
    taps_at: int | None = None
    senses_at: int | None = None


def is_comment(cells: list[str]) -> bool:
    """Whether a row is a comment, or the rule under a Markdown table's header.

    A header whose first title is a lone # is not one.
    """
    if _RULE.fullmatch("".join(cells)):
        return True
    return cells[0].startswith("#") and not (cells[0] == "#" and _is_header(cells))


def find_layout(rows: Rows, name: str) -> Layout:
    header = None
    for index, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        # A title above the table can look like a header, so the last such row before the entries is
        # taken.
        if _is_header(cells):
            header = index
        elif header is not None and any(map(_is_gloss, cells)):
            break
    if header is None and rows and _names_only_the_terms(rows[0][1]):
        header = 0
    return _without_header(rows) if header is None else _under_header(rows, header, name)


def layout_above_header(cells: list[str], layout: Layout) -> Layout | None:
    """How to read a row that stands above the header, as sorting leaves some. None for a title."""
    typed = dict(enumerate(cells))
    has_class = layout.class_at is not None and typed.get(layout.class_at, "").lower() in CLASSES
    if has_class or _is_plain_gloss(typed.get(layout.gloss_at, "")):
        return layout if typed.get(layout.term_at) else None
    is_pair = cells[0] and not any(cells[2:]) and _is_plain_gloss(typed.get(1, ""))
    return Layout(0, 0, 1) if is_pair else None


def in_cells(rows: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """The rows, with lines such as "Borin: boss" parted if the file is a list and no table."""
    first = list(islice(rows, 2))
    is_list = all(len(cells) == 1 for _, cells in first)
    for index, (line, cells) in enumerate(chain(first, rows)):
        parted = _SEPARATOR.split(cells[0], 1) if is_list and len(cells) == 1 else cells
        # A title may have a colon too.
        yield line, parted if index or _is_plain_gloss(parted[-1]) else cells


def missing_titles(header: list[str]) -> list[str]:
    """The titles for coined words that a header lacks, or none if the row is not a header."""
    titles = _titles(header)
    lacking = [each[0] for each in _COINED_TITLES if not set(each) & set(titles)]
    return lacking if _is_header(header) else []


def _titles(cells: list[str]) -> list[str]:
    return [cell.lower().replace("_", " ") for cell in cells]


def _is_header(cells: list[str]) -> bool:
    titles = list(filter(None, _titles(cells)))
    known = [title for title in titles if title in _GLOSS_TITLES] or _coined_columns(titles)
    # A row such as "meaning,document" is an entry, although "meaning" is also a column's title.
    is_entry = len(titles) == 2 and _is_gloss(titles[1])
    return len(titles) > 1 and bool(known) and not is_entry


def _names_only_the_terms(cells: list[str]) -> bool:
    """Whether it is a header whose title for the glosses is unknown, as in "Name,Stands for"."""
    titles = list(filter(None, _titles(cells)))
    named = len(titles) > 1 and not _TERM_TITLES.isdisjoint(titles)
    return named and not any(
        _is_gloss(each.partition(" ")[0]) or each in CLASSES for each in titles
    )


def _coined_columns(titles: list[str]) -> list[int | None]:
    """The indexes of the class, taps and senses columns, or [] unless the first two are there."""
    found = [
        next((at for at, t in enumerate(titles) if t in each), None) for each in _COINED_TITLES
    ]
    return [] if None in found[:2] else found


def _under_header(rows: Rows, header: int, name: str) -> Layout:
    (line, cells), entries = rows[header], rows[header + 1 :]
    titles = _titles(cells)
    # A column of row numbers looks like glosses, as 1 to 15 are ids.
    numbering = {at for at in range(len(titles)) if _holds_only_numbers(entries, at)}
    glosses = [
        at
        for wanted in _GLOSS_TITLES
        for at, title in enumerate(titles)
        if title == wanted and not (title == "id" and at in numbering)
    ]
    coined = _coined_columns(titles)
    # A file of coined words alone needs no column of glosses.
    glosses = glosses or [at for at in coined[1:2] if at is not None]
    if not glosses:
        glosses = [at for at in range(len(titles)) if at not in numbering]
        glosses = [at for at in glosses if any(map(_is_gloss, _column(entries, at)))]
        if len(glosses) != 1 or titles[glosses[0]] in _TERM_TITLES:
            raise TipTapError(f'{name}, line {line}: head the column of glosses "gloss"')
    gloss_at = max(glosses, key=lambda at: any(map(_is_gloss, _column(entries, at))))
    others = [at for at, title in enumerate(titles) if title and at not in (gloss_at, *coined)]
    terms = (
        [at for at in others if titles[at] in _TERM_TITLES]
        or [at for at in others if at not in numbering and titles[at] not in _REMARK_TITLES]
        or others
    )
    if not terms:
        raise TipTapError(f'{name}, line {line}: head the column of terms "word"')
    if len(terms) > 1 and len({titles[at] for at in terms}) == 1:
        twice = f"two columns are headed {quote(cells[terms[0]])}"
        raise TipTapError(f"{name}, line {line}: {twice}; keep all the entries in one table")
    if len(terms) > 1:
        either = " or ".join(quote(cells[at]) for at in terms[:3])
        raise TipTapError(
            f'{name}, line {line}: the terms may be under {either}; head only their column "word"'
        )
    return Layout(header + 1, terms[0], gloss_at, *coined)


def _without_header(rows: Rows) -> Layout:
    start = int(_has_title(rows))
    entries = rows[start:]
    filled = [at for _, cells in entries for at, cell in enumerate(cells) if cell]
    first = min(filled, default=0)
    if max(filled, default=0) > first + 1 and _holds_only_numbers(entries, first):
        first += 1
    left, right = (sum(map(_is_gloss, _column(entries, at))) for at in (first, first + 1))
    # The columns count as swapped only with several rows. A single row such as "guard,bos" is more
    # likely to have a typo in its gloss.
    swapped = left == len(entries) > max(right * 2, 1) and not _holds_only_numbers(entries, first)
    return Layout(start, first + 1, first) if swapped else Layout(start, first, first + 1)


def _has_title(rows: Rows) -> bool:
    """Whether the first row is a title, and not a term that lacks its gloss."""
    if len(rows) < 2:
        return False
    (line, cells), (next_line, _) = rows[:2]
    title, *more = filter(None, cells)
    looks_like_one = (" " in title and not title.islower()) or title.lower() == "glossary"
    return not more and (looks_like_one or len(cells) == 1 or next_line > line + 1)


def _column(rows: Rows, at: int) -> list[str]:
    return [cells[at] for _, cells in rows if at < len(cells) and cells[at]]


def _holds_only_numbers(rows: Rows, at: int) -> bool:
    cells = _column(rows, at)
    return bool(cells) and all(cell.rstrip(".").isdecimal() for cell in cells)


def _is_plain_gloss(cell: str) -> bool:
    """Whether it is a gloss that no title would hold, as "Part 2" holds a number."""
    return _is_gloss(cell) and not (cell.isdecimal() or len(cell) == 1)


def _is_gloss(cell: str) -> bool:
    words = cell.lower().split()
    return bool(words and all(word in TAPS or word == "/" for word in words)) or bool(detect(cell))
