"""Timing files: CSV with a row for each landing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from statistics import median

from tiptap.formats.spreadsheets import read_rows
from tiptap.formats.tables import csv_text
from tiptap.language.beats import Foot
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote
from tiptap.rhythm.timeline import Tap

MAX_BYTES = 10_000_000
MAX_TAPS = 50_000
_COLUMNS = ("time", "foot", "kind")
_FEET: dict[str, tuple[Foot, ...]] = {
    **dict.fromkeys(("l", "left"), ("L",)),
    **dict.fromkeys(("r", "right"), ("R",)),
    **dict.fromkeys(("b", "both"), ("L", "R")),
}
_KINDS = {"toe": False, "stomp": True, "": None}
_SECONDS = re.compile(r"([-+]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)(?:e-\d\d?|e\+?0?\d)?) ?s?", re.ASCII)
_TITLE_ROWS = 20
# No tapper leaves this many seconds between most taps, so such times are milliseconds.
_TOO_SLOW = 60

_Rows = Iterator[tuple[int, list[str]]]


def timing_csv(taps: Iterable[Tap]) -> str:
    rows = ((f"{tap.time:.4f}", tap.foot, "stomp" if tap.stomp else "toe") for tap in taps)
    return csv_text(_COLUMNS, rows)


def read_timing(text: str, name: str) -> list[Tap]:
    """The taps of a timing file, in order. Raises TipTapError with the line at fault."""
    rows: _Rows = (
        (line, [unicodedata.normalize("NFKC", cell).lower() for cell in cells])
        for line, cells in read_rows(text, name)
        # A lone # may head a column of row numbers.
        if not cells[0].startswith("#") or (cells[0] == "#" and "foot" in map(str.lower, cells))
    )
    columns, width, unit, rows = _layout(rows, name)
    taps: list[Tap] = []
    for line, cells in rows:
        values = [cells[at] if at is not None and at < len(cells) else "" for at in columns]
        try:
            if _has_split_time(cells, columns, width):
                raise ValueError(
                    "a decimal comma has split the time; use a point, or semicolons between columns"
                )
            taps += _taps(*values, unit=unit)
        except ValueError as error:
            raise TipTapError(f"{name}, line {line}: {error}") from None
        if len(taps) > MAX_TAPS:
            raise TipTapError(f"{name}: a timing file holds at most {MAX_TAPS:,} taps")
    taps.sort(key=lambda tap: tap.time)
    intervals = [b.time - a.time for a, b in pairwise(taps) if b.time > a.time]
    if intervals and median(intervals) > _TOO_SLOW:
        raise TipTapError(
            f'{name}: the times are not seconds; if they are milliseconds, head them "time (ms)"'
        )
    return taps


def _layout(rows: _Rows, name: str) -> tuple[list[int | None], int, float, _Rows]:
    """Where time, foot and kind are, how many columns there are, the unit, and the rows of taps."""
    for row in islice(rows, _TITLE_ROWS):
        cells = row[1]
        titles = [re.split(r"[^a-z]", cell)[0] for cell in cells]
        if "time" in titles and "foot" in titles:
            unit = 0.001 if re.search(r"[^a-z](ms|milli)", cells[titles.index("time")]) else 1.0
            columns = [titles.index(title) if title in titles else None for title in _COLUMNS]
            return columns, max(at for at, cell in enumerate(cells, 1) if cell), unit, rows
        if len(cells) > 1 and _SECONDS.fullmatch(cells[0]) and cells[1] in _FEET:
            return [0, 1, 2], 3, 1.0, chain([row], rows)
    raise TipTapError(f'{name}: this is no timing file, which has the header "time,foot"')


def _has_split_time(cells: list[str], columns: list[int | None], width: int) -> bool:
    """Whether digits follow a whole time, in the foot's column or in a row that is too long."""
    after = (columns[0] or 0) + 1
    if after >= len(cells) or not (cells[after - 1].isdigit() and cells[after].isdigit()):
        return False
    return after == columns[1] or any(cells[width:])


def _taps(time: str, foot: str, kind: str, *, unit: float) -> list[Tap]:
    seconds = _SECONDS.fullmatch(time)
    if not seconds:
        raise ValueError(f"the time {quote(time)} is not a number of seconds")
    if foot not in _FEET:
        raise ValueError(
            f"the foot {quote(foot)} is not L or R"
            if foot
            else "the row is cut off before its foot"
        )
    if kind not in _KINDS:
        raise ValueError(f"the kind {quote(kind)} is not toe or stomp")
    return [
        Tap(float(seconds[1].replace(",", ".")) * unit, each, _KINDS[kind]) for each in _FEET[foot]
    ]
