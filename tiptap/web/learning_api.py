"""The routes of the Learn view, over the same trainer and store as `tiptap practice`."""

import secrets
from contextlib import closing
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any

from flask import Blueprint

from tiptap.drills.exercises import COUNT_IN, KINDS, MAX_COUNT
from tiptap.drills.hints import hints
from tiptap.drills.judging import REPEATS_PROMPT, repeats_prompt
from tiptap.drills.lessons import ROUND, Lesson, lessons
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.overview import overview
from tiptap.drills.store import DEFAULT_PROFILE, Store
from tiptap.drills.subjects import taps_of
from tiptap.drills.trainer import Question, Round, Verdict, lesson_for
from tiptap.language.dialect import Dialect
from tiptap.rhythm.scoring import MAX_TAPS
from tiptap.rhythm.speech import spoken, spoken_run
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields
from tiptap.web.glossaries import dialect_for
from tiptap.web.recent import Recent
from tiptap.web.views import timeline_view

_MAX_ANSWER = 500

routes = Blueprint("learning", __name__, url_prefix="/api")


@dataclass
class _Sitting:
    profile: str
    round: Round
    question: Question
    lock: Lock = field(default_factory=Lock)


_sittings: Recent[_Sitting] = Recent(200, "round")


@routes.get("/progress")
def progress() -> dict[str, Any]:
    fields = Fields.of_query()
    dialect = _dialect(fields)
    with closing(Store(fields.text("profile", DEFAULT_PROFILE), create=False)) as store:
        summary = overview(store, dialect)
    course = [_lesson_view(each, dialect) for each in lessons(dialect)]
    return {**summary, "lessons": course, "kinds": KINDS}


def _dialect(fields: Fields) -> Dialect:
    """Each lesson has its own register."""
    return dialect_for(fields).in_register(criminal=False)


def _lesson_view(lesson: Lesson, dialect: Dialect) -> dict[str, Any]:
    words = [dialect.morphemes[each].taps for each in lesson.morphemes if each in dialect.morphemes]
    return {
        "number": lesson.number,
        "title": lesson.title,
        "taps": words + [taps_of(name, dialect) for name in lesson.names],
        "canon": lesson.canon,
    }


@routes.post("/rounds")
def begin_round() -> dict[str, Any]:
    fields = Fields.of_request()
    profile, dialect = fields.text("profile", DEFAULT_PROFILE), _dialect(fields)
    kinds = [fields.choice("kind", KINDS)] if fields.has("kind") else []
    count = fields.whole("count", 1, MAX_COUNT, ROUND)
    seed = fields.whole("seed", 0, 2**32) if fields.has("seed") else None
    chosen = fields.whole("lesson", 1, len(lessons(dialect))) if fields.has("lesson") else None
    with closing(Store(profile)) as store:
        lesson = find_lesson(chosen, dialect) if chosen else lesson_for(store, kinds, dialect)
        practice = Round(lesson, count=count, kinds=kinds, seed=seed, dialect=dialect)
        sitting = _Sitting(profile, practice, practice.ask(store))
    key = secrets.token_urlsafe(12)
    _sittings.put(key, sitting)
    return {
        "id": key,
        "lesson": lesson.number,
        "title": lesson.title,
        "text": lesson.text,
        **_state(sitting),
    }


@routes.post("/rounds/<key>/hint")
def hint(key: str) -> dict[str, Any]:
    sitting = _sittings.get(key)
    with sitting.lock:
        sitting.question = sitting.question.with_full_hints()
        return _state(sitting)


@routes.post("/rounds/<key>/answer")
def answer(key: str) -> dict[str, Any]:
    fields, sitting = Fields.of_request(), _sittings.get(key)
    with sitting.lock, closing(Store(sitting.profile)) as store:
        practice, question = sitting.round, sitting.question
        # The number keeps a double click from answering the next question too.
        if practice.finished or fields.whole("number", 1, MAX_COUNT) != practice.asked + 1:
            raise ApiError(409, "answered", "this question has been answered already")
        if fields.has("taps"):
            verdict = practice.answer_taps(store, question, fields.taps(MAX_TAPS))
        elif repeats_prompt(question.exercise, text := fields.text("text", longest=_MAX_ANSWER)):
            raise ApiError(422, "repeats-prompt", REPEATS_PROMPT)
        else:
            verdict = practice.answer_text(store, question, text)
        if not practice.finished:
            sitting.question = practice.ask(store)
        return {"verdict": _verdict(question, verdict), **_state(sitting)}


def _state(sitting: _Sitting) -> dict[str, Any]:
    practice = sitting.round
    return {
        "asked": practice.asked,
        "right": practice.right,
        "count": practice.count,
        "pass_mark": practice.pass_mark,
        "passed": practice.passed,
        "question": None if practice.finished else _question(sitting.question, practice.asked + 1),
    }


def _question(question: Question, number: int) -> dict[str, Any]:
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
        "hints": [{**each._asdict(), "spoken": spoken_run(each.taps)} for each in hints(question)],
        "timeline": timeline_view(heard, named=False)
        if exercise.by_ear or exercise.tapped
        else None,
    }


def _verdict(question: Question, verdict: Verdict) -> dict[str, Any]:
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
