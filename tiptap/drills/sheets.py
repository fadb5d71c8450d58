"""Writes exercises as a sheet with the answers apart, as a table, or as a track to drill by ear."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from tiptap.drills.exercises import COUNT_IN, Exercise
from tiptap.language.files import file_format, write_file
from tiptap.language.tables import csv_text, escape_markdown
from tiptap.rhythm.cues import Track, track_of
from tiptap.rhythm.export import TRACK_FORMATS, save_track
from tiptap.rhythm.timeline import Pace, check_length

DRILL_FORMATS = ("md", "txt", "csv", "apkg", *TRACK_FORMATS)
_COLUMNS = ("kind", "task", "prompt", "answer", "gloss", "taps")
_SECONDS_TO_THINK = 3
_SECONDS_BETWEEN = 2


def save_drill(exercises: Sequence[Exercise], path: str | Path, pace: Pace) -> None:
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
        write_file(path, sheet_markdown(exercises) if ending == "md" else sheet_text(exercises))


def key_answer(exercise: Exercise) -> str:
    """A listening exercise's key holds its taps too, for a partner to tap."""
    return f"{exercise.answer}  {exercise.taps}" if exercise.kind == "listen" else exercise.answer


def sheet_text(exercises: Sequence[Exercise]) -> str:
    width = len(str(len(exercises)))
    numbered = list(enumerate(exercises, 1))
    lines = []
    for task, group in groupby(numbered, key=lambda pair: pair[1].task):
        lines += [task, *(f"  {number:>{width}}. {each.prompt}" for number, each in group), ""]
    lines += [
        "-" * 40,
        "Answers",
        *(f"  {number:>{width}}. {key_answer(each)}" for number, each in numbered),
    ]
    return "\n".join(lines) + "\n"


def sheet_markdown(exercises: Sequence[Exercise]) -> str:
    numbered = list(enumerate(exercises, 1))
    prompts = [
        f"{n}. *{escape_markdown(each.task)}* {escape_markdown(each.prompt)}"
        for n, each in numbered
    ]
    answers = [f"{n}. {escape_markdown(key_answer(each))}" for n, each in numbered]
    return "\n".join(
        ["# Tip Tap drill", "", *prompts, "", "---", "", "## Answers", "", *answers, ""]
    )


def drill_track(exercises: Sequence[Exercise], pace: Pace) -> Track:
    """Each item: two clicks, the prompt's taps if any, time to answer, then the right taps."""
    cues, now = [], 0.0
    counted = replace(pace, count_in=COUNT_IN)
    for exercise in exercises:
        answer = exercise.timeline(pace)
        prompt = exercise.timeline(counted, exercise.shown)
        opening = track_of(
            prompt if exercise.shown else replace(prompt, words=(), landings=()), start=now
        )
        closing = track_of(answer, start=opening.seconds + _SECONDS_TO_THINK + answer.seconds)
        cues += opening.cues + closing.cues
        now = closing.seconds + _SECONDS_BETWEEN
        check_length(now)
    return Track(cues, now, pace.bpm)
