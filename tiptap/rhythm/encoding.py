"""Compresses sound with PyAV, for an MP3 or for a video's sound track."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import IO, Literal

import av
from av.container import OutputContainer

from tiptap.language.notes import TipTapError
from tiptap.rhythm.voices import RATE, Samples

_BITS_A_SECOND = 96_000


@contextmanager
def media_file(file: Path | IO[bytes], ending: str, **options: str) -> Iterator[OutputContainer]:
    # FFmpeg would take what comes before a colon in a relative path for a protocol.
    target = str(file.absolute()) if isinstance(file, Path) else file
    try:
        with av.open(target, "w", format=ending, container_options=options) as container:
            yield container
    except av.FFmpegError as error:
        raise TipTapError(f"the .{ending} file could not be written: {error.strerror}") from None


def sound_stream(container: OutputContainer, codec: Literal["mp3", "aac"]) -> av.AudioStream:
    stream = container.add_stream(codec, RATE, layout="stereo")
    stream.bit_rate = _BITS_A_SECOND
    return stream


def sound_frames(blocks: Iterable[Samples]) -> Iterator[av.AudioFrame]:
    position = 0
    for block in blocks:
        frame = av.AudioFrame.from_ndarray(block.reshape(1, -1), format="flt", layout="stereo")
        frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), position
        position += len(block)
        yield frame


def write_mp3(blocks: Iterable[Samples], file: Path | IO[bytes]) -> None:
    with media_file(file, "mp3") as container:
        stream = sound_stream(container, "mp3")
        for frame in sound_frames(blocks):
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
