"""A round of practice, free of any screen: what to ask next, and what an answer earns."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from tiptap.drills import schedule
from tiptap.drills.exercises import Exercise, ExerciseMaker, message_exercise
from tiptap.drills.judging import compare, judge
from tiptap.drills.lessons import ROUND, Lesson, lessons
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.stock import Stock
from tiptap.drills.store import Store
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError
from tiptap.rhythm.scoring import Score, score
from tiptap.rhythm.timeline import WORD_GAP, Pace, Tap

_FIRST_BPM, _SLOWEST, _FASTEST, _FASTER, _SLOWER = 50, 30, 120, 2, 4
_PASS_SHARE = 0.7
_MOST_INTRODUCED = 6
# A word's hint shows all at first, then only its taps' start, and is gone after this many rights.
_FULL_HINT, _HALF_HINT = 2, 4
_MIX = (
    "tap",
    "read",
    "write",
    "listen",
    "tap",
    "read",
    "pairs",
    "write",
    "tap",
    "error",
    "listen",
    "rhythm",
)


class Question(NamedTuple):
    """`new_word` is to be shown first. `hints` maps a weak word to 2 (show all) or 1 (a clue)."""

    exercise: Exercise
    pace: Pace
    hints: dict[str, int]
    new_word: str | None = None
    is_goal: bool = False


class Verdict(NamedTuple):
    right: bool
    remarks: list[str]
    score: Score | None = None


def current_lesson(store: Store) -> Lesson:
    return find_lesson(min(max(int(store.setting("lesson", 1)), 1), len(lessons())))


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
    ) -> None:
        self.lesson, self.count = lesson, count
        self.asked = self.right = 0
        self.passed = False
        self._random = Random(seed)
        self._maker = ExerciseMaker(Stock(lesson.known, lesson.new), self._random)
        self._fixed_bpm, self._pace = bpm, Pace(bpm or _FIRST_BPM, gap)
        self._feet, self._whole_lesson = feet, not kinds
        self._last: str | None = None
        self._introduced: list[str] = []
        for kind in kinds:
            if not self._maker.can_make(kind):
                raise TipTapError(
                    f"lesson {lesson.number} has not taught enough for {kind} exercises"
                )
        special = {"number": ["numbers"] * 3, "money": ["money"] * 8}.get(CLASS[lesson.new[-1]], [])
        self._kinds = list(kinds) or [
            kind for kind in (*_MIX, *special) if self._maker.can_make(kind)
        ]
        if special and not kinds:
            self._random.shuffle(self._kinds)

    @property
    def finished(self) -> bool:
        return self.asked >= self.count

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
                self._doable("tap"), self.lesson.goal, criminal=self.lesson.criminal
            )
        elif self._whole_lesson and unseen and len(self._introduced) < _MOST_INTRODUCED:
            new_word = unseen[0]
            self._introduced.append(new_word)
            exercise = message_exercise(
                self._doable("tap"), new_word, criminal=CLASS[new_word] == "money"
            )
        else:
            now = datetime.now(UTC)
            words = [word for word in self.lesson.known if word != self._last]
            # However many older words there are, the lesson's own get half of the turns.
            share = max(len(words) / len(self.lesson.new) - 1, 1)
            weights = [
                schedule.urgency(cards.get(w), now) * (share if w in self.lesson.new else 1)
                for w in words
            ]
            (self._last,) = self._random.choices(words, weights)
            kind = self._doable(
                self._kinds[(self.asked - len(self._introduced)) % len(self._kinds)]
            )
            exercise = self._maker.make(kind, self._last, self.asked / self.count)
        streaks = {word: cards[word].streak if word in cards else 0 for word in exercise.word_ids}
        hints = {
            word: 1 + (streak < _FULL_HINT)
            for word, streak in streaks.items()
            if streak < _HALF_HINT
        }
        return Question(
            exercise, pace, {} if exercise.kind == "pairs" else hints, new_word, is_goal
        )

    def _doable(self, kind: str) -> str:
        return kind if self._feet else {"tap": "write", "rhythm": "read"}.get(kind, kind)

    def answer_text(self, store: Store, question: Question, text: str) -> Verdict:
        right, given = judge(question.exercise, text)
        missed, confused = compare(
            question.exercise.word_ids, [w for w in (given or "").split() if w != "/"]
        )
        self._record(store, question, right, missed, confused)
        return Verdict(right, [f'that says "{given}"'] if given and not right else [])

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
                known, hinted = right or word not in missed, question.hints.get(word) == 2
                store.put_card(
                    schedule.reviewed(word, cards.get(word), now, right=known, hinted=hinted)
                )
            for pair in () if right else confused:
                store.add_confusion(*pair)
            if not self._fixed_bpm and (exercise.tapped or exercise.kind == "listen"):
                store.put_setting(
                    "bpm", _in_range(question.pace.bpm + (_FASTER if right else -_SLOWER))
                )
            long_enough = self.count > min(len(self.lesson.new), _MOST_INTRODUCED)
            passed = (
                question.is_goal and long_enough and self.right + right >= _PASS_SHARE * self.count
            )
            if passed:
                store.put_setting("lesson", max(store.setting("lesson", 1), self.lesson.number + 1))
        self.asked, self.right, self.passed = self.asked + 1, self.right + right, passed


def _in_range(bpm: float) -> float:
    return min(max(bpm, _SLOWEST), _FASTEST)
