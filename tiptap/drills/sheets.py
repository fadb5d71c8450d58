"""Writes exercises as plain text or Markdown, with the answers apart."""

from collections.abc import Sequence
from itertools import groupby

from tiptap.drills.exercises import Exercise
from tiptap.formats.tables import escape_markdown


def _key_answer(exercise: Exercise) -> str:
    """A listening exercise's key holds its taps too, for a partner to tap."""
    taps = exercise.taps if exercise.kind == "listen" else ""
    return "  ".join(filter(None, (exercise.answer, taps, exercise.canon_note)))


def sheet_text(exercises: Sequence[Exercise]) -> str:
    width = len(str(len(exercises)))
    numbered = list(enumerate(exercises, 1))
    lines = []
    for task, group in groupby(numbered, key=lambda pair: pair[1].task):
        lines += [task, *(f"  {number:>{width}}. {each.prompt}" for number, each in group), ""]
    lines += [
        "-" * 40,
        "Answers",
        *(f"  {number:>{width}}. {_key_answer(each)}" for number, each in numbered),
    ]
    return "\n".join(lines) + "\n"


def sheet_markdown(exercises: Sequence[Exercise]) -> str:
    numbered = list(enumerate(exercises, 1))
    prompts = [
        f"{n}. *{escape_markdown(each.task)}* {escape_markdown(each.prompt)}"
        for n, each in numbered
    ]
    answers = [f"{n}. {escape_markdown(_key_answer(each))}" for n, each in numbered]
    return "\n".join(
        ["# Tip Tap drill", "", *prompts, "", "---", "", "## Answers", "", *answers, ""]
    )
