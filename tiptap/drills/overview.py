"""What a profile has learned so far."""

from datetime import UTC, datetime
from typing import Any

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
    """Progress on another glossary's words stays in the store, and is only counted here."""
    now, cards = datetime.now(UTC), store.cards()
    answers, right = store.answer_counts()
    every: list[Subject] = [*dialect.taps, *names_of(dialect)]
    subjects = {key_of(subject, dialect): subject for subject in every}

    def is_foreign(key: str) -> bool:
        return is_campaign_key(key) and key not in subjects

    def label(key: str) -> str:
        return label_of(subjects.get(key, key))

    confusions = [
        (word, label(other), times)
        for word, other, times in store.confusions()
        if not is_foreign(word) and not is_foreign(other)
    ]
    words = [
        {
            "word": label(key),
            "mastery": round(mastery(card), 2),
            "seen": card.seen,
            "missed": card.missed,
            "due": card.due.isoformat(timespec="seconds"),
            "due_now": card.due <= now,
            "confused_with": next((other for each, other, _ in confusions if each == key), None),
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
        "answers": answers,
        "right": right,
        "words": words,
        "other_words": sum(is_foreign(str(key)) for key in cards),
        "confusions": [
            {"word": label(word), "mistaken_for": other, "times": times}
            for word, other, times in confusions[:_MOST_CONFUSIONS]
        ],
    }


def overview_csv(summary: dict[str, Any]) -> str:
    words = summary["words"]
    columns = _COLUMNS if all(word["canon"] for word in words) else (*_COLUMNS, "canon")
    return csv_text(columns, ([word[column] for column in columns] for word in words))
