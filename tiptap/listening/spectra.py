"""Reduces audio to how sharply each band of frequencies rises, a hundred times a second."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tiptap.listening.clipping import clipping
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
# So many frames at a time stay in the processor's cache.
_BATCH = 96
# The power that counts as 0 dB, which is below the hiss of any recorder.
_ZERO_DECIBELS = 1e-14


class Spectra(NamedTuple):
    """By frame: the rise of each channel without its crosstalk, and of each band of their sum.

    `level` is the sum's loudness, and `apart` the power of the rise that is in one channel only.
    `clipped` marks where either channel was too loud for the file.
    `decibels` is the sum's power in each band, in a byte so that an hour of it stays small.
    `muted` marks where the bands count as not rising, which saves a copy of them all.
    """

    hop: float
    sides: Samples
    bands: Samples
    level: Samples
    apart: Samples
    clipped: NDArray[np.bool_]
    decibels: NDArray[np.uint8]
    muted: NDArray[np.bool_]

    @property
    def background(self) -> float:
        """The level of steady hum and hiss."""
        return float(np.percentile(self.level, _BACKGROUND_PERCENTILE))

    @property
    def rises(self) -> Samples:
        """By frame, the rise of all bands together. `np.linalg.norm` would copy them first."""
        return np.asarray(np.sqrt(np.einsum("ij,ij->i", self.bands, self.bands)) * ~self.muted)

    def bands_at(self, frames: NDArray[np.intp]) -> Samples:
        """Each band's rise in these frames. One past either end counts as the nearest."""
        frames = frames.clip(0, len(self.bands) - 1)
        return np.asarray(self.bands[frames] * ~self.muted[frames, None])

    def seconds(self, frame: float) -> float:
        # The lead-in of silence, and the frames that a rise takes to reach its peak.
        return max((frame - 1.5) * self.hop, 0.0)


class _Columns:
    """Arrays that grow in place, since joining their parts at the end would take twice the room."""

    def __init__(self) -> None:
        self._bytes: defaultdict[int, bytearray] = defaultdict(bytearray)
        self._latest: tuple[NDArray[Any], ...] = ()

    def add(self, *parts: NDArray[Any]) -> None:
        self._latest = parts
        for index, part in enumerate(parts):
            self._bytes[index] += part.tobytes()

    def arrays(self) -> Iterator[NDArray[Any]]:
        for index, part in enumerate(self._latest):
            yield np.frombuffer(self._bytes[index], part.dtype).reshape(-1, *part.shape[1:])


def analyse(blocks: Iterable[Samples], rate: float) -> Spectra:
    window, hop = round(rate * _WINDOW_SECONDS), round(rate * _HOP_SECONDS)
    size = 1 << (window - 1).bit_length()
    taper = (np.hanning(window) * size / window).astype(np.float32)
    padded = np.zeros((2, _BATCH, size), np.float32)
    hertz = np.fft.rfftfreq(size, 1 / rate)
    hertz = hertz[hertz < _EDGES[-1]]
    banding = _banding(hertz)
    lead = max(_LAGS)
    earlier = np.zeros((3, lead, len(_EDGES)), np.float32)
    columns = _Columns()
    for frames in _frames(_centred(blocks), window, hop):
        # numpy is several times faster if it need not pad, and scales in single precision.
        batch = padded[:, : frames.shape[1]]
        np.multiply(frames, taper, out=batch[..., :window])
        clipped, gains = clipping(frames)
        if clipped.any():
            batch *= gains[..., None]
        # Mono comes as two equal channels, which need only one transform. Frames overlap, so their
        # beginnings and the last whole frame hold every sample.
        mono = np.array_equal(*frames[..., :hop]) and np.array_equal(*frames[:, -1])
        distinct = batch[:1] if mono else batch
        spectrum = np.fft.rfft(distinct, norm="forward")[..., : len(hertz)]
        power = _powers(spectrum, hertz) @ banding
        history = np.concatenate([earlier, power], axis=1)
        before = np.maximum.reduce([history[:, lead - lag : -lag] for lag in _LAGS])
        rise = np.sqrt(np.maximum(power - before, 0))
        sides = np.linalg.norm(rise[:2], axis=2).T
        apart = np.abs(rise[0] ** 2 - rise[1] ** 2).sum(axis=1)
        decibels = (10 * np.log10(power[2] / _ZERO_DECIBELS + 1)).clip(max=255).astype(np.uint8)
        level = np.sqrt(power[2].sum(axis=1))
        columns.add(sides, rise[2], level, apart, clipped, decibels, np.zeros(len(level), bool))
        earlier = history[:, -lead:]
    spectra = Spectra(hop / rate, *columns.arrays())
    # Hum and hiss begin and end with the file, which must not pass for two taps.
    for edge in (slice(_EDGE_FRAMES), slice(-_EDGE_FRAMES - _LAGS[0], None)):
        if spectra.level[edge].max() < _ABOVE_BACKGROUND * spectra.background:
            spectra.sides[edge], spectra.muted[edge] = 0, True
    return spectra


def _powers(spectrum: NDArray[Any], hertz: NDArray[Any]) -> Samples:
    """The power of each channel without its crosstalk, and of their sum, less our own click."""
    power = np.empty((3, *spectrum.shape[1:]), np.float32)
    np.abs(spectrum, out=power[:2])
    np.abs(spectrum[0] + spectrum[-1], out=power[2])
    np.square(power, out=power)
    power[:2] *= power[:2] * _CROSSTALK > power[1::-1]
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
    held = silence = np.zeros((2, window), np.float32)
    for block in chain((block.T for block in blocks), [silence, silence]):
        held = np.ascontiguousarray(np.concatenate([held, block], axis=1))
        if held.shape[1] >= window:
            frames = sliding_window_view(held, window, axis=1)[:, ::hop]
            for start in range(0, frames.shape[1], _BATCH):
                yield frames[:, start : start + _BATCH]
            held = held[:, frames.shape[1] * hop :]
