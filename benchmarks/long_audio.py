"""Time and peak memory for long audio, as whole processes: python benchmarks/long_audio.py"""

import resource
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
import soundfile
from processes import TIPTAP, measure

from tiptap.rhythm.voices import RATE, mono_voice

MESSAGE = "guard 3 not go left / i take tool red"


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def report(name: str, audio: Path, command: list[str]) -> None:
    """Speed is by processor time, which other work on the machine disturbs least."""
    before = processor_seconds()
    megabytes = measure([*TIPTAP, *command])[1]
    seconds = processor_seconds() - before
    length = soundfile.info(audio).duration
    speed = f"{length / seconds:.0f} x real time"
    print(f"{name}: {length / 60:.0f} min in {seconds:.1f} s ({speed}), {megabytes:.0f} MB")


def save_as_phone_memo(audio: Path, target: Path, layout: str) -> None:
    with av.open(str(audio)) as source, av.open(str(target), "w") as container:
        stream = container.add_stream("aac", 48_000, {"aac_coder": "fast"}, layout=layout)
        assert isinstance(stream, av.AudioStream)
        for frame in source.decode(audio=0):
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def save_calibration(path: Path) -> None:
    steps = [mono_voice(foot, RATE) for foot in ("left", "right") for _ in range(5)]
    soundfile.write(path, np.concatenate([np.pad(step, RATE // 2) for step in steps]), RATE)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder) / "long.flac"
        report(
            "drill",
            path,
            ["drill", "--kind", "listen", "--count", "105", "--seed", "1", "-o", str(path)],
        )
        for repeat in ("22", "232"):
            measure([*TIPTAP, "play", MESSAGE, "--bpm", "120", "--repeat", repeat, "-o", str(path)])
            report("listen, flac", path, ["listen", "--json", str(path)])
        memo, feet = path.with_suffix(".m4a"), path.with_name("feet.wav")
        for layout in ("stereo", "mono"):
            save_as_phone_memo(path, memo, layout)
            report(f"listen, {layout} m4a", path, ["listen", "--json", str(memo)])
        save_calibration(feet)
        report("calibrated", path, ["listen", "--json", "--calibrate", str(feet), str(memo)])
