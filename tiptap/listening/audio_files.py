"""Streams an audio file as stereo blocks at a modest rate, and notices when it is cut off."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from tiptap.language.notes import TipTapError
from tiptap.rhythm.hush import hushed
from tiptap.rhythm.voices import Samples

MAX_HOURS = 3
# Taps need no more bandwidth than this rate gives, and more would only cost time.
_ENOUGH_RATE = 16_000
_RATES = (4_000, 768_000)
_BLOCK_SAMPLES = 1 << 19
# Recorders that stream leave the length as a placeholder at least this large.
_UNKNOWN_LENGTH = 0x7FFF0000
_HEADER_BYTES, _LONGEST_OGG_PAGE = 64, 70_000
# The marker, flags that announce both counts, the count of frames, and that of bytes.
_MP3_LENGTH = re.compile(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)


class Recording:
    def __init__(self, file: soundfile.SoundFile) -> None:
        self._file = file
        self._step = max(file.samplerate // _ENOUGH_RATE, 1)
        self.rate: float = file.samplerate / self._step
        self.seconds: float = file.frames / file.samplerate

    def blocks(self) -> Iterator[Samples]:
        """Blocks of (frames, 2). Mono is doubled, and further channels are left out."""
        file, step, read = self._file, self._step, 0
        size = max(_BLOCK_SAMPLES // file.channels // step, 1) * step
        while len(block := file.read(size, dtype="float32", always_2d=True)):
            read += len(block)
            block = np.nan_to_num(
                block[: len(block) // step * step, [0, min(1, file.channels - 1)]]
            ).clip(-1e4, 1e4)
            yield sum(
                (block[offset::step] for offset in range(1, step)), block[::step]
            ) / np.float32(step)
        # An MP3 without a length header only has an estimate.
        if read < file.frames * (0.9 if file.format == "MP3" else 1):
            raise TipTapError("the audio is cut off before its end")


@contextmanager
def open_recording(path: Path) -> Iterator[Recording]:
    try:
        # The MP3 decoder prints its complaints itself.
        with hushed(path.suffix.lower() == ".mp3"):
            file = soundfile.SoundFile(os.fsencode(path) if os.name == "posix" else path)
    except soundfile.SoundFileError:
        raise TipTapError(
            "this is no timing CSV, and no whole WAV, FLAC, OGG or MP3 file"
        ) from None
    with file:
        if _is_cut_off(path, file.format):
            raise TipTapError("the audio is cut off before its end")
        if not file.frames:
            raise TipTapError("the file holds no audio")
        if not _RATES[0] <= file.samplerate <= _RATES[1]:
            raise TipTapError(f"a sample rate of {file.samplerate} Hz cannot be read")
        recording = Recording(file)
        if recording.seconds > MAX_HOURS * 3600:
            raise TipTapError(f"at most {MAX_HOURS} hours of audio are read; split the file")
        try:
            yield recording
        except soundfile.SoundFileError:
            raise TipTapError("the audio is damaged, or cut off before its end") from None


def _is_cut_off(path: Path, audio_format: str) -> bool:
    """libsndfile reads what there is of these formats without a word, so check their framing."""
    size = path.stat().st_size
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
        if header.startswith(b"RIFF"):
            file.seek(12)
            while len(chunk := file.read(8)) == 8:
                length = int.from_bytes(chunk[4:], "little")
                if chunk.startswith(b"data"):
                    return size - file.tell() < length < _UNKNOWN_LENGTH
                file.seek(length + length % 2, os.SEEK_CUR)
        if header.startswith(b"RF64"):
            return size < int.from_bytes(header[20:28], "little")
        if header.startswith(b"FORM"):
            return size < int.from_bytes(header[4:8], "big") < _UNKNOWN_LENGTH
        if audio_format == "MP3":
            return _is_short_mp3(file, size)
        if audio_format == "OGG":
            return not _ends_ogg_stream(file, size)
    return False


def _is_short_mp3(file: BinaryIO, size: int) -> bool:
    """Whether there are fewer bytes than the first frame promises, which most encoders write."""
    file.seek(0)
    tag, start = file.read(10), 0
    if tag.startswith(b"ID3"):
        # The tag's length comes in four bytes of seven bits each.
        start = 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(tag[6:])))
    file.seek(start)
    promise = _MP3_LENGTH.search(file.read(_HEADER_BYTES))
    # Some encoders count the tag too, so only the whole file is held to the promise.
    return bool(promise and size < int.from_bytes(promise[1], "big"))


def _ends_ogg_stream(file: BinaryIO, size: int) -> bool:
    """Whether the last page is whole, and flagged as the last."""
    file.seek(max(size - _LONGEST_OGG_PAGE, 0))
    tail = file.read()
    page = tail[max(tail.rfind(b"OggS\0"), 0) :]
    # A page is 27 bytes of header, a table of its segments' lengths, and the segments.
    whole = len(page) > 27 and len(page) >= 27 + page[26] + sum(page[27 : 27 + page[26]])
    return whole and bool(page[5] & 4)
