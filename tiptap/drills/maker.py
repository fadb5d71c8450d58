"""Makes up exercises of each kind from a stock of words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import cycle
from random import Random

from tiptap.api.translation import validate_in
from tiptap.drills.exercises import Exercise, message_exercise, name_exercise, pair_exercise
from tiptap.drills.sentences import SentenceMaker
from tiptap.drills.stock import Stock
from tiptap.drills.subjects import Subject, is_canon, taps_of
from tiptap.english.word_meanings import in_credits
from tiptap.language.beats import BEATS, REST, TOE_BEATS, foot_order, one_lift_away, swap_feet
from tiptap.language.dialect import Dialect, Name, per_dialect
from tiptap.language.notes import TipTapError, first_error

_FRESH_TRIES = 12
_NUMBER_TURNS, _MONEY_TURNS = 5, 3


@per_dialect
def confusable_pairs(dialect: Dialect) -> list[tuple[str, str]]:
    """Words that differ only in timing, then those that differ only in which foot is which."""
    mirrors = {
        i: dialect.id_of_taps.get(swap_feet(taps), i)
        for i, taps in dialect.taps.items()
        if dialect.classes[i] != "money"
    }
    twins = [(word, twin) for word, each in dialect.timing_twins.items() for twin in each]
    pairs = [*twins, *mirrors.items()]
    return [(a, b) for a, b in pairs if a < b]


class ExerciseMaker:
    def __init__(self, stock: Stock, random: Random) -> None:
        self.stock = stock
        self._random = random
        # Each exercise chooses its own register.
        self._dialect = stock.dialect.in_register(criminal=False)
        self._sentences = SentenceMaker(stock.words, random, self._dialect)
        self._digits = [word for word in stock.words if word.isdigit()]
        self._terms = [word for word in stock.words if self._dialect.classes[word] == "money"]
        if self._terms or stock.dialect.criminal:
            self._terms += [word for word in self._digits if word != "0"]
        self._pairs = [
            pair for pair in confusable_pairs(self._dialect) if set(pair) <= set(stock.words)
        ]
        self._coined = [word for word in stock.words if self._dialect.is_coined(word)]

    def can_make(self, kind: str) -> bool:
        needs = {
            "numbers": self._digits,
            "money": self._terms,
            "pairs": self._pairs or self._coined,
        }
        return bool(needs.get(kind, True))

    def series(self, kinds: Sequence[str], count: int) -> Iterator[Exercise]:
        """Exercises that take the kinds and the stock's words in turn, and avoid repeats."""
        for kind in kinds:
            if not self.can_make(kind):
                raise TipTapError(
                    f"these words make no {kind} exercises; choose a later lesson or more words"
                )
        subjects = self._subjects()
        seen = set()
        for index, kind in zip(range(count), cycle(kinds)):
            for _ in range(_FRESH_TRIES):
                exercise = self.make(kind, next(subjects), index / max(count - 1, 1))
                if exercise.taps not in seen:
                    break
            seen.add(exercise.taps)
            yield exercise

    def _subjects(self) -> Iterator[Subject]:
        """Yield subjects for ever. A campaign's own get about half the turns, however few."""
        canon = [word for word in self.stock.focus if is_canon(word, self._dialect)]
        own: list[Subject] = [word for word in self.stock.focus if word not in canon]
        own += self.stock.names
        others = self._shuffled([*canon, *self.stock.messages])
        if not own:
            yield from others
        while True:
            self._random.shuffle(own)
            for subject in own:
                yield subject
                # A random number of canon subjects comes between. The kinds of exercise also go in
                # turn, so strict alternation would always give the campaign's words the same kind.
                while (canon or self.stock.messages) and self._random.random() < 0.5:
                    yield next(others)

    def _shuffled(self, every: list[str]) -> Iterator[str]:
        """Yield the words and messages in shuffled passes, with only a few numbers in each."""
        while True:
            subjects = list(every)
            self._random.shuffle(subjects)
            numbers = [each for each in subjects if self._dialect.classes.get(each) == "number"]
            money = [each for each in subjects if self._dialect.classes.get(each) == "money"]
            left_out = set()
            if len(numbers) + len(money) < len(subjects):
                left_out.update(numbers[_NUMBER_TURNS:])
            if len(money) < len(subjects):
                left_out.update(money[_MONEY_TURNS if self.stock.dialect.criminal else 0 :])
            yield from (each for each in subjects if each not in left_out)

    def make(self, kind: str, focus: Subject | None = None, difficulty: float = 0.5) -> Exercise:
        """Make one exercise of this kind.

        `focus` is a word to include, a name or a gloss. `difficulty`, from 0 to 1, affects only
        rhythms.
        """
        word = None if isinstance(focus, Name) else focus
        match kind:
            case "rhythm":
                return self._rhythm(difficulty, focus)
            case "numbers":
                return self._number(word)
            case "money":
                return self._money(word)
            case "error":
                return self._error(focus)
            case "pairs":
                return self._pair(word)
        return self._plain(kind, focus)

    def _plain(self, kind: str, focus: Subject | None) -> Exercise:
        if isinstance(focus, Name):
            return name_exercise(kind, focus, self._dialect)
        return message_exercise(kind, *self._message(focus))

    def _message(self, focus: str | None) -> tuple[str, Dialect]:
        if focus and focus not in self._dialect.classes:
            return focus, self.stock.dialect
        if focus and self._dialect.classes[focus] == "money":
            askers = [
                word for word in ("i", "boss", "guard") if {word, "take"} <= set(self.stock.words)
            ]
            wish = [self._random.choice(askers), "take"] if askers else []
            return " ".join(wish + self._amount(focus)), self._dialect.in_register(criminal=True)
        ids = self._sentences.sentence(focus)
        # Among criminals a number that stands alone is money.
        is_money = len(ids) == 1 and ids[0] in self._terms
        return " ".join(ids), self.stock.dialect if is_money else self._dialect

    def _amount(self, focus: str | None) -> list[str]:
        chosen = focus if focus in self._terms else self._random.choice(self._terms)
        amount = []
        for scale in ("many", "", "few"):
            terms = [word for word in self._terms if word.rpartition(".")[0] == scale]
            if chosen in terms:
                amount.append(chosen)
            elif terms and self._random.random() < 0.3:
                amount.append(self._random.choice(terms))
        return amount

    def _number(self, focus: str | None) -> Exercise:
        number = focus if focus in self._digits else self._random.choice(self._digits)
        return self._either_way("numbers", "number", number, [number])

    def _money(self, focus: str | None) -> Exercise:
        ids = self._amount(focus)
        return self._either_way("money", "amount", in_credits(ids, self._dialect), ids)

    def _either_way(self, kind: str, noun: str, value: str, ids: list[str]) -> Exercise:
        taps, gloss = " ".join(self._dialect.taps[i] for i in ids), " ".join(ids)
        dialect = self._dialect.in_register(criminal=kind == "money")
        if self._random.random() < 0.5:
            return Exercise(kind, f"What {noun} is this?", taps, value, gloss, taps, taps, dialect)
        return Exercise(kind, f"Put the {noun} into taps.", value, taps, gloss, taps, None, dialect)

    def _pair(self, focus: str | None) -> Exercise:
        if not self._pairs and focus not in self._coined:
            focus = self._random.choice(self._coined)
        pairs = [pair for pair in self._pairs if focus in pair]
        if not pairs and focus in self._coined:
            pairs = [self._with_nearest(focus)]
        pair = self._random.choice(pairs or self._pairs)
        word = self._random.choice(pair)
        return pair_exercise(pair, word, self._dialect)

    def _with_nearest(self, word: str) -> tuple[str, str]:
        """Pair a coined word with the word most like it, as it may have no confusable pair."""
        dialect, own = self._dialect, self._dialect.taps[word]

        def likeness(other: str) -> float:
            taps = dialect.taps[other]
            by_feet = SequenceMatcher(None, foot_order(own), foot_order(taps)).ratio()
            return by_feet + SequenceMatcher(None, own, taps).ratio()

        canon = [each for each in dialect.in_use.values() if is_canon(each, dialect)]
        nearest = max((each for each in (*canon, *self._coined) if each != word), key=likeness)
        return min(word, nearest), max(word, nearest)

    def _rhythm(self, difficulty: float, focus: Subject | None) -> Exercise:
        taught = {glyph for word in self.stock.words for glyph in self._dialect.taps[word]}
        beats = [glyph for glyph in TOE_BEATS if glyph in taught] or one_lift_away(REST)
        # Single lifts come first, then doubles, then beats where the feet differ.
        beats.sort(
            key=lambda g: (max(BEATS[g].left, BEATS[g].right), BEATS[g].left + BEATS[g].right == 3)
        )
        beats = beats[: 2 + round(difficulty * (len(beats) - 2))]
        runs = [
            "".join(self._random.choices(beats, k=3 + round(difficulty * 2)))
            for _ in range(1 + (difficulty > 0.6))
        ]
        if focus in self._coined:
            runs[0] = taps_of(focus, self._dialect)
        taps = " ".join(runs)
        answer = " ".join("-".join(BEATS[glyph].ascii for glyph in run) for run in runs)
        return Exercise(
            "rhythm", "Tap this pattern.", taps, answer, None, taps, taps, self._dialect
        )

    def _error(self, focus: Subject | None) -> Exercise:
        right = self._plain("write", focus)
        for spoilt in _with_a_slip(right.taps.split(), self._random):
            result = validate_in(right.dialect, spoilt)
            if not result.valid:
                error = first_error(result.notes)
                task = f'Mend it, so that it says "{right.prompt}"'
                answer = f"{right.taps} ({error.message.partition(':')[0]})"
                return replace(
                    right, kind="error", task=task, prompt=spoilt, answer=answer, shown=spoilt
                )
        raise AssertionError("a rest at the start is always an error")


def _with_a_slip(words: list[str], random: Random) -> Iterator[str]:
    """Slips that learners make: in the order, in one lift, or in the pauses."""
    groups = [
        [
            [*words[:at], words[at + 1], words[at], *words[at + 2 :]]
            for at in range(len(words) - 1)
            if "/" not in words[at : at + 2]
        ],
        [
            [*words[:at], word[:beat] + near + word[beat + 1 :], *words[at + 1 :]]
            for at, word in enumerate(words)
            for beat, glyph in enumerate(word if word != "/" else "")
            for near in one_lift_away(glyph)
            if near != REST
        ],
        [
            [*words[:at], word[:-1], word[-1], *words[at + 1 :]]
            for at, word in enumerate(words)
            if len(word) > 1
        ],
    ]
    random.shuffle(groups)
    for group in groups:
        random.shuffle(group)
        yield from map(" ".join, group)
    yield REST + " ".join(words)
