"""Reads a glossary that was typed as a plain list, with lines such as `Borin: boss`."""

import re

from tiptap.campaign.columns import is_header
from tiptap.campaign.entries import Row, row_of
from tiptap.language.text import visible

_ENTRY = re.compile(r"([^,;\t|]+?) *(?::|->|→| [-–—] ) *([^#\s][^#]*)(?:#.*)?")
_DELIMITER = re.compile(r"[,;\t|]")


def list_rows(text: str) -> list[Row]:
    """The entries, or none if the text is no such list. Its first line may be a title."""
    stripped = (visible(line).strip() for line in re.split(r"\r\n?|\n", text))
    lines = [(at, line) for at, line in enumerate(stripped, 1) if line and line[0] != "#"]
    if lines and not (_ENTRY.fullmatch(lines[0][1]) or _DELIMITER.search(lines[0][1])):
        lines = lines[1:]
    # A spreadsheet's terms may have colons too, but then each of its rows has a delimiter.
    if all(_DELIMITER.search(line) for _, line in lines[len(lines) > 1 :]):
        if not any(_is_coined(line) for _, line in lines):
            return []
    rows = []
    for at, line in lines:
        if not (entry := _ENTRY.fullmatch(line)):
            return []
        if not is_header([entry[1], entry[2]]):
            rows.append(row_of(at, entry[1], entry[2].strip()))
    return rows


def _is_coined(line: str) -> bool:
    """Whether it coins a word. The commas between its senses are then no delimiters."""
    entry = _ENTRY.fullmatch(line)
    return bool(entry and row_of(0, entry[1], entry[2]).coined)
