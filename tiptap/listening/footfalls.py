"""Learns how someone's two feet sound over time, and finds where each lands in a recording.

A step may be a heel and then a toe, and the other foot may land on top of it. So no single moment
tells the foot, and a network that has heard the steps in many overlaps judges a stretch at a time.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tiptap.listening.network import Network, trained
from tiptap.listening.onsets import SAME_FOOT, peaks, usual_height
from tiptap.listening.rehearsal import LANDING_FRAME, STEP_FRAMES, rehearsal
from tiptap.listening.search import Heard
from tiptap.listening.spectra import Spectra
from tiptap.rhythm.timeline import FEET
from tiptap.rhythm.voices import Samples

# The frames, counted from a moment, by which that moment is judged.
_CONTEXT = np.array([-22, -16, -12, -9, -6, -4, -2, 0, 2, 4, 6, 8, 11, 14, 18])
# The network hears this many decibels down from the loudest sound nearby.
_RANGE = 45
_BATCH, _CHUNK = 192, 2000
# A step begins at most so many frames before its peak, with a rise of this share of the peak's.
_LONGEST_ROLL, _HEEL = 17, 0.25
_FADE_FRAMES = 8
# Bands quieter than this share of the mean are mostly noise.
_FLOOR = 0.003
# A sound counts for less below the first share of the softer foot, and not at all at the second.
_SOFT, _FAINT = 0.4, 0.1
# Real steps vary more than made-up ones, so the network's log odds are scaled down.
_TRUST = 0.8
# A foot is not heard unless its log odds exceed the least by more than a trace.
_LEAST_ODDS, _TRACE = -5.5, 1.5
# At these strengths, the search prefers taking a tap to ignoring it by about these log odds.
_STRENGTHS, _LOG_ODDS = (0, 0.37, 0.48, 0.6, 0.8, 1), (-2.4, -0.3, 0.7, 2.1, 4.1, 6.8)
_SMOOTHING = np.array([1, 2, 3, 2, 1], np.float32) / 9


class Footfalls(NamedTuple):
    """`colour` is the steps' usual decibels by band. `softer` is one foot's share of the other.

    `alike` says that the feet differed so little that it may have been chance.
    """

    network: Network
    colour: Samples
    softer: float
    alike: bool


def recorded_steps(spectra: Spectra, frames: list[int]) -> Samples:
    """The powers of the steps that peak at these frames, as (step, frame, band)."""
    power = np.pad(_power(spectra.decibels[: frames[-1] + STEP_FRAMES]), ((STEP_FRAMES,), (0,)))
    rises = np.pad(spectra.rises, STEP_FRAMES)
    starts = [_landing(rises, frame + STEP_FRAMES) - LANDING_FRAME for frame in frames]
    steps = []
    for start, following in zip(starts, [*starts[1:], len(power)], strict=True):
        # What was already sounding is the room, or the step before.
        step = power[start : start + STEP_FRAMES] - power[start - 5 : start + 1].max(axis=0)
        left = min(following - start, STEP_FRAMES) - 1 - np.arange(STEP_FRAMES)
        steps.append(step.clip(0) * (left / _FADE_FRAMES).clip(0, 1)[:, None] ** 4)
    return np.array(steps, np.float32)


def _landing(rises: Samples, peak: int) -> int:
    """A foot lands with its first sound, which need not be its loudest."""
    first = peak - _LONGEST_ROLL
    return first + int(np.argmax(rises[first : peak + 1] >= _HEEL * rises[peak])) + 1


def learned(left: Samples, right: Samples, spectra: Spectra, *, alike: bool) -> Footfalls:
    """Learn from each foot's recorded steps. The same steps always give the same result."""
    random = np.random.default_rng(0)
    loudest = np.array([steps.max(axis=1).mean(axis=0) for steps in (left, right)])
    usual = loudest.mean(axis=0)
    colour = 10 * np.log10(usual + _FLOOR * usual.mean() + 1)
    background = _power(np.percentile(spectra.decibels, 20, axis=0))
    decibels, landed = rehearsal((left, right), background, random)

    def lesson() -> tuple[Samples, Samples]:
        frames = random.integers(len(landed), size=_BATCH)
        return _surroundings(decibels, frames, colour), landed[frames]

    powers = loudest.sum(axis=1)
    softer = float(np.sqrt(powers.min() / powers.max()))
    return Footfalls(trained(lesson, random), colour, softer, alike)


def landings(spectra: Spectra, footfalls: Footfalls) -> list[Heard]:
    """The taps in a recording. A foot that only may have landed is left for the search to judge."""
    loudness = _loudness(spectra, footfalls.softer)
    # The curves hold the log odds above the least that count, so that silence is 0.
    curves = np.zeros((len(loudness), 2), np.float32)
    active = np.flatnonzero(loudness)
    for start in range(0, len(active), _CHUNK):
        frames = active[start : start + _CHUNK]
        inputs = _surroundings(spectra.decibels, frames, footfalls.colour)
        odds = _TRUST * footfalls.network.log_odds(inputs)
        curves[frames] = (odds - _LEAST_ODDS).clip(0) * loudness[frames, None]
    heard = []
    reach = round(SAME_FOOT / spectra.hop)
    for foot, rough in zip(FEET, curves.T, strict=True):
        curve = np.convolve(rough, _SMOOTHING, "same")
        frames = np.flatnonzero((curve == _highest(curve, reach, reach)) & (curve > _TRACE))
        heard += [
            _tap(spectra.seconds(frame), foot, float(curve[frame]) + _LEAST_ODDS, footfalls.alike)
            for frame in frames.tolist()
        ]
    return heard


def _tap(time: float, foot: str, log_odds: float, alike: bool) -> Heard:
    strength = float(np.interp(log_odds, _LOG_ODDS, _STRENGTHS))
    doubt = max(_LOG_ODDS[0] - log_odds, 0)
    return Heard(time, foot, None, strength, doubt=doubt, feet_alike=alike)


def _highest(curve: NDArray[np.floating], before: int, after: int) -> Samples:
    """By frame, the curve's highest value from so many frames before to so many after."""
    windows = sliding_window_view(np.pad(curve, (before, after)), before + after + 1)
    return np.asarray(windows.max(axis=1))


def _loudness(spectra: Spectra, softer: float) -> Samples:
    """By frame, from 0 to 1, whether what begins there is loud enough to be a step."""
    rises = spectra.rises
    heights = rises[peaks(rises, spectra, SAME_FOOT)]
    if not len(heights):
        return np.zeros(len(rises), np.float32)
    shares = _highest(rises, LANDING_FRAME, _LONGEST_ROLL) / (softer * usual_height(heights))
    return np.asarray(((shares - _FAINT) / (_SOFT - _FAINT)).clip(0, 1), np.float32)


def _surroundings(
    decibels: Samples | NDArray[np.uint8], frames: NDArray[np.intp], colour: Samples
) -> Samples:
    """The network's inputs for these frames, which are the same however loud the recording is."""
    around = decibels.take(frames[:, None] + _CONTEXT, axis=0, mode="clip") - colour
    inputs = around.reshape(len(frames), -1)
    inputs -= inputs.max(axis=1, keepdims=True)
    return np.asarray(np.maximum(inputs, -_RANGE) * (4 / _RANGE) + 2.5, np.float32)


def _power(decibels: NDArray[np.floating] | NDArray[np.uint8]) -> Samples:
    return np.asarray(10 ** (decibels / 10), np.float32)
