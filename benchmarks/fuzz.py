"""Fuzzes one reader with atheris: python benchmarks/fuzz.py taps|english|glossary|timing SECONDS

Needs `pip install atheris`. Prints the first input that breaks each promise, and then exits 1.
"""

import json
import math
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from shutil import rmtree
from typing import NamedTuple

# atheris is imported by name, since it has no type hints and is not among our requirements.
atheris = import_module("atheris")

with atheris.instrument_imports(include=["tiptap"]):
    import tiptap
    import tiptap.campaign.glossary
    import tiptap.english.reader
    from tiptap.formats.decoding import decode
    from tiptap.language.lexicon import TAPS
    from tiptap.language.notation import NOTATIONS, write
    from tiptap.rhythm.timing_files import read_timing, timing_csv

SLOW_SECONDS = 2
GLOSSES = ["guard 2 take tool", "boss not go left", "many.3 few.1", "tool dark red", "flee"]
TAP_SEEDS = [
    write([gloss.split(), ["i", "eat"]], notation) for gloss in GLOSSES for notation in NOTATIONS
]
ENGLISH_SEEDS = [
    "Two old guards are behind me, but they don't see us.",
    "Don't take the red gem or the key; go left and then wait!",
    "- “Could you please give my boss 30,000 credits?”",
    "Someone on my right drinks a little hot water at home.",
    "There are no more than twenty-one enemies ahead, so we're leaving because it's cold.",
]
ENGLISH_WORDS = """
    a all and any are at behind boss but by can cold credits do drink eat enemy few food for friend
    from gem give go guard half has here home hot I if in is it left many me money my n't near
    never no nobody not of old on one only or our please right run 's some someone stop take than
    that the them then there thousand three throw to too two us very was we will with without you
"""
MARKS = [
    "\ufeff",
    "\u200b",
    "\u00a0",
    "\ufe0f",
    "\ufffd",
    "“",
    "”",
    "`",
    "\r\n",
    "\t",
    "\x1b",
    "??",
]


def _text(data: bytes) -> tuple[int, str]:
    """The first byte chooses the options, and the rest is the text."""
    return data[0] if data else 0, data[1:].decode(errors="ignore")


def _check(result: tiptap.Translation, *, round_amounts: bool = False) -> None:
    json.dumps(result.to_dict(), ensure_ascii=False, allow_nan=False).encode()
    criminal = result.register == "criminal"
    assert result.valid != any(note.severity == "error" for note in result.notes)
    spans = [span for reading in result.sentences for span in reading.spans]
    for note in result.notes:
        spans += [(note.start, note.end), note.replaces]
        assert note.message.isprintable()
        if note.suggestion is not None:
            again = tiptap.translate(
                note.suggestion,
                source=result.source,
                criminal=criminal,
                round_amounts=round_amounts,
            )
            assert again.valid
    assert all(0 <= span[0] <= span[1] <= len(result.input) for span in spans if span)
    if result.taps:
        assert tiptap.validate(result.taps, criminal=criminal).gloss == result.gloss


def taps(data: bytes) -> None:
    options, text = _text(data)
    criminal = bool(options & 1)
    source = (None, None, None, None, *NOTATIONS)[options >> 1 & 7]
    _check(tiptap.validate(text, source=source, criminal=criminal))
    if options & 16:
        tiptap.decode_number(text, source=source, criminal=criminal)


def english(data: bytes) -> None:
    options, text = _text(data)
    criminal, rounded = bool(options & 1), bool(options & 2)
    result = tiptap.translate(text, source="english", criminal=criminal, round_amounts=rounded)
    _check(result, round_amounts=rounded)
    if options & 4:
        json.dumps(tiptap.encode_number(text, criminal=criminal, round_amounts=rounded).to_dict())


def glossary(data: bytes) -> None:
    name = ("words.csv", "words.toml", "words")[data[0] % 3 if data else 0]
    words = tiptap.Glossary.from_bytes(data[1:], name)
    assert len(words) > 0
    for text in ("Borin takes the blasting powder.", "Two old Borins don't scarper home"):
        result = tiptap.translate(text, glossary=words)
        if result.valid:
            _check(result)


def timing(data: bytes) -> None:
    found = read_timing(decode(data[1:]), "taps.csv")
    times = [tap.time for tap in found]
    assert times == sorted(times)
    assert all(map(math.isfinite, times))
    assert timing_csv(found).count("\n") == len(found) + 1


class Reader(NamedTuple):
    read: Callable[[bytes], None]
    seeds: list[str]
    words: list[str]


READERS = {
    "taps": Reader(
        taps,
        TAP_SEEDS,
        [*TAP_SEEDS, *(write([[word]], form) + " " for word in TAPS for form in NOTATIONS)],
    ),
    "english": Reader(english, ENGLISH_SEEDS, [f" {word} " for word in ENGLISH_WORDS.split()]),
    "glossary": Reader(
        glossary,
        [
            "english,gloss\nBorin,boss\nblasting powder,consumable red\nscarper,go\n",
            'sep=;\nOur words\n\nGloss;Term\nboss;"Borin"\n',
            '[people]\nBorin = "boss"\n"blasting powder" = "consumable red"\nscarper = "go"\n',
        ],
        [*(f" {word}" for word in TAPS), "Borin", "scarper", "sep=", "gloss", "```", ' = "'],
    ),
    "timing": Reader(
        timing,
        ["time,foot,kind\n0.5,L,toe\n1.0,R,stomp\n", "Take 1\nTime (ms);Foot\n\n500,5;left\n"],
        ["time", "foot", "kind", "toe", "stomp", "both", "(ms)", "sep=", "e-9", "e9"],
    ),
}


def _attempt(reader: Reader, data: bytes) -> str | None:
    """What is wrong with the reader's answer, if anything."""
    started = time.process_time()
    try:
        reader.read(data)
    except tiptap.TipTapError as error:
        if not str(error).replace("\n", "").isprintable():
            return "a message holds a control character"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} in {Path(place.filename).name}: {place.line}"
    return "slow" if time.process_time() - started > SLOW_SECONDS else None


def fuzz(name: str, seconds: float) -> None:
    reader = READERS[name]
    folder = Path(tempfile.mkdtemp(prefix="tiptap-fuzz-"))
    (folder / "corpus").mkdir()
    for number, seed in enumerate(reader.seeds):
        (folder / "corpus" / str(number)).write_bytes(b"\2" + seed.encode())
    words = (word.encode()[:60] for word in [*reader.words, *MARKS])
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in words)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    deadline = time.monotonic() + seconds
    findings: set[str] = set()
    runs = 0

    def run(data: bytes) -> None:
        nonlocal runs
        runs += 1
        if (fault := _attempt(reader, data)) and fault not in findings:
            findings.add(fault)
            print(f"{fault}\n  {data[:1]!r} {data[1:].decode(errors='replace')!r}", flush=True)
        if time.monotonic() > deadline:
            print(f"{name}: {runs:,} runs in {seconds:g} s, {len(findings)} findings", flush=True)
            rmtree(folder)
            # libFuzzer would report any other way out as a crash.
            os._exit(bool(findings))

    options = [f"-dict={folder}/words", f"-artifact_prefix={folder}/", "-timeout=60"]
    atheris.Setup([sys.argv[0], str(folder / "corpus"), *options, "-verbosity=0"], run)
    atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in READERS:
        sys.exit(__doc__)
    fuzz(sys.argv[1], float(sys.argv[2]))
