"""Tells the feet apart by their sound: ours unaided, and others after a calibration."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiptap.language.notes import TipTapError
from tiptap.listening.footfalls import Footfalls, learned, recorded_steps
from tiptap.listening.onsets import Onset, onsets
from tiptap.listening.spectra import Spectra, analyse
from tiptap.rhythm.voices import RATE, Samples, mono_voice

_MOST_EXAMPLES = 8
_MOST_COMPARED = 200
# The frames around an onset that make up its sound.
_POOL = (-2, -1, 0, 1, 2)
# In seconds: the least time between a calibration's steps, and the most between one step's sounds.
_EXAMPLES_APART, _LONGEST_STEP = 0.2, 0.3
# The frames of a recorded step at which its attack, its body and its tail begin.
_SPANS = (0, 9, 18)
_ROUNDS = 40
# Bands quieter than this share of the mean are mostly noise.
_FLOOR = 0.02
_CHUNK = 20_000
# The cosine between a sound and its nearest mix of our own, above which it is ours.
_OURS = 0.97
# The feet are distinct above the first contrast, though one foot's steps can reach the second.
_DISTINCT, _BEYOND_CHANCE = 1.5, 2.7
# Steps are taken to vary by at least this much, even if they are copies.
_LEAST_SPREAD = 0.07
# A tap is a stomp if it holds this much of our stomps for each part of our toes.
_STOMP_SHARE = 0.3


class Timbres(NamedTuple):
    """Examples of taps as rises by band, each with its foot (0 left, 1 right)."""

    examples: Samples
    feet: tuple[int, ...]
    distinct: bool = True
    footfalls: Footfalls | None = None


def rises_at(spectra: Spectra, found: list[Onset]) -> Samples:
    return pooled(spectra, np.array([onset.frame for onset in found], int))


def pooled(spectra: Spectra, frames: NDArray[np.intp]) -> Samples:
    """The rises around these frames. One frame's shape depends on where in it the tap fell."""
    power = sum(spectra.bands_at(frames + offset) ** 2 for offset in _POOL)
    return np.asarray(np.sqrt(power), np.float32)


def all_onsets(spectra: Spectra, apart: float) -> list[Onset]:
    return onsets(spectra.rises, spectra, apart=apart)


@cache
def own_timbres() -> Timbres:
    """Our two toes, then our two stomps."""
    examples = []
    for name in ("left", "right", "left stomp", "right stomp"):
        sound = mono_voice(name, RATE // 2)
        spectra = analyse([np.column_stack([sound, sound])], RATE // 2)
        examples.append(rises_at(spectra, all_onsets(spectra, 1))[0])
    return Timbres(np.array(examples), (0, 1, 0, 1))


def sounds_like_ours(spectra: Spectra) -> bool:
    rises = rises_at(spectra, all_onsets(spectra, 0.08)[:500])
    examples = own_timbres().examples
    fitted = _weights(rises, examples) @ examples
    return len(rises) > 0 and bool(np.median((_unit(rises) * _unit(fitted)).sum(axis=1)) > _OURS)


def sameness(spectra: Spectra, found: list[Onset]) -> float:
    """How nearly the onsets are two sounds or both together, up to 1. A tune has many more."""
    shapes = _unit(rises_at(spectra, found[:_MOST_COMPARED]))
    alike = shapes @ shapes.T
    nearest = np.zeros(len(shapes))
    chosen = []
    # Three stand for the rest: a left tap, a right one, and both together.
    for _ in range(min(3, len(shapes) - 1)):
        chosen.append(np.maximum(alike, nearest).sum(axis=1).argmax())
        nearest = np.maximum(alike[chosen[-1]], nearest)
    return float(np.delete(nearest, chosen).mean())


def own_stomps(spectra: Spectra, found: list[Onset]) -> list[bool]:
    """Which of our own taps are stomps."""
    weights = _weights(rises_at(spectra, found), own_timbres().examples)
    return [bool(row[2:].sum() > _STOMP_SHARE * row[:2].sum()) for row in weights]


def calibrated(spectra: Spectra) -> Timbres:
    """Learn the feet from a few left taps and then a few right ones."""
    found = _examples(spectra)
    if len(found) < 4:
        raise TipTapError(
            f"a calibration needs a few left taps and then a few right; {len(found)} were heard"
        )
    steps = recorded_steps(spectra, [onset.frame for onset in found])
    split, contrast = _change_of_foot(steps)
    distinct, alike = contrast > _DISTINCT, contrast < _BEYOND_CHANCE
    rises = rises_at(spectra, found)
    left, right = rises[:split][:_MOST_EXAMPLES], rises[split:][:_MOST_EXAMPLES]
    return Timbres(
        np.concatenate([left, right]),
        (0,) * len(left) + (1,) * len(right),
        distinct,
        learned(steps[:split], steps[split:], spectra, alike=alike) if distinct else None,
    )


def _examples(spectra: Spectra) -> list[Onset]:
    """One onset for each step. A sound that is much too early to be the next step is none."""
    found = all_onsets(spectra, _EXAMPLES_APART)[:_MOST_COMPARED]
    if len(found) < 2:
        return found
    pace = float(np.percentile(np.diff([onset.time for onset in found]), 75))
    apart = np.clip(pace / 2, _EXAMPLES_APART, _LONGEST_STEP)
    return all_onsets(spectra, float(apart))[:_MOST_COMPARED]


def _change_of_foot(steps: Samples) -> tuple[int, float]:
    """How many steps are the left foot's, and the contrast with the rest. Chance gives about 1."""
    shapes = _unit(np.add.reduceat(steps, _SPANS, axis=1).reshape(len(steps), -1) ** 0.2)
    count = len(shapes)

    def contrast(split: int) -> float:
        left, right = np.split(shapes, [split])
        between = np.linalg.norm(left.mean(axis=0) - right.mean(axis=0))
        scatter = sum(((part - part.mean(axis=0)) ** 2).sum() for part in (left, right))
        spread = max(np.sqrt(scatter / (count - 2)), _LEAST_SPREAD)
        # A lopsided split counts for less, since two odd steps of one foot can make one.
        evenness = 4 * len(left) * len(right) / count**2
        return float(between / spread * np.sqrt(count) / 2 * evenness)

    split = max(range(2, count - 1), key=contrast)
    return split, contrast(split)


def foot_curves(spectra: Spectra, timbres: Timbres) -> Samples:
    """Each foot's share of the rise in every frame, as (frame, 2). An example tap gives 1."""
    rises = spectra.rises
    curves = np.zeros((len(rises), 2), np.float32)
    by_foot = np.eye(2, dtype=np.float32)[list(timbres.feet)]
    active = np.flatnonzero(rises > 0.03 * np.percentile(rises, 99.5))
    for start in range(0, len(active), _CHUNK):
        frames = active[start : start + _CHUNK]
        curves[frames] = _weights(pooled(spectra, frames), timbres.examples) @ by_foot
    return curves


def _weights(rises: Samples, examples: Samples) -> Samples:
    """How much of each example is in each rise, by non-negative factorisation of their powers."""
    powers, parts = rises**2 + 1e-20, examples**2 + 1e-20
    # Every band counts alike, however loud it is in the examples.
    scale = parts.mean(axis=0) + _FLOOR * parts.mean()
    powers, parts = powers / scale, parts / scale
    weights = np.ones((len(rises), len(examples)), np.float32)
    for _ in range(_ROUNDS):
        weights *= (powers / (weights @ parts + 1e-20)) @ parts.T / parts.sum(axis=1)
    return weights


def _unit(rows: NDArray[np.floating]) -> Samples:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-20), np.float32)
