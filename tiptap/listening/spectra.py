"""Reduces audio to how sharply each band of frequencies rises, a hundred times a second."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tiptap.rhythm.voices import CLICK_HZ, Samples

_WINDOW_SECONDS, _HOP_SECONDS = 0.036, 0.01
# Narrow at the low end, where drums and heavy feet differ.
_EDGES = np.concatenate([np.arange(28, 420, 28), np.geomspace(420, 7800, 23)]).astype(float)
# A rise is measured against the loudest of these earlier frames.
_LAGS = (3, 4, 5)
# A frequency belongs to a channel unless the other has it this many times stronger in power.
_CROSSTALK = 4
_CLICK_WIDTH, _MOSTLY_CLICK = 450, 12
_BACKGROUND_PERCENTILE, _ABOVE_BACKGROUND = 10, 2.5
# The frames at either end in which the file's edge still shows as a rise.
_EDGE_FRAMES = 9


class Spectra(NamedTuple):
    """By frame: the rise of each channel without its crosstalk, and of each band of their sum.

    `level` is the sum's loudness, and `apart` the power of the rise that is in one channel only.
    """

    hop: float
    sides: Samples
    bands: Samples
    level: Samples
    apart: Samples

    @property
    def background(self) -> float:
        """The level of steady hum and hiss."""
        return float(np.percentile(self.level, _BACKGROUND_PERCENTILE))

    def seconds(self, frame: float) -> float:
        # The lead-in of silence, and the frames that a rise takes to reach its peak.
        return max((frame - 1.5) * self.hop, 0.0)


def analyse(blocks: Iterable[Samples], rate: float) -> Spectra:
    window, hop = round(rate * _WINDOW_SECONDS), round(rate * _HOP_SECONDS)
    size = 1 << (window - 1).bit_length()
    taper = (np.hanning(window) / window).astype(np.float32)
    hertz = np.fft.rfftfreq(size, 1 / rate)
    hertz = hertz[hertz < _EDGES[-1]]
    banding = _banding(hertz)
    lead = max(_LAGS)
    earlier = np.zeros((3, lead, len(_EDGES)), np.float32)
    parts = []
    for frames in _frames(_centred(blocks), window, hop):
        power = _powers(np.fft.rfft(frames * taper, size)[..., : len(hertz)], hertz) @ banding
        history = np.concatenate([earlier, power], axis=1)
        before = np.maximum.reduce([history[:, lead - lag : -lag] for lag in _LAGS])
        rise = np.sqrt(np.maximum(power - before, 0))
        sides = np.linalg.norm(rise[:2], axis=2).T
        apart = np.abs(rise[0] ** 2 - rise[1] ** 2).sum(axis=1)
        parts.append((sides, rise[2].copy(), np.sqrt(power[2].sum(axis=1)), apart))
        earlier = history[:, -lead:]
    spectra = Spectra(hop / rate, *map(np.concatenate, zip(*parts, strict=True)))
    # Hum and hiss begin and end with the file, which must not pass for two taps.
    for edge in (slice(_EDGE_FRAMES), slice(-_EDGE_FRAMES - _LAGS[0], None)):
        if spectra.level[edge].max() < _ABOVE_BACKGROUND * spectra.background:
            spectra.sides[edge] = spectra.bands[edge] = 0
    return spectra


def _powers(spectrum: NDArray[Any], hertz: NDArray[Any]) -> Samples:
    """The power of each channel without its crosstalk, and of their sum, less our own click."""
    left, right = spectrum.real**2 + spectrum.imag**2
    both = spectrum[0] + spectrum[1]
    power = np.stack(
        [
            left * (left * _CROSSTALK > right),
            right * (right * _CROSSTALK > left),
            both.real**2 + both.imag**2,
        ]
    ).astype(np.float32, copy=False)
    # The click is as loud in both channels, unlike a foot that happens to have its pitch.
    band = slice(*np.searchsorted(hertz, (CLICK_HZ - _CLICK_WIDTH, CLICK_HZ + _CLICK_WIDTH)))
    centred = (power[0, :, band] > 0) & (power[1, :, band] > 0)
    click = (power[2, :, band] * centred).sum(axis=1)
    power[:, :, band] *= ~centred
    # What little of a click lies outside its own band must not pass for a faint tap.
    power[:, click > _MOSTLY_CLICK * power[2].sum(axis=1)] = 0
    return power


def _banding(hertz: NDArray[Any]) -> Samples:
    """Sums the bins at these frequencies into bands."""
    centres = np.asarray(np.interp(hertz, _EDGES, np.arange(len(_EDGES))))
    # Overlapping triangles make a band's power the same at any sample rate.
    weights = np.maximum(1 - np.abs(centres[:, None] - np.arange(len(_EDGES))), 0)
    weights[hertz < _EDGES[0] / 2] = 0
    return np.asarray(weights * hertz[1], np.float32)


def _centred(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """Without the constant offset that cheap recorders add."""
    offset = None
    for block in blocks:
        if offset is None and len(block):
            offset = np.median(block, axis=0)
        yield block if offset is None else block - offset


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
