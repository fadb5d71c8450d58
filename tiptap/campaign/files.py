"""Reads the rows of a glossary from TOML or CSV."""

import re
import tomllib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from tiptap.campaign.columns import Layout, find_layout, is_comment
from tiptap.campaign.entries import CLASSES, MAX_GLOSS, Coined, Row, row_of, senses_in
from tiptap.formats.spreadsheets import read_rows
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible

_TOML_LINE = re.compile(
    r"""^[^\S\n]*+(?:"[^"\n]*+"|'[^'\n]*+'|[^,;\t=\n]++)[^\S\n]*+=\s*+["'“\d{]""", re.MULTILINE
)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_CURLY_SINGLES = re.compile(r"‘([^‘\n]{0,500}?)’(?= *(?:[=#]|$))", re.MULTILINE)
_TABLE_HEADER = re.compile(r"[ \t]*\[([^]]*)\]")
_SAMPLE_ROWS = 1000
_COINED_KEYS = ("class", "taps", "senses", "remark")
# tomllib needs quadratic memory for a key of many parts.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.=\n]*+\.){16}", re.MULTILINE)


def glossary_rows(text: str, name: str, most: int) -> list[Row]:
    """The entries, of which those past the first `most` may be left unread."""
    # Blanked, not removed, so that line numbers stay right.
    text = _CODE_FENCE.sub("", text)
    if is_toml(text, name):
        return _toml_rows(text, name, most)
    return list(islice(_csv_rows(text, name), most))


def is_toml(text: str, name: str) -> bool:
    suffix = name.lower().rpartition(".")[2]
    return suffix == "toml" or (suffix not in ("csv", "tsv") and bool(_TOML_LINE.search(text)))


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
        header = _TABLE_HEADER.match(content)
        key = header[1].rpartition(".")[2] if header else content.partition("=")[0]
        lines.setdefault(key.strip(" \t\"'"), []).append(number)
    rows = []
    for term, gloss in islice(_entries(table), most):
        line_number = (
            lines[term].pop(0)
            if lines.get(term)
            else text[: max(text.find(term), 0)].count("\n") + 1
        )
        rows.append(_toml_row(line_number, term, gloss, name))
    return rows


def _toml_row(line: int, term: str, value: object, name: str) -> Row:
    if isinstance(value, dict):
        fields = {key.lower(): field for key, field in value.items()}
        if strays := sorted(fields.keys() - _COINED_KEYS):
            problem = (
                f"has {quote(strays[0])}, but a coined word has only {', '.join(_COINED_KEYS)}"
            )
            raise TipTapError(f"{name}, line {line}: {quote(term)} {problem}")
        word_class, taps, senses, remark = (_as_text(fields.get(key, "")) for key in _COINED_KEYS)
        return Row(line, term, "", Coined(word_class, taps, senses_in(senses), remark))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise TipTapError(f"{name}, line {line}: the gloss of {quote(term)} must be text in quotes")
    return row_of(line, term, str(value))


def _as_text(field: object) -> str:
    return ", ".join(map(str, field)) if isinstance(field, list) else str(field)


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Tables such as [people] only group the entries, unless they describe a coined word."""
    pending = [table]
    for group in pending:
        for key, value in group.items():
            if isinstance(value, dict) and not _is_coined(value):
                pending.append(value)
            else:
                yield key, value


def _is_coined(table: dict[str, Any]) -> bool:
    """A group of names may hold one called "class" or "taps", whose value is then a gloss."""
    fields = {key.lower(): _as_text(value).strip().lower() for key, value in table.items()}
    if fields.get("class") in CLASSES:
        return True
    keyed = any(key in fields for key in ("class", "taps")) and fields.keys() <= {*_COINED_KEYS}
    return keyed and not all(_is_canon_gloss(str(value)) for value in table.values())


def _is_canon_gloss(text: str) -> bool:
    # The taps reader is slow to load, and few files leave this in doubt.
    from tiptap.language.reader import read_taps

    return len(text) <= MAX_GLOSS and bool(read_taps(text, detect(text) or "gloss").sentences)


def csv_layout(text: str, name: str) -> Layout:
    return find_layout(list(islice(uncommented(text, name), _SAMPLE_ROWS)), name)


def uncommented(text: str, name: str) -> Iterator[tuple[int, list[str]]]:
    return (row for row in read_rows(text, name) if not is_comment(row[1]))


def _csv_rows(text: str, name: str) -> Iterator[Row]:
    first_row, *columns = csv_layout(text, name)
    for line, cells in islice(uncommented(text, name), first_row, None):
        term, gloss, word_class, taps, senses = (
            cells[at] if at is not None and at < len(cells) else "" for at in columns
        )
        # A word is its own id, so people may repeat it as its gloss.
        repeated = taps and gloss.lower() == term.lower() and not _is_canon_gloss(gloss)
        if repeated or ((taps or (word_class and term)) and gloss in ("", taps)):
            yield Row(line, term, "", Coined(word_class, taps, senses_in(senses)))
        elif term or gloss:
            yield row_of(line, term, gloss)
