"""The speakers and the microphone, through miniaudio."""

import wave
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import miniaudio
import numpy as np

from tiptap.language.notes import Setting, TipTapError
from tiptap.rhythm.audio import Voices, mix
from tiptap.rhythm.cues import Track
from tiptap.rhythm.hush import hushed
from tiptap.rhythm.voices import RATE, voice

_BUFFER_MS = 40
# miniaudio falls back on a null device that makes no sound. It is left out, so that a machine with
# no sound device gets an error.
BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]


class NoDeviceError(TipTapError):
    pass


def open_device(kind: Callable[..., Any], missing: str, instead: Setting, **settings: Any) -> Any:
    try:
        # ALSA prints a screenful while it looks for a device.
        with hushed():
            return kind(sample_rate=RATE, buffersize_msec=_BUFFER_MS, backends=BACKENDS, **settings)
    except miniaudio.MiniaudioError:
        raise NoDeviceError(missing, setting=instead) from None


def open_speakers() -> Any:
    missing = "there is no sound device; write a file instead"
    return open_device(
        miniaudio.PlaybackDevice,
        missing,
        "output",
        output_format=miniaudio.SampleFormat.FLOAT32,
        nchannels=2,
    )


@contextmanager
def playing(track: Track, voices: Voices = voice) -> Iterator[Callable[[], float]]:
    """Sound a track in the background. Yields a clock: the seconds that have been played."""
    played = 0

    def frames() -> Generator[bytes, int, None]:
        nonlocal played
        blocks, held = mix(track, voices), np.zeros((0, 2), np.float32)
        wanted = yield b""
        while True:
            while len(held) < wanted:
                held = np.concatenate([held, next(blocks, np.zeros((wanted, 2), np.float32))])
            chunk, held = held[:wanted], held[wanted:]
            played += wanted
            wanted = yield chunk.tobytes()

    with open_speakers() as device:
        source = frames()
        next(source)
        device.start(source)
        yield lambda: played / RATE - _BUFFER_MS / 1000


@contextmanager
def recording(path: Path) -> Iterator[None]:
    """Record the microphone into a WAV file for as long as the block runs."""
    missing = "there is no microphone; record a file elsewhere, or tap on two keys"
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))

        def sink() -> Generator[None, bytes, None]:
            while True:
                file.writeframesraw((yield))

        with open_device(miniaudio.CaptureDevice, missing, "keys", nchannels=2) as device:
            frames = sink()
            next(frames)
            device.start(frames)
            yield
