"""Makes up a long performance from a few recorded steps, with every step a little different."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tiptap.rhythm.voices import Samples

# A recorded step has this many frames, and the foot lands in this one.
STEP_FRAMES, LANDING_FRAME = 56, 4
_BEATS = 2000
# Frames from one landing to the next, and the spread of two feet that mean to land together.
_GAPS, _TOGETHER = (12, 70), 3.2
# Spreads in decibels: of a step's force, its colour, its course in time, and of single values.
_FORCE, _COLOUR, _COURSE, _GRAIN = 3.0, 2.5, 2.5, 1.5
# The spreads of a step's length as a share, and of its pitch in bands.
_STRETCH, _PITCH = 0.12, 0.4
_BLEND = 0.5
# The faults of the recording change after so many frames.
_TAKE_FRAMES = 200
# In decibels: how far hiss and hum lie below the steps, and how hum falls from band to band.
_HISS, _HUM, _HUM_SLOPE = (14, 70), (-12, 80), 12
# How many decibels other sounds lie below the steps, and the spreads of their colour.
_MURMUR, _NOTE_COLOUR, _OVERTONES = (6, 100), 10, 5
# In frames: how often a syllable or note begins, and how long it takes to swell and to fade.
_NOTE_FRAMES, _NOTE_ATTACK, _NOTE_DECAY = 18, (2, 12), (3, 16)
# Most recordings keep every band, but a telephone's ends near 4 kHz.
_HIGHEST_BANDS = (31.5, 32.5, *[np.inf] * 10)
# A landing counts in the frames this near to it.
_LANDING_WIDTH = 3.5


def rehearsal(
    steps: tuple[Samples, Samples], background: Samples, random: Generator
) -> tuple[Samples, Samples]:
    """The decibels by frame and band, and by frame and foot whether that foot lands.

    `steps` holds each foot's powers as (step, frame, band), and `background` the room's by band.
    """
    beats = (
        STEP_FRAMES + np.exp(random.uniform(np.log(_GAPS[0]), np.log(_GAPS[1]), _BEATS)).cumsum()
    )
    length = int(beats[-1]) + 2 * STEP_FRAMES
    power = np.tile(background, (length, 1))
    landings = np.zeros((length, 2), np.float32)
    # A third of the beats are the left foot's alone, a third the right's, and a third have both.
    resting = random.integers(3, size=_BEATS)
    for foot, recorded in enumerate(steps):
        times = random.normal(beats[resting != foot], _TOGETHER / 2**0.5)
        for time, step in zip(times, _varied(recorded, times % 1, random), strict=True):
            span = slice(int(time) - LANDING_FRAME, int(time) - LANDING_FRAME + STEP_FRAMES)
            power[span] += step
            away = np.abs(np.arange(span.start, span.stop) - time)
            landings[span, foot] += (_LANDING_WIDTH - away).clip(0, 1)
    loudest = np.concatenate(steps).max(axis=1).mean(axis=0)
    heard = _recorded(power + _murmur(length, loudest, random), loudest, random)
    grain = _GRAIN * random.standard_normal(heard.shape, np.float32)
    return 10 * np.log10(heard + 1) + grain, landings.clip(max=1)


def _varied(recorded: Samples, delays: Samples, random: Generator) -> Samples:
    """A new step for each delay, which is a fraction of a frame."""
    count, bands = len(delays), recorded.shape[2]
    first, second = recorded[random.integers(len(recorded), size=(2, count))] ** 0.25
    blend = random.uniform(-_BLEND, _BLEND, (count, 1, 1)).clip(0).astype(np.float32)
    steps = first + blend * (second - first)
    since = np.arange(STEP_FRAMES) - LANDING_FRAME - delays[:, None]
    stretched = np.where(since > 0, since * random.lognormal(0, _STRETCH, (count, 1)), since)
    steps = _read_at(steps, stretched + LANDING_FRAME)
    pitches = np.arange(bands) + random.normal(0, _PITCH, (count, 1))
    steps = _read_at(steps.swapaxes(1, 2), pitches).swapaxes(1, 2)
    course = random.normal(0, _FORCE, (count, 1)) + _COURSE * _wavering(
        count, STEP_FRAMES, 12, random
    )
    colour = _COLOUR * _wavering(count, bands, 8, random)
    gains = 10 ** (course / 10)[:, :, None] * 10 ** (colour / 10)[:, None, :]
    return np.asarray(np.square(steps * steps) * gains, np.float32)


def _read_at(values: Samples, places: NDArray[np.floating]) -> Samples:
    """Each item's rows at its own places, which may lie between two rows."""
    places = places.clip(0, values.shape[1] - 1.001)
    items, below = np.arange(len(values))[:, None], places.astype(int)
    share = (places - below).astype(np.float32)[:, :, None]
    return np.asarray(values[items, below] * (1 - share) + values[items, below + 1] * share)


def _wavering(count: int, length: int, turns: int, random: Generator) -> Samples:
    """Random curves around 0, each with so many turning points."""
    points = random.standard_normal((count, turns, 1), np.float32)
    return _read_at(points, np.linspace(0, turns - 1, length)[None])[:, :, 0]


def _murmur(length: int, loudest: Samples, random: Generator) -> Samples:
    """The powers of talk or music underneath, as a run of syllables or notes in some takes."""
    count, bands = length // _NOTE_FRAMES, len(loudest)
    starts = random.integers(length - STEP_FRAMES, size=count)
    levels = random.uniform(*_MURMUR, length // _TAKE_FRAMES + 1)[starts // _TAKE_FRAMES]
    # A note has a broad colour, and overtones that make single bands stand out.
    broad = _NOTE_COLOUR * _wavering(count, bands, 5, random)
    colours = 10 ** ((broad + random.normal(0, _OVERTONES, (count, bands))) / 10)
    force = loudest.sum() * 10 ** (random.normal(-levels, _FORCE) / 10)
    colours *= (force / colours.sum(axis=1))[:, None]
    since = np.arange(STEP_FRAMES)
    attack, decay = (random.uniform(*each, (count, 1)) for each in (_NOTE_ATTACK, _NOTE_DECAY))
    courses = (since / attack).clip(0, 1) ** 2 * np.exp(-(since - attack).clip(0) / decay)
    power = np.zeros((length, bands), np.float32)
    for start, course, colour in zip(starts, courses, colours, strict=True):
        power[start : start + STEP_FRAMES] += np.outer(course, colour)
    return power


def _recorded(power: Samples, loudest: Samples, random: Generator) -> Samples:
    """The performance with the faults of recordings: hiss, hum, and the loss of high pitches."""
    count, bands = len(power) // _TAKE_FRAMES + 1, np.arange(len(loudest))
    hiss = 5 * _wavering(count, len(bands), 4, random) - random.uniform(*_HISS, (count, 1))
    hum = -random.uniform(*_HUM, (count, 1)) - _HUM_SLOPE * np.maximum(bands - 1, 0)
    noise = np.sqrt(loudest * loudest.mean()) * 10 ** (hiss / 10) + loudest.max() * 10 ** (hum / 10)
    highest = random.choice(_HIGHEST_BANDS, (count, 1))
    kept = (highest - bands).clip(0, 1) ** 2
    takes = np.arange(len(power)) // _TAKE_FRAMES
    return np.asarray((power + noise.astype(np.float32)[takes]) * kept.astype(np.float32)[takes])
