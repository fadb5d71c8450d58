"""When each word should come up again, by FSRS."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import fsrs

from tiptap.drills.store import Card
from tiptap.language.lexicon import CLASS

# A word that will still be remembered in three weeks counts as mastered.
_MASTERED_DAYS = 21
# A card keeps only this many `peaks` (see `Card`). By then the word is long mastered, and older
# ones no longer matter.
_MOST_PEAKS = 60
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)


def _as_fsrs(card: Card | None) -> fsrs.Card:
    if card is None:
        return fsrs.Card(card_id=0)
    state = fsrs.State(card.state)
    return fsrs.Card(0, state, card.step, card.stability, card.difficulty, card.due, card.reviewed)


def reviewed(word: str, card: Card | None, now: datetime, *, right: bool, hinted: bool) -> Card:
    """The word's card after one more answer.

    FSRS gives little credit for an answer soon after another, so frequent practice could hold a
    word back. Each answer is therefore also rated from every earlier peak (see `Card`), as if the
    answers since had not been given, and the best result counts. Only misses make a word harder.
    """
    rating = fsrs.Rating.Again if not right else fsrs.Rating.Hard if hinted else fsrs.Rating.Good
    seen, missed, streak = (card.seen, card.missed, card.streak) if card else (0, 0, 0)
    new = _after(_as_fsrs(card), rating, now)
    peaks = (card.peaks or ((card.reviewed, card.stability),)) if card else ()
    options = [new, *(_after(_at_peak(card, *peak), rating, now) for peak in peaks if card)]
    if not missed:
        options.append(_after(_as_fsrs(None), rating, now))
    stability = max(option.stability or 0.0 for option in options)
    if not right:
        difficulty, peaks = options[-1].difficulty, ((now, stability),)
    else:
        first = card or _after(_as_fsrs(None), fsrs.Rating.Good, now)
        difficulty = first.difficulty
        if not peaks or stability > peaks[-1][1]:
            peaks = (*peaks, (now, stability))[-_MOST_PEAKS:]
    stability = peaks[-1][1]
    due = now + timedelta(max(round(stability), 1)) if new.state == fsrs.State.Review else new.due
    memory = int(new.state), new.step, stability, difficulty or 0.0, due, now
    return Card(word, *memory, seen + 1, missed + (not right), (streak + 1) * right, peaks)


def _after(card: fsrs.Card, rating: fsrs.Rating, now: datetime) -> fsrs.Card:
    return _SCHEDULER.review_card(card, rating, now)[0]


def _at_peak(card: Card, time: datetime, stability: float) -> fsrs.Card:
    return fsrs.Card(0, fsrs.State.Review, None, stability, card.difficulty, time, time)


def urgency(card: Card | None, now: datetime) -> float:
    """How much likelier a word is to be asked than one that is well known."""
    if card is None or card.streak == 0:
        return 12
    forgetting = 1 - _SCHEDULER.get_card_retrievability(_as_fsrs(card), now)
    learning = 2 * (card.state != fsrs.State.Review)
    return 1 + learning + 5 * (card.due <= now) + 8 * forgetting


def mastery(card: Card | None) -> float:
    """How well a word is known, from 0 to 1. The square root makes early progress visible."""
    return float(min(card.stability / _MASTERED_DAYS, 1) ** 0.5) if card else 0.0


def overall_mastery(cards: Mapping[str, Card]) -> float:
    """The mean over the canon words and numbers. Amounts of money follow from the numbers."""
    words = [word for word, word_class in CLASS.items() if word_class != "money"]
    return sum(mastery(cards.get(word)) for word in words) / len(words)
