"""Writes exercises to a file, in the format that its name asks for."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tiptap.drills.exercises import Exercise
from tiptap.drills.sheets import sheet_markdown, sheet_text
from tiptap.drills.track import drill_track
from tiptap.formats.files import file_format, write_file, write_spreadsheet
from tiptap.formats.tables import csv_text
from tiptap.rhythm.export import TRACK_FORMATS, save_track
from tiptap.rhythm.timeline import Pace

DRILL_FORMATS = ("md", "txt", "csv", "apkg", *TRACK_FORMATS)
_COLUMNS = ("kind", "task", "prompt", "answer", "gloss", "taps")


def save_drill(
    exercises: Iterable[Exercise],
    path: str | Path,
    pace: Pace,
    progress: Callable[[float], object] | None = None,
) -> None:
    """Write exercises to a file, in the format that its ending names.

    `progress` is told what share of an Anki deck is done, from 0 to 1.
    """
    ending = file_format(path, DRILL_FORMATS)
    if ending in TRACK_FORMATS:
        save_track(drill_track(exercises, pace), path)
    elif ending == "apkg":
        from tiptap.drills.anki import save_deck

        save_deck(exercises, path, pace, progress)
    elif ending == "csv":
        rows = [each.to_dict() for each in exercises]
        columns = _COLUMNS if all(row["canon"] for row in rows) else (*_COLUMNS, "canon")
        write_spreadsheet(path, csv_text(columns, ([row[c] for c in columns] for row in rows)))
    else:
        write_file(path, (sheet_markdown if ending == "md" else sheet_text)(list(exercises)))
