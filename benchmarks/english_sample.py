"""Draws results to read through: python benchmarks/english_sample.py SENTENCES.txt SEED

Prints 200 accepted translations, then 200 refusals whose words are all known.
"""

import sys
from pathlib import Path
from random import Random

import tiptap
from tiptap.english.parse.tokens import tokenize

SIZE = 200


def main(path: str, seed: str) -> None:
    lines = Path(path).read_text("utf-8").splitlines()
    Random(int(seed)).shuffle(lines)
    accepted: list[str] = []
    refused: list[str] = []
    for line in lines:
        result = tiptap.translate(line, source="english")
        if result.valid:
            accepted.append(f"{line} => {result.gloss} ({result.status})")
        elif all(token.entry.usable for token in tokenize(line)):
            refused.append(f"{line} => {result.notes[0].code}")
        if min(len(accepted), len(refused)) == SIZE:
            break
    print(*accepted[:SIZE], "", *refused[:SIZE], sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:] if len(sys.argv) == 3 else sys.exit(__doc__))
