"""Streams the sound of a file as stereo blocks at one modest rate."""

import io
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, groupby
from typing import IO, TypeVar

import av
import numpy as np

from tiptap.language.notes import TipTapError
from tiptap.listening.containers import check_length, ffmpeg_log, frames_of
from tiptap.listening.joins import DAMAGED, Stretch
from tiptap.rhythm.voices import Samples

# Taps need no more bandwidth than this rate gives, and more would only cost time.
_ENOUGH_RATE = 16_000
_RATES = (4_000, 768_000)
_BLOCK_SAMPLES = 1 << 19
_LOUDEST = 1e4

_Result = TypeVar("_Result")


class _PartlyMonoError(Exception):
    """Mono and stereo recordings were joined, so channels cannot tell the feet throughout."""


def read_audio(
    file: IO[bytes],
    consume: Callable[[Iterable[Samples], float], _Result],
    progress: Callable[[float], object] | None = None,
) -> _Result:
    """What `consume` makes of the file's blocks of (frames, 2), and their rate.

    Mono is doubled, and further channels are left out. Raises TipTapError if the file cannot be
    read to its end.
    """
    whole = Stretch(file, 0, file.seek(0, io.SEEK_END))

    def read(*, as_mono: bool) -> _Result:
        done = 0

        def reached(position: int) -> None:
            nonlocal done
            done = position
            stop_if_interrupted()

        def blocks(first: av.AudioFrame, step: int) -> Iterator[Samples]:
            for block in _blocks(chain([first], frames), first, step, as_mono=as_mono):
                yield block
                # The share of the bytes is known even where the length in seconds is not.
                if progress:
                    progress(done / whole.size)

        with (
            _interrupts_held() as stop_if_interrupted,
            ffmpeg_log() as log,
            closing(frames_of(whole, log, reached)) as frames,
        ):
            if (first := next(frames, None)) is None:
                raise TipTapError("the file holds no audio")
            step = max(first.sample_rate // _ENOUGH_RATE, 1)
            return consume(blocks(first, step), first.sample_rate / step)

    try:
        with suppress(_PartlyMonoError):
            return read(as_mono=False)
        return read(as_mono=True)
    except av.FFmpegError:
        raise TipTapError(DAMAGED) from None


@contextmanager
def _interrupts_held() -> Iterator[Callable[[], None]]:
    """Keeps Ctrl-C for a function to raise, as PyAV would swallow it in the middle of a read."""
    held: list[int] = []

    def release() -> None:
        if held:
            raise KeyboardInterrupt

    ours = threading.current_thread() is threading.main_thread()
    if ours := ours and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield release
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        release()


def _blocks(
    frames: Iterable[av.AudioFrame], first: av.AudioFrame, step: int, *, as_mono: bool
) -> Iterator[Samples]:
    """Blocks at the rate of the first frame, divided by `step`."""
    rate, mono, count = first.sample_rate, first.layout.nb_channels == 1, 0
    spare: Samples = np.zeros((2, 0), np.float32)
    for (own_rate, channels, *_), alike in groupby(frames, _shape):
        if not _RATES[0] <= own_rate <= _RATES[1]:
            raise TipTapError(f"a sample rate of {own_rate} Hz cannot be read")
        if mono != (channels == 1) and not as_mono:
            raise _PartlyMonoError
        for frame in _converted(alike, max(_BLOCK_SAMPLES // channels // step, 1) * step, rate):
            count += frame.samples
            check_length(count / rate)
            samples = np.asarray(frame.to_ndarray(), np.float32).reshape(-1, channels)
            pair: Samples = samples.T[[0, min(1, channels - 1)]]
            if not -_LOUDEST <= pair.min() <= pair.max() <= _LOUDEST:
                pair = np.nan_to_num(pair).clip(-_LOUDEST, _LOUDEST)
            if as_mono:
                pair[:] = pair.mean(axis=0)
            if spare.size:
                pair = np.concatenate([spare, pair], axis=1)
            even = pair.shape[1] // step * step
            pair, spare = pair[:, :even], pair[:, even:]
            summed = sum((pair[:, offset::step] for offset in range(1, step)), pair[:, ::step])
            yield (summed / np.float32(step)).T


def _shape(frame: av.AudioFrame) -> tuple[int, int, str, str, object]:
    """What must be equal for frames to share a queue."""
    layout = frame.layout
    return frame.sample_rate, layout.nb_channels, layout.name, frame.format.name, frame.time_base


def _converted(frames: Iterable[av.AudioFrame], size: int, rate: int) -> Iterator[av.AudioFrame]:
    """Frames that are alike, as floats at this rate. They are gathered first, for speed."""
    queue, resampler = av.AudioFifo(), av.AudioResampler("flt", rate=rate)
    for frame in frames:
        frame.pts = None
        queue.write(frame)
        # A low rate that is raised must not make a huge block.
        while gathered := queue.read(max(size * min(frame.sample_rate, rate) // rate, 1)):
            yield from resampler.resample(gathered)
    if gathered := queue.read():
        yield from resampler.resample(gathered)
    yield from resampler.resample(None)
