"""A beam search over the word graph, bound by the grammar.

Each hypothesis tracks the time of its last landing and the length of a beat with a Kalman filter,
so the tempo may be unknown and may drift. Costs are in nats, and lower is likelier.
"""

from collections.abc import Callable, Sequence
from math import inf, log
from operator import itemgetter
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.language.grammar import State, start_state
from tiptap.language.plausibility import weigher
from tiptap.listening.clock import JITTER, Clock, after_pause, innovation, lateness_cost, updated
from tiptap.listening.pauses import Pause, sentence_pauses, word_pauses
from tiptap.listening.word_graph import ANY_FOOT, Ending, Move, Node, word_graph
from tiptap.rhythm.timeline import DEFAULT_BPM

_SLOWEST, _FASTEST, _TEMPO_STEP = 28, 132, 1.12
_MISSED, _EXTRA, _WRONG_FOOT, _WRONG_WEIGHT = 5.2, 5.4, 7.0, 6.0
_WORD, _PER_SURPRISE, _LONE_WORD = 3.3, 0.04, 2.0
_BEAM, _WIDTH = 12.0, 70
RIVAL_BEAM = 6.0
# After this many seconds of silence someone else may be tapping, at their own tempo.
_FRESH_START, _NEW_TEMPO = 5.0, 7.0
_ALWAYS_ALONE = ("quick", "signal")
_OTHER_FOOT = {"L": "R", "R": "L"}


class Heard(NamedTuple):
    """A tap as it was sensed. Below 1, `strength` makes it ever likelier to be no tap at all.

    `doubt` is a further cost of taking it for a tap, if it is less likely than any strength says.
    `feet_alike` says that its foot was chosen between two sounds that hardly differ.
    """

    time: float
    foot: str
    stomp: bool | None = None
    strength: float = 1.0
    doubt: float = 0.0
    feet_alike: bool = False


class Trail(NamedTuple):
    """A finished word, and through `before` all the earlier ones.

    `wrong_taps` counts the taps that were missed or extra, in this word and all before it.
    """

    word: str
    opens_sentence: bool
    start: float
    end: float
    period: float
    slips: tuple[str, ...]
    before: "Trail | None"
    wrong_taps: int = 0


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


# Cost, place in the word, context, clock, the word's slips, rivals. Plain tuples, for speed.
_Guess = tuple[float, Node, _Context, Clock, tuple[str, ...], Rival | None]
# What two hypotheses at one node must share to have the same future: state, gap and tempo.
_Future = tuple[State, float | None, int]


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
        # For each node and future, the best hypothesis and then those that it has beaten.
        self._next: dict[tuple[Node, _Future], list[_Guess]] = {}
        self._limit = inf
        self._known_openings: dict[tuple[State, str, bool | None], list[tuple[float, Move]]] = {}

    def run(
        self,
        taps: Sequence[Heard],
        progress: Callable[[float], object] | None = None,
        most_wrong_taps: float = inf,
    ) -> list[Outcome]:
        """The likeliest readings of the taps, best first. There may be none.

        It gives up once every reading needs more missed and extra taps than `most_wrong_taps`.
        Such taps, like those far apart, fit all words about as badly and so are slow to search.
        """
        beam: list[_Guess] = []
        # The cost and slips of calling every tap so far a stray one.
        unstarted = 0.0
        strays: tuple[str, ...] = ()
        for index, tap in enumerate(taps):
            self._next, self._limit = {}, inf
            sureness = min(tap.strength, 1)
            # The cost of taking it for a real tap, and for an extra one.
            real = 3 * max(0.6 - sureness, 0) + tap.doubt
            extra = ignoring_cost(tap)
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
            hopeful = [each for each in self._next.values() if each[0][0] < self._limit]
            beam = [_with_rivals(*each) for each in sorted(hopeful, key=_best_cost)[:_WIDTH]]
            if beam and all(_wrong_taps(g[2].trail, g[4]) > most_wrong_taps for g in beam):
                return []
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
        starts = []
        for period, spread, prior in self._tempos:
            clock = (tap.time, period, JITTER, 0.0, (spread * period) ** 2)
            starts.append((prior, clock, _future(context.state, None, clock)))
        for own, move in self._openings(context.state, tap):
            missed = ("missed",) * move.missed
            for prior, clock, future in starts:
                if (total := cost + own + prior) < self._limit:
                    self._keep((total, move.node, context, clock, slips + missed, rivals), future)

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
                error, variance = innovation(clock, move.beats, tap.time)
                total = cost + penalty + _move_cost(move, tap) + lateness_cost(error, variance)
                if total < self._limit:
                    found = slips + ("missed",) * move.missed + (("foot",) if penalty else ())
                    self._offer(
                        (
                            total,
                            move.node,
                            context,
                            updated(clock, move.beats, tap.time),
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
        variance = innovation(clock, ending.beats + silence, tap.time)[1] / period**2
        weighed: dict[tuple[bool, float, bool], list[Pause]] = {}
        for opens in (False, True) if ending.state.complete else (False,):
            state = start_state() if opens else ending.state
            stretch, lone = log(period), opens * self._lone_cost(trail)
            for own, move in self._openings(state, tap):
                base = cost + own + stretch + lone
                if base - 3 > self._limit:
                    break
                quick = after_quick or move.stomp
                # Many words begin on the same beat, and their pause is weighed only once.
                if (pauses := weighed.get(key := (opens, move.beats, quick))) is None:
                    beats = silence - move.beats
                    pauses = weighed[key] = list(
                        sentence_pauses(beats, variance, context.gap, quick)
                        if opens
                        else word_pauses(beats, variance, context.gap)
                    )
                for pause in pauses:
                    if base + pause.cost < self._limit:
                        begun = _Context(
                            state, "" if opens else head, pause.gap, trail, opens, tap.time
                        )
                        slips = ("missed",) * move.missed + ((pause.slip,) if pause.slip else ())
                        moved = after_pause(clock, ending.beats + move.beats, pause, tap.time)
                        self._offer((base + pause.cost, move.node, begun, moved, slips, rivals))

    def _openings(self, state: State, tap: Heard) -> list[tuple[float, Move]]:
        """The ways in which this tap can begin a word, with their costs, cheapest first."""
        if (key := (state, tap.foot, tap.stomp)) not in self._known_openings:
            costed = [(_move_cost(move, tap), move) for move in self._root.moves(state, tap.foot)]
            self._known_openings[key] = sorted(costed, key=itemgetter(0))
        return self._known_openings[key]

    def _offer(self, guess: _Guess) -> None:
        cost, _, context, clock = guess[:4]
        if cost < self._limit and self._periods[0] < clock[1] < self._periods[1]:
            self._keep(guess, _future(context.state, context.gap, clock))

    def _keep(self, guess: _Guess, future: _Future) -> None:
        """Keep the better of two hypotheses with the same future, and note the other as beaten."""
        cost, key = guess[0], (guess[1], future)
        if cost + _BEAM < self._limit:
            self._limit = cost + _BEAM
        if (kept := self._next.get(key)) is None:
            self._next[key] = [guess]
        elif cost < kept[0][0]:
            kept[:] = guess, kept[0]
        else:
            kept.append(guess)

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


def ignoring_cost(tap: Heard) -> float:
    """The cost of taking it for no tap at all, which is a gain if it is faint."""
    return (_EXTRA + 2 + 3 * bool(tap.stomp)) * min(tap.strength, 1) ** 2 - 2


def _future(state: State, gap: float | None, clock: Clock) -> _Future:
    return state, gap and round(gap * 2) + (gap != 1) / 2, round(log(clock[1]) * 7)


def _best_cost(kept: list[_Guess]) -> float:
    return kept[0][0]


def _with_rivals(best: _Guess, *beaten: _Guess) -> _Guess:
    """The hypothesis, with the histories that it narrowly beat among its rivals."""
    winner, rivals = best[2].trail, best[5]
    for other in beaten:
        margin, loser = other[0] - best[0], other[2].trail
        if winner and loser and winner is not loser and margin < RIVAL_BEAM:
            rivals = Rival(margin, loser, winner, rivals)
    return best if rivals is best[5] else (*best[:5], rivals)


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


def _wrong_taps(before: Trail | None, slips: tuple[str, ...]) -> int:
    return (before.wrong_taps if before else 0) + slips.count("missed") + slips.count("extra")


def _finished(guess: _Guess, ending: Ending) -> Trail:
    _, _, context, clock, slips, _ = guess
    slips += ("missed",) * ending.missed
    before, wrong = context.trail, _wrong_taps(context.trail, slips)
    return Trail(
        ending.word, context.opens_sentence, context.start, *clock[:2], slips, before, wrong
    )
