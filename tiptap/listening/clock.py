"""A Kalman filter that tracks the time of the last landing and the length of a beat."""

from math import log, pi

from tiptap.listening.pauses import Pause

# The variance of a tap's time, in seconds squared.
JITTER = 0.032**2
# Per beat, as a share of the beat squared.
_DRIFT = 0.011**2
_HALF_LOG_2PI = log(2 * pi) / 2

# The time of the last landing, the length of a beat, and their covariance.
Clock = tuple[float, float, float, float, float]


def lateness_cost(error: float, variance: float) -> float:
    """A normal distribution with heavier tails, since some taps are far off."""
    return _HALF_LOG_2PI + log(variance) / 2 + 6.5 * log(1 + error * error / (12 * variance))


def innovation(clock: Clock, beats: float, time: float) -> tuple[float, float]:
    last, period, p00, p01, p11 = clock
    return time - last - beats * period, p00 + beats * (2 * p01 + beats * p11) + JITTER


def updated(clock: Clock, beats: float, time: float, slack: float = 0.0) -> Clock:
    last, period, p00, p01, p11 = clock
    p00 += beats * (2 * p01 + beats * p11) + slack
    p01 += beats * p11
    p11 += _DRIFT * beats * period * period
    error, variance = time - last - beats * period, p00 + JITTER
    return (
        time - error * JITTER / variance,
        period + error * p01 / variance,
        p00 * JITTER / variance,
        p01 * JITTER / variance,
        p11 - p01 * p01 / variance,
    )


def after_pause(clock: Clock, beats: float, pause: Pause, time: float) -> Clock:
    if pause.firm:
        return updated(clock, beats + pause.beats, time, (0.08 * clock[1]) ** 2)
    period = clock[1]
    return time, period, JITTER, 0.0, clock[4] + _DRIFT * min(beats + pause.beats, 8) * period**2
