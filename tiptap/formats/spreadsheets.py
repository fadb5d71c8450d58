"""Reads CSV as spreadsheets save it: commas, semicolons or tabs, and empty rows anywhere."""

import csv
import io
from collections import Counter
from collections.abc import Iterator

from tiptap.language.notes import TipTapError
from tiptap.language.text import is_blank, visible

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 50


def read_rows(text: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with its line number and its cells stripped."""
    if "\0" in text:
        raise TipTapError(f"{name}: this is not a text file; save it as CSV")
    stream = io.StringIO(text, newline=None)
    sample = [line for _, line in zip(range(_SAMPLE_LINES), stream, strict=False)]
    stream.seek(0)
    # Excel's own way to name the delimiter.
    declared = (
        bool(sample) and sample[0].lower().startswith("sep=") and len(sample[0].strip("\n")) == 5
    )
    delimiter = sample[0][4] if declared else _delimiter(sample)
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


def _delimiter(lines: list[str]) -> str:
    """The mark that most lines hold outside quotes. Commas lose ties, as they may be decimal."""
    unquoted = ["".join(line.split('"')[::2]) for line in lines]
    counts = Counter(mark for line in unquoted for mark in _DELIMITERS if mark in line)
    return max(_DELIMITERS, key=lambda mark: counts[mark]) if counts else ","
