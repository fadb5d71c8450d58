"""The operations of the Learn view, over the same trainer and store as `tiptap practice`."""

from contextlib import closing
from dataclasses import replace

from tiptap.api.language import Dialect
from tiptap.api.learning import (
    COUNT_IN,
    DEFAULT_PROFILE,
    KINDS,
    MAX_COUNT,
    MAX_TAPS,
    MODES,
    Lesson,
    Question,
    Store,
    Verdict,
    can_hint,
    hints,
    lessons,
    overview,
    start_round,
    taps_of,
    unfit_answer,
)
from tiptap.api.playing import spoken, spoken_taps
from tiptap.web.desk import Desk, Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields
from tiptap.web.sittings import Sitting, new_sitting, plain_dialect, sitting_of, unfinished
from tiptap.web.views import timeline_view

_MAX_ANSWER = 500


def progress(desk: Desk, fields: Fields) -> Json:
    dialect = plain_dialect(desk, fields)
    with closing(Store(fields.text("profile", DEFAULT_PROFILE), create=False)) as store:
        summary = overview(store, dialect)
    course = [_lesson_view(each, dialect) for each in lessons(dialect)]
    return {**summary, "lessons": course, "kinds": KINDS}


def _lesson_view(lesson: Lesson, dialect: Dialect) -> Json:
    words = [dialect.morphemes[each].taps for each in lesson.morphemes if each in dialect.morphemes]
    return {
        "number": lesson.number,
        "title": lesson.title,
        "taps": words + [taps_of(name, dialect) for name in lesson.names],
        "canon": lesson.canon,
    }


def begin_round(desk: Desk, fields: Fields) -> Json:
    profile, dialect = fields.text("profile", DEFAULT_PROFILE), plain_dialect(desk, fields)
    mode = MODES[MODES.index(fields.choice("mode", MODES))] if fields.has("mode") else None
    kinds = [fields.choice("kind", KINDS)] if fields.has("kind") else []
    count = fields.whole("count", 1, MAX_COUNT) if fields.has("count") else None
    seed = fields.whole("seed", 0, 2**32) if fields.has("seed") else None
    lesson = fields.whole("lesson", 1, len(lessons(dialect))) if fields.has("lesson") else None
    with closing(Store(profile)) as store, store.transaction():
        practice = start_round(
            store, mode, lesson=lesson, count=count, kinds=kinds, seed=seed, dialect=dialect
        )
        sitting = new_sitting(desk, store, profile, practice)
        opening = _opening(sitting)
        sitting.save()
    return opening


def current_round(desk: Desk, fields: Fields) -> Json:
    with closing(Store(fields.text("profile", DEFAULT_PROFILE), create=False)) as store:
        sitting = unfinished(desk, fields, store)
        return {"round": sitting and _opening(sitting)}


def leave(desk: Desk, fields: Fields) -> Json:
    with sitting_of(desk, fields) as sitting:
        sitting.left = True
    return {}


def hint(desk: Desk, fields: Fields) -> Json:
    with sitting_of(desk, fields) as sitting:
        if not sitting.round.finished:
            sitting.round.hint(sitting.round.ask(sitting.store))
        return _state(sitting)


def answer(desk: Desk, fields: Fields) -> Json:
    with sitting_of(desk, fields) as sitting:
        practice, number = sitting.round, fields.whole("number", 1, 2 * MAX_COUNT)
        # An answer carries its question's number, so one that is sent twice gets the same verdict
        # again and is not taken as the answer to the next question.
        if number != practice.tally.asked:
            if practice.finished or number != practice.tally.asked + 1:
                raise ApiError(409, "answered", "this question has been answered already")
            sitting.verdict = _judged(sitting, fields)
        return {"verdict": sitting.verdict, **_state(sitting)}


def _judged(sitting: Sitting, fields: Fields) -> Json:
    practice, store = sitting.round, sitting.store
    question = practice.ask(store)
    if fields.has("taps"):
        return _verdict(question, practice.answer_taps(store, question, fields.taps(MAX_TAPS)))
    text = fields.text("text", longest=_MAX_ANSWER)
    if advice := unfit_answer(question.exercise, text):
        raise ApiError(422, "repeats-prompt", advice)
    return {**_verdict(question, practice.answer_text(store, question, text)), "given": text}


def _opening(sitting: Sitting) -> Json:
    practice = sitting.round
    return {
        "id": sitting.key,
        "mode": practice.tally.mode,
        "heading": practice.heading,
        "lesson": practice.lesson.number,
        "title": practice.lesson.title if practice.tally.mode == "lesson" else practice.heading,
        "text": practice.text,
        **_state(sitting),
    }


def _state(sitting: Sitting) -> Json:
    practice, tally = sitting.round, sitting.round.tally
    over = practice.finished
    return {
        "asked": tally.asked,
        "right": tally.right,
        "count": practice.count,
        "pass_mark": practice.pass_mark,
        "passed": tally.passed,
        "outcome": practice.outcome if over else None,
        "question": None if over else _question(practice.ask(sitting.store), tally.asked + 1),
    }


def _question(question: Question, number: int) -> Json:
    exercise = question.exercise
    seen = exercise.shown is not None and not exercise.by_ear
    heard = exercise.timeline(replace(question.pace, count_in=COUNT_IN))
    return {
        "number": number,
        "kind": exercise.kind,
        "task": exercise.task,
        "prompt": None if exercise.by_ear else exercise.prompt,
        "spoken": spoken(exercise.timeline(question.pace, exercise.shown)) if seen else None,
        "tapped": exercise.tapped,
        "by_ear": exercise.by_ear,
        "guided": question.guided,
        "new_word": question.new_word,
        "is_goal": question.is_goal,
        "quiet_seconds": question.quiet_seconds,
        "again": question.again,
        "can_hint": not question.unaided and can_hint(question),
        "hints": [{**each._asdict(), "spoken": spoken_taps(each.taps)} for each in hints(question)],
        "timeline": timeline_view(heard, named=False)
        if exercise.by_ear or exercise.tapped
        else None,
    }


def _verdict(question: Question, verdict: Verdict) -> Json:
    score = verdict.score
    return {
        "right": verdict.right,
        "remarks": verdict.remarks,
        "answer": question.exercise.answer,
        "target": timeline_view(
            score.target if score else question.exercise.timeline(question.pace)
        ),
        "marks": [mark._asdict() for mark in score.marks] if score else [],
    }
