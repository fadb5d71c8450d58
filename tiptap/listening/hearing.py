"""Finds the taps in analysed audio, and which foot made each."""

from collections.abc import Iterator
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from tiptap.listening import strays, timbres
from tiptap.listening.footfalls import landings
from tiptap.listening.onsets import SAME_FOOT, Onset, lingering, onsets, peaks, usual_height
from tiptap.listening.search import Heard
from tiptap.listening.sounds import Sounds, sounds_in
from tiptap.listening.spectra import Spectra
from tiptap.listening.strays import Verdicts
from tiptap.listening.stretches import Hearing, Other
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
# Added to a tap's chance, so that a doubtful one can still complete a word.
_BENEFIT_OF_DOUBT = 0.45
# Taps are odd if this share of them never dies away.
_RINGING = 0.15
# A recording is noisy with more other sounds than this for each tap.
_NOISY = 0.15
# In a quiet room, so many per cent of the time are below this share of the loud moments.
_SILENT_PERCENT, _SILENT = 30, 0.04
# A few words have at least so many sounds.
_FEW_WORDS = 10


def hearings(spectra: Spectra, calibration: Timbres | None) -> Iterator[Hearing]:
    """The ways to hear the audio, surest first: by channel, by timbre, and with feet unknown."""
    clipped = [spectra.seconds(frame) for frame in np.flatnonzero(spectra.clipped).tolist()]
    sounds = sounds_in(spectra)
    if len(sounds.frames) >= 2:
        ours = not calibration and (strays.are_ours(sounds) or timbres.sounds_like_ours(spectra))
        usable = calibration if calibration and calibration.distinct else None
        known = timbres.own_timbres() if ours else usable
        for verdicts in _verdicts(sounds, known, ours, spectra.hop):
            others = _others(spectra, sounds, verdicts)
            odd = not ours and (
                verdicts.unfamiliar or _ring_on(spectra, sounds.frames[verdicts.taps])
            )
            # Another sound can be taken out of a timbre that we know, but not out of a channel.
            noisy = ours and not clipped and len(others) > _NOISY * verdicts.taps.sum()
            cleaned = strays.without_strays(spectra, sounds, verdicts, ours=ours)
            for taps in _taps(cleaned, known, ours, by_channel=not noisy):
                weakened = _weakened(taps, spectra, sounds, verdicts)
                yield Hearing(weakened, others, clipped, certain=ours, odd=odd)
            # A long recording has no room for a third copy.
            del cleaned
        if not ours and _are_many_in_silence(spectra, sounds):
            # Steps on sand or snow are too unlike each other to pass for taps, but may still fit.
            for taps in _taps(spectra, known, ours, by_channel=True):
                yield Hearing(taps, clipped=clipped, odd=True)
    # Even audio with no taps to be heard may be clipped.
    yield Hearing([], clipped=clipped)


def _verdicts(sounds: Sounds, known: Timbres | None, ours: bool, hop: float) -> Iterator[Verdicts]:
    """The ways to tell which of the sounds are taps."""
    if not ours and (sounds.sidedness[sounds.prominent] > _STEREO).sum() >= 2:
        yield strays.by_channel(sounds, hop)
    elif not known:
        yield strays.by_recurrence(sounds, hop)
    if known:
        yield strays.by_timbre(sounds, known.examples, hop, learn=not ours)


def _are_many_in_silence(spectra: Spectra, sounds: Sounds) -> bool:
    """Whether there are sounds enough for a few words, with no music or talk between them."""
    between, loud = np.percentile(spectra.level, (_SILENT_PERCENT, 99))
    return bool(sounds.prominent.sum() >= _FEW_WORDS and between < _SILENT * loud)


def _ring_on(spectra: Spectra, frames: NDArray[np.intp]) -> bool:
    return bool((lingering(spectra, frames) > _DIED_AWAY).sum() >= _RINGING * len(frames))


def _others(spectra: Spectra, sounds: Sounds, verdicts: Verdicts) -> list[Other]:
    other = sounds.prominent & ~verdicts.taps
    times = map(spectra.seconds, sounds.frames[other].tolist())
    return list(map(Other, times, verdicts.loudness[other].tolist()))


def _weakened(
    taps: list[Heard], spectra: Spectra, sounds: Sounds, verdicts: Verdicts
) -> list[Heard]:
    """The taps, each the weaker the likelier it is to be some other sound."""
    frames = np.rint([(tap.time / spectra.hop) + 1 for tap in taps]).astype(np.intp)
    shares = np.minimum(verdicts.chances[sounds.nearest(frames)] + _BENEFIT_OF_DOUBT, 1)
    return [
        tap._replace(strength=min(tap.strength, 1) * share)
        for tap, share in zip(taps, shares.tolist(), strict=True)
    ]


def _taps(
    spectra: Spectra, known: Timbres | None, ours: bool, *, by_channel: bool
) -> Iterator[list[Heard]]:
    found = timbres.all_onsets(spectra, _TOGETHER)
    if not _sounds_like_tapping(spectra, found, ours):
        return
    apart = _apart(spectra, found)
    softer, louder = sorted(spectra.sides.max(axis=0))
    one_sided = softer <= _DEAD_CHANNEL * louder
    # One microphone in a stereo file would make every tap the same foot's.
    if by_channel and apart > _STEREO and not (one_sided and known):
        curves = _without_leaks(spectra)
        yield _by_curves(curves, spectra, ours, sureness=_SURE, softest=_SOFTEST_CHANNEL)
    if known and known.footfalls:
        yield landings(spectra, known.footfalls)
    elif known:
        curves = timbres.foot_curves(spectra, known)
        yield _by_curves(curves, spectra, ours, sureness=_SURE, softest=_SOFTEST_TIMBRE)
    elif apart < _WIDE_STEREO or one_sided:
        yield [Heard(onset.time, ANY_FOOT, None, _SURE * onset.strength) for onset in found]


def _sounds_like_tapping(spectra: Spectra, found: list[Onset], ours: bool) -> bool:
    """Taps are a few sounds that die away; speech, noise and most music are not."""
    if len(found) < 2:
        return False
    if ours:
        return True
    sameness = timbres.sameness(spectra, found)
    if np.median(lingering(spectra, np.array([onset.frame for onset in found]))) > _DIED_AWAY:
        return sameness > _SAME_SOUNDS
    return len(found) <= _TOO_FEW_TO_RECUR or sameness > _TUNE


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
