"""Which lessons a profile has passed, and which comes next."""

from tiptap.drills.lessons import Lesson, lessons
from tiptap.drills.store import Store
from tiptap.drills.subjects import key_of
from tiptap.language.dialect import CANON, Dialect

# A glossary's lessons are renumbered as it grows, so a pass is saved for each of their words.
_PASSED = "passed "


def passed_lessons(store: Store, dialect: Dialect = CANON) -> list[int]:
    passes, saved = store.passes(), store.setting_names()
    return [
        each.number
        for each in lessons(dialect)
        if (each.number in passes if each.canon else saved.issuperset(_marks(each, dialect)))
    ]


def current_lesson(store: Store, dialect: Dialect = CANON) -> Lesson:
    """The first lesson that is not passed, or the last if all are.

    Once a learner has passed one of a glossary's lessons, the rest of those come first.
    """
    course, passed = lessons(dialect), set(passed_lessons(store, dialect))
    left = [each for each in course if each.number not in passed]
    if any(not course[number - 1].canon for number in passed):
        left.sort(key=lambda each: each.canon)
    return left[0] if left else course[-1]


def course_is_done(store: Store, dialect: Dialect = CANON) -> bool:
    return len(passed_lessons(store, dialect)) == len(lessons(dialect))


def save_pass(store: Store, lesson: Lesson, dialect: Dialect) -> None:
    if lesson.canon:
        store.add_pass(lesson.number)
        return
    for mark in _marks(lesson, dialect):
        store.put_setting(mark, 1)


def _marks(lesson: Lesson, dialect: Dialect) -> list[str]:
    return [_PASSED + key_of(subject, dialect) for subject in lesson.subjects]
