"""How fair the trainer's scoring is: python benchmarks/scoring.py DEVIATIONS.tsv"""

import sys
from itertools import permutations
from random import Random

from performers import drummers, perform

from tiptap.drills.sentences import SentenceMaker
from tiptap.language.dialect import CANON
from tiptap.language.lexicon import CLASS
from tiptap.rhythm.scoring import score
from tiptap.rhythm.timeline import Pace, timeline_of

TRIALS = 2000
WORDS = [word for word, word_class in CLASS.items() if word_class != "money"]


def main(path: str) -> None:
    random, errors = Random(1), drummers(path)

    def passes(target: list[str], played: list[str]) -> bool:
        pace = Pace(random.uniform(30, 120))
        taps = perform(timeline_of([played], pace), random, errors, latency=0.15)
        return score(timeline_of([target], pace), taps).passed

    def report(name: str, trials: list[tuple[list[str], list[str]]]) -> None:
        passed = sum(passes(*trial) for trial in trials)
        print(f"{name}: {passed} of {len(trials)} pass ({passed / len(trials):.1%})")

    maker = SentenceMaker(WORDS, random)
    report("the right word", [([word], [word]) for word in random.choices(WORDS, k=TRIALS)])
    report("the right sentence", [(ids, ids) for ids in (maker.sentence() for _ in range(TRIALS))])
    report("any other word", [([a], [b]) for a, b in permutations(WORDS, 2)])
    report(
        "its twin in timing",
        [([a], [b]) for a, (b,) in CANON.timing_twins.items()] * (TRIALS // 10),
    )


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
