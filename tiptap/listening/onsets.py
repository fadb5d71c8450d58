"""Picks the taps out of a curve of rises."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tiptap.listening.spectra import Spectra
from tiptap.rhythm.voices import Samples

# One foot lands at most every quarter second, so a peak nearer than this is the same tap.
SAME_FOOT = 0.15
_ABOVE_NOISE = 4
_SILENCE = 2e-5
_FAINTEST = 0.15
# Peaks below this share of the second loudest are left by clicks, however many they are.
_MERE_TRACE = 0.03
# A peak within so many seconds of another, and below this share of it, is that one's echo.
_ECHOES = ((0.215, 0.8), (0.32, 0.42))
_DECAY_SECONDS, _LEAD_FRAMES, _ATTACK_FRAMES = 0.45, 30, 4


class Onset(NamedTuple):
    """`strength` is 1 for a tap of the usual loudness."""

    frame: int
    time: float
    height: float
    strength: float


def peaks(
    curve: Samples, spectra: Spectra, apart: float, above_noise: float = _ABOVE_NOISE
) -> list[int]:
    """The frames that are highest within `apart` seconds and stand clear of the noise."""
    reach = round(apart / spectra.hop)
    highest = sliding_window_view(np.pad(curve, reach), 2 * reach + 1).max(axis=1)
    floor = max(above_noise * float(np.percentile(curve, 60)), _SILENCE)
    frames = np.flatnonzero((curve == highest) & (curve > floor))
    return [int(frame) for frame in frames[np.diff(frames, prepend=-reach - 1) > reach]]


def onsets(
    curve: Samples, spectra: Spectra, *, apart: float = SAME_FOOT, usual: float | None = None
) -> list[Onset]:
    """`usual` is the height of a tap, if it is known."""
    frames = peaks(curve, spectra, apart)
    if not frames:
        return []
    usual = usual or usual_height(curve[frames])
    frames = [frame for frame in frames if curve[frame] > _FAINTEST * usual]
    found: list[Onset] = []
    for frame in frames:
        height, time = float(curve[frame]), spectra.seconds(frame + _between(curve, frame))
        if not found or not _is_echo(time - found[-1].time, height / found[-1].height):
            found.append(Onset(frame, time, height, height / usual))
    return found


def _is_echo(seconds: float, share: float) -> bool:
    return any(seconds < within and share < below for within, below in _ECHOES)


def usual_height(heights: Samples) -> float:
    """The median of the loud peaks, which neither one bang nor many faint noises can move."""
    ordered = np.sort(heights)[::-1]
    ordered = ordered[ordered > _MERE_TRACE * ordered[min(len(ordered) - 1, 1)]]
    loud = ordered[ordered > 0.3 * ordered[min(len(ordered) // 4, 4)]]
    return float(np.median(loud))


def _between(curve: Samples, frame: int) -> float:
    """How far the true peak lies from its frame, by a parabola through its neighbours."""
    if not 0 < frame < len(curve) - 1:
        return 0.0
    before, peak, after = (float(value) for value in curve[frame - 1 : frame + 2])
    bend = before - 2 * peak + after
    return (before - after) / (2 * bend) if bend else 0.0


def lingering(spectra: Spectra, frames: NDArray[np.intp]) -> Samples:
    """For each onset, the share of its loudness that never dies away to what came before it."""
    offsets = np.arange(-_LEAD_FRAMES, round(_DECAY_SECONDS / spectra.hop))
    power = spectra.level.take(frames[:, None] + offsets, mode="clip") ** 2
    before, attack, after = np.split(power, [_LEAD_FRAMES, _LEAD_FRAMES + _ATTACK_FRAMES], axis=1)
    floor = np.maximum(before.min(axis=1), spectra.background**2)
    peak, rest = (attack.max(axis=1) - floor).clip(0), (after.min(axis=1) - floor).clip(0)
    return np.asarray(np.sqrt(rest / (peak + _SILENCE**4)), np.float32)
