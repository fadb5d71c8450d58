"""Finds the terms and the glosses in a spreadsheet, and refuses to guess between columns."""

import re
from typing import NamedTuple

from tiptap.campaign.entries import CLASSES
from tiptap.language.lexicon import TAPS
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

# Of two columns that both hold glosses, the one whose title is earlier here is read.
_GLOSS_TITLES = ("gloss", "tiptap", "tip tap", "translation", "meaning", "means", "ids", "id")
# This heads the glosses only if no other title does, since it often heads a description.
_LAST_RESORT = "stands for"
_TERM_TITLES = frozenset({"english", "word", "words", "term", "name", "phrase", "english word"})
_REMARK_TITLES = frozenset({"note", "notes", "comment", "comments", "remark", "remarks"})
_COINED_TITLES = (
    ("class", "word class", "kind", "type"),
    ("taps", "glyphs", "ascii"),
    ("senses", "sense", "synonyms", "other senses"),
)
_TITLE_ROWS = 10
_RULE = re.compile(r":?-+:?")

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
    """Whether a row is a comment. A header whose first title is a lone # is not one."""
    return cells[0].startswith("#") and not (cells[0] == "#" and is_header(cells))


def is_rule(cells: list[str]) -> bool:
    """Whether a row is the line of dashes under a Markdown table's header."""
    return len(cells) > 1 and all(map(_RULE.fullmatch, filter(None, cells)))


def find_layout(rows: Rows, name: str) -> Layout:
    header = None
    for index, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        # A title above the table can look like a header, so the last such row before the entries is
        # taken.
        if is_header(cells):
            header = index
        elif header is not None and any(map(is_gloss, cells)):
            break
    if header is None and rows and _LAST_RESORT in (titles := _titles(rows[0][1])):
        titles[titles.index(_LAST_RESORT)] = _GLOSS_TITLES[0]
        return _under_header([(rows[0][0], titles), *rows[1:]], 0, name)
    return _without_header(rows) if header is None else _under_header(rows, header, name)


def looks_like_entry(cells: list[str]) -> bool:
    """Whether a row has a word with a gloss or a class. A title such as "Part,2" has neither."""
    filled = [cell.lower() for cell in cells if cell and not cell.isdecimal()]
    meant = any(is_gloss(cell) or cell.partition(" ")[0] in CLASSES for cell in filled)
    return len(filled) > 1 and meant and not is_header(cells)


def missing_titles(header: list[str]) -> list[str]:
    """The titles for coined words that a header lacks, or none if the row is not a header."""
    titles = _titles(header)
    lacking = [each[0] for each in _COINED_TITLES if not set(each) & set(titles)]
    return lacking if is_header(header) else []


def _titles(cells: list[str]) -> list[str]:
    return [cell.lower().replace("_", " ") for cell in cells]


def is_header(cells: list[str]) -> bool:
    titles = list(filter(None, _titles(cells)))
    known = [title for title in titles if title in _GLOSS_TITLES] or _coined_columns(titles)
    # A row such as "meaning,document" is an entry, although "meaning" is also a column's title.
    is_entry = len(titles) == 2 and is_gloss(titles[1])
    return len(titles) > 1 and bool(known) and not is_entry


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
        raise TipTapError(f'{name}, line {line}: head the column of glosses "gloss"')
    gloss_at = max(glosses, key=lambda at: any(map(is_gloss, _column(entries, at))))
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
    left, right = (sum(map(is_gloss, _column(entries, at))) for at in (first, first + 1))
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


def is_gloss(cell: str) -> bool:
    words = cell.lower().split()
    return bool(words and all(word in TAPS or word == "/" for word in words)) or bool(detect(cell))
