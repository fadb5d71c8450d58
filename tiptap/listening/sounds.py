"""Lists every sound that begins in a recording, tap or not, and compares them by timbre."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiptap.listening.onsets import peaks, usual_height
from tiptap.listening.spectra import Spectra
from tiptap.listening.timbres import pooled
from tiptap.rhythm.voices import Samples

# Peaks nearer than so many seconds are one sound.
_APART = 0.07
# Peaks are judged from this share of the usual, and from so many times the noise.
_FAINT, _ABOVE_NOISE = 0.03, 2.5
# In frames: a sound's attack, the reach of a slow one, and the reach of an echo.
_ATTACK, _SLOW_ATTACK, _ECHO = 2, 7, 25
_PROMINENT = 0.7
_ROUNDS = 25
_MOST_COMPARED = 400
# Cosines between timbres. Below the first they have nothing in common, and above the second
# they are the same sound again.
_UNRELATED, _SAME = 0.8, 0.93


class Sounds(NamedTuple):
    """One entry for each sound, in order of time. The last three are shares, from 0 to 1.

    `shapes` are rises by band, of length 1. `sidedness` is how much of a sound is in one channel
    only, `sharpness` how much of it comes at once, and `prominence` is low for an echo.
    """

    frames: NDArray[np.intp]
    heights: Samples
    shapes: Samples
    on_left: NDArray[np.bool_]
    sidedness: Samples
    sharpness: Samples
    prominence: Samples

    @property
    def prominent(self) -> NDArray[np.bool_]:
        """Which are sounds in their own right, and not the echo or the heel of a louder one."""
        return self.prominence > _PROMINENT

    def nearest(self, frames: NDArray[np.intp]) -> NDArray[np.intp]:
        """The index of the sound that is nearest to each of these frames."""
        return np.searchsorted((self.frames[1:] + self.frames[:-1]) / 2, frames)


def sounds_in(spectra: Spectra) -> Sounds:
    curve = spectra.rises
    frames = np.array(peaks(curve, spectra, _APART, _ABOVE_NOISE), np.intp)
    if len(frames):
        frames = frames[curve[frames] > _FAINT * usual_height(curve[frames])]

    def around(values: Samples, reach: int) -> Samples:
        return values.take(frames[:, None] + np.arange(-reach, reach + 1), axis=0, mode="clip")

    sides = (around(spectra.sides, _ATTACK) ** 2).sum(axis=1)
    attack, slow = ((around(curve, reach) ** 2).sum(axis=1) for reach in (_ATTACK, _SLOW_ATTACK))
    return Sounds(
        frames,
        curve[frames],
        _unit(pooled(spectra, frames)),
        sides[:, 0] > sides[:, 1],
        around(spectra.apart, _ATTACK).sum(axis=1) / (sides.sum(axis=1) + 1e-20),
        attack / slow,
        curve[frames] / around(curve, _ECHO).max(axis=1),
    )


def nearest_mix(rises: Samples, examples: Samples) -> Samples:
    """For each row of rises by band, the sum of parts of the examples that is nearest to it."""
    examples = _unit(examples)
    overlap, alike = examples @ examples.T, rises @ examples.T
    # Starting from the nearest examples saves most of the rounds.
    weights = _unit(alike) ** 8 + 1e-9
    for _ in range(_ROUNDS):
        weights *= alike / (weights @ overlap + 1e-20)
    return np.asarray(weights @ examples, np.float32)


def unlikeness(shapes: Samples, examples: Samples) -> Samples:
    """How much of each shape no mix of the examples explains, from 0 to 1."""
    cosines = (shapes * _unit(nearest_mix(shapes, examples))).sum(axis=1)
    return np.asarray(np.sqrt(np.maximum(1 - cosines**2, 0)), np.float32)


def typical(sounds: Sounds, weights: Samples, count: int, *, recurring: bool = False) -> Samples:
    """Up to `count` shapes that best stand for the sounds, each counted by its weight."""
    chosen = np.flatnonzero(weights > 0.05 * weights.max())
    chosen = chosen[:: len(chosen) // _MOST_COMPARED + 1]
    shapes, weights = sounds.shapes[chosen], weights[chosen]
    cosines = shapes @ shapes.T
    alike = ((cosines - _UNRELATED) / (1 - _UNRELATED)).clip(0)
    if recurring:
        elsewhere = np.abs(sounds.frames[chosen, None] - sounds.frames[chosen]) > _ECHO
        alike *= ((cosines > _SAME) & elsewhere).any(axis=1)[:, None]
    covered, picked = np.zeros(len(chosen)), []
    for _ in range(count):
        gains = np.maximum(alike - covered, 0) @ weights * weights**0.25
        if not gains.any():
            break
        picked.append(gains.argmax())
        covered = np.maximum(covered, alike[picked[-1]])
    return shapes[picked]


def _unit(rows: Samples) -> Samples:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-20), np.float32)
