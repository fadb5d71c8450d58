"""Reads the rows of a glossary from TOML or CSV."""

import re
import tomllib
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from tiptap.english.glossary_columns import find_layout, is_comment
from tiptap.formats.spreadsheets import read_rows
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible

_TOML_LINE = re.compile(
    r"""^[^\S\n]*+(?:"[^"\n]*+"|'[^'\n]*+'|[^,;\t=\n]++)[^\S\n]*+=\s*+["'“\d]""", re.MULTILINE
)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_CURLY_SINGLES = re.compile(r"‘([^‘\n]{0,500}?)’(?= *(?:[=#]|$))", re.MULTILINE)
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
    text = _CURLY_SINGLES.sub(r'"\1"', visible(text))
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
            else 'not TOML such as "Björn" = "boss red"; put each side in quotes'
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
    rest = (row for row in read_rows(text, name) if not is_comment(row[1]))
    rows = list(islice(rest, _SAMPLE_ROWS))
    start, term_at, gloss_at = find_layout(rows, name)
    for line, cells in chain(rows[start:], rest):
        term, gloss = (cells[at] if at < len(cells) else "" for at in (term_at, gloss_at))
        if term or gloss:
            yield Row(line, term, gloss)
