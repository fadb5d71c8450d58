"""What a profile has learned so far."""

from datetime import UTC, datetime
from typing import Any

from tiptap.drills.lessons import lessons
from tiptap.drills.schedule import mastery
from tiptap.drills.store import Store
from tiptap.drills.trainer import current_lesson
from tiptap.formats.tables import csv_text
from tiptap.language.dialect import CANON, Dialect

_COLUMNS = ("word", "mastery", "seen", "missed", "due", "due_now", "confused_with", "taps")
_MOST_CONFUSIONS = 10


def overview(store: Store, dialect: Dialect = CANON) -> dict[str, Any]:
    now, cards, confusions = datetime.now(UTC), store.cards(), store.confusions()
    answers, right = store.answer_counts()
    words = [
        {
            "word": word,
            "mastery": round(mastery(cards[word]), 2),
            "seen": cards[word].seen,
            "missed": cards[word].missed,
            "due": cards[word].due.isoformat(timespec="seconds"),
            "due_now": cards[word].due <= now,
            "confused_with": next((other for each, other, _ in confusions if each == word), None),
            "taps": taps,
        }
        for word, taps in dialect.taps.items()
        if word in cards
    ]
    return {
        "lesson": current_lesson(store).number,
        "lessons_passed": min(int(store.setting("lesson", 1)) - 1, len(lessons())),
        "answers": answers,
        "right": right,
        "words": words,
        "confusions": [
            {"word": word, "mistaken_for": other, "times": times}
            for word, other, times in confusions[:_MOST_CONFUSIONS]
        ],
    }


def overview_csv(summary: dict[str, Any]) -> str:
    return csv_text(_COLUMNS, ([word[column] for column in _COLUMNS] for word in summary["words"]))
