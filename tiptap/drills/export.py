"""Writes exercises to a file, in the format that its name asks for."""

from collections.abc import Iterable
from pathlib import Path

from tiptap.drills.exercises import Exercise
from tiptap.drills.sheets import sheet_markdown, sheet_text
from tiptap.drills.track import drill_track
from tiptap.formats.files import file_format, write_file
from tiptap.formats.tables import csv_text
from tiptap.rhythm.export import TRACK_FORMATS, save_track
from tiptap.rhythm.timeline import Pace

DRILL_FORMATS = ("md", "txt", "csv", "apkg", *TRACK_FORMATS)
_COLUMNS = ("kind", "task", "prompt", "answer", "gloss", "taps")


def save_drill(exercises: Iterable[Exercise], path: str | Path, pace: Pace) -> None:
    ending = file_format(path, DRILL_FORMATS)
    if ending in TRACK_FORMATS:
        save_track(drill_track(exercises, pace), path)
    elif ending == "apkg":
        from tiptap.drills.anki import save_deck

        save_deck(exercises, path, pace)
    elif ending == "csv":
        write_file(
            path, csv_text(_COLUMNS, ([each.to_dict()[c] for c in _COLUMNS] for each in exercises))
        )
    else:
        write_file(path, (sheet_markdown if ending == "md" else sheet_text)(list(exercises)))
