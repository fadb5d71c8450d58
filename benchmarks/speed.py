"""Speed as whole processes, beside Apertium: python benchmarks/speed.py SENTENCES.txt

It needs Debian's apertium and apertium-eng-spa, and a file of over 100,000 English lines.
"""

import compileall
import sys
from collections.abc import Callable, Iterable
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from performers import random_sentence
from processes import TIPTAP, measure, timed

import tiptap
from tiptap.language.lexicon import TAPS

LINES = 10_000
COLD = {
    "literal": ["The guard eats food"],
    "paraphrase": ["all clear"],
    "offers": ["attack the guard"],
    "literal with crew": ["--glossary", "crew", "The guard eats food"],
    "paraphrase with crew": ["--glossary", "crew", "all clear"],
}


def side_by_side(runs: int, *commands: list[str]) -> list[float]:
    """Each command's median seconds. They take turns, so that all meet the same noise."""
    times = [[timed(command) for command in commands] for _ in range(runs)]
    return [median(column) for column in zip(*times, strict=True)]


def pauseless(count: int) -> list[str]:
    random, found = Random(1), dict[str, None]()
    while len(found) < count:
        found["".join(TAPS[word] for word in random_sentence(random))] = None
    return list(found)


def main(sentences: Path, folder: Path) -> None:
    def command(name: str, lines: Iterable[str]) -> list[str]:
        path = folder / f"{len(list(folder.iterdir()))}.txt"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in lines)
        return [*TIPTAP, name, "--json", "-i", str(path)]

    # Installing compiles the package, but a checkout may never have been compiled.
    compileall.compile_dir(Path(tiptap.__file__).parent, quiet=1)
    imports, *colds = side_by_side(
        30,
        [sys.executable, "-c", "import lark, click, regex"],
        *([*TIPTAP, "translate", *arguments] for arguments in COLD.values()),
    )
    for kind, cold in zip(COLD, colds, strict=True):
        ratio = f"{cold / imports:.2f} x the imports' {imports:.3f} s"
        print(f"cold start, {kind}: {cold:.3f} s, {ratio}")

    english = list(dict.fromkeys(sentences.read_text("utf-8").splitlines()))
    taps = pauseless(10 * LINES)
    batches = {
        "translate": command("translate", english[:LINES]),
        "validate": command("validate", taps[:LINES]),
    }
    peer, *ours = side_by_side(
        5, ["apertium", "eng-spa", batches["translate"][-1]], *batches.values()
    )
    print(f"Apertium: {LINES / peer:,.0f} lines a second")
    for (name, lines), seconds in zip(
        (("translate", english), ("validate", taps)), ours, strict=True
    ):
        (tenfold,) = side_by_side(1, command(name, lines[: 10 * LINES]))
        rate = f"{LINES / seconds:,.0f} lines a second, {peer / seconds:.2f} x Apertium"
        print(f"{name}: {rate}; ten times the lines take {tenfold / seconds:.1f} x")

    growing: dict[str, Callable[[int], str]] = {
        "translate": lambda n: "take the gem" + " and the key" * (3 * n - 1),
        "validate": lambda n: TAPS["guard"] + (TAPS["dark"] + TAPS["green"]) * 40 * n,
    }
    for name, sentence in growing.items():
        short, long = side_by_side(3, *(command(name, [sentence(n)] * 500) for n in (1, 10)))
        print(f"{name}: sentences ten times as long take {long / short:.1f} x")

    million = command("translate", islice(cycle(english), 100 * LINES))
    seconds, megabytes = measure(million, allowed=(0, 1))
    print(f"a million lines: {seconds:.0f} s in {megabytes:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__)), Path(scratch))
