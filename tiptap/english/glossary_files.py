"""Reads the rows of a glossary from TOML or CSV."""

import re
import tomllib
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from tiptap.formats.spreadsheets import read_rows
from tiptap.language.lexicon import TAPS
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

_GLOSS_TITLES = frozenset(
    {"gloss", "tiptap", "tip tap", "meaning", "means", "translation", "id", "ids"}
)
_TERM_TITLES = frozenset({"english", "word", "words", "term", "name", "phrase", "english word"})
_TOML_LINE = re.compile(
    r"""^[^\S\n]*+(?:"[^"\n]*+"|'[^'\n]*+'|[^,;\t=\n]++)[^\S\n]*+=\s*+["'“\d]""", re.MULTILINE
)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_TITLE_ROWS = 10
_SAMPLE_ROWS = 1000
# tomllib needs quadratic memory for a key of many parts.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.=\n]*+\.){16}", re.MULTILINE)


class Row(NamedTuple):
    line: int
    term: str
    gloss: str


def glossary_rows(text: str, name: str, most: int) -> list[Row]:
    """The entries, of which those past the first `most` may be left unread."""
    # Blanked, not removed, so that line numbers stay right.
    text = _CODE_FENCE.sub("", text)
    suffix = name.lower().rpartition(".")[2]
    if suffix == "toml" or (suffix not in ("csv", "tsv") and _TOML_LINE.search(text)):
        return _toml_rows(text, name, most)
    return list(islice(_csv_rows(text, name), most))


def _toml_rows(text: str, name: str, most: int) -> list[Row]:
    # Word processors curl the quotes, and editors differ in their line ends and spaces.
    text = re.sub(r"\r\n?", "\n", text).translate(str.maketrans("“”\u00a0", '"" '))
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
        raise TipTapError(f"{name}, line {number}: this term has too many dots")
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        clash = "overwrite" in str(error)
        cause = (
            "a word is given twice"
            if clash
            else 'not TOML such as "blasting powder" = "consumable red"'
        )
        line = re.search(r"line (\d+)", str(error))
        where = line[1] if line else text.rstrip().count("\n") + 1
        raise TipTapError(f"{name}, line {where}: {cause}") from None
    lines: dict[str, list[int]] = {}
    for number, content in enumerate(text.split("\n"), 1):
        lines.setdefault(content.partition("=")[0].strip(" \t\"'"), []).append(number)
    rows = []
    for term, gloss in islice(_entries(table), most):
        line_number = (
            lines[term].pop(0)
            if lines.get(term)
            else text[: max(text.find(term), 0)].count("\n") + 1
        )
        if isinstance(gloss, bool) or not isinstance(gloss, str | int):
            raise TipTapError(
                f"{name}, line {line_number}: the gloss of {quote(term)} must be text in quotes"
            )
        rows.append(Row(line_number, term, str(gloss)))
    return rows


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Tables such as [people] only group the entries."""
    pending = [table]
    for group in pending:
        for key, value in group.items():
            if isinstance(value, dict):
                pending.append(value)
            else:
                yield key, value


def _csv_rows(text: str, name: str) -> Iterator[Row]:
    rest = (row for row in read_rows(text, name) if not row[1][0].startswith("#"))
    rows = list(islice(rest, _SAMPLE_ROWS))
    start, term_at, gloss_at = _layout([cells for _, cells in rows])
    for line, cells in chain(rows[start:], rest):
        term, gloss = (cells[at] if at < len(cells) else "" for at in (term_at, gloss_at))
        if term or gloss:
            yield Row(line, term, gloss)


def _layout(rows: list[list[str]]) -> tuple[int, int, int]:
    """The first row of entries, the column of the words and the column of the glosses."""
    for index, cells in enumerate(rows[:_TITLE_ROWS]):
        titles = [cell.lower().replace("_", " ") for cell in cells]
        gloss_at = next(
            (titles.index(t) for t in sorted(_GLOSS_TITLES & set(titles), key="gloss".__ne__)), None
        )
        others = [at for at, title in enumerate(titles) if title and at != gloss_at]
        if gloss_at is not None and others:
            return (
                index + 1,
                next((at for at in others if titles[at] in _TERM_TITLES), others[0]),
                gloss_at,
            )
    # With no header, a first row of one cell is a title.
    filled = [[at for at, cell in enumerate(cells) if cell] for cells in rows]
    start = int(len(rows) > 1 and len(filled[0]) == 1 and " " in rows[0][filled[0][0]])
    first = min((columns[0] for columns in filled[start:]), default=0)
    glosses = [
        sum(_is_gloss(cells[at]) for cells in rows[start:] if at < len(cells))
        for at in (first, first + 1)
    ]
    # One row, such as "guard,bos", is likelier a typo than columns the other way round.
    swapped = glosses[0] == len(rows) - start > max(glosses[1] * 2, 1)
    return (start, first + 1, first) if swapped else (start, first, first + 1)


def _is_gloss(cell: str) -> bool:
    return bool(cell) and all(word in TAPS or word == "/" for word in cell.lower().split())
