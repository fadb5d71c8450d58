"""Sheets made from a list: a player's handout and a worksheet, each with its key apart."""

from collections.abc import Sequence
from typing import NamedTuple

from tiptap.messages import word_ids
from tiptap.results import Translation
from tiptap.rhythm.timeline import FEET, Timeline, timeline_of
from tiptap.typeset.booklet import Booklet
from tiptap.typeset.drawing import Line, Page
from tiptap.typeset.lettering import clean
from tiptap.typeset.staves import Stave

_HOW_TO_READ = (
    "Each glyph is one beat. Its upper line is the left foot, its lower line the right, "
    "and each gap is a tap."
)
_EMPTY_BEATS = 16


class Problem(NamedTuple):
    """A worksheet's exercise. It shows `prompt` or else `shown`, and `solution` goes in the key."""

    task: str
    prompt: str
    shown: Timeline | None
    answer: str
    solution: Timeline


def handout(
    messages: Sequence[Translation], paper: str, title: str = "", *, lanes: bool = False
) -> list[Page]:
    booklet = Booklet(paper)
    title = clean(title)
    timelines = [timeline_of(word_ids(message)) for message in messages]
    stave = Stave("score", 17, labelled=False) if lanes else Stave("glyphs", 24)
    booklet.section(title or "You feel a tapping in the stone", _HOW_TO_READ)
    for number, timeline in enumerate(timelines, 1):
        booklet.make_room(booklet.stave_height(stave, timeline) + 20)
        booklet.number(number, 13, 7)
        booklet.stave(stave, timeline)
        booklet.top += 10
        booklet.divider(12, dashed=True)
    booklet.section(
        "Game master's key",
        f"{title}. Keep this page to yourself." if title else "Keep this page to yourself.",
    )
    for number, (message, timeline) in enumerate(zip(messages, timelines, strict=True), 1):
        understood = message.english_with_senses or ""
        lines = [understood]
        if message.source == "english":
            lines = [clean(message.input)] + [f"Understood as: {understood}"] * (
                clean(message.input) != understood
            )
        booklet.key_entry(number, lines, timeline)
    return booklet.pages


def worksheet(problems: Sequence[Problem], paper: str) -> list[Page]:
    booklet = Booklet(paper)
    stave = Stave("score", 15, labelled=False, counted=False)
    booklet.section(
        "Tip Tap worksheet", f"{_HOW_TO_READ} In the lanes, a dot is a tap and a square a stomp."
    )
    for number, problem in enumerate(problems, 1):
        body = booklet.stave_height(stave, problem.shown) if problem.shown else 50
        booklet.make_room(booklet.height_of(problem.task, 9) + body + 24)
        booklet.number(number, 11, -1.5)
        booklet.text(problem.task, 9, soft=True)
        if problem.shown:
            booklet.stave(stave, problem.shown)
            booklet.page.add(
                Line(
                    booklet.left,
                    booklet.top + 16,
                    booklet.right,
                    booklet.top + 16,
                    booklet.page.palette.rule,
                )
            )
            booklet.top += 30
        else:
            booklet.text(problem.prompt, 12)
            for _ in range(0, int(problem.solution.beats), _EMPTY_BEATS):
                _empty_lanes(booklet)
            booklet.top += 10
    booklet.section("Answers")
    for number, problem in enumerate(problems, 1):
        booklet.key_entry(number, [problem.answer], problem.solution)
    return booklet.pages


def _empty_lanes(booklet: Booklet) -> None:
    booklet.make_room(36)
    page, top, left = booklet.page, booklet.top + 5, booklet.left + 11
    for index, (foot, colour) in enumerate(
        zip(FEET, (page.palette.left, page.palette.right), strict=True)
    ):
        page.text(booklet.left, top + 9 + 12 * index, 6, foot, colour)
        page.rule(left, booklet.right, top + 7 + 12 * index)
    for beat in range(_EMPTY_BEATS + 1):
        x = left + (booklet.right - left) * beat / _EMPTY_BEATS
        page.add(Line(x, top, x, top + 26, page.palette.rule))
    booklet.top += 36
