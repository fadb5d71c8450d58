"""A beam search over the word graph, bound by the grammar.

Each hypothesis tracks the time of its last landing and the length of a beat with a Kalman filter,
so the tempo may be unknown and may drift. Costs are in nats, and lower is likelier.
"""

from collections.abc import Callable, Sequence
from heapq import nsmallest
from math import inf, log, pi
from operator import itemgetter
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.language.grammar import State, start_state
from tiptap.language.plausibility import weigher
from tiptap.listening.pauses import Pause, sentence_pauses, word_pauses
from tiptap.listening.word_graph import ANY_FOOT, Ending, Move, Node, word_graph
from tiptap.rhythm.timeline import DEFAULT_BPM

# The variance of a tap's time, in seconds squared.
_JITTER = 0.032**2
# Per beat, as a share of the beat squared.
_DRIFT = 0.011**2
_SLOWEST, _FASTEST, _TEMPO_STEP = 28, 132, 1.12
_MISSED, _EXTRA, _WRONG_FOOT, _WRONG_WEIGHT = 5.2, 5.4, 7.0, 6.0
_WORD, _PER_SURPRISE, _LONE_WORD = 3.3, 0.04, 2.0
_BEAM, _WIDTH = 12.0, 70
RIVAL_BEAM = 6.0
# After this many seconds of silence someone else may be tapping, at their own tempo.
_FRESH_START, _NEW_TEMPO = 5.0, 7.0
_HALF_LOG_2PI = log(2 * pi) / 2
_ALWAYS_ALONE = ("quick", "signal")
_OTHER_FOOT = {"L": "R", "R": "L"}


class Heard(NamedTuple):
    """A tap as it was sensed. Below 1, `strength` makes it ever likelier to be no tap at all."""

    time: float
    foot: str
    stomp: bool | None = None
    strength: float = 1.0


class Trail(NamedTuple):
    """A finished word, and through `before` all the earlier ones."""

    word: str
    opens_sentence: bool
    start: float
    end: float
    period: float
    slips: tuple[str, ...]
    before: "Trail | None"


class Rival(NamedTuple):
    """A history that lost to the winner's by `margin`, and through `earlier` the other such."""

    margin: float
    loser: Trail
    winner: Trail
    earlier: "Rival | None"


class _Context(NamedTuple):
    """What stays the same while a word is being tapped."""

    state: State
    head: str
    gap: float | None
    trail: Trail | None
    opens_sentence: bool
    start: float


# The time of the last landing, the length of a beat, and their covariance.
_Clock = tuple[float, float, float, float, float]
# Cost, place in the word, context, clock, the word's slips, rivals. Plain tuples, for speed.
_Guess = tuple[float, Node, _Context, _Clock, tuple[str, ...], Rival | None]


class Outcome(NamedTuple):
    cost: float
    trail: Trail
    rivals: Rival | None
    gap: float | None


class Search:
    def __init__(self, dialect: Dialect, *, blind: bool = False, bpm: float | None = None) -> None:
        self._root = word_graph(dialect, blind=blind)
        self._classes, self._weigh = dialect.classes, weigher(dialect)
        self._tempos = _tempos(bpm)
        self._periods = (60 / 1.4 / bpm, 60 * 1.4 / bpm) if bpm else (54 / _FASTEST, 66 / _SLOWEST)
        self._next: dict[object, _Guess] = {}
        self._limit = inf

    def run(
        self, taps: Sequence[Heard], progress: Callable[[float], object] | None = None
    ) -> list[Outcome]:
        """The likeliest readings of the taps, best first. There may be none."""
        beam: list[_Guess] = []
        # The cost and slips of calling every tap so far a stray one.
        unstarted = 0.0
        strays: tuple[str, ...] = ()
        for index, tap in enumerate(taps):
            self._next, self._limit = {}, inf
            sureness = min(tap.strength, 1)
            # The cost of taking it for a real tap, and for an extra one.
            real = 3 * max(0.6 - sureness, 0)
            extra = (_EXTRA + 2 + 3 * bool(tap.stomp)) * sureness**2 - 2
            stray = ("extra",) if sureness > 0.7 else ()
            for guess in beam:
                self._advance(guess, tap, real)
                self._offer((guess[0] + extra, *guess[1:4], guess[4] + stray, guess[5]))
            if unstarted < self._limit:
                self._begin(tap, unstarted + real, strays, None, None)
                strays += stray
            if beam and tap.time - taps[index - 1].time > _FRESH_START:
                for outcome in self._outcomes(beam)[:1]:
                    self._begin(
                        tap, outcome.cost + _NEW_TEMPO + real, (), outcome.trail, outcome.rivals
                    )
            unstarted += extra
            beam = nsmallest(
                _WIDTH, (g for g in self._next.values() if g[0] < self._limit), key=itemgetter(0)
            )
            if progress:
                progress((index + 1) / len(taps))
        return self._outcomes(beam)

    def _begin(
        self,
        tap: Heard,
        cost: float,
        slips: tuple[str, ...],
        trail: Trail | None,
        rivals: Rival | None,
    ) -> None:
        context = _Context(start_state(), "", None, trail, True, tap.time)
        for move in self._root.moves(context.state, tap.foot):
            own, missed = _move_cost(move, tap), ("missed",) * move.missed
            for period, spread, prior in self._tempos:
                clock = (tap.time, period, _JITTER, 0.0, (spread * period) ** 2)
                self._offer((cost + own + prior, move.node, context, clock, slips + missed, rivals))

    def _advance(self, guess: _Guess, tap: Heard, real: float) -> None:
        cost, node, context, clock, slips, rivals = guess
        cost += real
        feet = (
            ((tap.foot, 0.0),)
            if tap.foot == ANY_FOOT
            else ((tap.foot, 0.0), (_OTHER_FOOT[tap.foot], _WRONG_FOOT))
        )
        for foot, penalty in feet:
            for move in node.moves(context.state, foot) if cost + penalty - 3 < self._limit else ():
                error, variance = _innovation(clock, move.beats, tap.time)
                total = cost + penalty + _move_cost(move, tap) + _surprise(error, variance)
                if total < self._limit:
                    found = slips + ("missed",) * move.missed + (("foot",) if penalty else ())
                    self._offer(
                        (
                            total,
                            move.node,
                            context,
                            _updated(clock, move.beats, tap.time),
                            found,
                            rivals,
                        )
                    )
        for ending in node.endings(context.state):
            self._next_word(guess, ending, tap, real)

    def _next_word(self, guess: _Guess, ending: Ending, tap: Heard, real: float) -> None:
        cost, _, context, clock, _, rivals = guess
        time, period = clock[:2]
        silence = (tap.time - time) / period - ending.beats
        word_cost, head = self._word_cost(context.head, ending)
        cost += real + word_cost
        if silence < -0.2 or cost - 3 > self._limit:
            return
        trail = _finished(guess, ending)
        after_quick = self._classes[ending.word] == "quick"
        for opens in (False, True) if ending.state.complete else (False,):
            state = start_state() if opens else ending.state
            for move in self._root.moves(state, tap.foot):
                base = cost + _move_cost(move, tap) + log(period) + opens * self._lone_cost(trail)
                if base - 3 > self._limit:
                    continue
                beats = silence - move.beats
                variance = _innovation(clock, ending.beats + silence, tap.time)[1] / period**2
                if opens:
                    pauses = sentence_pauses(
                        beats, variance, context.gap, after_quick or move.stomp
                    )
                else:
                    pauses = word_pauses(beats, variance, context.gap)
                for pause in pauses:
                    if base + pause.cost < self._limit:
                        begun = _Context(
                            state, "" if opens else head, pause.gap, trail, opens, tap.time
                        )
                        slips = ("missed",) * move.missed + ((pause.slip,) if pause.slip else ())
                        moved = _after_pause(clock, ending.beats + move.beats, pause, tap.time)
                        self._offer((base + pause.cost, move.node, begun, moved, slips, rivals))

    def _offer(self, guess: _Guess) -> None:
        """Keep the better of two hypotheses with the same future, and note the other as a rival."""
        cost, node, context, clock = guess[:4]
        if cost >= self._limit or not self._periods[0] < clock[1] < self._periods[1]:
            return
        self._limit = min(self._limit, cost + _BEAM)
        gap = context.gap and round(context.gap * 2) + (context.gap != 1) / 2
        key = node, context.state, gap, round(log(clock[1]) * 7)
        if other := self._next.get(key):
            guess, other = (guess, other) if cost < other[0] else (other, guess)
            winner, loser = guess[2].trail, other[2].trail
            if winner and loser and winner is not loser and other[0] - guess[0] < RIVAL_BEAM:
                guess = (*guess[:5], Rival(other[0] - guess[0], loser, winner, guess[5]))
        self._next[key] = guess

    def _word_cost(self, head: str, ending: Ending) -> tuple[float, str]:
        surprise, head = self._weigh(head, ending.word)
        return _WORD + _PER_SURPRISE * surprise + _MISSED * ending.missed, head

    def _lone_cost(self, trail: Trail) -> float:
        """Few sentences are one word, so evenly spaced words are likelier to be just one."""
        return _LONE_WORD * (
            trail.opens_sentence and self._classes[trail.word] not in _ALWAYS_ALONE
        )

    def _outcomes(self, beam: list[_Guess]) -> list[Outcome]:
        found = []
        for guess in beam:
            cost, node, context, _, _, rivals = guess
            for ending in node.endings(context.state):
                if ending.state.complete:
                    trail = _finished(guess, ending)
                    closing = self._word_cost(context.head, ending)[0] + (
                        self._lone_cost(trail) if trail.before else 0
                    )
                    found.append(Outcome(cost + closing, trail, rivals, context.gap))
        return sorted(found, key=itemgetter(0))


def _tempos(bpm: float | None) -> list[tuple[float, float, float]]:
    """The first guesses: a beat in seconds, its relative spread, and its cost."""
    if bpm:
        return [(60 / bpm, 0.08, 0.0)]
    tempos = [DEFAULT_BPM * _TEMPO_STEP**step for step in range(-20, 20)]
    return [
        (60 / tempo, (_TEMPO_STEP - 1) / 2, 2 + 2 * log(tempo / DEFAULT_BPM) ** 2)
        for tempo in tempos
        if _SLOWEST <= tempo <= _FASTEST
    ]


def _move_cost(move: Move, tap: Heard) -> float:
    unlike = tap.stomp is not None and tap.stomp != move.stomp
    return _MISSED * move.missed + _WRONG_WEIGHT * unlike


def _surprise(error: float, variance: float) -> float:
    """A normal distribution with heavier tails, since some taps are far off."""
    return _HALF_LOG_2PI + log(variance) / 2 + 6.5 * log(1 + error * error / (12 * variance))


def _innovation(clock: _Clock, beats: float, time: float) -> tuple[float, float]:
    last, period, p00, p01, p11 = clock
    return time - last - beats * period, p00 + beats * (2 * p01 + beats * p11) + _JITTER


def _updated(clock: _Clock, beats: float, time: float, slack: float = 0.0) -> _Clock:
    last, period, p00, p01, p11 = clock
    p00 += beats * (2 * p01 + beats * p11) + slack
    p01 += beats * p11
    p11 += _DRIFT * beats * period * period
    error, variance = time - last - beats * period, p00 + _JITTER
    return (
        time - error * _JITTER / variance,
        period + error * p01 / variance,
        p00 * _JITTER / variance,
        p01 * _JITTER / variance,
        p11 - p01 * p01 / variance,
    )


def _after_pause(clock: _Clock, beats: float, pause: Pause, time: float) -> _Clock:
    if pause.firm:
        return _updated(clock, beats + pause.beats, time, (0.08 * clock[1]) ** 2)
    period = clock[1]
    return time, period, _JITTER, 0.0, clock[4] + _DRIFT * min(beats + pause.beats, 8) * period**2


def _finished(guess: _Guess, ending: Ending) -> Trail:
    _, _, context, clock, slips, _ = guess
    slips += ("missed",) * ending.missed
    return Trail(
        ending.word, context.opens_sentence, context.start, clock[0], clock[1], slips, context.trail
    )
