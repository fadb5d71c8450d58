"""Simulated performances mixed with real sounds, for the benchmark of rooms."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import soundfile
from listening import RATE, Studio
from numpy.typing import NDArray
from performers import jitter, perform, random_sentence

from tiptap.listening.listener import Listener, calibration_from
from tiptap.rhythm import voices
from tiptap.rhythm.audio import mix
from tiptap.rhythm.cues import track_of
from tiptap.rhythm.timeline import FEET, Pace, Tap, timeline_of

Audio = NDArray[Any]

STRAY_SECONDS = 3
PLACES = ("before", "between", "after")


class Take(NamedTuple):
    """`message` is empty where nothing was tapped."""

    condition: str
    name: str
    tapper: "Tapper"
    message: list[list[str]]
    audio: Audio


class Tapper:
    """Plays our own sounds, or a pair of recorded hits. In mono those are calibrated."""

    def __init__(self, studio: Studio | None, *, mono: bool) -> None:
        self.studio, self.mono = studio, mono
        self.name = ("recorded hits, " if studio else "our sounds, ") + (
            "stereo" if not mono else "calibrated mono" if studio else "mono"
        )
        self.listener = Listener()
        if studio and mono:
            examples = [Tap(0.8 * index, FEET[index // 5]) for index in range(10)]
            self.listener = Listener(
                calibration=calibration_from(studio.record(examples, mono=True))
            )

    def play(self, message: list[list[str]], random: Random) -> tuple[Audio, int]:
        """The audio in stereo, and a frame in the silence after the first sentence."""
        timeline = timeline_of(message, Pace(random.uniform(50, 110)))
        first = len(timeline_of(message[:1]).landings)
        if self.studio:
            taps = perform(timeline, random, jitter(20))
            audio = soundfile.read(self.studio.record(taps, mono=False))[0]
            return audio, round((taps[first - 1].time + 1) * RATE)
        audio = np.concatenate(list(mix(track_of(timeline))))[:: voices.RATE // RATE]
        return audio, round((timeline.taps()[first - 1].time + 0.5) * RATE)

    def take(self, condition: str, name: str, message: list[list[str]], audio: Audio) -> Take:
        return Take(condition, name, self, message, audio.mean(axis=1) if self.mono else audio)


def read_clip(path: Path) -> Audio:
    """In stereo at the benchmark's rate, with a peak of 1."""
    audio, rate = soundfile.read(path, always_2d=True)
    audio = audio[:, [0, -1]]
    audio = np.fft.irfft(np.fft.rfft(audio, axis=0), len(audio) * RATE // rate, axis=0)
    return np.asarray(audio / np.abs(audio).max())


def _placed(clip: Audio, peak: float, random: Random) -> Audio:
    """The clip somewhere in the room, up to 10 dB louder on one side."""
    gains = random.sample([1, random.uniform(0.32, 1)], 2)
    sound = clip.mean(axis=1)
    return np.outer(sound * peak / np.abs(sound).max(), gains)


def _message(random: Random, sentences: int) -> list[list[str]]:
    return [random_sentence(random) for _ in range(sentences)]


def _silence(seconds: float) -> Audio:
    return np.zeros((round(seconds * RATE), 2))


def beside(path: Path, tapper: Tapper) -> Iterator[Take]:
    """A message alone, and then with the clip's first seconds before, within or after it."""
    random = Random(f"beside {path.name} {tapper.name}")
    place = random.choice(PLACES)
    message = _message(random, 2 if place == "between" else random.choice((1, 2)))
    audio, pause = tapper.play(message, random)
    yield tapper.take("no other sound", path.name, message, audio)
    clip = read_clip(path)
    clip = clip[np.argmax(np.abs(clip).max(axis=1) > 0.05) :][: STRAY_SECONDS * RATE]
    loudness = random.choice((1, random.uniform(0.25, 1)))
    stray = _placed(clip, loudness * np.abs(audio).max(), random)
    gap = _silence(random.uniform(0, 3))
    parts = {
        "before": [_silence(0.5), stray, gap, audio],
        "between": [audio[:pause], stray, audio[pause:]],
        "after": [audio, gap, stray, _silence(0.5)],
    }
    name = f"{path.name} {place}"
    yield tapper.take("beside a stray sound", name, message, np.concatenate(parts[place]))


def over(path: Path, tapper: Tapper) -> Iterator[Take]:
    """A message with the clip repeated underneath, 6 to 20 dB softer."""
    random = Random(f"over {path.name} {tapper.name}")
    message = _message(random, 2)
    audio = np.concatenate([_silence(2), tapper.play(message, random)[0], _silence(2)])
    decibels = random.uniform(6, 20)
    clip = _placed(read_clip(path), 10 ** (-decibels / 20) * np.abs(audio).max(), random)
    audio += np.resize(clip, audio.shape)
    yield tapper.take(f"over {path.parent.name}", f"{path.name} -{decibels:.0f} dB", message, audio)


def alone(path: Path, tapper: Tapper) -> Iterator[Take]:
    audio = np.concatenate([_silence(0.5), 0.7 * read_clip(path), _silence(0.5)])
    yield tapper.take("other audio alone", path.name, [], audio)


def clipped(decibels: int, number: int, tapper: Tapper) -> Iterator[Take]:
    random = Random(f"clipped {decibels} {number} {tapper.name}")
    message = _message(random, 2)
    take = tapper.take("clipped", f"{decibels} dB", message, tapper.play(message, random)[0])
    yield take._replace(audio=(take.audio * 10 ** (decibels / 20)).clip(-1, 1))
