"""The eight sounds of goblin code, synthesised."""

from functools import cache

import numpy as np

from tiptap.rhythm.voices import RATE, Samples, struck

# A band of noise: its centre in hertz, its width in octaves, its decay in seconds, its level.
_NOISES = {
    "p": (300, 1.0, 0.008, 0.25),
    "t": (7000, 0.5, 0.012, 0.45),
    "k": (1900, 0.4, 0.016, 0.5),
    "r": (500, 0.7, 0.09, 0.35),
    "s": (8000, 0.25, 0.07, 0.22),
    "ʃ": (3300, 0.35, 0.08, 0.26),
    "x": (1200, 0.4, 0.07, 0.26),
    "f": (4000, 1.6, 0.06, 0.16),
}
_KICK = ((70, 1.0, 0.05), (140, 0.5, 0.025))
_TRILL_HZ = 28
_SECONDS = 0.24


@cache
def mouth_sound(sound: str) -> Samples:
    centre, width, decay, level = _NOISES[sound]
    time = np.arange(int(_SECONDS * RATE)) / RATE
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1) / centre)
    white = np.fft.rfft(np.random.default_rng(ord(sound)).normal(size=len(time)))
    wave = np.fft.irfft(white * np.exp(-((octaves / width) ** 2) / 2), len(time))
    wave *= np.exp(-time / decay) * np.minimum(time / (decay / 8), 1) * (1 - time / _SECONDS)
    if sound == "r":
        wave *= np.sin(np.pi * _TRILL_HZ * time) ** 2
    wave *= level / np.abs(wave).max()
    if sound == "p":
        wave += 0.55 * struck(_KICK, _SECONDS, RATE)
    return np.column_stack([wave, wave]).astype(np.float32)
