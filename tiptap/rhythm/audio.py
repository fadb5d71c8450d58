"""Mixes a track a block at a time, and writes it as audio."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

import numpy as np

from tiptap.language.notes import TipTapError
from tiptap.rhythm.cues import Track
from tiptap.rhythm.voices import RATE, Samples, voice

Voices = Callable[[str], Samples]

_BLOCK = 1 << 15
# Lets the last sound ring out.
_TAIL = 0.3
_CEILING = 0.95


def mix(track: Track, voices: Voices = voice) -> Iterator[Samples]:
    """Stereo blocks. Only the sounds that overlap a block are held, so any length will do."""
    total = round((track.seconds + _TAIL) * RATE)
    ringing: list[tuple[int, Samples]] = []
    upcoming = iter(track.cues)
    cue = next(upcoming, None)
    for start in range(0, total, _BLOCK):
        end = min(start + _BLOCK, total)
        while cue and (frame := round(cue.time * RATE)) < end:
            ringing.append((frame, voices(cue.voice)))
            cue = next(upcoming, None)
        block = np.zeros((end - start, 2), np.float32)
        for frame, sound in ringing:
            part = sound[max(start - frame, 0) : end - frame]
            block[max(frame - start, 0) :][: len(part)] += part
        ringing = [(frame, sound) for frame, sound in ringing if frame + len(sound) > end]
        yield _limited(block)


def _limited(block: Samples) -> Samples:
    """Round off the peaks where sounds pile up at a fast tempo, instead of clipping them."""
    knee = 0.85
    loud = np.abs(block) > knee
    if loud.any():
        room = _CEILING - knee
        block[loud] = np.sign(block[loud]) * (
            knee + room * np.tanh((np.abs(block[loud]) - knee) / room)
        )
    return block


def write_audio(track: Track, file: Path | IO[bytes], ending: str, voices: Voices = voice) -> None:
    if ending == "mp3":
        from tiptap.rhythm.encoding import write_mp3

        write_mp3(mix(track, voices), file)
        return
    import soundfile

    try:
        with soundfile.SoundFile(file, "w", RATE, 2, format=ending.upper()) as out:
            for block in mix(track, voices):
                out.write(block)
    except soundfile.SoundFileError as error:
        _check_room(file)
        raise TipTapError(f"the audio could not be written: {error}") from None
    _check_room(file)


def _check_room(file: Path | IO[bytes]) -> None:
    """Raises the OSError that keeps the file from growing, such as a full disk.

    libsndfile names no cause for a failed write, and does not report one at the file's very end.
    """
    if isinstance(file, Path):
        with file.open("ab", buffering=0) as probe:
            size = probe.tell()
            probe.write(b"\0")
            probe.truncate(size)
