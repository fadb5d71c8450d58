"""Time and peak memory for long audio, as whole processes: python benchmarks/long_audio.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
from processes import TIPTAP, measure

MESSAGE = "guard 3 not go left / i take tool red"


def report(name: str, audio: Path, command: list[str]) -> None:
    seconds, megabytes = measure([*TIPTAP, *command])
    length = soundfile.info(audio).duration
    speed = f"{length / seconds:.0f} x real time"
    print(f"{name}: {length / 60:.0f} min in {seconds:.1f} s ({speed}), {megabytes:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder) / "long.flac"
        report(
            "drill",
            path,
            ["drill", "--kind", "listen", "--count", "105", "--seed", "1", "-o", str(path)],
        )
        for repeat in ("22", "220"):
            measure([*TIPTAP, "play", MESSAGE, "--bpm", "120", "--repeat", repeat, "-o", str(path)])
            report("listen", path, ["listen", "--json", str(path)])
