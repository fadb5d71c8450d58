"""How likely a silence is as a word pause, a sentence pause, or no pause at all.

Costs are in nats: minus the logarithm of a probability, or of a density per beat.
"""

from collections.abc import Iterator
from math import exp, log, pi, sqrt
from typing import NamedTuple

from tiptap.rhythm.timeline import SENTENCE_GAPS, WORD_GAP

# Some pauses are counted out, and others are only felt: those have this spread in beats.
_COUNTED, _FELT, _FELT_SPREAD = 0.55, 0.42, 0.27
_SENTENCE = 1.6
_LEFT_OUT = 5.0
# A tapper may keep to a gap of their own, which the first pause then shows.
_OWN_GAP, _NO_GAP = 3.2, 4.0
_SHORTEST_OWN_GAP = 1.05
# Any long silence ends a sentence, and a short one does if the words can be read no other way.
_LONG_SILENCE, _HURRIED_SENTENCE = 4.0, 8.5
_HESITATION = 6.0


class Pause(NamedTuple):
    """`gap` is the tapper's word pause from here on. `firm` pauses tell something of the tempo."""

    cost: float
    beats: float
    gap: float | None
    firm: bool = False
    slip: str | None = None


def _around(beats: float, mean: float, variance: float, spread: float) -> tuple[float, bool]:
    error = (beats - mean) ** 2
    felt_variance = variance + spread**2
    counted = _COUNTED * exp(-error / (2 * variance)) / sqrt(2 * pi * variance)
    felt = _FELT * exp(-error / (2 * felt_variance)) / sqrt(2 * pi * felt_variance)
    return -log(counted + felt + 1e-30), counted > felt


def word_pauses(beats: float, variance: float, gap: float | None) -> Iterator[Pause]:
    """The readings of a silence of about `beats` within a sentence."""
    usual = WORD_GAP if gap is None else gap
    if usual and beats > 0.2:
        cost, firm = _around(beats, usual, variance, _FELT_SPREAD)
        if cost > _HESITATION and beats < 2 * usual + 1:
            cost, firm = _HESITATION, False
        yield Pause(cost, usual, usual, firm)
    if beats < 0.5:
        cost = beats**2 / (2 * variance) + log(2 * pi * variance) / 2
        if gap is None:
            yield Pause(cost + _NO_GAP, 0, 0, True, "pause")
        yield Pause(cost + (_LEFT_OUT if usual else 0), 0, usual, True, "pause")
    elif gap is None and beats > _SHORTEST_OWN_GAP:
        like_a_sentence = abs(beats - SENTENCE_GAPS * WORD_GAP) < 0.4
        yield Pause(_OWN_GAP + 1.4 * like_a_sentence, beats, beats)
    elif gap == 0:
        yield Pause(_around(beats, WORD_GAP, variance, _FELT_SPREAD)[0] + _LEFT_OUT, WORD_GAP, 0)


def sentence_pauses(
    beats: float, variance: float, gap: float | None, quick: bool
) -> Iterator[Pause]:
    """The same between sentences. Beside a `quick` message, a word pause is enough."""
    usual = gap or WORD_GAP
    mean = SENTENCE_GAPS * usual
    # An own gap was measured once, and its error is tripled here.
    cost, firm = _around(
        beats, mean, variance * (1 if usual == WORD_GAP else 10), 1.5 * _FELT_SPREAD
    )
    if beats > (mean + usual) / 2:
        firm = firm and cost < _LONG_SILENCE and usual == WORD_GAP
        yield Pause(
            _SENTENCE + min(cost, _LONG_SILENCE), mean, gap if gap is not None else usual, firm
        )
        if gap is None and beats > mean + 0.3:
            yield Pause(_SENTENCE + _OWN_GAP, beats, beats / SENTENCE_GAPS)
    elif quick:
        cost = _around(beats, usual, variance, _FELT_SPREAD)[0]
        yield Pause(_SENTENCE + 1 + min(cost, _HURRIED_SENTENCE), usual, gap)
    elif beats > -0.3:
        yield Pause(
            min(_SENTENCE + cost, _HURRIED_SENTENCE + 3 * (beats < 0.4)),
            beats,
            gap,
            False,
            "sentence pause",
        )
