"""Tells the taps in a recording from the other sounds of a room.

Evidence is in nats: the logarithm of the odds that a sound is a tap.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiptap.listening.onsets import usual_height
from tiptap.listening.sounds import Sounds, nearest_mix, typical, unlikeness
from tiptap.listening.spectra import Spectra
from tiptap.listening.timbres import own_timbres
from tiptap.rhythm.voices import Samples

# Our own taps are this near to our sounds and this sharp, and are this share of the loud sounds.
_OURS, _OUR_SHARPNESS, _OUR_SHARE = 0.2, 0.85, 0.15
_ABOUT_AS_LOUD = 0.6
# The unlikeness at which timbre gives even odds: so much, and so many times that of most taps,
# up to a limit.
_TOLERANCE, _TIMES_USUAL, _MOST_TOLERANCE = 0.14, 1.5, 0.36
_UNLIKENESS_PER_NAT, _MOST_FOR_TIMBRE = 0.04, 5
# A sound with this share of a tap's sidedness has even odds.
_SIDED, _SIDEDNESS_PER_NAT, _MOST_FOR_SIDE = 0.68, 0.05, 3
# Each doubling of loudness beyond twice a tap's costs this much.
_TOO_LOUD = 3
# What the sounds within about so many seconds add, if they are all taps.
_COMPANY, _COMPANY_SECONDS, _NEIGHBOURS = 4, 0.8, 16
# So many taps that were found become examples, if they have this share of the usual loudness.
_MOST_EXAMPLES, _SOFTEST_EXAMPLE = 8, 0.4
# Feet are seldom more unlike their own calibration than this.
_UNFAMILIAR = 0.23
# A sound with less of a chance than this is not even tried as a tap.
_HOPELESS = 0.1
# The frames on either side of its peak that belong to a tap, and to one of ours, which are brief.
_REACH, _OUR_REACH = 16, 4
_CHUNK = 50_000


class Verdicts(NamedTuple):
    """For each sound: the chance that it is a tap, and its loudness where a tap's is 1.

    `taps` marks those that probably are, without their echoes. They are `unfamiliar` if most of
    them are only roughly like the examples that were given.
    """

    chances: Samples
    loudness: Samples
    taps: NDArray[np.bool_]
    unfamiliar: bool = False


def are_ours(sounds: Sounds) -> bool:
    """Whether our own sounds are among these, however many others there are."""
    unlike = unlikeness(sounds.shapes, own_timbres().examples)
    ours = (unlike < _OURS) & (sounds.sharpness > _OUR_SHARPNESS)
    if ours.sum() < 2:
        return False
    loud = sounds.heights > _ABOUT_AS_LOUD * np.median(sounds.heights[ours])
    return bool((ours & loud).sum() > _OUR_SHARE * loud.sum())


def by_timbre(sounds: Sounds, examples: Samples, hop: float, *, learn: bool) -> Verdicts:
    """Judge by examples of the feet. With `learn`, the taps that are found are examples too."""
    verdicts = _judged(sounds, examples, np.zeros_like(sounds.heights), hop, learn=learn)
    rough = unlikeness(sounds.shapes[verdicts.taps], examples) > _UNFAMILIAR
    return verdicts._replace(unfamiliar=bool(2 * rough.sum() > len(rough)))


def by_channel(sounds: Sounds, hop: float) -> Verdicts:
    """Judge by the commonest sharp sound of each channel, and by keeping to one channel."""
    weights = _tap_like(sounds) * sounds.sidedness**3
    feet = [typical(sounds, weights * (sounds.on_left == side), 1) for side in (True, False)]
    usual = np.average(sounds.sidedness, weights=weights * sounds.sidedness**3 + 1e-20)
    evidence = (sounds.sidedness / (usual + 1e-20) - _SIDED) / _SIDEDNESS_PER_NAT
    # Two feet that sound the same are in both channels alike when they land together.
    same = all(map(len, feet)) and unlikeness(*feet)[0] < _TOLERANCE
    evidence = evidence.clip(-_MOST_FOR_SIDE * (1 if same else 3), _MOST_FOR_SIDE)
    return _judged(sounds, np.concatenate(feet), evidence.astype(np.float32), hop, learn=True)


def by_recurrence(sounds: Sounds, hop: float) -> Verdicts:
    """Judge by the two commonest sharp sounds."""
    feet = typical(sounds, _tap_like(sounds), 2)
    return _judged(sounds, feet, np.zeros_like(sounds.heights), hop, learn=True)


def without_strays(spectra: Spectra, sounds: Sounds, verdicts: Verdicts, *, ours: bool) -> Spectra:
    """The same audio, in which nothing rises where a sound is surely no tap."""
    frames = np.arange(len(spectra.level))
    nearest = sounds.nearest(frames)
    reach = _OUR_REACH if ours else _REACH
    kept = (verdicts.chances[nearest] > _HOPELESS) & (abs(frames - sounds.frames[nearest]) <= reach)
    bands = spectra.bands.copy() if ours else spectra.bands
    if ours:
        # What sounds along with one of our taps would otherwise pass for the other foot.
        for chunk in np.array_split(np.flatnonzero(kept), len(kept) // _CHUNK + 1):
            bands[chunk] = np.minimum(
                bands[chunk], nearest_mix(bands[chunk], own_timbres().examples)
            )
    return spectra._replace(
        sides=spectra.sides * kept[:, None],
        bands=bands,
        apart=spectra.apart * kept,
        muted=spectra.muted | ~kept,
    )


def _tap_like(sounds: Sounds) -> Samples:
    loudness = np.minimum(sounds.heights / usual_height(sounds.heights), 1)
    return np.asarray(loudness * (sounds.sharpness * sounds.prominence) ** 2, np.float32)


def _judged(
    sounds: Sounds, examples: Samples, evidence: Samples, hop: float, *, learn: bool
) -> Verdicts:
    """A lenient first look finds the plain taps, which show how strict the second can be."""
    unlike = unlikeness(sounds.shapes, examples)
    chances = _in_company(sounds, evidence + _timbre(unlike, _MOST_TOLERANCE), hop)
    plain = (chances > 0.5) & sounds.prominent & (_loudness(sounds, chances) > _SOFTEST_EXAMPLE)
    if plain.any():
        nearest = unlike
        if learn:
            found = typical(sounds, plain * chances, _MOST_EXAMPLES, recurring=True)
            nearest = unlikeness(sounds.shapes, np.concatenate([examples, found]))
        usual = float(np.percentile(unlike[plain], 75))
        tolerance = min(_TOLERANCE + _TIMES_USUAL * usual, _MOST_TOLERANCE)
        excess = np.log2(np.maximum(_loudness(sounds, chances) / 2, 1))
        chances = _in_company(
            sounds, evidence + _timbre(nearest, tolerance) - _TOO_LOUD * excess, hop
        )
    return Verdicts(chances, _loudness(sounds, chances), (chances > 0.5) & sounds.prominent)


def _timbre(unlike: Samples, tolerance: float) -> Samples:
    return np.minimum((tolerance - unlike) / _UNLIKENESS_PER_NAT, _MOST_FOR_TIMBRE)


def _in_company(sounds: Sounds, evidence: Samples, hop: float) -> Samples:
    """The chances, which are better for a sound among taps, and worse for one in a din."""
    chances = _chances(evidence)
    weights = (np.minimum(_loudness(sounds, chances), 1) * sounds.prominence) ** 2
    # The total starts above 0, so that one faint neighbour decides nothing.
    votes, total = np.zeros_like(chances), np.full_like(chances, 0.3)
    for step in range(1, _NEIGHBOURS):
        earlier, later = slice(-step), slice(step, None)
        seconds = (sounds.frames[later] - sounds.frames[earlier]) * hop
        near = np.exp(-((seconds / _COMPANY_SECONDS) ** 2) / 2)
        for here, there in ((earlier, later), (later, earlier)):
            votes[here] += near * weights[there] * (2 * chances[there] - 1)
            total[here] += near * weights[there]
    return _chances(evidence + _COMPANY * votes / total)


def _chances(evidence: Samples) -> Samples:
    return np.asarray((1 + np.tanh(evidence / 2)) / 2, np.float32)


def _loudness(sounds: Sounds, chances: Samples) -> Samples:
    taps = sounds.heights[(chances > 0.5) & sounds.prominent]
    return sounds.heights / usual_height(taps if len(taps) else sounds.heights)
