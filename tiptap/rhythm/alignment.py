"""Fits a performance to its target: tempo, drift, latency and pauses, and which tap is which."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tiptap.language.beats import Foot
from tiptap.rhythm.least_squares import Point, Prior, solve
from tiptap.rhythm.timeline import FEET, Landing, Tap

# These are the expected spreads, in beats, of a tap's timing, of a pause's length, of the tempo's
# drift within one attempt, and of the tempo around the one that was given.
_TAP, _PAUSE, _DRIFT, _TEMPO = 0.04, 0.25, 0.08, 0.05
# A huge spread leaves a value free, as the start of the clock is. A tiny spread pins a value, which
# holds a tempo at the edge of its allowed range.
_FREE, _HELD = 1e6, 1e-4
# With the tempo given, an attempt may be this many times slower or faster.
_TEMPO_SLACK = 1.2
# Leaving a tap or a landing unpaired costs this much, on the scale of a squared error in beats.
_UNPAIRED = 0.2
# A tap of the other foot within this many beats of a landing was meant for it.
_SAME_MOMENT = 0.3
_ROUNDS = 3
# A beat is taken to last this many seconds when nothing shows the tempo.
_FIRST_PERIOD = 1.0

Pairs = tuple[tuple[int, int], ...]


class Fit(NamedTuple):
    """How an attempt lines up with its target.

    `pairs` holds (landing, tap) indexes, and `expected` each landing's time in the attempt.
    """

    pairs: Pairs
    expected: tuple[float, ...]
    period: float
    cost: float


def align(landings: Sequence[Landing], taps: Sequence[Tap], period: float | None) -> Fit:
    """Match the taps to the landings, trying several first guesses and keeping the best fit.

    `period` is the seconds in a beat, if the tempo was given.
    """
    in_order = fit_in_order(landings, taps, period)
    if in_order and in_order.cost < _UNPAIRED:
        return in_order
    fits = [in_order] if in_order else []
    beats = [landing.beat for landing in landings]

    # Most guesses soon arrive at the same pairs, and the work from there on is done only once.
    @cache
    def fitted(pairs: Pairs, guess: float | None) -> Fit:
        return _fit(landings, taps, pairs, period, guess)

    @cache
    def paired(fit: Fit) -> Pairs:
        return _pair(landings, taps, fit)

    for guess, start in _guesses(beats, taps, period):
        fit = Fit((), tuple(start + guess * beat for beat in beats), guess, 0)
        for _ in range(_ROUNDS):
            pairs = paired(fit)
            if not pairs or pairs == fit.pairs:
                break
            # Only pairs that all lie on one beat need the guess, as they show no tempo.
            one_beat = len({beats[landing] for landing, _ in pairs}) == 1
            fit = fitted(pairs, guess if one_beat else None)
        fits.append(fit._replace(cost=_cost(landings, taps, fit)))
    return min(fits, key=lambda fit: fit.cost)


def fit_in_order(
    landings: Sequence[Landing], taps: Sequence[Tap], period: float | None
) -> Fit | None:
    """The fit that leaves nothing unpaired, if each foot tapped as often as it should."""
    pairs: list[tuple[int, int]] = []
    for foot in FEET:
        wanted, played = _indexes(landings, foot), _indexes(taps, foot)
        if len(wanted) != len(played):
            return None
        pairs += zip(wanted, played, strict=True)
    return _fit(landings, taps, tuple(sorted(pairs)), period)


def _indexes(events: Sequence[Landing | Tap], foot: Foot) -> list[int]:
    return [index for index, event in enumerate(events) if event.foot == foot]


def _guesses(
    beats: Sequence[float], taps: Sequence[Tap], period: float | None
) -> set[tuple[float, float]]:
    """First guesses at (period, time of beat 0), allowing for an extra or missing tap at an end."""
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
        guesses |= {
            (each, taps[tap].time - each * beats[landing]) for each in periods or [_FIRST_PERIOD]
        }
    return guesses


def _within(found: float, period: float | None) -> float:
    low, high = (period / _TEMPO_SLACK, period * _TEMPO_SLACK) if period else (0.15, 6.0)
    return float(min(max(found, low), high))


def _fit(
    landings: Sequence[Landing],
    taps: Sequence[Tap],
    pairs: Pairs,
    period: float | None,
    guess: float | None = None,
) -> Fit:
    """Robust least squares for time = latency + tempo + drift + a shift at each pause."""
    points = _points(landings)
    paired = [points[landing] for landing, _ in pairs]
    origin = taps[pairs[0][1]].time
    times = [taps[tap].time - origin for _, tap in pairs]
    if not period and (span := _span([point.beat for point in paired])) > 0:
        guess = _within(_span(times) / span, None)
    unit = period or guess or _FIRST_PERIOD
    prior = Prior(unit, _TEMPO if period else 1.0, _DRIFT, _PAUSE, _FREE)
    weights = [_TAP**-2] * len(times)
    for _ in range(_ROUNDS + 1):
        curve = solve(paired, times, weights, prior, words=points[-1].word + 1)
        if (bounded := _within(curve.period, period)) != curve.period:
            prior = prior._replace(period=bounded, period_spread=_HELD)
        # A tap that is far off gets less weight, so that it does not pull the curve away from the
        # good taps around it.
        errors = [
            (time - fitted) / (2.5 * _TAP * unit)
            for time, fitted in zip(times, curve.times(paired), strict=True)
        ]
        weights = [_TAP**-2 / (1 + error * error) for error in errors]
    fit = Fit(pairs, tuple(origin + time for time in curve.times(points)), bounded, 0)
    return fit._replace(cost=_cost(landings, taps, fit))


def _points(landings: Sequence[Landing]) -> list[Point]:
    beats = [landing.beat for landing in landings]
    middle, length = sum(beats) / len(beats), max(_span(beats), 1.0)
    return [
        Point(each.word - landings[0].word, beat := each.beat - middle, beat * beat / (2 * length))
        for each in landings
    ]


def _span(values: Sequence[float]) -> float:
    return max(values) - min(values)


def wrong_feet(landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit) -> Pairs:
    """Each unpaired landing at whose moment the other foot tapped, with that tap."""
    missed = set(range(len(landings))) - {landing for landing, _ in fit.pairs}
    strays = set(range(len(taps))) - {tap for _, tap in fit.pairs}
    near = sorted(
        (distance, landing, tap)
        for landing in missed
        for tap in strays
        if taps[tap].foot != landings[landing].foot
        and (distance := abs(taps[tap].time - fit.expected[landing])) < _SAME_MOMENT * fit.period
    )
    found = []
    for _, landing, tap in near:
        if landing in missed and tap in strays:
            found.append((landing, tap))
            missed.remove(landing)
            strays.remove(tap)
    return tuple(found)


def _cost(landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit) -> float:
    """How bad a fit is. A wrong foot counts as one slip, not as a missing tap and an extra one."""
    swapped = wrong_feet(landings, taps, fit)
    errors = [
        (taps[tap].time - fit.expected[landing]) / fit.period
        for landing, tap in fit.pairs + swapped
    ]
    slips = len(landings) + len(taps) - 2 * len(fit.pairs) - len(swapped)
    return sum(error * error for error in errors) + _UNPAIRED * slips


def _pair(landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit) -> Pairs:
    """Match each foot's taps to its landings in order, by an edit distance over their times."""
    pairs, period = [], fit.period
    for foot in FEET:
        wanted, played = _indexes(landings, foot), _indexes(taps, foot)
        times = [taps[tap].time for tap in played]
        # costs[i][j] is the least cost of matching the first i landings with the first j taps.
        costs = [[_UNPAIRED * n for n in range(len(played) + 1)]]
        for landing in wanted:
            above, expected = costs[-1], fit.expected[landing]
            row = [cost := above[0] + _UNPAIRED]
            for time, diagonal, up in zip(times, above, above[1:], strict=False):
                error = (time - expected) / period
                cost = (cost if cost < up else up) + _UNPAIRED
                if (paired := diagonal + error * error) < cost:
                    cost = paired
                row.append(cost)
            costs.append(row)
        pairs += [(wanted[i], played[j]) for i, j in _cheapest_path(costs)]
    return tuple(sorted(pairs))


def _cheapest_path(costs: list[list[float]]) -> Iterator[tuple[int, int]]:
    """The pairs that gave the last cost, found by walking back from it."""
    i, j = len(costs) - 1, len(costs[0]) - 1
    while i and j:
        up, left = costs[i - 1][j], costs[i][j - 1]
        if costs[i][j] < min(up, left) + _UNPAIRED:
            i, j = i - 1, j - 1
            yield i, j
        elif left < up:
            j -= 1
        else:
            i -= 1
