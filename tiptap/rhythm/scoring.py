"""Judges an attempt at a rhythm, tap by tap and word by word."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import Literal, NamedTuple

from tiptap.language.beats import Foot
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.notes import TipTapError
from tiptap.rhythm.alignment import Fit, align, fit_in_order, wrong_feet
from tiptap.rhythm.timeline import (
    FOOT_NAMES,
    SLOT,
    Landing,
    Tap,
    Timeline,
    timeline_of_runs,
    word_landings,
)

Outcome = Literal["good", "early", "late", "missing", "extra", "wrong foot"]

MAX_TAPS = 200
# A tap may be off by half a slot (an eighth of a beat), beyond which it is nearer the next slot. At
# a fast tempo nobody is that exact, so `_LEAST_SECONDS` is allowed, up to `_MOST` beats.
_TOLERANCE, _LEAST_SECONDS, _MOST = SLOT / 2, 0.095, 0.2
_SHORTEST_PAUSE = 0.35
# Another word must fit the taps better by this much, in squared beats, before we say that it was
# tapped instead.
_RIVAL_MARGIN = 0.008
_MAX_FORMS = 8


class Mark(NamedTuple):
    """The judgement of one landing or stray tap.

    `wanted` and `played` are beats on the target's timeline. An extra tap has no `wanted`, and a
    missing one no `played`.
    """

    outcome: Outcome
    foot: Foot
    word: int
    wanted: float | None
    played: float | None
    milliseconds: int = 0


class Score(NamedTuple):
    """The judgement of a whole attempt.

    `instead` maps a word's index to the id of the word that was tapped in its place.
    """

    bpm: float
    marks: list[Mark]
    instead: dict[int, str]
    rushed_pauses: list[int]
    target: Timeline

    @property
    def passed(self) -> bool:
        return not self.faults

    @property
    def faults(self) -> int:
        slips = sum(mark.outcome != "good" for mark in self.marks)
        return slips + len(self.instead) + len(self.rushed_pauses)

    def faulty_words(self) -> set[int]:
        return {mark.word for mark in self.marks if mark.outcome != "good"} | set(self.instead)

    def remarks(self, name_of: Callable[[str], str] = str) -> Iterator[str]:
        """Yield a remark for each fault. `name_of` turns a word's id into what to call it."""
        for index, word in enumerate(self.target.words):
            name = name_of(word.id) if word.id else f"pattern {index + 1}"
            if index in self.rushed_pauses:
                yield f"leave a pause before {name}"
            if index in self.instead:
                yield f'{name}: you tapped "{name_of(self.instead[index])}" instead'
            number = 0
            for mark in (mark for mark in self.marks if mark.word == index):
                number += mark.outcome != "extra"
                if mark.outcome != "good":
                    yield f"{name}: {_describe(mark, number)}"


def _describe(mark: Mark, number: int) -> str:
    foot = FOOT_NAMES[mark.foot]
    if mark.outcome == "extra":
        return f"an extra {foot} tap " + (f"after tap {number}" if number else "at the start")
    if mark.outcome == "wrong foot":
        return f"tap {number} was on the wrong foot; it is a {foot}"
    if mark.outcome == "missing":
        return f"tap {number} ({foot}) was missing"
    return f"tap {number} ({foot}) was {abs(mark.milliseconds)} ms {mark.outcome}"


def score(target: Timeline, taps: Sequence[Tap], *, tempo_given: bool = True) -> Score:
    """Score taps against any way to tap the target's words. The clock may start anywhere."""
    if len(taps) > MAX_TAPS:
        raise TipTapError(f"an attempt holds at most {MAX_TAPS} taps")
    taps = sorted(taps, key=lambda tap: tap.time)
    period = target.pace.seconds(1) if tempo_given else None
    best = None
    for form in _forms(target):
        found = _score_form(form, taps, period)
        if found.passed:
            return found
        best = found if best is None or found.faults < best.faults else best
    assert best is not None
    return best


def _forms(target: Timeline) -> Iterator[Timeline]:
    """The target as written, then with the other forms of `not` and the quick messages."""
    choices = [
        [taps for taps, word_id in target.dialect.id_of_taps.items() if word_id == word.id]
        or [word.taps]
        for word in target.words
    ]
    for forms in islice(product(*choices), _MAX_FORMS):
        sentences: dict[int, list[tuple[str, str]]] = {}
        for word, taps in zip(target.words, forms, strict=True):
            sentences.setdefault(word.sentence, []).append((word.id, taps))
        yield timeline_of_runs(sentences.values(), target.pace, target.dialect)


def _score_form(target: Timeline, taps: Sequence[Tap], period: float | None) -> Score:
    landings = target.landings
    if not taps:
        marks = [Mark("missing", each.foot, each.word, each.beat, None) for each in landings]
        return Score(target.pace.bpm, marks, {}, [], target)
    fit = align(landings, taps, period)
    marks, owners = _marks(landings, taps, fit)
    instead = {}
    for index, word in enumerate(target.words):
        own = [tap for tap, owner in zip(taps, owners, strict=True) if owner == index]
        # A lone word can be fitted to any tempo, and `i` (⚏⚏) tapped fast is `0` (𝌅). So only a
        # given tempo can tell such words apart.
        local = period or (fit.period if len(target.words) > 1 else None)
        if word.id and own and (rival := _rival(word.id, word.taps, own, local, target.dialect)):
            instead[index] = rival
    return Score(60 / fit.period, marks, instead, _rushed(target, fit), target)


def _tolerance(period: float) -> float:
    return min(max(_TOLERANCE, _LEAST_SECONDS / period), _MOST)


def _marks(
    landings: Sequence[Landing], taps: Sequence[Tap], fit: Fit
) -> tuple[list[Mark], list[int]]:
    """A mark for each landing and each stray tap, and the word that each tap belongs to."""
    swapped = dict(wrong_feet(landings, taps, fit))
    tap_of = dict(fit.pairs) | swapped
    strays = sorted(set(range(len(taps))) - set(tap_of.values()))
    marks, owners = [], [0] * len(taps)

    def off(landing: int, tap: int) -> float:
        return (taps[tap].time - fit.expected[landing]) / fit.period

    for index, landing in enumerate(landings):
        tap = tap_of.get(index)
        outcome: Outcome = "good"
        if tap is None:
            marks.append(Mark("missing", landing.foot, landing.word, landing.beat, None))
            continue
        if index in swapped:
            outcome = "wrong foot"
        elif abs(off(index, tap)) > _tolerance(fit.period):
            outcome = "late" if off(index, tap) > 0 else "early"
        error, owners[tap] = off(index, tap), landing.word
        marks.append(
            Mark(
                outcome,
                landing.foot,
                landing.word,
                landing.beat,
                landing.beat + error,
                round(1000 * error * fit.period),
            )
        )
    for tap in strays:
        distances = [abs(time - taps[tap].time) for time in fit.expected]
        nearest = distances.index(min(distances))
        owners[tap] = landings[nearest].word
        marks.append(
            Mark(
                "extra",
                taps[tap].foot,
                owners[tap],
                None,
                landings[nearest].beat + off(nearest, tap),
            )
        )
    return sorted(marks, key=lambda mark: mark.wanted or mark.played or 0), owners


@per_dialect
def _words_by_feet(
    dialect: Dialect,
) -> dict[tuple[int, int], list[tuple[str, tuple[Landing, ...]]]]:
    """Every word with its landings, grouped by its numbers of left and right landings."""
    words: dict[tuple[int, int], list[tuple[str, tuple[Landing, ...]]]] = {}
    for taps, word_id in dialect.id_of_taps.items():
        landings = word_landings(taps)
        words.setdefault(_feet([each.foot for each in landings]), []).append((word_id, landings))
    return words


def _feet(feet: Sequence[str]) -> tuple[int, int]:
    return feet.count("L"), feet.count("R")


def _rival(
    word_id: str, written: str, taps: Sequence[Tap], period: float | None, dialect: Dialect
) -> str | None:
    """The id of another word that these taps match without a fault, and clearly better."""
    alike = _words_by_feet(dialect).get(_feet([tap.foot for tap in taps]))
    if not alike:
        return None
    own = align(word_landings(written), taps, period).cost

    def wins(landings: Sequence[Landing], fit: Fit) -> bool:
        return fit.cost + _RIVAL_MARGIN < own and all(
            mark.outcome == "good" for mark in _marks(landings, taps, fit)[0]
        )

    rivals = []
    for rival, landings in alike if own > _RIVAL_MARGIN else ():
        if rival != word_id and (
            dialect.classes[rival] != "money" or dialect.classes[word_id] in ("money", "number")
        ):
            # A clean performance leaves nothing unpaired, so one quick fit rules out most words.
            quick = fit_in_order(landings, taps, period)
            if quick and wins(landings, quick):
                if wins(landings, fit := align(landings, taps, period)):
                    rivals.append((fit.cost, rival))
    return min(rivals)[1] if rivals else None


def _rushed(target: Timeline, fit: Fit) -> list[int]:
    """The indexes of words with almost no pause before them. No other pause counts as a fault."""
    rushed = []
    for index in range(1, len(target.landings)):
        before, after = target.landings[index - 1], target.landings[index]
        if before.word != after.word:
            pause = target.words[after.word].start - target.words[before.word].end
            stretch = (fit.expected[index] - fit.expected[index - 1]) / fit.period - (
                after.beat - before.beat
            )
            if pause + stretch < _SHORTEST_PAUSE <= pause / 2:
                rushed.append(after.word)
    return rushed
