"""Exercises as printed pages with rhythm lanes, and then their answers."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from tiptap.drills.exercises import Exercise
from tiptap.rhythm.timeline import FEET, Pace, Timeline
from tiptap.typeset.booklet import SMALL, Booklet
from tiptap.typeset.drawing import LEADING, Line, Page
from tiptap.typeset.handouts import HOW_TO_READ_LANES
from tiptap.typeset.staves import Stave

_HOW_TO_LISTEN = "(A partner taps it from the answers.)"

# Lengths and font sizes are in points.
_PROMPT, _LANE_NAME = 12, 7
_SPACE = 10
_WRITING_LINE = 22
# Empty lanes, to be filled in with a pencil.
_EMPTY_BEATS, _LANE_HEIGHT = 16, 14
_EMPTY_ROW = len(FEET) * _LANE_HEIGHT + _SPACE
_EXERCISE_STAVE = Stave("score", 15, labelled=False, counted=False)


class Problem(NamedTuple):
    """A worksheet's exercise. The key gives `answer`, then draws `solution`.

    It shows any `prompt` and `shown`, then if asked empty `lanes` and a `line` to write on.
    """

    task: str
    prompt: str
    shown: Timeline | None
    lanes: bool
    line: bool
    answer: str
    solution: Timeline


def worksheet(exercises: Iterable[Exercise], paper: str) -> list[Page]:
    booklet, problems = Booklet(paper), []
    booklet.section("Tip Tap worksheet", HOW_TO_READ_LANES)
    for number, exercise in enumerate(exercises, 1):
        problems.append((problem := _problem(exercise), exercise.canon_note))
        _draw_problem(booklet, number, problem)
    booklet.section("Answers")
    for number, (problem, note) in enumerate(problems, 1):
        booklet.key_entry(number, [problem.answer, note], problem.solution)
    return booklet.pages


def _problem(exercise: Exercise) -> Problem:
    task, solution = exercise.task, exercise.timeline(Pace())
    if exercise.kind == "listen":
        return Problem(f"{task} {_HOW_TO_LISTEN}", "", None, True, True, exercise.answer, solution)
    if exercise.shown is None:
        return Problem(task, exercise.prompt, None, True, False, exercise.prompt, solution)
    shown = exercise.timeline(Pace(), exercise.shown)
    if exercise.kind == "error":
        # The key draws the mended taps itself, and needs only the reason.
        reason = exercise.answer.removeprefix(exercise.taps).strip().removeprefix("(")
        answer = f"Mended: {reason.removesuffix(')')}."
        return Problem(task, "", shown, True, False, answer, solution)
    return Problem(task, "", shown, False, not exercise.tapped, exercise.answer, solution)


def _draw_problem(booklet: Booklet, number: int, problem: Problem) -> None:
    empty_rows = ceil(problem.solution.beats / _EMPTY_BEATS) if problem.lanes else 0
    height = (
        booklet.height_of(problem.task, SMALL)
        + booklet.height_of(problem.prompt, _PROMPT)
        + (booklet.stave_height(_EXERCISE_STAVE, problem.shown) if problem.shown else 0)
        + empty_rows * _EMPTY_ROW
        + problem.line * _WRITING_LINE
    )
    booklet.begin_item(number, height, SMALL * LEADING, SMALL)
    booklet.text(problem.task, SMALL, soft=True)
    booklet.text(problem.prompt, _PROMPT)
    if problem.shown:
        booklet.stave(_EXERCISE_STAVE, problem.shown)
    for _ in range(empty_rows):
        _empty_lanes(booklet)
    if problem.line:
        booklet.make_room(_WRITING_LINE)
        booklet.top += _WRITING_LINE
        booklet.page.rule(booklet.left, booklet.right, booklet.top - _SPACE / 2)
    booklet.top += _SPACE


def _empty_lanes(booklet: Booklet) -> None:
    booklet.make_room(_EMPTY_ROW)
    page, top, left = booklet.page, booklet.top + _SPACE / 2, booklet.left + _LANE_HEIGHT
    for index, foot in enumerate(FEET):
        y = top + (index + 0.5) * _LANE_HEIGHT
        page.text(booklet.left, y + _LANE_NAME / 3, _LANE_NAME, foot, page.palette.of(foot))
        page.rule(left, booklet.right, y)
    for beat in range(_EMPTY_BEATS + 1):
        x = left + (booklet.right - left) * beat / _EMPTY_BEATS
        page.add(Line(x, top, x, top + len(FEET) * _LANE_HEIGHT, page.palette.rule))
    booklet.top += _EMPTY_ROW
