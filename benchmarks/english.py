"""Scores English to taps on labelled sentences: python benchmarks/english.py CASES.tsv...

A case file has the columns sentence, verdict, gloss and register. The verdict is `say` (must be
translated to one of the glosses parted by `|`), `either` (that, or a refusal) or `refuse`.
"""

import csv
import sys
from collections import Counter

import tiptap


def score(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    tally: Counter[str] = Counter()
    glosses = set()
    for case in cases:
        criminal = case["register"] == "criminal"
        accepted = {" ".join(gloss.split()) for gloss in case["gloss"].split("|")} - {""}
        glosses |= {(gloss, criminal) for gloss in accepted}
        result = tiptap.translate(case["sentence"], source="english", criminal=criminal)
        right = result.gloss in accepted
        wrong = result.valid and not right
        tally.update(
            say=case["verdict"] == "say",
            said=case["verdict"] == "say" and right,
            wrong=wrong,
            wrong_exact=wrong and result.status == "exact",
        )
        if wrong or (case["verdict"] == "say" and not right):
            print(
                f"  {case['sentence']!r}: got {result.gloss}, want {case['gloss'] or 'a refusal'}"
            )
    for gloss, criminal in sorted(glosses):
        english = tiptap.translate(gloss, source="gloss", criminal=criminal).english
        back = tiptap.translate(english or "", source="english", criminal=criminal).gloss
        tally["returned"] += back == gloss
        if back != gloss:
            print(f"  round trip: {gloss} -> {english!r} -> {back}")
    print(
        f"{path}: {tally['said']} of {tally['say']} `say` rows right; {tally['wrong']} of "
        f"{len(cases)} rows wrong, {tally['wrong_exact']} of them called exact; "
        f"{tally['returned']} of {len(glosses)} glosses survive a round trip"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:] or sys.exit(__doc__):
        score(argument)
