"""Finds the taps in analysed audio, and which foot made each."""

from collections.abc import Iterator

import numpy as np

from tiptap.listening import timbres
from tiptap.listening.onsets import is_percussive, onsets, peaks, usual_height
from tiptap.listening.search import Heard
from tiptap.listening.spectra import Spectra
from tiptap.listening.timbres import Timbres
from tiptap.listening.word_graph import ANY_FOOT
from tiptap.rhythm.timeline import FEET
from tiptap.rhythm.voices import Samples

# With less of the power than this in one channel only, the file is mono in all but name.
_STEREO = 0.25
_LEAK = 0.4
# Where the foot is certain, a tap this many times softer than usual is still surely a tap.
_SURE = 1.8
_TOGETHER = 0.09


def hearings(spectra: Spectra, calibration: Timbres | None) -> Iterator[list[Heard]]:
    """The ways to hear the audio, surest first: by channel, by timbre, and with feet unknown."""
    if not is_percussive(spectra):
        return
    ours = calibration is None and timbres.sounds_like_ours(spectra)
    known = timbres.own_timbres() if ours else calibration
    if spectra.apart > _STEREO:
        yield _by_curves(spectra.sides, spectra, ours, sureness=_SURE)
    if known and known.distinct:
        yield _by_curves(
            timbres.foot_curves(spectra, known), spectra, ours, sureness=_SURE if ours else 1.0
        )
    elif spectra.apart < 0.9 or not spectra.sides.max(axis=0).min() > 0.1 * spectra.sides.max():
        found = timbres.all_onsets(spectra, _TOGETHER)
        yield [Heard(onset.time, ANY_FOOT, None, _SURE * onset.strength) for onset in found]


def _by_curves(curves: Samples, spectra: Spectra, ours: bool, sureness: float) -> list[Heard]:
    """Taps from a curve for each foot. `sureness` scales how strong a weak peak is taken to be."""
    heights = [curve[peaks(curve, spectra, 0.15)] for curve in curves.T]
    usual = [usual_height(each) if len(each) else 0.0 for each in heights]
    heard = []
    for foot, curve, height in zip(FEET, curves.T, usual, strict=True):
        # A foot that is never used still has peaks: the other's, leaking through.
        found = onsets(np.ascontiguousarray(curve), spectra, usual=max(height, _LEAK * max(usual)))
        stomps = timbres.own_stomps(spectra, found) if ours else [None] * len(found)
        heard += [
            Heard(o.time, foot, stomp, sureness * o.strength)
            for o, stomp in zip(found, stomps, strict=True)
        ]
    return heard
