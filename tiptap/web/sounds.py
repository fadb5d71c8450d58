"""Our voices as small WAV files, so that a browser plays the very same sounds."""

import wave
from functools import cache
from io import BytesIO
from typing import get_args

from tiptap.rhythm.cues import Voice

VOICES: tuple[str, ...] = get_args(Voice)


@cache
def voice_wav(name: str) -> bytes:
    from tiptap.rhythm.voices import RATE, voice

    out = BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((voice(name) * 32767).astype("<i2").tobytes())
    return out.getvalue()
