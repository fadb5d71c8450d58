"""Which lessons a profile has passed, and which comes next."""

from tiptap.drills.lessons import Lesson, lessons
from tiptap.drills.store import Store
from tiptap.drills.subjects import key_of
from tiptap.language.dialect import CANON, Dialect

# A glossary's lessons are renumbered as it grows, so a pass is saved for each of their words.
_PASSED = "passed "


def passed_lessons(store: Store, dialect: Dialect = CANON) -> list[int]:
    reached, saved = int(store.setting("lesson", 1)), store.setting_names()
    return [
        each.number
        for each in lessons(dialect)
        if (each.number < reached if each.canon else saved.issuperset(_marks(each, dialect)))
    ]


def current_lesson(store: Store, dialect: Dialect = CANON) -> Lesson:
    """The first that is not passed. Whoever skipped ahead to a glossary's goes on with those."""
    course, passed = lessons(dialect), set(passed_lessons(store, dialect))
    left = [each for each in course if each.number not in passed]
    if any(not course[number - 1].canon for number in passed):
        left.sort(key=lambda each: each.canon)
    return left[0] if left else course[-1]


def save_pass(store: Store, lesson: Lesson, dialect: Dialect) -> None:
    if lesson.canon:
        store.put_setting("lesson", max(store.setting("lesson", 1), lesson.number + 1))
        return
    for mark in _marks(lesson, dialect):
        store.put_setting(mark, 1)


def _marks(lesson: Lesson, dialect: Dialect) -> list[str]:
    return [_PASSED + key_of(subject, dialect) for subject in lesson.subjects]
