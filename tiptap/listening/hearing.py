"""Finds the taps in analysed audio, and which foot made each."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from tiptap.listening import timbres
from tiptap.listening.onsets import SAME_FOOT, Onset, lingering, onsets, peaks, usual_height
from tiptap.listening.search import Heard
from tiptap.listening.spectra import Spectra
from tiptap.listening.timbres import Timbres
from tiptap.listening.word_graph import ANY_FOOT
from tiptap.rhythm.timeline import FEET
from tiptap.rhythm.voices import Samples

# With less of the rises than this in one channel only, the file is mono in all but name.
_STEREO = 0.25
# With more than this, the channels are the feet or nothing is, unless one channel is all but dead.
_WIDE_STEREO, _DEAD_CHANNEL = 0.9, 0.03
# A foot that is never used still has peaks. So a foot is taken to be at least this share as loud
# as the other: where channels part them, and where timbre does, which leaks more.
_SOFTEST_CHANNEL, _SOFTEST_TIMBRE = 0.2, 0.4
# Where the foot is certain, a tap this many times softer than usual is still surely a tap.
_SURE = 1.8
# A person taps less evenly than we do. This power narrows the spread, but lifts leaks as well.
_UNEVEN_FORCE = 0.8
# Seconds within which two feet make one sound.
_TOGETHER = 0.09
# A tap leaks into the other channel within these frames of it, at no more than this share.
_LEAK_FRAMES, _LOUDEST_LEAK = (-3, 11), 0.62
# Where no lone tap shows how loud the other foot is, only a leak below this share is sure.
_PLAIN_LEAK = 0.4
# A peak up to this many times the usual leak is still a leak.
_LEAK_SPREAD = 2.0
# A tap dies away to this share of its loudness.
_DIED_AWAY = 0.3
# Sounds less alike than the first are a tune. Those more alike than the second may ring on.
_TUNE, _SAME_SOUNDS = 0.85, 0.93
# So few onsets may be left, right and both, once each.
_TOO_FEW_TO_RECUR = 3


def hearings(spectra: Spectra, calibration: Timbres | None) -> Iterator[list[Heard]]:
    """The ways to hear the audio, surest first: by channel, by timbre, and with feet unknown."""
    found = timbres.all_onsets(spectra, _TOGETHER)
    ours = calibration is None and timbres.sounds_like_ours(spectra)
    if not _sounds_like_tapping(spectra, found, ours):
        return
    known = timbres.own_timbres() if ours else calibration
    apart = _apart(spectra, found)
    softer, louder = sorted(spectra.sides.max(axis=0))
    one_sided = softer <= _DEAD_CHANNEL * louder
    # One microphone in a stereo file would make every tap the same foot's.
    if apart > _STEREO and not (one_sided and known and known.distinct):
        curves = _without_leaks(spectra)
        yield _by_curves(curves, spectra, ours, sureness=_SURE, softest=_SOFTEST_CHANNEL)
    if known and known.distinct:
        curves = timbres.foot_curves(spectra, known) ** (1.0 if ours else _UNEVEN_FORCE)
        sureness = _SURE if ours else 1.0
        yield _by_curves(curves, spectra, ours, sureness=sureness, softest=_SOFTEST_TIMBRE)
    elif apart < _WIDE_STEREO or one_sided:
        yield [Heard(onset.time, ANY_FOOT, None, _SURE * onset.strength) for onset in found]


def _sounds_like_tapping(spectra: Spectra, found: list[Onset], ours: bool) -> bool:
    """Taps are a few sounds that die away; speech, noise and most music are not."""
    if len(found) < 2:
        return False
    sameness = timbres.sameness(spectra, found)
    if np.median(lingering(spectra, found)) > _DIED_AWAY:
        return sameness > _SAME_SOUNDS
    return ours or len(found) <= _TOO_FEW_TO_RECUR or sameness > _TUNE


def _apart(spectra: Spectra, found: list[Onset]) -> float:
    """The share of the onsets' power that is in one channel only."""
    frames = [onset.frame for onset in found]
    return float(spectra.apart[frames].sum() / ((spectra.sides[frames] ** 2).sum() or 1))


def _without_leaks(spectra: Spectra) -> Samples:
    """The channels' curves, less the crosstalk that comes late or by way of the walls."""
    curves = spectra.sides.copy()
    found = [onsets(np.ascontiguousarray(curve), spectra) for curve in curves.T]
    for side, other in ((0, 1), (1, 0)):
        for span in _leaks(found[side], found[other], spectra.sides[:, other]):
            curves[span, other] = 0
    return curves


def _leaks(taps: list[Onset], others: list[Onset], other_curve: Samples) -> list[slice]:
    """The frames in which the other channel holds only a leak of these taps."""
    early, late = _LEAK_FRAMES
    spans = [slice(max(tap.frame + early, 0), tap.frame + late) for tap in taps]
    heights = np.array([other_curve[span].max() for span in spans])
    shares = heights / [tap.height for tap in taps]
    if not (shares < _LOUDEST_LEAK).any():
        return []
    # A leak follows every tap, whereas the other foot joins only some: the lowest shares show it.
    usual = np.percentile(shares[shares < _LOUDEST_LEAK], 25, method="lower")
    leaking = shares < min(_LEAK_SPREAD * usual, _LOUDEST_LEAK)
    # A soft foot is no leak, if it is about as soft when it taps alone.
    covered = {frame for span in spans for frame in range(span.start, span.stop)}
    faintest = _SOFTEST_CHANNEL / 2 * np.median([tap.height for tap in taps])
    if alone := [o.height for o in others if o.frame not in covered and o.height > faintest]:
        leaking &= heights < _LOUDEST_LEAK * np.median(alone)
    else:
        leaking &= shares < _PLAIN_LEAK
    return list(compress(spans, leaking))


def _by_curves(
    curves: Samples, spectra: Spectra, ours: bool, *, sureness: float, softest: float
) -> list[Heard]:
    """Taps from a curve for each foot. `sureness` scales how strong a weak peak is taken to be."""
    heights = [curve[peaks(curve, spectra, SAME_FOOT)] for curve in curves.T]
    usual = [usual_height(each) if len(each) else 0.0 for each in heights]
    heard = []
    for foot, curve, height in zip(FEET, curves.T, usual, strict=True):
        found = onsets(
            np.ascontiguousarray(curve), spectra, usual=max(height, softest * max(usual))
        )
        stomps = timbres.own_stomps(spectra, found) if ours else [None] * len(found)
        heard += [
            Heard(onset.time, foot, stomp, sureness * onset.strength)
            for onset, stomp in zip(found, stomps, strict=True)
        ]
    return heard
