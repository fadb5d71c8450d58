"""The sound of a flash card, as a small WAV. Encoding MP3 would take most of a deck's time."""

import wave
from io import BytesIO

import numpy as np

from tiptap.rhythm.audio import mix
from tiptap.rhythm.cues import Track
from tiptap.rhythm.voices import RATE, voice

# No knock or click is pitched above 3,200 Hz, so one sample in four holds them all.
_STEP = 4
_RATE = RATE // _STEP
_RING_OUT = 0.3


def small_wav(track: Track) -> bytes:
    # The mixer works at one sample rate. To get a lower one, it is given a track and sounds that
    # are both shortened by `_STEP`.
    cues = [cue._replace(time=cue.time / _STEP) for cue in track.cues]
    short = track._replace(cues=cues, seconds=track.seconds / _STEP)
    blocks = mix(short, lambda name: voice(name)[::_STEP])
    samples = np.concatenate(list(blocks))[: round((track.seconds + _RING_OUT) * _RATE)]
    file = BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((2, 1, _RATE, len(samples), "NONE", ""))
        # Eight bits are enough for short knocks, and the silence between them stays exact.
        out.writeframes((samples * 127 + 128.5).astype(np.uint8).tobytes())
    return file.getvalue()
