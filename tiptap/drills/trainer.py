"""What every round of practice does, free of any screen: asking, judging and saving."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from random import Random

from tiptap.drills import schedule
from tiptap.drills.attempts import judge_attempt
from tiptap.drills.exercises import Exercise, message_exercise, name_exercise
from tiptap.drills.judging import compare, given_in_english, judge
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.lessons import names_known
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.questions import FULL_HINT, Question, Verdict, hint_levels
from tiptap.drills.stock import Stock
from tiptap.drills.store import Card, Store
from tiptap.drills.subjects import Subject, key_of, label_of
from tiptap.drills.tally import Item, Tally
from tiptap.english.word_meanings import in_credits
from tiptap.language.dialect import Dialect, Name
from tiptap.language.lexicon import CLASS
from tiptap.rhythm.timeline import Pace, Tap

FIRST_BPM, SLOWEST, FASTEST = 50, 30, 120
# The change in bpm after a right answer, and after a wrong one.
_FASTER, _SLOWER = 2, 4
# This many questions come between a miss and its return, so that the answer must be recalled and
# not just repeated.
_ITEMS_BETWEEN = 2


class Round(ABC):
    """A round of practice. Each subclass chooses the questions and words the outcome."""

    unaided = False

    def __init__(self, tally: Tally, dialect: Dialect) -> None:
        self.tally, self.dialect = tally, dialect
        self.clock: Callable[[], datetime] = partial(datetime.now, UTC)
        self.lesson = find_lesson(tally.lesson, dialect)
        self.stock = Stock(self.lesson.known, self.lesson.new, dialect=dialect)
        known: list[Subject] = [*self.lesson.known, *names_known(self.lesson, dialect)]
        self.subjects = {key_of(subject, dialect): subject for subject in known}

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    @abstractmethod
    def text(self) -> str: ...

    @property
    @abstractmethod
    def outcome(self) -> str:
        """What to tell the learner once it is finished."""

    @abstractmethod
    def _next_item(self, cards: dict[str, Card], random: Random) -> Item: ...

    @abstractmethod
    def _conclude(self, store: Store, question: Question, verdict: Verdict) -> None:
        """Save whatever else this kind of round keeps about an answer, once the tally has it."""

    @property
    def pass_mark(self) -> int | None:
        return None

    @property
    def count(self) -> int:
        tally = self.tally
        growing = tally.may_grow and tally.asked >= tally.planned
        pending = len(tally.comebacks) + (tally.item is not None)
        return tally.asked + pending if growing else tally.planned

    @property
    def finished(self) -> bool:
        return self.tally.asked >= self.count

    def ask(self, store: Store) -> Question:
        """The current question. It stays the same until it is answered."""
        tally = self.tally
        if tally.item is None:
            cards = store.cards()
            if tally.asked >= tally.planned:
                tally.item = tally.comebacks.pop(0)[1]
            else:
                tally.item = self._next_item(cards, Random(f"{tally.seed} {tally.asked}"))
            tally.tempo = self._tempo(store, tally.item)
            tally.hints = {} if self.unaided else hint_levels(self.exercise(tally.item), cards)
        item = tally.item
        return Question(
            self.exercise(item),
            Pace(tally.tempo, tally.gap),
            tally.hints,
            label_of(self.subjects[item.subject])
            if item.role == "new" and not item.again
            else None,
            item.role == "goal" and not item.again,
            item.again,
            self.unaided,
        )

    def hint(self, question: Question) -> Question:
        question = question.with_full_hints()
        self.tally.hints = question.hints
        return question

    def _tempo(self, store: Store, item: Item) -> float:
        return self.tally.fixed_bpm or in_range(store.setting("bpm", FIRST_BPM))

    def exercise(self, item: Item) -> Exercise:
        subject = self.subjects.get(item.subject, item.subject)
        if item.role == "plain":
            maker = ExerciseMaker(self.stock, Random(item.seed))
            return maker.make(item.kind, subject, item.difficulty)
        is_money = self.lesson.canon and CLASS.get(item.subject) == "money"
        criminal = self.lesson.criminal if item.role == "goal" else is_money
        dialect = self.dialect.in_register(criminal=criminal)
        if isinstance(subject, Name):
            return name_exercise(item.kind, subject, dialect)
        return message_exercise(item.kind, subject, dialect)

    def doable(self, kind: str) -> str:
        return kind if self.tally.feet else {"tap": "write", "rhythm": "read"}.get(kind, kind)

    def comeback(self, slots_left: int, *, only_by_ear: bool = False) -> Item | None:
        """Take a missed item that is due to be asked again, or that would run out of time."""
        tally = self.tally
        pressed = not tally.may_grow and len(tally.comebacks) >= slots_left
        for index, (when, item) in enumerate(tally.comebacks):
            if (when <= tally.asked or pressed) and (not only_by_ear or self.exercise(item).by_ear):
                return tally.comebacks.pop(index)[1]
        return None

    def answer_text(self, store: Store, question: Question, text: str) -> Verdict:
        exercise = question.exercise
        right, given = judge(exercise, text)
        said = [word for word in (given or "").split() if word != "/"]
        remarks = (
            [f'that says "{given_in_english(exercise, given)}"'] if given and not right else []
        )
        if exercise.name and not right and given == exercise.gloss:
            remarks = ["that is its plain meaning, and not its name"]
        # A bare 7 is the right gloss for 700 credits, but the learner may have meant seven.
        if right and exercise.kind == "money" and text.strip() == exercise.gloss:
            remarks.append(f"that is {in_credits(exercise.word_ids, exercise.dialect)}")
        return self._record(
            store, question, Verdict(right, remarks), *compare(exercise.word_ids, said)
        )

    def answer_taps(self, store: Store, question: Question, taps: Sequence[Tap]) -> Verdict:
        target = question.exercise.timeline(question.pace)
        found, remarks = judge_attempt(target, taps)
        ids = [word.id for word in target.words]
        missed = {ids[index] for index in found.faulty_words()}
        confused = [(ids[index], word) for index, word in found.instead.items()]
        return self._record(
            store, question, Verdict(found.passed, remarks, found), missed, confused
        )

    def _record(
        self,
        store: Store,
        question: Question,
        verdict: Verdict,
        missed: set[str],
        confused: list[tuple[str, str]],
    ) -> Verdict:
        exercise, dialect, right = question.exercise, question.exercise.dialect, verdict.right
        with store.transaction():
            now, cards = self.clock(), store.cards()
            store.add_answer(now, exercise.kind, exercise.gloss, right)
            for subject in exercise.subjects:
                key = key_of(subject, dialect)
                known = right or not (exercise.name or subject in missed)
                hinted = question.hints.get(label_of(subject)) == FULL_HINT
                cards[key] = schedule.reviewed(key, cards.get(key), now, right=known, hinted=hinted)
                store.put_card(cards[key])
            store.put_history(now.astimezone().date(), schedule.overall_mastery(cards))
            # Forgetting a name says nothing about the words in it.
            for word, other in () if right or exercise.name else confused:
                store.add_confusion(key_of(word, dialect), key_of(other, dialect))
            adapts = not self.tally.fixed_bpm and not self.unaided
            if adapts and (exercise.tapped or exercise.kind == "listen"):
                change = _FASTER if right else -_SLOWER
                store.put_setting("bpm", in_range(question.pace.bpm + change))
            self._count(question, right)
            self._conclude(store, question, verdict)
        return verdict

    def _count(self, question: Question, right: bool) -> None:
        tally, item = self.tally, self.tally.item
        if question.exercise.by_ear and tally.asked < tally.planned:
            tally.ear_asked += 1
            tally.ear_right += right and not question.hints
        tally.asked, tally.right, tally.item = tally.asked + 1, tally.right + right, None
        if item and not (right or item.again or self.unaided):
            tally.comebacks.append((tally.asked + _ITEMS_BETWEEN, item._replace(again=True)))


def in_range(bpm: float) -> float:
    return min(max(bpm, SLOWEST), FASTEST)
