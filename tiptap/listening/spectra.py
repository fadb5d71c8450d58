"""Reduces audio to how sharply each band of frequencies rises, a hundred times a second."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tiptap.rhythm.voices import CLICK_HZ, Samples

_WINDOW_SECONDS, _HOP_SECONDS = 0.036, 0.01
# Narrow at the low end, where drums and heavy feet differ.
_EDGES = np.concatenate([np.arange(28, 420, 28), np.geomspace(420, 7800, 23)]).astype(float)
# A rise is measured against the loudest of these earlier frames.
_LAGS = (3, 4, 5)
# A frequency belongs to a channel unless the other has it this many times stronger in power.
_CROSSTALK = 4
_CLICK_WIDTH, _MOSTLY_CLICK = 450, 12


class Spectra(NamedTuple):
    """By frame: the rise of each channel without its crosstalk, and of each band of their sum.

    `level` is the sum's loudness, and `apart` the share of the power that is in one channel only.
    """

    hop: float
    sides: Samples
    bands: Samples
    level: Samples
    apart: float

    def seconds(self, frame: float) -> float:
        # The lead-in of silence, and the frames that a rise takes to reach its peak.
        return max((frame - 1.5) * self.hop, 0.0)


def analyse(blocks: Iterable[Samples], rate: float) -> Spectra:
    window, hop = round(rate * _WINDOW_SECONDS), round(rate * _HOP_SECONDS)
    size = 1 << (window - 1).bit_length()
    taper = (np.hanning(window) / window).astype(np.float32)
    banding = _banding(size, rate)
    earlier = np.zeros((3, max(_LAGS), banding.shape[1]), np.float32)
    clicking = np.abs(np.fft.rfftfreq(size, 1 / rate)[: len(banding)] - CLICK_HZ) < _CLICK_WIDTH
    sides, bands, levels = [], [], []
    apart = total = 0.0
    for frames in _frames(blocks, window, hop):
        spectrum = np.fft.rfft(frames * taper, size)[..., : len(banding)]
        left, right = spectrum.real**2 + spectrum.imag**2
        both = spectrum[0] + spectrum[1]
        own = (
            left * (left * _CROSSTALK > right),
            right * (right * _CROSSTALK > left),
            both.real**2 + both.imag**2,
        )
        power = np.stack([each.astype(np.float32) @ banding for each in own])
        # What little of a click lies outside its own band must not pass for a faint tap.
        click = own[2][:, clicking].sum(axis=1) * rate / size
        power[:, click > _MOSTLY_CLICK * power[2].sum(axis=1)] = 0
        total += float(power[:2].sum())
        apart += float(np.abs(power[0] - power[1]).sum())
        loudness = np.concatenate([earlier, np.sqrt(power)], axis=1)
        count, lead = power.shape[1], max(_LAGS)
        before = np.maximum.reduce([loudness[:, lead - lag :][:, :count] for lag in _LAGS])
        rise = np.sqrt(np.maximum(power - before**2, 0))
        sides.append(np.linalg.norm(rise[:2], axis=2).T)
        bands.append(rise[2].copy())
        levels.append(np.sqrt(power[2].sum(axis=1)))
        earlier = loudness[:, -lead:]
    return Spectra(
        hop / rate,
        np.concatenate(sides),
        np.concatenate(bands),
        np.concatenate(levels),
        apart / (total or 1),
    )


def _banding(size: int, rate: float) -> Samples:
    """Sums bins into bands, leaving out our own count-in click."""
    hertz = np.fft.rfftfreq(size, 1 / rate)
    hertz = hertz[hertz < _EDGES[-1]]
    centres = np.asarray(np.interp(hertz, _EDGES, np.arange(len(_EDGES))))
    # Overlapping triangles make a band's power the same at any sample rate.
    weights = np.maximum(1 - np.abs(centres[:, None] - np.arange(len(_EDGES))), 0)
    weights[(np.abs(hertz - CLICK_HZ) < _CLICK_WIDTH) | (hertz < _EDGES[0] / 2)] = 0
    return np.asarray(weights * rate / size, np.float32)


def _frames(blocks: Iterable[Samples], window: int, hop: int) -> Iterator[Samples]:
    """Overlapping frames as (channel, frame, sample), with silence before and after."""
    held = silence = np.zeros((window, 2), np.float32)
    for part in (blocks, [silence, silence]):
        for block in part:
            held = np.concatenate([held, block])
            if len(held) >= window:
                frames = sliding_window_view(np.ascontiguousarray(held.T), window, axis=1)[:, ::hop]
                yield frames
                held = held[frames.shape[1] * hop :]
