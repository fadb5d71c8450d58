"""Starts the round that a learner asks for or needs next, or takes up a saved one."""

from collections.abc import Sequence
from datetime import UTC, datetime
from random import Random

from tiptap.drills.final_test import TEST_LENGTH, FinalTest
from tiptap.drills.lesson_round import LessonRound
from tiptap.drills.lessons import ROUND, Lesson, lessons
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.review import SHORTEST_REVIEW, Review
from tiptap.drills.standing import course_is_done, current_lesson
from tiptap.drills.stock import Stock
from tiptap.drills.store import Store
from tiptap.drills.subjects import key_of
from tiptap.drills.tally import Mode, Tally
from tiptap.drills.trainer import Round
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import WORD_GAP

_ROUNDS: dict[Mode, type[LessonRound | Review | FinalTest]] = {
    "lesson": LessonRound,
    "review": Review,
    "test": FinalTest,
}


def start_round(
    store: Store,
    mode: Mode | None = None,
    *,
    lesson: int | None = None,
    count: int | None = None,
    kinds: Sequence[str] = (),
    seed: int | None = None,
    bpm: float | None = None,
    gap: float = WORD_GAP,
    feet: bool = True,
    dialect: Dialect = CANON,
    now: datetime | None = None,
) -> Round:
    """Start a round of practice: by default the next lesson, or a review after the course.

    `kinds` narrows the exercises. Without `feet`, none has to be tapped. A `bpm` stays fixed. A
    `count` is exact. Without one, items that are missed near the end lengthen the round.
    """
    if mode is None:
        reviewing = not lesson and "money" not in kinds and course_is_done(store, dialect)
        mode = "review" if reviewing else "lesson"
    if mode != "lesson" and lesson:
        raise TipTapError(f"a {mode} is of no one lesson; ask for one or the other")
    if mode == "test" and kinds:
        raise TipTapError("the test has its own kinds of exercise; ask for one or the other")
    waiting: list[str] = []
    if mode == "review":
        chosen, waiting = _to_review(store, dialect, now or datetime.now(UTC))
    elif mode == "test":
        chosen = [each for each in lessons() if not each.criminal][-1]
    else:
        chosen = find_lesson(lesson, dialect) if lesson else lesson_for(store, kinds, dialect)
    _check_taught(chosen, kinds, dialect)
    usual = {"lesson": ROUND, "review": max(len(waiting), SHORTEST_REVIEW), "test": TEST_LENGTH}
    if kinds:
        usual["review"] = ROUND
    seed = Random().getrandbits(32) if seed is None else seed
    length = count or usual[mode], count is None
    tally = Tally(mode, chosen.number, *length, list(kinds), seed, bpm, gap, feet, waiting=waiting)
    return resume_round(tally, dialect)


def resume_round(tally: Tally, dialect: Dialect) -> Round:
    return _ROUNDS[tally.mode](tally, dialect)


def _to_review(store: Store, dialect: Dialect, now: datetime) -> tuple[Lesson, list[str]]:
    """The furthest lesson that was practised, and what is due, the longest overdue first."""
    cards = store.cards()
    met = {
        key: each
        for each in lessons(dialect)
        for subject in each.subjects
        if (key := key_of(subject, dialect)) in cards
    }
    if not met:
        raise TipTapError("there is nothing to review yet; take a lesson first")
    due = sorted((key for key in met if cards[key].due <= now), key=lambda key: cards[key].due)
    return list(met.values())[-1], due


def lesson_for(store: Store, kinds: Sequence[str], dialect: Dialect = CANON) -> Lesson:
    """The learner's current lesson, or another if these kinds of exercise need it."""
    current, first = current_lesson(store, dialect), _first_lesson_with(kinds)
    return first if first.criminal or first.number > current.number else current


def _can_make(lesson: Lesson, kind: str, dialect: Dialect = CANON) -> bool:
    return ExerciseMaker(Stock(lesson.known, lesson.new, dialect=dialect), Random()).can_make(kind)


def _first_lesson_with(kinds: Sequence[str]) -> Lesson:
    """The earliest lesson that has taught enough for all these kinds of exercise."""
    return next(each for each in lessons() if all(_can_make(each, kind) for kind in kinds))


def _check_taught(lesson: Lesson, kinds: Sequence[str], dialect: Dialect) -> None:
    for kind in kinds:
        if not _can_make(lesson, kind, dialect):
            raise TipTapError(
                f"lesson {lesson.number} has not taught enough for {kind} exercises; "
                f"they begin in lesson {_first_lesson_with([kind]).number}"
            )
