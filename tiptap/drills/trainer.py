"""A round of practice, free of any screen: what to ask next, and what an answer earns."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from tiptap.drills import schedule
from tiptap.drills.exercises import Exercise, message_exercise
from tiptap.drills.judging import compare, judge
from tiptap.drills.lessons import ROUND, Lesson, lessons
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.meanings import in_credits
from tiptap.drills.stock import Stock
from tiptap.drills.store import Card, Store
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError
from tiptap.rhythm.scoring import Score, score
from tiptap.rhythm.timeline import WORD_GAP, Pace, Tap

CLUE, FULL_HINT = 1, 2
_FIRST_BPM, _SLOWEST, _FASTEST = 50, 30, 120
# The change in bpm after a right answer, and after a wrong one.
_FASTER, _SLOWER = 2, 4
_PASS_SHARE = 0.7
_MOST_INTRODUCED = 6
# Rights in a row after which a word's hint shrinks to a clue, and after which it is gone.
_RIGHTS_TO_SHRINK, _RIGHTS_TO_HIDE = 2, 4
# Rights on other numbers of a lesson that count as one right on a number not yet met.
_KIN_RIGHTS = 3
_MIX = (
    *("tap", "read", "write", "listen", "tap", "read"),
    *("pairs", "write", "tap", "error", "listen", "rhythm"),
)


class Question(NamedTuple):
    """`new_word` is to be shown first. `hints` maps a weak word to `FULL_HINT` or `CLUE`."""

    exercise: Exercise
    pace: Pace
    hints: dict[str, int]
    new_word: str | None = None
    is_goal: bool = False

    @property
    def guided(self) -> bool:
        """Whether its taps are demonstrated before the learner tries them."""
        fully_hinted = FULL_HINT in self.hints.values()
        return bool(self.new_word) or self.exercise.kind == "rhythm" or fully_hinted

    def with_full_hints(self) -> "Question":
        return self._replace(hints=dict.fromkeys(self.exercise.word_ids, FULL_HINT))


class Verdict(NamedTuple):
    right: bool
    remarks: list[str]
    score: Score | None = None


def current_lesson(store: Store) -> Lesson:
    return find_lesson(min(max(int(store.setting("lesson", 1)), 1), len(lessons())))


def lesson_for(store: Store, kinds: Sequence[str]) -> Lesson:
    """The learner's current lesson, or a later one if these kinds of exercise need it."""
    return find_lesson(max(current_lesson(store).number, _first_lesson_with(kinds).number))


def _first_lesson_with(kinds: Sequence[str]) -> Lesson:
    """The earliest lesson that has taught enough for all these kinds of exercise."""
    return next(
        each
        for each in lessons()
        if all(map(ExerciseMaker(Stock(each.known, each.new), Random()).can_make, kinds))
    )


def _hint_levels(exercise: Exercise, cards: dict[str, Card]) -> dict[str, int]:
    words = () if exercise.kind == "pairs" else exercise.word_ids
    streaks = {word: _streak(word, cards) for word in words}
    return {
        word: FULL_HINT if streak < _RIGHTS_TO_SHRINK else CLUE
        for word, streak in streaks.items()
        if streak < _RIGHTS_TO_HIDE
    }


def _streak(word: str, cards: dict[str, Card]) -> int:
    """Numbers are worked out by a rule, and are too many for each to earn a streak alone."""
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


class Round:
    """`kinds` narrows the exercises. Without `feet`, none has to be tapped. A `bpm` stays fixed."""

    def __init__(
        self,
        lesson: Lesson,
        *,
        count: int = ROUND,
        kinds: Sequence[str] = (),
        seed: int | None = None,
        bpm: float | None = None,
        gap: float = WORD_GAP,
        feet: bool = True,
        dialect: Dialect = CANON,
    ) -> None:
        self.lesson, self.count = lesson, count
        self.asked = self.right = 0
        self.passed = False
        self._random, self._dialect = Random(seed), dialect
        self._maker = ExerciseMaker(Stock(lesson.known, lesson.new, dialect=dialect), self._random)
        self._fixed_bpm, self._pace = bpm, Pace(bpm or _FIRST_BPM, gap)
        self._feet, self._whole_lesson = feet, not kinds
        self._last: str | None = None
        self._introduced: list[str] = []
        for kind in kinds:
            if not self._maker.can_make(kind):
                raise TipTapError(
                    f"lesson {lesson.number} has not taught enough for {kind} exercises; "
                    f"they begin in lesson {_first_lesson_with([kind]).number}"
                )
        special = {"number": ["numbers"] * 3, "money": ["money"] * 8}.get(
            dialect.classes[lesson.new[-1]], []
        )
        self._kinds = list(kinds) or [
            kind for kind in (*_MIX, *special) if self._maker.can_make(kind)
        ]
        if special and not kinds:
            self._random.shuffle(self._kinds)

    @property
    def finished(self) -> bool:
        return self.asked >= self.count

    @property
    def pass_mark(self) -> int | None:
        """The right answers that pass the lesson, or None if this round is too narrow to."""
        long_enough = self.count > min(len(self.lesson.new), _MOST_INTRODUCED)
        return math.ceil(_PASS_SHARE * self.count) if self._whole_lesson and long_enough else None

    def ask(self, store: Store) -> Question:
        cards = store.cards()
        pace = replace(
            self._pace, bpm=self._fixed_bpm or _in_range(store.setting("bpm", _FIRST_BPM))
        )
        unseen = [w for w in self.lesson.new if w not in cards and w not in self._introduced]
        is_goal = self._whole_lesson and self.count > 1 and self.asked == self.count - 1
        new_word = None
        if is_goal:
            exercise = message_exercise(
                self._doable("tap"),
                self.lesson.goal,
                self._dialect.in_register(criminal=self.lesson.criminal),
            )
        elif self._whole_lesson and unseen and len(self._introduced) < _MOST_INTRODUCED:
            new_word = unseen[0]
            self._introduced.append(new_word)
            exercise = message_exercise(
                self._doable("tap"),
                new_word,
                self._dialect.in_register(criminal=CLASS.get(new_word) == "money"),
            )
        else:
            self._last = self._next_word(cards)
            turn = (self.asked - len(self._introduced)) % len(self._kinds)
            kind = self._doable(self._kinds[turn])
            exercise = self._maker.make(kind, self._last, self.asked / self.count)
        return Question(exercise, pace, _hint_levels(exercise, cards), new_word, is_goal)

    def _next_word(self, cards: dict[str, Card]) -> str:
        now, new = datetime.now(UTC), self.lesson.new
        words = [word for word in self.lesson.known if word != self._last]
        # However many older words there are, the lesson's own get half of the turns.
        share = max(len(words) / len(new) - 1, 1)
        weights = [schedule.urgency(cards.get(w), now) * (share if w in new else 1) for w in words]
        return self._random.choices(words, weights)[0]

    def _doable(self, kind: str) -> str:
        return kind if self._feet else {"tap": "write", "rhythm": "read"}.get(kind, kind)

    def answer_text(self, store: Store, question: Question, text: str) -> Verdict:
        right, given = judge(question.exercise, text)
        missed, confused = compare(
            question.exercise.word_ids, [w for w in (given or "").split() if w != "/"]
        )
        self._record(store, question, right, missed, confused)
        remarks = [f'that says "{given}"'] if given and not right else []
        exercise = question.exercise
        # A bare 7 is the right gloss for 700 credits, but the learner may have meant seven.
        if right and exercise.kind == "money" and text.strip() == exercise.gloss:
            remarks.append(f"that is {in_credits(exercise.word_ids)}")
        return Verdict(right, remarks)

    def answer_taps(self, store: Store, question: Question, taps: Sequence[Tap]) -> Verdict:
        target = question.exercise.timeline(question.pace)
        found = score(target, taps)
        remarks = list(found.remarks())
        # A clean performance at the learner's own tempo is right, unless it is another word.
        if not found.passed and not found.instead:
            free = score(target, taps, tempo_given=False)
            if free.faults < found.faults:
                tempo = f"you tapped at {free.bpm:.0f} bpm; the target is {question.pace.bpm:.0f}"
                found, remarks = free, [*free.remarks(), tempo]
        ids = [word.id for word in target.words]
        missed = {ids[index] for index in found.faulty_words()}
        self._record(
            store, question, found.passed, missed, [(ids[i], w) for i, w in found.instead.items()]
        )
        return Verdict(found.passed, remarks, found)

    def _record(
        self,
        store: Store,
        question: Question,
        right: bool,
        missed: set[str],
        confused: list[tuple[str, str]],
    ) -> None:
        exercise = question.exercise
        with store.transaction():
            now, cards = datetime.now(UTC), store.cards()
            store.add_answer(now, exercise.kind, exercise.gloss, right)
            for word in dict.fromkeys(exercise.word_ids):
                known, hinted = right or word not in missed, question.hints.get(word) == FULL_HINT
                store.put_card(
                    schedule.reviewed(word, cards.get(word), now, right=known, hinted=hinted)
                )
            for pair in () if right else confused:
                store.add_confusion(*pair)
            if not self._fixed_bpm and (exercise.tapped or exercise.kind == "listen"):
                store.put_setting(
                    "bpm", _in_range(question.pace.bpm + (_FASTER if right else -_SLOWER))
                )
            mark = self.pass_mark
            passed = question.is_goal and mark is not None and self.right + right >= mark
            if passed:
                store.put_setting("lesson", max(store.setting("lesson", 1), self.lesson.number + 1))
        self.asked, self.right, self.passed = self.asked + 1, self.right + right, passed


def _in_range(bpm: float) -> float:
    return min(max(bpm, _SLOWEST), _FASTEST)
