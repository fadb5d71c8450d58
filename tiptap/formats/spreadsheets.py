"""Reads CSV as spreadsheets save it: commas, semicolons or tabs, and empty rows anywhere."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tiptap.language.notes import TipTapError
from tiptap.language.text import is_blank, visible

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 50
# Excel lets a first line such as "sep=;" name the delimiter.
_DECLARED = re.compile(r"sep=([^\r\n])(?:[\r\n]|$)", re.IGNORECASE)


def read_rows(text: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with its line number and its cells stripped."""
    if "\0" in text:
        raise TipTapError(f"{name}: this is not a text file; save it as CSV")
    declared = bool(_DECLARED.match(text))
    stream, delimiter = io.StringIO(text, newline=None), delimiter_of(text)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            cells = [" ".join(visible(cell).split()) for cell in row]
            if not all(map(is_blank, cells)) and not (declared and line == 1):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        other = "a cell is huge" if "limit" in str(error) else "stands inside a cell"
        raise TipTapError(f"{name}, line {line}: a quote is not closed, or {other}") from None


def delimiter_of(text: str) -> str:
    """The delimiter that most lines hold outside quotes.

    A comma loses a tie, since it may be a decimal comma.
    """
    if declared := _DECLARED.match(text):
        return declared[1]
    lines = islice(io.StringIO(text, newline=None), _SAMPLE_LINES)
    unquoted = ["".join(line.split('"')[::2]) for line in lines]
    counts = Counter(mark for line in unquoted for mark in _DELIMITERS if mark in line)
    return max(_DELIMITERS, key=lambda mark: counts[mark]) if counts else ","
