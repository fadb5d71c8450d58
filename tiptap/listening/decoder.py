"""Turns sensed taps into words with confidences, or finds that they are not Tip Tap."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import exp, log
from statistics import median
from typing import NamedTuple

from tiptap.language.grammar import is_sentence
from tiptap.language.lexicon import CLASS, TAPS, timing_twins
from tiptap.language.notation import write
from tiptap.language.splitter import find_readings
from tiptap.listening.search import RIVAL_BEAM, Heard, Outcome, Rival, Search, Trail
from tiptap.listening.word_graph import ANY_FOOT, rhythm_of

MAX_CANDIDATES = 10
# Below this confidence a word is doubtful, and its rival is shown.
DOUBTFUL = 0.9
_CANDIDATE_MARGIN = 3.0
_RIVAL_DEPTH = 8
_SLIP_WEIGHTS = {"pause": 0.5, "sentence pause": 1.5}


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
    """`candidates` are the glosses of other whole messages that fit about as well."""

    words: list[HeardWord]
    bpm: float
    candidates: list[str]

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
    *,
    criminal: bool = False,
    bpm: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Decoded | None:
    """The likeliest message, or None if there is none. With feet unknown, see its `candidates`."""
    taps = sorted(taps, key=lambda tap: tap.time)
    if len(taps) < 2:
        return None
    blind = taps[0].foot == ANY_FOOT
    outcomes = Search(criminal=criminal, blind=blind, bpm=bpm).run(taps, progress)
    if not outcomes or not _is_tip_tap(outcomes[0], taps, blind):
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
    decoded = Decoded(words, 60 / median(trail.period for trail in trails), [])
    others = _same_rhythm(decoded, criminal) if blind else _near_misses(decoded, outcomes, bpm)
    return decoded._replace(candidates=list(dict.fromkeys(others))[:MAX_CANDIDATES])


def _unwound(trail: Trail | None, depth: int = -1) -> list[Trail]:
    trails: list[Trail] = []
    while trail and len(trails) != depth:
        trails.append(trail)
        trail = trail.before
    return trails[::-1]


def _is_tip_tap(best: Outcome, taps: Sequence[Heard], blind: bool) -> bool:
    """Whether the reading needs few excuses, and explains the taps better than chance does."""
    strong = [tap for tap in taps if tap.strength > 0.5]
    slips = Counter(slip for trail in _unwound(best.trail) for slip in trail.slips)
    if best.gap == 0 and not blind:
        # Nothing but the words vouches for a message without pauses.
        excuses = 2.0 * (slips.total() - slips["pause"])
    else:
        excuses = sum(
            _SLIP_WEIGHTS.get(slip, 1) * (1 + blind) * times for slip, times in slips.items()
        )
    if len(strong) < 2 or excuses > (len(strong) > 5) * (1.5 + 0.1 * len(strong)):
        return False
    # Chance: the same taps at random times and on random feet. Long silences count as short.
    intervals = [min(b.time - a.time, 3) for a, b in pairwise(strong)]
    chance = len(intervals) * (
        log(max(sum(intervals) / len(intervals), 0.05)) + 1 + (0 if blind else log(2))
    )
    allowance = 6 if not excuses else -0.25 * len(strong)
    return best.cost < chance + allowance + 4 * (not excuses) * (len(_unwound(best.trail, 3)) > 1)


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


def _near_misses(decoded: Decoded, outcomes: Sequence[Outcome], bpm: float | None) -> list[str]:
    near = [each for each in outcomes[1:] if each.cost - outcomes[0].cost < _CANDIDATE_MARGIN]
    glosses = [_gloss(each.trail) for each in near[: 3 * MAX_CANDIDATES]]
    ids = [word.id for word in decoded.words]
    # At an unknown tempo a lone word may have the very rhythm of its twin.
    twin = timing_twins().get(ids[0]) if len(ids) == 1 and not bpm else None
    if twin and len(rhythm_of(TAPS[twin])) == len(rhythm_of(TAPS[ids[0]])) == 2:
        glosses.append(twin)
    # Evenly spaced words are one sentence with a long gap, or a sentence each.
    pauses = [b.start - a.end for a, b in pairwise(decoded.words)]
    if pauses and min(pauses) * decoded.bpm / 60 > 3.3 and max(pauses) < 1.3 * min(pauses):
        glosses += [" ".join(ids)] * is_sentence(ids) + [" / ".join(ids)]
    return [gloss for gloss in glosses if gloss != decoded.gloss]


def _same_rhythm(decoded: Decoded, criminal: bool) -> list[str]:
    """The likeliest messages whose words have the rhythms of these, on any feet."""
    alike: dict[tuple[float, ...], list[str]] = {}
    for word, taps in TAPS.items():
        if criminal or CLASS[word] != "money":
            alike.setdefault(rhythm_of(taps), []).append(word)
    choices = []
    for ids in decoded.sentences:
        lattice = [
            [(at + 1, word) for word in alike[rhythm_of(TAPS[each])]] for at, each in enumerate(ids)
        ]
        choices.append(find_readings(lattice, MAX_CANDIDATES).best or [ids])
    return [
        write([each[rank % len(each)] for each in choices], "gloss")
        for rank in range(MAX_CANDIDATES)
    ]
