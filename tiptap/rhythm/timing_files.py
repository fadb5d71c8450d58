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
_SECONDS = re.compile(r"[-+]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)(?:e-\d\d?|e\+?0?\d)?", re.ASCII)
# Thousands, with the mark that parts them, and perhaps decimals after another mark.
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?", re.ASCII)
_SPREADSHEET_ERROR = re.compile(r"#N/[AD]|#NV|#¡?[A-Z/0]+[!?]|#{3,}")
_MILLISECOND = 0.001
_TITLE_ROWS = 20
# No tapper leaves this many seconds between most taps, so such times are milliseconds.
_TOO_SLOW = 60
# Nor does a whole performance take less than this.
_TOO_SHORT = 0.1

_Rows = Iterator[tuple[int, list[str]]]


def timing_csv(taps: Iterable[Tap]) -> str:
    rows = ((f"{tap.time:.4f}", tap.foot, "stomp" if tap.stomp else "toe") for tap in taps)
    return csv_text(_COLUMNS, rows)


def read_timing(text: str, name: str) -> list[Tap]:
    """The taps of a timing file, in order. Raises TipTapError with the line at fault."""
    rows: _Rows = (
        (line, [unicodedata.normalize("NFKC", cell).lower() for cell in cells])
        for line, cells in read_rows(text, name)
        if not _is_comment(cells)
    )
    columns, width, unit, rows = _layout(rows, name)
    table = list(islice(rows, MAX_TAPS + 1))
    values = [
        [cells[at] if at is not None and at < len(cells) else "" for at in columns]
        for _, cells in table
    ]
    thousands = _thousands_mark([time for time, _, _ in values]) if unit == _MILLISECOND else ""
    taps: list[Tap] = []
    for (line, cells), (time, foot, kind) in zip(table, values, strict=True):
        try:
            if _has_split_time(cells, columns, width):
                cause = "comma" if unit == _MILLISECOND else "decimal comma"
                fix = "leave it out" if unit == _MILLISECOND else "use a point"
                raise ValueError(
                    f"a {cause} has split the time; {fix}, or put semicolons between columns"
                )
            taps += _taps(_seconds(time, unit, thousands), foot, kind)
        except ValueError as error:
            raise TipTapError(f"{name}, line {line}: {error}") from None
    if len(taps) > MAX_TAPS:
        raise TipTapError(f"{name}: a timing file holds at most {MAX_TAPS:,} taps")
    taps.sort(key=lambda tap: tap.time)
    if _usual_interval(tap.time for tap in taps) > _TOO_SLOW:
        raise TipTapError(
            f'{name}: the times are not seconds; if they are milliseconds, head them "time (ms)"'
            if unit != _MILLISECOND
            else f"{name}: the times are too far apart to be milliseconds"
        )
    if unit == _MILLISECOND and len(taps) > 2 and 0 < taps[-1].time - taps[0].time < _TOO_SHORT:
        raise TipTapError(
            f'{name}: the times are not milliseconds; if they are seconds, head them "time"'
        )
    return taps


def _is_comment(cells: list[str]) -> bool:
    """A lone # may head a column of row numbers, and a spreadsheet's errors begin with one."""
    if cells[0] == "#":
        return "foot" not in map(str.lower, cells)
    return cells[0].startswith("#") and not (
        any(cells[1:]) and _SPREADSHEET_ERROR.fullmatch(cells[0])
    )


def _usual_interval(times: Iterable[float]) -> float:
    return median([later - time for time, later in pairwise(sorted(set(times)))] or [0])


def _thousands_mark(times: list[str]) -> str | None:
    """Whether a comma or a point parts thousands of milliseconds. None if the times disagree."""
    times = [time.removesuffix("ms").rstrip() for time in times]
    for mark in ",.":
        marked = [_GROUPED.fullmatch(time) for time in times if mark in time]
        if marked and all(found and found[1] == mark for found in marked):
            if any(re.match(r"\d{4}", time) for time in times):
                return None
            # As thousands, "250.000" and "750.000" would be minutes apart.
            wholes = (re.match(r"\d*", time.replace(mark, "")) for time in times)
            apart = _usual_interval(float(whole[0]) for whole in wholes if whole and whole[0])
            return mark if apart * _MILLISECOND <= _TOO_SLOW else ""
    return ""


def _seconds(time: str, unit: float, thousands: str | None) -> float:
    number = time.removesuffix("ms" if unit == _MILLISECOND else "s").rstrip()
    if grouped := _GROUPED.fullmatch(number):
        mark = grouped[1]
        if mark not in ",." or grouped[2] or grouped[3] or mark == thousands:
            number = number.replace(mark, "")
        elif thousands is None:
            raise ValueError(
                f"the time {quote(time)} may have thousands or decimals; write it without the mark"
            )
    if not _SECONDS.fullmatch(number):
        units = "milliseconds" if unit == _MILLISECOND else "seconds"
        raise ValueError(f"the time {quote(time)} is not a number of {units}")
    return float(number.replace(",", ".")) * unit


def _layout(rows: _Rows, name: str) -> tuple[list[int | None], int, float, _Rows]:
    """Where time, foot and kind are, how many columns there are, the unit, and the rows of taps."""
    for row in islice(rows, _TITLE_ROWS):
        cells = row[1]
        titles = [re.split(r"[^a-z]", cell)[0] for cell in cells]
        if "time" in titles and "foot" in titles:
            in_ms = re.search(r"[^a-z](ms|milli)", cells[titles.index("time")])
            unit = _MILLISECOND if in_ms else 1.0
            columns = [titles.index(title) if title in titles else None for title in _COLUMNS]
            return columns, max(at for at, cell in enumerate(cells, 1) if cell), unit, rows
        if len(cells) > 1 and cells[1] in _FEET and _SECONDS.fullmatch(cells[0].rstrip("s ")):
            return [0, 1, 2], 3, 1.0, chain([row], rows)
    raise TipTapError(f'{name}: this is no timing file, which has the header "time,foot"')


def _has_split_time(cells: list[str], columns: list[int | None], width: int) -> bool:
    """Whether digits follow a whole time, in the foot's column or in a row that is too long."""
    after = (columns[0] or 0) + 1
    if after >= len(cells) or not (cells[after - 1].isdigit() and cells[after].isdigit()):
        return False
    return after == columns[1] or any(cells[width:])


def _taps(time: float, foot: str, kind: str) -> list[Tap]:
    if foot not in _FEET:
        raise ValueError(
            f"the foot {quote(foot)} is not L or R"
            if foot
            else "the row is cut off before its foot"
        )
    if kind not in _KINDS:
        raise ValueError(f"the kind {quote(kind)} is not toe or stomp")
    return [Tap(time, each, _KINDS[kind]) for each in _FEET[foot]]
