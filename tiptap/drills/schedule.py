"""When each word should come up again, by FSRS."""

from datetime import datetime

import fsrs

from tiptap.drills.store import Card

# A word that will still be remembered in three weeks counts as mastered.
_MASTERED_DAYS = 21
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


def _as_fsrs(card: Card | None) -> fsrs.Card:
    if card is None:
        return fsrs.Card(card_id=0)
    state = fsrs.State(card.state)
    return fsrs.Card(0, state, card.step, card.stability, card.difficulty, card.due, card.reviewed)


def reviewed(word: str, card: Card | None, now: datetime, *, right: bool, hinted: bool) -> Card:
    rating = fsrs.Rating.Again if not right else fsrs.Rating.Hard if hinted else fsrs.Rating.Good
    new, _ = _SCHEDULER.review_card(_as_fsrs(card), rating, now)
    seen, missed, streak = (card.seen, card.missed, card.streak) if card else (0, 0, 0)
    memory = int(new.state), new.step, new.stability or 0.0, new.difficulty or 0.0
    return Card(
        word, *memory, new.due, now, seen + 1, missed + (not right), streak + 1 if right else 0
    )


def urgency(card: Card | None, now: datetime) -> float:
    """How much likelier a word is to be asked than one that is well known."""
    if card is None or card.streak == 0:
        return 12
    forgetting = 1 - _SCHEDULER.get_card_retrievability(_as_fsrs(card), now)
    learning = 2 * (card.state != fsrs.State.Review)
    return 1 + learning + 5 * (card.due <= now) + 8 * forgetting


def mastery(card: Card | None) -> float:
    """From 0 to 1. The root makes the first days of learning visible."""
    return float(min(card.stability / _MASTERED_DAYS, 1) ** 0.5) if card else 0.0
