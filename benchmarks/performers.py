"""Simulated tappers, for the benchmarks of scoring and listening."""

from collections.abc import Callable, Sequence
from random import Random

from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import WISHES
from tiptap.rhythm.timeline import FEET, Tap, Timeline

# Gives a timing error in seconds for each of this many taps.
Errors = Callable[[Random, int], Sequence[float]]


def jitter(milliseconds: float) -> Errors:
    return lambda random, count: [random.gauss(0, milliseconds / 1000) for _ in range(count)]


def drummers(path: str) -> Errors:
    """Stretches of real errors, in playing order, from a TSV whose fourth column is in ms."""
    with open(path, encoding="utf-8") as file:
        errors = [
            float(line.split("\t")[3]) / 1000 for line in file if line.strip() and line[0] != "#"
        ]

    def stretch(random: Random, count: int) -> list[float]:
        start = random.randrange(len(errors))
        return [errors[(start + index) % len(errors)] for index in range(count)]

    return stretch


def perform(
    timeline: Timeline,
    random: Random,
    errors: Errors,
    *,
    drift: float = 0.1,
    latency: float = 0.0,
    pauses: float = 0.0,
    slips: float = 0.0,
) -> list[Tap]:
    """The tempo ends `drift` above or below where it began. `pauses` is their spread in beats.

    `slips` is both the share of taps that are missed and the share of extra ones.
    """
    change = random.choice((-drift, drift))
    shifts = [0.0]
    for _ in timeline.words[1:]:
        shifts.append(shifts[-1] + max(random.gauss(0, pauses), -timeline.pace.gap))
    taps = []
    for landing, error in zip(
        timeline.landings, errors(random, len(timeline.landings)), strict=True
    ):
        beat = landing.beat + shifts[landing.word]
        time = timeline.pace.seconds(beat + change * beat**2 / (2 * timeline.beats))
        if random.random() >= slips:
            taps.append(Tap(time + latency + error, landing.foot, landing.stomp))
        if random.random() < slips:
            taps.append(
                Tap(latency + random.uniform(0, timeline.seconds), random.choice(FEET), False)
            )
    return sorted(taps)


def random_sentence(random: Random, dialect: Dialect = CANON) -> list[str]:
    """A grammatical sentence whose words are drawn evenly, with no regard for sense."""

    def word(*classes: str) -> str:
        return random.choice([each for each, found in dialect.classes.items() if found in classes])

    def maybe(chance: float, *ids: str) -> list[str]:
        return list(ids) if random.random() < chance else []

    def thing() -> list[str]:
        return [word("person", "item"), *maybe(0.3, word("adjective")), *maybe(0.3, word("number"))]

    shape = random.random()
    if shape < 0.05:
        return [word("quick", "signal")]
    if shape < 0.3:
        return thing() + maybe(0.7, word("place"))
    verb = [*maybe(0.1, random.choice(sorted(WISHES))), *maybe(0.15, "not"), word("action")]
    return maybe(0.7, *thing()) + verb + maybe(0.7, *thing()) + maybe(0.4, word("place"))
