"""Fits a performance to its target: tempo, drift, latency and pauses, and which tap is which."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiptap.rhythm.timeline import FEET, Landing, Tap

# Spreads in beats: of a tap, of a pause, and of the tempo within one attempt or from the given one.
_TAP, _PAUSE, _DRIFT, _TEMPO = 0.04, 0.25, 0.08, 0.05
# With the tempo given, an attempt may be this many times slower or faster.
_TEMPO_SLACK = 1.2
# What it costs to leave a tap or a landing unpaired, against a squared error in beats.
_UNPAIRED = 0.2
_ROUNDS = 3

Pairs = list[tuple[int, int]]


class Fit(NamedTuple):
    """`pairs` holds (landing, tap) indexes, and `expected` each landing's time in the attempt."""

    pairs: Pairs
    expected: NDArray[np.float64]
    period: float
    cost: float


def align(landings: Sequence[Landing], taps: Sequence[Tap], period: float | None) -> Fit:
    """The best fit from several first guesses. `period` is the seconds in a beat, if given."""
    fits = []
    by_foot = [
        (
            [i for i, x in enumerate(landings) if x.foot == f],
            [i for i, t in enumerate(taps) if t.foot == f],
        )
        for f in FEET
    ]
    if all(len(wanted) == len(played) for wanted, played in by_foot):
        in_order = sorted(
            pair for wanted, played in by_foot for pair in zip(wanted, played, strict=True)
        )
        fits.append(_fit(landings, taps, in_order, period))
        if fits[0].cost < _UNPAIRED:
            return fits[0]
    beats = np.array([landing.beat for landing in landings])
    for guess, start in _guesses(beats, taps, period):
        fit = Fit([], start + guess * beats, guess, 0)
        for _ in range(_ROUNDS):
            pairs = _pair(landings, taps, fit)
            if not pairs or pairs == fit.pairs:
                break
            fit = _fit(landings, taps, pairs, period, guess)
        fits.append(fit._replace(cost=_cost(landings, taps, fit)))
    return min(fits, key=lambda fit: fit.cost)


def _guesses(
    beats: NDArray[np.float64], taps: Sequence[Tap], period: float | None
) -> set[tuple[float, float]]:
    """(period, time of beat 0), allowing for a tap too many or too few at either end."""
    guesses = set()
    for landing, tap in ((0, 0), (1, 0), (0, 1)):
        if landing >= len(beats) or tap >= len(taps):
            continue
        periods = [period] if period else []
        for last_landing, last_tap in ((-1, -1), (-2, -1), (-1, -2)):
            if len(beats) > 1 and len(taps) > 1:
                span, time = (
                    beats[last_landing] - beats[landing],
                    taps[last_tap].time - taps[tap].time,
                )
                if span > 0 and time > 0:
                    periods.append(_within(time / span, period))
        guesses |= {(each, taps[tap].time - each * beats[landing]) for each in periods or [1.0]}
    return guesses


def _within(found: float, period: float | None) -> float:
    low, high = (period / _TEMPO_SLACK, period * _TEMPO_SLACK) if period else (0.15, 6.0)
    return float(min(max(found, low), high))


def _fit(
    landings: Sequence[Landing],
    taps: Sequence[Tap],
    pairs: Pairs,
    period: float | None,
    guess: float = 1.0,
) -> Fit:
    """Robust least squares for time = latency + tempo + drift + a shift at each pause."""
    beats = np.array([landing.beat for landing in landings])
    words = np.array([landing.word for landing in landings])
    centred, length = beats - beats.mean(), max(np.ptp(beats), 1.0)
    shifts = [(words >= word).astype(float) for word in range(words[0] + 1, words[-1] + 1)]
    design = np.column_stack([np.ones(len(beats)), centred, centred**2 / (2 * length), *shifts])
    rows = design[[landing for landing, _ in pairs]]
    times = np.array([taps[tap].time for _, tap in pairs])
    if not period and np.ptp(rows[:, 1]) > 0:
        guess = _within(np.ptp(times) / np.ptp(rows[:, 1]), None)
    unit = period or guess
    spreads = np.array([1e6, _TEMPO if period else 1.0, _DRIFT, *[_PAUSE] * len(shifts)])
    prior = np.zeros(len(spreads))
    prior[1] = unit
    weights = np.ones(len(times))
    origin = times[0]
    for _ in range(_ROUNDS + 1):
        weighted = rows.T * weights / _TAP**2
        normal = weighted @ rows + np.diag(spreads**-2)
        solution = np.linalg.solve(normal, weighted @ (times - origin) + prior / spreads**2)
        if (bounded := _within(solution[1], period)) != solution[1]:
            prior[1], spreads[1] = bounded, 1e-4
        # One tap far off must take the blame itself, not share it with its neighbours.
        weights = 1 / (1 + ((times - origin - rows @ solution) / (2.5 * _TAP * unit)) ** 2)
    fit = Fit(pairs, origin + design @ solution, _within(solution[1], period), 0)
    return fit._replace(cost=_cost(landings, taps, fit))


def _cost(landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit) -> float:
    errors = [(taps[tap].time - fit.expected[landing]) / fit.period for landing, tap in fit.pairs]
    unpaired = len(landings) + len(taps) - 2 * len(fit.pairs)
    return float(sum(error**2 for error in errors) + _UNPAIRED * unpaired)


def _pair(landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit) -> Pairs:
    """Match each foot's taps to its landings in order, by an edit distance over their times."""
    pairs = []
    for foot in FEET:
        wanted = [index for index, landing in enumerate(landings) if landing.foot == foot]
        played = [index for index, tap in enumerate(taps) if tap.foot == foot]
        row: list[tuple[float, Pairs]] = [(_UNPAIRED * n, []) for n in range(len(played) + 1)]
        for landing in wanted:
            above, row = row, [(row[0][0] + _UNPAIRED, [])]
            for column, tap in enumerate(played):
                error = (taps[tap].time - fit.expected[landing]) / fit.period
                skip = min(above[column + 1], row[-1], key=lambda cell: cell[0])
                if above[column][0] + error**2 < skip[0] + _UNPAIRED:
                    row.append((above[column][0] + error**2, [*above[column][1], (landing, tap)]))
                else:
                    row.append((skip[0] + _UNPAIRED, skip[1]))
        pairs += row[-1][1]
    return sorted(pairs)
