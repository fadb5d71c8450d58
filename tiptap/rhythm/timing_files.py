"""Timing files: CSV with a row for each landing."""

from collections.abc import Iterable

from tiptap.language.tables import csv_text
from tiptap.rhythm.timeline import Tap


def timing_csv(taps: Iterable[Tap]) -> str:
    rows = ((f"{tap.time:.4f}", tap.foot, "stomp" if tap.stomp else "toe") for tap in taps)
    return csv_text(("time", "foot", "kind"), rows)
