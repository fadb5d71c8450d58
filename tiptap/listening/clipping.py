"""Notices where a recording was too loud for its file, and estimates how loud it was."""

import numpy as np
from numpy.typing import NDArray

from tiptap.rhythm.voices import Samples

# The kurtosis of a wave is 1.5 for a pure tone, and falls towards 1 as its crests are cut flat.
# These are its values for a tone that was so many times too loud, and was then compressed.
_KURTOSES, _OVERLOADS = (1.06, 1.1, 1.16, 1.24, 1.34), (8, 4.5, 2.7, 1.7, 1)
# A frame is not examined below the first share of the ceiling, or the second of full scale.
_LOUD, _AUDIBLE = 0.4, 0.03
# A piece of a deep drum's slow wave is flat too, so a quieter frame must cross zero this often.
_CROSSINGS = 6
# A noisy or short sound is never flat for long, but has this share of its samples at full scale.
_FULL_SCALE, _AT_FULL_SCALE = 0.95, 0.15
# The channels no longer tell the feet apart once one has this share of the other's amplitude.
_BLURRED = 0.25


def clipping(frames: Samples) -> tuple[NDArray[np.bool_], Samples]:
    """Which of (channel, frame, sample) are clipped in either channel, and each one's remedy.

    Clipping makes a foot and its crosstalk equally loud. The remedy is a gain that parts them.
    """
    margin = frames.shape[2] // 4
    middles = frames[..., margin:-margin]
    power = np.einsum("cfs,cfs->cf", middles, middles) / middles.shape[2]
    overloads, clipped = np.ones_like(power), np.zeros_like(power, bool)
    if (audible := power > _AUDIBLE**2).any():
        # A recording may have been turned down after it was clipped.
        ceiling = min(float(np.abs(middles[audible]).max()), 1)
        loud = audible & (power > (_LOUD * ceiling) ** 2)
        # Every eighth sample is enough, and keeps hiss from adding crossings.
        crossings = np.diff(middles[loud][:, ::8] > 0).sum(axis=1)
        loud[loud] = (power[loud] > _LOUD**2) | (crossings >= _CROSSINGS)
        squares = np.square(middles[loud])
        kurtoses = np.square(squares).mean(axis=1) / power[loud] ** 2
        overloads[loud] = np.interp(kurtoses, _KURTOSES, _OVERLOADS)
        at_ceiling = np.zeros_like(loud)
        at_ceiling[loud] = (squares > (_FULL_SCALE * ceiling) ** 2).mean(axis=1) > _AT_FULL_SCALE
        flat = overloads > 1
        clipped = flat | (at_ceiling & (ceiling > _FULL_SCALE))
        # Below the ceiling, a flat wave in one channel alone may be the foot's own sound.
        overloads[~at_ceiling & ~flat.all(axis=0)] = 1
        blurred = power.min(axis=0) > _BLURRED**2 * power.max(axis=0)
        # In mono, or while the channels are far apart, a gain would only make the taps uneven.
        overloads[:, ~blurred | (power[0] == power[1])] = 1
    return np.asarray(clipped.any(axis=0)), overloads
