"""Reads the rows of a glossary from TOML or CSV."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import tomli

from tiptap.campaign.columns import Layout, find_layout, is_comment, is_rule, looks_like_entry
from tiptap.campaign.entries import CLASSES, MAX_GLOSS, Coined, Row, UnreadRow, row_of, senses_in
from tiptap.campaign.plain_lists import list_rows
from tiptap.formats.spreadsheets import read_rows
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote, visible

_TOML_LINE = re.compile(
    r"""^[^\S\n]*+(?:"[^"\n]*+"|'[^'\n]*+'|[^,;\t=\n]++)[^\S\n]*+=\s*+["'“\d{]""", re.MULTILINE
)
# This matches a line such as `Borin = boss`, which is TOML with its quotes left out and not a row
# of a spreadsheet.
_BARE_LINE = re.compile(r"""[^#,;\t=\n]++= *+["'“]?\w[^,;\t\n]*+""")
_ASSIGNMENT = re.compile(
    r"""\s*+(?P<term>"[^"]*+"|'[^']*+'|[^"'#=[{][^"#=]*+)\s*+=\s*+"""
    r"""(?:(?P<quoted>["'[{].*)|(?P<bare>[^"#]*+)(?:#.*)?)"""
)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_CURLY_SINGLES = re.compile(r"‘([^‘\n]{0,500}?)’(?= *(?:[=#]|$))", re.MULTILINE)
_TABLE_HEADER = re.compile(r"[ \t]*\[([^]]*)\]")
_NOT_AN_ENTRY = (
    'not TOML such as "Björn" = "boss red"; write =, and put each side in quotes, '
    "or begin a title with #"
)
_SAMPLE_ROWS = 1000
_COINED_KEYS = ("class", "taps", "senses", "remark")
# Keys with many dots are refused, because tomli needs quadratic memory to read them.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.=\n]*+\.){16}", re.MULTILINE)


def glossary_rows(text: str, name: str, most: int) -> list[Row]:
    """Read a glossary's entries from TOML or CSV. Those past the first `most` may be left out."""
    # Code fences are blanked and not removed, so that line numbers stay right.
    text = _CODE_FENCE.sub("", text)
    if is_toml(text, name):
        return _toml_rows(text, name, most)
    return list(islice(list_rows(text) or _csv_rows(text, name), most))


def is_toml(text: str, name: str) -> bool:
    suffix = name.lower().rpartition(".")[2]
    lines = (line.strip() for line in text.splitlines())
    first = next((line for line in lines if line and line[0] not in "#[`"), "")
    if suffix == "toml" or _BARE_LINE.fullmatch(first):
        return True
    return suffix not in ("csv", "tsv") and bool(_TOML_LINE.search(text))


def with_quotes(text: str) -> str:
    """Add the quotes that people leave out of TOML, unless it is valid. No line is moved."""
    with suppress(tomli.TOMLDecodeError):
        tomli.loads(text)
        return text
    lines, in_long_text = [], False
    for line in text.split("\n"):
        entry = None if in_long_text else _ASSIGNMENT.fullmatch(line)
        lines.append(_quoted_entry(entry) if entry else line)
        in_long_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return "\n".join(lines)


def _quoted_entry(entry: re.Match[str]) -> str:
    term = entry["term"] if entry["term"][0] in "\"'" else _quoted(entry["term"])
    return f"{term} = {entry['quoted'] or _quoted(entry['bare'])}"


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)


def _toml_rows(text: str, name: str, most: int) -> list[Row]:
    # Word processors curl the quotes, and editors differ in their line ends and spaces.
    text = re.sub(r"\r\n?", "\n", text).translate(str.maketrans("“”\u00a0", '"" '))
    text = _CURLY_SINGLES.sub(r'"\1"', visible(text))
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
        raise TipTapError(f"{name}, line {number}: this term has too many dots")
    try:
        table = tomli.loads(with_quotes(text))
    except (tomli.TOMLDecodeError, RecursionError, ValueError) as error:
        cause = "a word is given twice" if "overwrite" in str(error) else _NOT_AN_ENTRY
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
    """Yield each term and its value, also from tables such as [people] that only group them."""
    pending = [table]
    for group in pending:
        for key, value in group.items():
            if isinstance(value, dict) and not _is_coined(value):
                pending.append(value)
            else:
                yield key, value


def _is_coined(table: dict[str, Any]) -> bool:
    """Whether a TOML table describes a coined word, and is not a group of names.

    A group may hold a name called "class" or "taps", but the value of that is a gloss.
    """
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
    return (row for row in read_rows(text, name) if not (is_comment(row[1]) or is_rule(row[1])))


def _csv_rows(text: str, name: str) -> Iterator[Row]:
    first_row, *columns = csv_layout(text, name)
    rows = uncommented(text, name)
    for line, cells in islice(rows, first_row):
        if looks_like_entry(cells):
            yield UnreadRow(line, next(filter(None, cells)), "")
    for line, cells in rows:
        term, gloss, word_class, taps, senses = (
            cells[at] if at is not None and at < len(cells) else "" for at in columns
        )
        # A word is its own id, so people may repeat it as its gloss.
        repeated = taps and gloss.lower() == term.lower() and not _is_canon_gloss(gloss)
        if repeated or ((taps or (word_class and term)) and gloss in ("", taps)):
            yield Row(line, term, "", Coined(word_class, taps, senses_in(senses)))
        elif term or gloss:
            yield row_of(line, term, gloss)
