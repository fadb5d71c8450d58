"""Scores messages as people mean them: python benchmarks/messages.py CASES.tsv...

A case file is as for `english.py`, with one more verdict: `offer` is met by a translation or an
offer that is one of the glosses.
"""

import csv
import sys
from collections import Counter

import tiptap


def score(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    tally: Counter[str] = Counter()
    for case in cases:
        criminal = case["register"] == "criminal"
        result = tiptap.translate(case["sentence"], source="english", criminal=criminal)
        accepted = {gloss.strip() for gloss in case["gloss"].split("|")}
        right = result.gloss in accepted
        tally.update(
            [case["verdict"]],
            said=right and case["verdict"] == "say",
            reached=right or any(offer.gloss in accepted for offer in result.offers),
            unlisted=result.valid and not right,
            refused=not result.valid,
            offered=bool(result.offers),
        )
    said, reached = tally["said"] / tally["say"], tally["reached"] / (tally["say"] + tally["offer"])
    print(f"{path}: said {said:.0%} of `say` rows; reached {reached:.0%} of those and `offer` rows")
    shares = (
        f"{name} {tally[name] / len(cases):.1%}" for name in ("unlisted", "refused", "offered")
    )
    print(f"  of all {len(cases)} rows: {', '.join(shares)}")


if __name__ == "__main__":
    for argument in sys.argv[1:] or sys.exit(__doc__):
        score(argument)
