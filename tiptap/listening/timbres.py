"""Tells the feet apart by their sound: ours unaided, and others after a calibration."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiptap.language.notes import TipTapError
from tiptap.listening.onsets import Onset, onsets
from tiptap.listening.spectra import Spectra, analyse
from tiptap.rhythm.voices import RATE, Samples, mono_voice

_MOST_EXAMPLES = 8
_MOST_COMPARED = 200
# The frames around an onset that make up its sound.
_POOL = (-2, -1, 0, 1, 2)
_ROUNDS = 40
# Bands quieter than this share of the mean are mostly noise.
_FLOOR = 0.02
_CHUNK = 20_000
# The cosine between a sound and its nearest mix of our own, above which it is ours.
_OURS = 0.97
# The feet are distinct if their sounds lie this many spreads apart, and at least this far.
_SURELY_DISTINCT, _LEAST_DISTANCE = 1.3, 0.08
# A tap is a stomp if it holds this much of our stomps for each part of our toes.
_STOMP_SHARE = 0.3


class Timbres(NamedTuple):
    """Examples of taps as rises by band, each with its foot (0 left, 1 right)."""

    examples: Samples
    feet: tuple[int, ...]
    distinct: bool = True


def rises_at(spectra: Spectra, found: list[Onset]) -> Samples:
    return _pooled(spectra, np.array([onset.frame for onset in found], int))


def _pooled(spectra: Spectra, frames: NDArray[np.intp]) -> Samples:
    """The rises around these frames. One frame's shape depends on where in it the tap fell."""
    last = len(spectra.bands) - 1
    power = sum(spectra.bands[(frames + offset).clip(0, last)] ** 2 for offset in _POOL)
    return np.asarray(np.sqrt(power), np.float32)


def all_onsets(spectra: Spectra, apart: float) -> list[Onset]:
    return onsets(np.linalg.norm(spectra.bands, axis=1), spectra, apart=apart)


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
    rises = rises_at(spectra, all_onsets(spectra, 0.2)[:200])
    if len(rises) < 4:
        raise TipTapError(
            f"a calibration needs a few left taps and then a few right; {len(rises)} were heard"
        )
    shapes = _unit(np.sqrt(rises))

    def scatter(split: int) -> float:
        return float(
            sum(((part - part.mean(axis=0)) ** 2).sum() for part in np.split(shapes, [split]))
        )

    split = min(range(2, len(shapes) - 1), key=scatter)
    between = np.linalg.norm(shapes[:split].mean(axis=0) - shapes[split:].mean(axis=0))
    distinct = between > max(
        _SURELY_DISTINCT * np.sqrt(scatter(split) / (len(shapes) - 2)), _LEAST_DISTANCE
    )
    left, right = rises[:split][:_MOST_EXAMPLES], rises[split:][:_MOST_EXAMPLES]
    return Timbres(
        np.concatenate([left, right]), (0,) * len(left) + (1,) * len(right), bool(distinct)
    )


def foot_curves(spectra: Spectra, timbres: Timbres) -> Samples:
    """Each foot's share of the rise in every frame, as (frame, 2). An example tap gives 1."""
    rises = np.linalg.norm(spectra.bands, axis=1)
    curves = np.zeros((len(rises), 2), np.float32)
    by_foot = np.eye(2, dtype=np.float32)[list(timbres.feet)]
    active = np.flatnonzero(rises > 0.03 * np.percentile(rises, 99.5))
    for start in range(0, len(active), _CHUNK):
        frames = active[start : start + _CHUNK]
        curves[frames] = _weights(_pooled(spectra, frames), timbres.examples) @ by_foot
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


def _unit(rows: Samples) -> Samples:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-20), np.float32)
