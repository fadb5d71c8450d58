"""Turns sensed taps into words with confidences, or finds that they are not Tip Tap."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import exp, log
from statistics import fmean, median, median_low
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.language.grammar import is_sentence
from tiptap.language.notation import write
from tiptap.language.splitter import find_readings
from tiptap.listening.search import RIVAL_BEAM, Heard, Outcome, Rival, Search, Trail, ignoring_cost
from tiptap.listening.word_graph import ANY_FOOT, rhythm_of
from tiptap.rhythm.timeline import word_landings

MAX_CANDIDATES = 10
# Below this confidence a word is doubtful, and its rival is shown.
DOUBTFUL = 0.9
# In nats behind the best reading: one that is as good, and one that is worth naming.
_TIE, _CANDIDATE_MARGIN = 1.0, 3.0
_RIVAL_DEPTH = 8
_SLIP_WEIGHTS = {"pause": 0.5, "sentence pause": 1.5}
# Only taps above this strength have to be explained.
STRONG = 0.5
# Up to this many taps must be flawless. More earn so many excuses, and so many for each tap.
_FEW_TAPS, _EXCUSES, _EXCUSES_PER_TAP = 5, 1.5, 0.1
# In nats: how far a reading with excuses must beat chance, and how far one without may fall
# short of it, since a short message spends most of its cost on finding the tempo.
_LEAD_PER_TAP, _FLAWLESS_WORD, _FLAWLESS_MESSAGE = 0.25, 6.0, 10.0
# In seconds. Without these bounds, one long silence would make anything beat chance.
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 0.05, 3.0
# One adjective this often in a sentence is a loop.
_LOOP = 3
# Words this many beats apart, last tap to first, and this evenly, may be a sentence each.
_SENTENCE_APART, _EVEN = 3.3, 1.3
# Among word pauses of so many beats, one that is so many times longer may end a sentence.
_HURRIED, _SENTENCE_RATIO = (0.15, 0.8), 2.4


class HeardWord(NamedTuple):
    """`start` and `end` are the seconds of its first and last tap."""

    id: str
    sentence: int
    start: float
    end: float
    confidence: float
    rival: str | None
    slips: tuple[str, ...]


class Decoded(NamedTuple):
    """`candidates` are the glosses of other whole messages that fit about as well.

    `lead` is how much better than chance the words explain the taps, in nats.
    """

    words: list[HeardWord]
    bpm: float
    candidates: list[str]
    lead: float = 0.0

    @property
    def sentences(self) -> list[list[str]]:
        sentences: dict[int, list[str]] = {}
        for word in self.words:
            sentences.setdefault(word.sentence, []).append(word.id)
        return list(sentences.values())

    @property
    def gloss(self) -> str:
        return write(self.sentences, "gloss")


def decode(
    taps: Sequence[Heard],
    dialect: Dialect,
    *,
    bpm: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Decoded | None:
    """The likeliest message, or None if there is none. With feet unknown, see its `candidates`."""
    taps = sorted(taps, key=lambda tap: tap.time)
    if len(taps) < 2:
        return None
    blind = taps[0].foot == ANY_FOOT
    search = Search(dialect, blind=blind, bpm=bpm)
    outcomes = _flawless_first(search.run(taps, progress, _EXCUSES + _EXCUSES_PER_TAP * len(taps)))
    if not outcomes or not _is_tip_tap(outcomes[0], taps, blind, dialect):
        return None
    trails = _unwound(outcomes[0].trail)
    margins = _margins(trails, outcomes)
    words, sentence = [], -1
    for trail, rivals in zip(trails, margins, strict=True):
        sentence += trail.opens_sentence
        confidence = 1 / (1 + sum(exp(-margin) for margin in rivals.values()))
        rival = min(rivals, key=rivals.__getitem__) if confidence < DOUBTFUL else None
        words.append(
            HeardWord(trail.word, sentence, trail.start, trail.end, confidence, rival, trail.slips)
        )
    tempo = 60 / median(trail.period for trail in trails)
    decoded = Decoded(words, tempo, [], _lead(outcomes[0], taps, blind))
    others = (
        _same_rhythm(decoded, dialect) if blind else _near_misses(decoded, outcomes, bpm, dialect)
    )
    return decoded._replace(candidates=list(dict.fromkeys(others))[:MAX_CANDIDATES])


def _unwound(trail: Trail | None, depth: int = -1) -> list[Trail]:
    trails: list[Trail] = []
    while trail and len(trails) != depth:
        trails.append(trail)
        trail = trail.before
    return trails[::-1]


def _flawless_first(outcomes: list[Outcome]) -> list[Outcome]:
    """Of readings that fit about equally well, take one that needs no excuse."""
    for at, outcome in enumerate(outcomes):
        if outcome.cost - outcomes[0].cost > _TIE:
            break
        if not any(trail.slips for trail in _unwound(outcome.trail)):
            return [outcome._replace(cost=outcomes[0].cost), *outcomes[:at], *outcomes[at + 1 :]]
    return outcomes


def _is_tip_tap(best: Outcome, taps: Sequence[Heard], blind: bool, dialect: Dialect) -> bool:
    """Whether the reading needs few excuses, and explains the taps better than chance does."""
    strong = [tap for tap in taps if tap.strength > STRONG]
    trails = _unwound(best.trail)
    excuses = _excuses(trails, blind=blind, pauseless=best.gap == 0)
    allowed = _EXCUSES + _EXCUSES_PER_TAP * len(strong) if len(strong) > _FEW_TAPS else 0
    if len(strong) < 2 or excuses > allowed:
        return False
    if (blind or any(trail.slips for trail in trails)) and _is_loop(trails, dialect):
        return False
    if excuses:
        leeway = -_LEAD_PER_TAP * len(strong)
    else:
        leeway = _FLAWLESS_WORD if len(trails) == 1 else _FLAWLESS_MESSAGE
    return best.cost < _chance_cost(strong, blind) + leeway


def _is_loop(trails: list[Trail], dialect: Dialect) -> bool:
    """Adjectives may be piled up without end, so a drum loop can read as one over and over."""
    sentences = accumulate(trail.opens_sentence for trail in trails)
    repeats = Counter(
        (sentence, trail.word)
        for sentence, trail in zip(sentences, trails, strict=True)
        if dialect.classes[trail.word] == "adjective"
    )
    return 2 * sum(times for times in repeats.values() if times >= _LOOP) >= len(trails)


def _excuses(trails: list[Trail], *, blind: bool, pauseless: bool) -> float:
    """The weighted count of slips. They count double where less else vouches for the reading."""
    slips = [slip for trail in trails for slip in trail.slips]
    if pauseless and not blind:
        return 2.0 * sum(slip != "pause" for slip in slips)
    return (2 if blind else 1) * sum(_SLIP_WEIGHTS.get(slip, 1) for slip in slips)


def _lead(best: Outcome, taps: Sequence[Heard], blind: bool) -> float:
    """Chance may ignore the faint taps too, or else enough of them would vouch for any reading."""
    faint = sum(ignoring_cost(tap) for tap in taps if tap.strength <= STRONG)
    return _chance_cost([tap for tap in taps if tap.strength > STRONG], blind) + faint - best.cost


def _chance_cost(taps: Sequence[Heard], blind: bool) -> float:
    """The cost of as many taps at random times, and on random feet if feet are known."""
    intervals = [min(b.time - a.time, _LONGEST_INTERVAL) for a, b in pairwise(taps)]
    timing = log(max(fmean(intervals), _SHORTEST_INTERVAL)) + 1
    return len(intervals) * (timing + (0 if blind else log(2)))


def _rivals(outcomes: Sequence[Outcome]) -> Iterator[tuple[float, Trail, Trail]]:
    best = outcomes[0]
    for other in outcomes[1:]:
        if other.cost - best.cost < RIVAL_BEAM:
            yield other.cost - best.cost, other.trail, best.trail
    rival: Rival | None = best.rivals
    while rival:
        yield rival.margin, rival.loser, rival.winner
        rival = rival.earlier


def _margins(trails: list[Trail], outcomes: Sequence[Outcome]) -> list[dict[str, float]]:
    """For each word, what else may have been tapped in its time, and how much worse that fits."""
    margins: dict[int, dict[str, float]] = {id(trail): {} for trail in trails}
    for margin, loser, winner in _rivals(outcomes):
        others = _unwound(loser, _RIVAL_DEPTH + 2)
        for trail in _unwound(winner, _RIVAL_DEPTH):
            slack = 0.1 * trail.period
            instead = " ".join(
                o.word
                for o in others
                if o.start < trail.end + slack and o.end > trail.start - slack
            )
            if instead and instead != trail.word and id(trail) in margins:
                found = margins[id(trail)]
                found[instead] = min(margin, found.get(instead, margin))
    return list(margins.values())


def _gloss(trail: Trail) -> str:
    return " ".join(
        f"/ {each.word}" if each.opens_sentence else each.word for each in _unwound(trail)
    )[2:]


def _near_misses(
    decoded: Decoded, outcomes: Sequence[Outcome], bpm: float | None, dialect: Dialect
) -> list[str]:
    near = [each for each in outcomes[1:] if each.cost - outcomes[0].cost < _CANDIDATE_MARGIN]
    glosses = [_gloss(each.trail) for each in near[: 3 * MAX_CANDIDATES]]
    ids = [word.id for word in decoded.words]
    if not bpm:
        glosses += _at_another_tempo(decoded, dialect)
    glosses += _with_short_pauses(decoded, dialect)
    # Evenly spaced words are one sentence with a long gap, or a sentence each.
    pauses = [b.start - a.end for a, b in pairwise(decoded.words)]
    if (
        pauses
        and min(pauses) * decoded.bpm / 60 > _SENTENCE_APART
        and max(pauses) < _EVEN * min(pauses)
    ):
        glosses += [" ".join(ids)] * is_sentence(ids, dialect) + [" / ".join(ids)]
    return [gloss for gloss in glosses if gloss != decoded.gloss]


def _with_short_pauses(decoded: Decoded, dialect: Dialect) -> list[str]:
    """The message as a hurried tapper may mean it, whose sentence pause is as short as a word's."""
    within = [(a, b) for a, b in pairwise(decoded.words) if a.sentence == b.sentence]
    gaps = {b: _beats_between(a, b, decoded.bpm, dialect) for a, b in within}
    usual = median_low(gaps.values()) if gaps else 0
    if not _HURRIED[0] < usual < _HURRIED[1]:
        return []
    sentences: list[list[str]] = []
    for word in decoded.words:
        if word not in gaps or gaps[word] > _SENTENCE_RATIO * usual:
            sentences.append([])
        sentences[-1].append(word.id)
    return [write(sentences, "gloss")] * all(is_sentence(ids, dialect) for ids in sentences)


def _beats_between(first: HeardWord, second: HeardWord, bpm: float, dialect: Dialect) -> float:
    """The silent beats between two words, without those inside their outer glyphs."""
    before, after = (dialect.taps[word.id] for word in (first, second))
    inside = len(before) - word_landings(before)[-1].beat + word_landings(after)[0].beat
    return (second.start - first.end) * bpm / 60 - inside


def _at_another_tempo(decoded: Decoded, dialect: Dialect) -> list[str]:
    """A word of two landings, alone or repeated, has the very rhythm of its twin."""
    word, *others = dict.fromkeys(each.id for each in decoded.words)
    if others or len(rhythm_of(dialect.taps[word])) != 2:
        return []
    glosses = []
    for twin in dialect.timing_twins.get(word, ()):
        beat = 60 / decoded.bpm * len(dialect.taps[word]) / len(dialect.taps[twin])
        if all((b.start - a.end) / beat >= _SENTENCE_APART for a, b in pairwise(decoded.words)):
            glosses.append(" / ".join([twin] * len(decoded.words)))
    return glosses


def _same_rhythm(decoded: Decoded, dialect: Dialect) -> list[str]:
    """The likeliest messages whose words have the rhythms of these, on any feet."""
    alike: dict[tuple[float, ...], list[str]] = {}
    for word, taps in dialect.taps.items():
        if dialect.criminal or dialect.classes[word] != "money":
            alike.setdefault(rhythm_of(taps), []).append(word)
    choices = []
    for ids in decoded.sentences:
        lattice = [
            [(at + 1, word) for word in alike[rhythm_of(dialect.taps[each])]]
            for at, each in enumerate(ids)
        ]
        choices.append(find_readings(lattice, MAX_CANDIDATES, dialect).best or [ids])
    return [
        write([each[rank % len(each)] for each in choices], "gloss")
        for rank in range(MAX_CANDIDATES)
    ]
