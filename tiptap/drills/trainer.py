"""A round of practice, free of any screen: what to ask next, and what an answer earns."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from tiptap.drills import schedule
from tiptap.drills.exercises import Exercise, message_exercise, name_exercise
from tiptap.drills.judging import compare, judge
from tiptap.drills.lessons import MOST_INTRODUCED, ROUND, Lesson, lessons, names_known
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.meanings import in_credits
from tiptap.drills.standing import current_lesson, save_pass
from tiptap.drills.stock import Stock
from tiptap.drills.store import Card, Store
from tiptap.drills.subjects import Subject, key_of, label_of
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError
from tiptap.rhythm.scoring import Score, score
from tiptap.rhythm.timeline import WORD_GAP, Pace, Tap

CLUE, FULL_HINT = 1, 2
_FIRST_BPM, _SLOWEST, _FASTEST = 50, 30, 120
# The change in bpm after a right answer, and after a wrong one.
_FASTER, _SLOWER = 2, 4
_PASS_SHARE = 0.7
# Rights in a row after which a word's hint shrinks to a clue, and after which it is gone.
_RIGHTS_TO_SHRINK, _RIGHTS_TO_HIDE = 2, 4
# Rights on other numbers of a lesson that count as one right on a number not yet met.
_KIN_RIGHTS = 3
_MIX = (
    *("tap", "read", "write", "listen", "tap", "read"),
    *("pairs", "write", "tap", "error", "listen", "rhythm"),
)


class Question(NamedTuple):
    """`new_word` is to be shown first. `hints` maps a weak word to `FULL_HINT` or `CLUE`.

    In an exercise on a name, its term takes the place of the words in both.
    """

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
        return self._replace(hints=dict.fromkeys(map(label_of, self.exercise.subjects), FULL_HINT))


class Verdict(NamedTuple):
    right: bool
    remarks: list[str]
    score: Score | None = None


def lesson_for(store: Store, kinds: Sequence[str], dialect: Dialect = CANON) -> Lesson:
    """The learner's current lesson, or another if these kinds of exercise need it."""
    current, first = current_lesson(store, dialect), _first_lesson_with(kinds)
    return first if first.criminal or first.number > current.number else current


def _first_lesson_with(kinds: Sequence[str]) -> Lesson:
    """The earliest lesson that has taught enough for all these kinds of exercise."""
    return next(
        each
        for each in lessons()
        if all(map(ExerciseMaker(Stock(each.known, each.new), Random()).can_make, kinds))
    )


def _hint_levels(exercise: Exercise, cards: dict[str, Card]) -> dict[str, int]:
    words = () if exercise.kind == "pairs" else exercise.subjects
    streaks = {label_of(word): _streak(key_of(word, exercise.dialect), cards) for word in words}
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
        self._known: list[Subject] = [*lesson.known, *names_known(lesson, dialect)]
        self._keys = [key_of(subject, dialect) for subject in self._known]
        self._last: Subject | None = None
        self._introduced: list[Subject] = []
        for kind in kinds:
            if not self._maker.can_make(kind):
                raise TipTapError(
                    f"lesson {lesson.number} has not taught enough for {kind} exercises; "
                    f"they begin in lesson {_first_lesson_with([kind]).number}"
                )
        special = {"number": ["numbers"] * 3, "money": ["money"] * 8}.get(
            dialect.classes[lesson.new[-1]] if lesson.new else "", []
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
        long_enough = self.count > min(len(self.lesson.subjects), MOST_INTRODUCED)
        return math.ceil(_PASS_SHARE * self.count) if self._whole_lesson and long_enough else None

    def ask(self, store: Store) -> Question:
        cards = store.cards()
        pace = replace(
            self._pace, bpm=self._fixed_bpm or _in_range(store.setting("bpm", _FIRST_BPM))
        )
        unseen = [
            each
            for each in self.lesson.subjects
            if key_of(each, self._dialect) not in cards and each not in self._introduced
        ]
        is_goal = self._whole_lesson and self.count > 1 and self.asked == self.count - 1
        new_word = None
        if is_goal:
            goal = self.lesson.names[0] if self.lesson.names else self.lesson.goal
            exercise = self._to_tap(goal, criminal=self.lesson.criminal)
        elif self._whole_lesson and unseen and len(self._introduced) < MOST_INTRODUCED:
            new_word = label_of(unseen[0])
            self._introduced.append(unseen[0])
            is_money = self.lesson.canon and CLASS.get(new_word) == "money"
            exercise = self._to_tap(unseen[0], criminal=is_money)
        else:
            self._last = self._next_word(cards)
            turn = (self.asked - len(self._introduced)) % len(self._kinds)
            kind = self._doable(self._kinds[turn])
            exercise = self._maker.make(kind, self._last, self.asked / self.count)
        return Question(exercise, pace, _hint_levels(exercise, cards), new_word, is_goal)

    def _to_tap(self, what: str | Name, *, criminal: bool) -> Exercise:
        kind, dialect = self._doable("tap"), self._dialect.in_register(criminal=criminal)
        if isinstance(what, Name):
            return name_exercise(kind, what, dialect)
        return message_exercise(kind, what, dialect)

    def _next_word(self, cards: dict[str, Card]) -> Subject:
        now, new = datetime.now(UTC), self.lesson.subjects
        # A lesson's only word has to come up twice running to get its share.
        last = self._last if new != (self._last,) else None
        known = [pair for pair in zip(self._known, self._keys, strict=True) if pair[0] != last]
        # However many older words there are, the lesson's own get half of the turns.
        share = max(len(known) / len(new) - 1, 1)
        weights = [
            schedule.urgency(cards.get(key), now) * (share if subject in new else 1)
            for subject, key in known
        ]
        return self._random.choices(known, weights)[0][0]

    def _doable(self, kind: str) -> str:
        return kind if self._feet else {"tap": "write", "rhythm": "read"}.get(kind, kind)

    def answer_text(self, store: Store, question: Question, text: str) -> Verdict:
        right, given = judge(question.exercise, text)
        exercise = question.exercise
        missed, confused = compare(
            exercise.word_ids, [w for w in (given or "").split() if w != "/"]
        )
        self._record(store, question, right, missed, confused)
        remarks = [f'that says "{given}"'] if given and not right else []
        if exercise.name and not right and given == exercise.gloss:
            remarks = ["that is its plain meaning, and not its name"]
        # A bare 7 is the right gloss for 700 credits, but the learner may have meant seven.
        if right and exercise.kind == "money" and text.strip() == exercise.gloss:
            remarks.append(f"that is {in_credits(exercise.word_ids, exercise.dialect)}")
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
        exercise, dialect = question.exercise, question.exercise.dialect
        with store.transaction():
            now, cards = datetime.now(UTC), store.cards()
            store.add_answer(now, exercise.kind, exercise.gloss, right)
            for subject in exercise.subjects:
                key, known = (
                    key_of(subject, dialect),
                    right or not (exercise.name or subject in missed),
                )
                hinted = question.hints.get(label_of(subject)) == FULL_HINT
                store.put_card(
                    schedule.reviewed(key, cards.get(key), now, right=known, hinted=hinted)
                )
            # Forgetting a name says nothing about the words in it.
            for word, other in () if right or exercise.name else confused:
                store.add_confusion(key_of(word, dialect), key_of(other, dialect))
            if not self._fixed_bpm and (exercise.tapped or exercise.kind == "listen"):
                store.put_setting(
                    "bpm", _in_range(question.pace.bpm + (_FASTER if right else -_SLOWER))
                )
            mark = self.pass_mark
            passed = question.is_goal and mark is not None and self.right + right >= mark
            if passed:
                save_pass(store, self.lesson, dialect)
        self.asked, self.right, self.passed = self.asked + 1, self.right + right, passed


def _in_range(bpm: float) -> float:
    return min(max(bpm, _SLOWEST), _FASTEST)
