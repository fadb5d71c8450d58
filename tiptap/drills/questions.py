"""A question of the trainer, its verdict, and how much help a learner still gets with it."""

from typing import NamedTuple

from tiptap.drills.exercises import Exercise
from tiptap.drills.lessons import lessons
from tiptap.drills.store import Card
from tiptap.drills.subjects import key_of, label_of
from tiptap.language.lexicon import CLASS
from tiptap.rhythm.scoring import Score
from tiptap.rhythm.timeline import Pace

CLUE, FULL_HINT = 1, 2
# A word's hint shrinks to a clue after the first of these counts of right answers in a row, and is
# gone after the second.
_RIGHTS_TO_SHRINK, _RIGHTS_TO_HIDE = 2, 4
# This many right answers on any of a lesson's numbers count as one for each of its other numbers.
_KIN_RIGHTS = 3
_QUIET_BEATS = 2.5


class Question(NamedTuple):
    """An exercise as the trainer asks it, with its tempo and hints.

    `new_word` is to be shown first. `hints` maps a weak word to `FULL_HINT` or `CLUE`. In an
    exercise on a name, both hold the name and not its words. `again` marks a question that was
    missed and has come back. One that is `unaided` may get no help at all.
    """

    exercise: Exercise
    pace: Pace
    hints: dict[str, int]
    new_word: str | None = None
    is_goal: bool = False
    again: bool = False
    unaided: bool = False

    @property
    def quiet_seconds(self) -> float:
        """Once all its taps are in, a silence this long ends an attempt."""
        return self.pace.seconds(_QUIET_BEATS)

    @property
    def guided(self) -> bool:
        """Whether its taps are demonstrated before the learner tries them."""
        fully_hinted = FULL_HINT in self.hints.values()
        return bool(self.new_word) or self.exercise.kind == "rhythm" or fully_hinted

    def with_full_hints(self) -> "Question":
        if self.unaided:
            return self
        return self._replace(hints=dict.fromkeys(self.exercise.hint_keys, FULL_HINT))


class Verdict(NamedTuple):
    right: bool
    remarks: list[str]
    score: Score | None = None


def hint_levels(exercise: Exercise, cards: dict[str, Card]) -> dict[str, int]:
    """How much of a hint each weak word of the exercise gets without asking.

    A listening exercise gets none, or the learner would read the answer and not hear it.
    """
    words = () if exercise.by_ear else exercise.subjects
    streaks = {label_of(word): _streak(key_of(word, exercise.dialect), cards) for word in words}
    return {
        word: FULL_HINT if streak < _RIGHTS_TO_SHRINK else CLUE
        for word, streak in streaks.items()
        if streak < _RIGHTS_TO_HIDE
    }


def _streak(word: str, cards: dict[str, Card]) -> int:
    """A word's right answers in a row.

    A number also gains from the other numbers of its lesson, since they all follow one rule and are
    too many to drill one by one.
    """
    card = cards.get(word)
    own = card.streak if card else 0
    if not _is_numeral(word) or (card and not own):
        return own
    kin = next(each.new for each in lessons() if word in each.new)
    return max(
        own, sum(cards[w].streak for w in kin if w in cards and _is_numeral(w)) // _KIN_RIGHTS
    )


def _is_numeral(word: str) -> bool:
    return word.isdigit() or CLASS.get(word) == "money"
