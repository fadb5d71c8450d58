"""Goes past each limit under a 1 GB memory cap: python benchmarks/limits.py

Exits 1 unless every refusal is a plain message within five seconds. Linux only.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from processes import TIPTAP

SECONDS, MEMORY = 5, 10**9
TEXTS = {
    "line.txt": ("guard ", 30_000_000),
    "sentence.txt": ("the key and ", 1500),
    "lines.txt": ("Two guards are behind me\n", 1_000_000),
    "messages.txt": ("Take the key and go left\n", 4000),
    "pages.txt": ("Take the key. " * 14 + "\n", 500),
    "huge.csv": ("Borin,boss\n", 10_000_000),
    "entries.csv": ("Borin,boss\n", 150_000),
    "entries.toml": ('name{} = "boss"\n', 90_000),
    "long-take.csv": ("{},L\n", 900_000),
    "huge-take.csv": ("1.5,L\n", 20_000_000),
    "verse.txt": ("ptk " * 1000 + "\n", 1000),
    "words.txt": ("guard {}\n", 1_000_000),
}
COMMANDS = """
    translate -i line.txt
    validate -i line.txt
    translate -i sentence.txt
    translate --glossary huge.csv go
    translate --glossary entries.csv go
    translate --glossary entries.toml go
    listen long-take.csv
    listen huge-take.csv
    listen long.flac
    play -i lines.txt -o out.wav
    play -i messages.txt -o out.wav
    goblin play -i verse.txt -o out.wav
    render -i messages.txt -o out.png
    render --style score -i pages.txt -o out.pdf
    sheet handout --lanes -i pages.txt -o out.pdf
    sheet handout -i messages.txt -o out.pdf
    drill --count 1000000
    drill --count 10000 -o out.wav
    drill --count 10000 -o out.pdf
    drill -i words.txt
    elvish generate --count 1000000
"""


def write_inputs(folder: Path) -> None:
    for name, (piece, times) in TEXTS.items():
        text = "".join(map(piece.format, range(times))) if "{}" in piece else piece * times
        (folder / name).write_text("time,foot\n" + text if "take" in name else text)
    with soundfile.SoundFile(folder / "long.flac", "w", 8000, 1) as file:
        for _ in range(4 * 60):
            file.write(np.zeros(60 * 8000, np.int16))


def is_refused_well(command: str, folder: Path) -> bool:
    started = time.perf_counter()
    done = subprocess.run(
        [*TIPTAP, *command.split()],
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY)),
    )
    seconds = time.perf_counter() - started
    said = [line for line in done.stderr.splitlines() if not line.startswith(" ")] or [""]
    print(f"{seconds:4.1f} s  {command}\n        {said[-1][:140]}")
    plain = "Traceback" not in done.stderr and "not enough memory" not in done.stderr
    return done.returncode in (1, 2) and plain and seconds <= SECONDS


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        write_inputs(Path(scratch))
        commands = map(str.strip, COMMANDS.strip().splitlines())
        missed = [each for each in commands if not is_refused_well(each, Path(scratch))]
    sys.exit(f"missed: {'; '.join(missed)}" if missed else 0)
