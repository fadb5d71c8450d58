"""The synthesised sounds: a low wooden knock for the left foot, a bright one for the right."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 44_100
CLICK_HZ = 3_200
# Each foot is heard faintly on the other side too, so that one ear or one speaker is enough.
_BLEED = 0.2
# Partials as (hertz, level, seconds to fall to a third).
_LEFT = ((196, 1.0, 0.034), (392, 0.45, 0.018), (560, 0.2, 0.010))
_RIGHT = ((880, 1.0, 0.018), (1370, 0.55, 0.012), (2050, 0.25, 0.007))
_BOOM = ((62, 1.5, 0.045), (93, 0.5, 0.035))
_TOE, _STOMP, _CLICK = 0.5, 0.85, 0.16


def struck(partials: tuple[tuple[float, float, float], ...], seconds: float, rate: int) -> Samples:
    """Decaying partials, with a soft edge at both ends so that neither pops. The peak is 1."""
    time = np.arange(int(seconds * rate)) / rate
    wave = np.zeros(len(time))
    for hertz, level, decay in partials:
        wave += level * np.exp(-time / decay) * np.sin(2 * np.pi * hertz * time)
    wave *= np.minimum(time / 0.0007, 1) * np.minimum((seconds - time) / 0.02, 1)
    return np.asarray(wave / np.abs(wave).max(), np.float32)


@cache
def mono_voice(name: str, rate: int = RATE) -> Samples:
    if name == "click":
        return _CLICK * struck(((CLICK_HZ, 1, 0.006),), 0.05, rate)
    partials = _LEFT if name.startswith("left") else _RIGHT
    if name.endswith("stomp"):
        return _STOMP * struck(partials + _BOOM, 0.26, rate)
    return _TOE * struck(partials, 0.18, rate)


@cache
def voice(name: str) -> Samples:
    """A sound in stereo, as (frames, 2)."""
    gains = {"left": (1, _BLEED), "right": (_BLEED, 1)}.get(name.split()[0], (1, 1))
    return np.outer(mono_voice(name), gains).astype(np.float32)
