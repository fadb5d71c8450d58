"""Word error rates of the decoder on simulated performances.

python benchmarks/listening.py DEVIATIONS.tsv HITS_FOLDER [MESSAGES] [--glossary FILE]

HITS_FOLDER holds recorded hits named PAIR_L1.wav, PAIR_R1.wav and so on. With a glossary the
listener knows its coined words, and the messages use them too unless --canon-messages is given.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from numpy.typing import NDArray
from performers import Errors, drummers, jitter, perform, random_sentence

from tiptap import Glossary
from tiptap.api.translation import dialect_of
from tiptap.language.beats import Foot
from tiptap.language.dialect import CANON, Dialect
from tiptap.listening.listener import Listener, Transcript, calibration_from
from tiptap.rhythm.timeline import FEET, Pace, Tap, timeline_of

RATE = 22_050
CROSSTALK, ECHO, ECHO_SECONDS, NOISE = 0.1, 0.3, 0.09, 0.002
PITCH, WAVER_DB = 0.04, 2.0


def edit_distance(wanted: list[str], heard: list[str]) -> int:
    row = list(range(len(heard) + 1))
    for word in wanted:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[-1] + 1))
    return row[-1]


def error_rate(
    spoken: Dialect,
    name: str,
    count: int,
    errors: Errors,
    hear: Callable[[list[Tap]], Transcript],
    **faults: float,
) -> float:
    random = Random(5)
    wrong = total = 0
    for _ in range(count):
        message = [random_sentence(random, spoken), random_sentence(random, spoken)]
        taps = perform(
            timeline_of(message, Pace(random.uniform(40, 90)), spoken), random, errors, **faults
        )
        heard = hear([tap._replace(stomp=None) for tap in taps]).gloss or ""
        wrong += edit_distance(message[0] + message[1], heard.replace("/", " ").split())
        total += len(message[0] + message[1])
    print(f"{name}: {wrong / total:.2%} of {total} words", flush=True)
    return wrong / total


class Studio:
    """Records taps with one pair of sounds, in a room with crosstalk, an echo and some hiss."""

    def __init__(self, hits: Path, pair: str, folder: Path) -> None:
        self.sounds = {
            f: [soundfile.read(p)[0] for p in sorted(hits.glob(f"{pair}_{f}*.wav"))] for f in FEET
        }
        self.path = folder / "take.wav"
        self.random = Random(7)

    def step(self, foot: Foot) -> NDArray[np.float64]:
        return np.asarray(self.random.choice(self.sounds[foot]) * self.random.uniform(0.25, 0.45))

    def record(self, taps: list[Tap], *, mono: bool) -> Path:
        audio = np.zeros((round((taps[-1].time + 2) * RATE), 2))
        for tap in taps:
            sound = self.step(tap.foot)
            audio[round((tap.time + 0.5) * RATE) :, FEET.index(tap.foot)][: len(sound)] += sound
        audio += CROSSTALK * audio[:, ::-1]
        audio += ECHO * np.roll(audio, round(ECHO_SECONDS * RATE), axis=0)
        audio += np.random.default_rng(len(taps)).normal(0, NOISE, audio.shape)
        soundfile.write(self.path, audio.mean(axis=1) if mono else audio, RATE)
        return self.path

    def listener(self, dialect: Dialect, *, mono: bool) -> Callable[[list[Tap]], Transcript]:
        examples = [Tap(0.8 * index, FEET[index // 5]) for index in range(10)]
        listener = Listener(
            dialect,
            calibration=calibration_from(self.record(examples, mono=True)) if mono else None,
        )
        return lambda taps: listener.to_file(self.record(taps, mono=mono), "take")


class VariedStudio(Studio):
    """No two steps are alike, and each foot has one recording that the calibration never heard."""

    def step(self, foot: Foot) -> NDArray[np.float64]:
        sound = super().step(foot)
        moments = np.arange(0, len(sound), self.random.uniform(1 - PITCH, 1 + PITCH))
        sound = np.interp(moments, np.arange(len(sound)), sound)
        sound *= self._wavering(np.linspace(0, 1, len(sound)))
        spectrum = np.fft.rfft(sound, RATE // 2)
        spectrum *= self._wavering(np.linspace(0, 1, len(spectrum)) ** 0.3)
        return np.fft.irfft(spectrum)[: len(sound)]

    def _wavering(self, places: NDArray[np.float64]) -> NDArray[np.float64]:
        """A random gain that changes smoothly from place 0 to place 1."""
        decibels = [self.random.gauss(0, WAVER_DB) for _ in range(6)]
        return 10 ** (np.interp(places, np.linspace(0, 1, 6), decibels) / 20)

    def listener(self, dialect: Dialect, *, mono: bool) -> Callable[[list[Tap]], Transcript]:
        every = self.sounds
        self.sounds = {foot: sounds[:-1] or sounds for foot, sounds in every.items()}
        hear = super().listener(dialect, mono=mono)
        self.sounds = every
        return hear


def main(
    deviations: str, hits: str, count: int, glossary: str | None, canon_messages: bool
) -> None:
    dialect = dialect_of(Glossary.load(glossary) if glossary else None)
    hear = Listener(dialect).to_taps
    report = partial(error_rate, CANON if canon_messages else dialect)
    report("30 ms jitter, 1% missed, 1% extra", count, jitter(30), hear, slips=0.01)
    report("45 ms jitter, 1% missed, 1% extra", count, jitter(45), hear, slips=0.01)
    report("drummers' errors, 1% missed, 1% extra", count, drummers(deviations), hear, slips=0.01)
    report(
        "30 ms jitter, 1% missed, 1% extra, loose pauses",
        count,
        jitter(30),
        hear,
        slips=0.01,
        pauses=0.25,
    )
    pairs = sorted({path.name.partition("_")[0] for path in Path(hits).glob("*_L*.wav")})
    with TemporaryDirectory() as folder:
        for name, studio, mono in (
            ("stereo", Studio, False),
            ("mono, calibrated", Studio, True),
            ("mono, calibrated, varied steps", VariedStudio, True),
        ):
            for pair in pairs:
                hear_audio = studio(Path(hits), pair, Path(folder)).listener(dialect, mono=mono)
                report(f"{name}, {pair}", count // 5, jitter(20), hear_audio)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("deviations")
    parser.add_argument("hits")
    parser.add_argument("count", nargs="?", type=int, default=300)
    parser.add_argument("--glossary")
    parser.add_argument("--canon-messages", action="store_true")
    main(**vars(parser.parse_args()))
