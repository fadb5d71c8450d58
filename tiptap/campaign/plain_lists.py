"""Reads a glossary that was typed as a plain list, with lines such as `Borin: boss`."""

import re

from tiptap.campaign.columns import is_gloss, is_header
from tiptap.campaign.entries import Row, row_of
from tiptap.language.text import visible

_ENTRY = re.compile(r"([^,;\t|]+?) *(?::|->|→| [-–—] ) *([^#\s][^#]*)(?:#.*)?")
_DELIMITER = re.compile(r"[,;\t|]")


def list_rows(text: str) -> list[Row]:
    """The entries, or none if the text is no such list. Its first line may be a title."""
    # A long run of spaces would make the search for an entry slow.
    typed = re.split(r"\r\n?|\n", re.sub("[ \u00a0]+", " ", visible(text)))
    numbered = enumerate(map(str.strip, typed), 1)
    lines = [(at, line) for at, line in numbered if line and line[0] not in "#`"]
    if lines and _is_title(lines[0][1]):
        lines = lines[1:]
    if not _is_list([line for _, line in lines]):
        return []
    rows = []
    for at, line in lines:
        if not (entry := _ENTRY.fullmatch(line)):
            rows.append(Row(at, line, ""))
        elif not is_header([entry[1], entry[2]]):
            rows.append(row_of(at, entry[1], entry[2].strip()))
    return rows


def _is_title(line: str) -> bool:
    """Whether it is no entry. A line such as "Borin boss" is one that lacks its colon."""
    slipped = is_gloss(line.partition(" ")[2]) and not line[-1].isdecimal()
    return not (_ENTRY.fullmatch(line) or _DELIMITER.search(line) or slipped)


def _is_list(lines: list[str]) -> bool:
    """A spreadsheet's terms may have colons too, but each row below its title has a delimiter."""
    plain = [line for line in lines if not _DELIMITER.search(line)]
    if not any(map(_ENTRY.fullmatch, plain)):
        return False
    delimited = [_ENTRY.fullmatch(line) for line in lines if _DELIMITER.search(line)]
    if not all(delimited):
        return False
    # The commas between the senses of a coined word are no delimiters.
    coined = all(each and row_of(0, each[1], each[2]).coined for each in delimited)
    return coined or plain != lines[:1]
