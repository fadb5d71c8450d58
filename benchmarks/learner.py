"""Simulated learners who forget take the course at two rounds a day: python benchmarks/learner.py

Their memory is not the trainer's. A word is recalled with the chance 2 ** (-days / half-life).
Each sight of it restarts the days, and lengthens the half-life more if it had begun to fade.
"""

from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tiptap.drills.questions import CLUE, FULL_HINT, Question
from tiptap.drills.rounds import start_round
from tiptap.drills.standing import course_is_done
from tiptap.drills.store import Store
from tiptap.drills.trainer import Round

LEARNERS, MOST_DAYS = 8, 40
ROUNDS_AT_HOURS, SECONDS_AN_ITEM = (8, 20), 30
# A new word's half-life in days, and the chance of a slip on each word that is heard or tapped.
KINDS_OF_LEARNER = {"quick": (1.0, 0.02), "average": (0.4, 0.05), "slow": (0.15, 0.08)}
_LONGEST_HALF_LIFE = 3650
_GROWTH_WHEN_FRESH, _GROWTH_WHEN_FADED = 1.1, 3.0


@dataclass
class Learner:
    first_half_life: float
    slip: float
    random: Random
    now: datetime = datetime(2026, 1, 1, tzinfo=UTC)
    memory: dict[str, tuple[datetime, float]] = field(default_factory=dict)

    def recall(self, word: str) -> float:
        if word not in self.memory:
            return 0
        seen, half_life = self.memory[word]
        return float(2 ** (-(self.now - seen) / timedelta(half_life)))

    def fails_on(self, word: str, question: Question) -> bool:
        level, known = question.hints.get(word), self.recall(word)
        chance = 1 if level == FULL_HINT else (1 + known) / 2 if level == CLUE else known
        if question.exercise.by_ear or question.exercise.tapped:
            chance *= 1 - self.slip
        return self.random.random() > chance

    def take(self, practice: Round, store: Store) -> None:
        practice.clock = lambda: self.now
        while not practice.finished:
            question = practice.ask(store)
            words = question.exercise.word_ids
            failed = {word for word in words if self.fails_on(word, question)}
            # The answer is always typed, since the trainer's scoring of taps has a benchmark of its
            # own.
            exercise = question.exercise
            lost = {exercise.dialect.taps[word] for word in failed}
            answer = " ".join(run for run in exercise.taps.split() if run not in lost)
            practice.answer_text(store, question, answer)
            # The verdict shows the right answer, so every word in it is seen again.
            for word in words:
                faded = (1 - self.recall(word)) * (word not in failed)
                growth = _GROWTH_WHEN_FRESH + _GROWTH_WHEN_FADED * faded
                half_life = (
                    self.memory[word][1] * growth if word in self.memory else self.first_half_life
                )
                self.memory[word] = self.now, min(half_life, _LONGEST_HALF_LIFE)
            self.now += timedelta(seconds=SECONDS_AN_ITEM)


def days_to_pass(learner: Learner, store: Store) -> int:
    start = learner.now
    for day in range(MOST_DAYS):
        for hour in ROUNDS_AT_HOURS:
            learner.now = start + timedelta(days=day, hours=hour)
            learner.take(start_round(store, seed=learner.random.getrandbits(32)), store)
            if course_is_done(store):
                return day + 1
    return MOST_DAYS


def main() -> None:
    for name, (half_life, slip) in KINDS_OF_LEARNER.items():
        days, recalled = [], []
        for seed in range(LEARNERS):
            learner = Learner(half_life, slip, Random(seed))
            with (
                TemporaryDirectory() as folder,
                closing(Store(path=Path(folder) / "saved")) as store,
                store.transaction(),
            ):
                days.append(days_to_pass(learner, store))
            learner.now += timedelta(1)
            recalled.append(sum(map(learner.recall, learner.memory)) / len(learner.memory))
        print(
            f"{name}: {median(days):g} days ({min(days)} to {max(days)}), "
            f"and a day later recalls {median(recalled):.0%} of the words"
        )


if __name__ == "__main__":
    main()
