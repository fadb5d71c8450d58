"""The curve through a performance: time = word's offset + period * beat + drift * bend.

Each word's offset is tied only to its neighbours', so the equations form a chain. Solving that
takes time in proportion to its length, which is quick enough in plain Python.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple


class Point(NamedTuple):
    """A landing. Its `bend` is how far one unit of drift moves it."""

    word: int
    beat: float
    bend: float


class Prior(NamedTuple):
    """What is believed before any tap: the period, and how far each unknown may stray."""

    period: float
    period_spread: float
    drift_spread: float
    pause_spread: float
    latency_spread: float


class Curve(NamedTuple):
    offsets: list[float]
    period: float
    drift: float

    def times(self, points: Sequence[Point]) -> list[float]:
        offsets, period, drift = self
        return [offsets[word] + period * beat + drift * bend for word, beat, bend in points]


def solve(
    points: Sequence[Point],
    times: Sequence[float],
    weights: Sequence[float],
    prior: Prior,
    words: int,
) -> Curve:
    """The curve with the least weighted squared error, counting its distance from the prior."""
    # These are the sums of the normal equations: first for each word, then over all words.
    word_weight, word_beat, word_bend, word_time = ([0.0] * words for _ in range(4))
    word_weight[0] = prior.latency_spread**-2
    beat_beat, bend_bend = prior.period_spread**-2, prior.drift_spread**-2
    beat_time, bend_time, beat_bend = prior.period * beat_beat, 0.0, 0.0
    for (word, beat, bend), time, weight in zip(points, times, weights, strict=True):
        weighted_beat, weighted_bend = weight * beat, weight * bend
        word_weight[word] += weight
        word_beat[word] += weighted_beat
        word_bend[word] += weighted_bend
        word_time[word] += weight * time
        beat_beat += weighted_beat * beat
        beat_bend += weighted_beat * bend
        bend_bend += weighted_bend * bend
        beat_time += weighted_beat * time
        bend_time += weighted_bend * time

    # Taking out what the offsets can explain leaves two equations, for the period and the drift.
    by_beat, by_bend, by_time = (
        _solve_chain(word_weight, prior.pause_spread**-2, sums)
        for sums in (word_beat, word_bend, word_time)
    )
    beat_beat -= _dot(word_beat, by_beat)
    beat_bend -= _dot(word_beat, by_bend)
    bend_bend -= _dot(word_bend, by_bend)
    beat_time -= _dot(word_beat, by_time)
    bend_time -= _dot(word_bend, by_time)
    determinant = beat_beat * bend_bend - beat_bend * beat_bend
    period = (beat_time * bend_bend - bend_time * beat_bend) / determinant
    drift = (bend_time * beat_beat - beat_time * beat_bend) / determinant
    offsets = [
        time - period * beat - drift * bend
        for time, beat, bend in zip(by_time, by_beat, by_bend, strict=True)
    ]
    return Curve(offsets, period, drift)


def _solve_chain(weights: Sequence[float], tie: float, sums: Sequence[float]) -> list[float]:
    """The x for which each weights[i] * x[i], plus tie * (x[i] - each neighbour), is sums[i].

    This is the Thomas algorithm: fold each equation into the next, then work backwards.
    """
    folded = []
    weight = total = 0.0
    for own_weight, own_sum in zip(weights, sums, strict=True):
        share = tie / (tie + weight)
        weight, total = own_weight + share * weight, own_sum + share * total
        folded.append((weight, total))
    found = [total / weight]
    for weight, total in reversed(folded[:-1]):
        found.append((total + tie * found[-1]) / (weight + tie))
    return found[::-1]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total
