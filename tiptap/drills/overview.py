"""What a profile has learned so far."""

from datetime import UTC, datetime
from typing import Any

from tiptap.drills.exercises import short_english
from tiptap.drills.lessons import lessons
from tiptap.drills.schedule import mastery
from tiptap.drills.standing import current_lesson, passed_lessons
from tiptap.drills.store import Store
from tiptap.drills.subjects import (
    Subject,
    is_campaign_key,
    is_canon,
    key_of,
    label_of,
    names_of,
    taps_of,
)
from tiptap.formats.tables import csv_text
from tiptap.language.dialect import CANON, Dialect, Name

_COLUMNS = ("word", "mastery", "seen", "missed", "due", "due_now", "confused_with", "taps")
_MOST_CONFUSIONS = 10


def overview(store: Store, dialect: Dialect = CANON) -> dict[str, Any]:
    """A summary of a profile's progress, as JSON.

    Words that were learned with another glossary stay in the store, and are only counted here.
    """
    now, cards = datetime.now(UTC), store.cards()
    answers, right = store.answer_counts()
    every: list[Subject] = [*dialect.taps, *names_of(dialect)]
    subjects = {key_of(subject, dialect): subject for subject in every}

    def is_foreign(key: str) -> bool:
        return is_campaign_key(key) and key not in subjects

    def label(key: str) -> str:
        return label_of(subjects.get(key, key))

    def english(key: str) -> str:
        subject = subjects.get(key)
        if not isinstance(subject, str):
            return label(key)
        is_money = dialect.classes[subject] == "money"
        return short_english(subject, dialect.in_register(criminal=is_money))

    confusions = [
        (word, other, times)
        for word, other, times in store.confusions()
        if not is_foreign(word) and not is_foreign(other)
    ]
    words = [
        {
            "word": label(key),
            "english": english(key),
            "mastery": round(mastery(card), 2),
            "seen": card.seen,
            "missed": card.missed,
            "due": card.due.isoformat(timespec="seconds"),
            "due_now": card.due <= now,
            "confused_with": next((label(b) for a, b, _ in confusions if a == key), None),
            "taps": taps_of(subject, dialect),
            "canon": is_canon(subject, dialect),
            "is_name": isinstance(subject, Name),
        }
        for key, subject in subjects.items()
        if (card := cards.get(key))
    ]
    passed = passed_lessons(store, dialect)
    return {
        "lesson": current_lesson(store, dialect).number,
        "lessons_passed": len(passed),
        "lesson_count": len(lessons(dialect)),
        "passed": passed,
        "done": len(passed) == len(lessons(dialect)),
        "due": sum(bool(word["due_now"]) for word in words),
        "history": [{"day": day, "mastery": round(value, 3)} for day, value in store.history()],
        "tests": [
            {"time": time.isoformat(timespec="seconds"), "follows": follows, "taps": taps}
            for time, follows, taps in store.tests()
        ],
        "answers": answers,
        "right": right,
        "words": words,
        "other_words": sum(is_foreign(str(key)) for key in cards),
        "confusions": [
            {
                "word": label(word),
                "mistaken_for": label(other),
                "english": [english(word), english(other)],
                "times": times,
            }
            for word, other, times in confusions[:_MOST_CONFUSIONS]
        ],
    }


def overview_csv(summary: dict[str, Any]) -> str:
    words = summary["words"]
    columns = _COLUMNS if all(word["canon"] for word in words) else (*_COLUMNS, "canon")
    return csv_text(columns, ([word[column] for column in columns] for word in words))
