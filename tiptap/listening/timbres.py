"""Tells the feet apart by their sound: ours unaided, and others after a calibration."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tiptap.language.notes import TipTapError
from tiptap.listening.onsets import Onset, onsets
from tiptap.listening.spectra import Spectra, analyse
from tiptap.rhythm.voices import RATE, Samples, mono_voice

_MOST_EXAMPLES = 8
_ROUNDS = 40
# Bands quieter than this share of the mean are mostly noise.
_FLOOR = 0.02
_CHUNK = 20_000
# The cosine between a sound and its nearest mix of our own, above which it is ours.
_OURS = 0.97
_SURELY_DISTINCT = 1.3


class Timbres(NamedTuple):
    """Examples of taps as rises by band, each with its foot (0 left, 1 right)."""

    examples: Samples
    feet: tuple[int, ...]
    distinct: bool = True


def rises_at(spectra: Spectra, found: list[Onset]) -> Samples:
    return spectra.bands[[onset.frame for onset in found]]


def all_onsets(spectra: Spectra, apart: float) -> list[Onset]:
    return onsets(np.linalg.norm(spectra.bands, axis=1), spectra, apart=apart)


@cache
def own_timbres() -> Timbres:
    """Our two toes, then our two stomps."""
    examples = []
    for name in ("left", "right", "left stomp", "right stomp"):
        sound = mono_voice(name, RATE // 2)
        spectra = analyse([np.column_stack([sound, sound])], RATE // 2)
        examples.append(spectra.bands[np.linalg.norm(spectra.bands, axis=1).argmax()])
    return Timbres(np.array(examples), (0, 1, 0, 1))


def sounds_like_ours(spectra: Spectra) -> bool:
    rises = rises_at(spectra, all_onsets(spectra, 0.08)[:500])
    examples = own_timbres().examples
    fitted = _weights(rises, examples) @ examples
    return len(rises) > 0 and bool(np.median((_unit(rises) * _unit(fitted)).sum(axis=1)) > _OURS)


def own_stomps(spectra: Spectra, found: list[Onset]) -> list[bool]:
    """Which of our own taps are stomps."""
    weights = _weights(rises_at(spectra, found), own_timbres().examples)
    return [bool(row[2:].sum() > 0.3 * row[:2].sum()) for row in weights]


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
    distinct = between > max(_SURELY_DISTINCT * np.sqrt(scatter(split) / (len(shapes) - 2)), 0.08)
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
        curves[frames] = _weights(spectra.bands[frames], timbres.examples) @ by_foot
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
