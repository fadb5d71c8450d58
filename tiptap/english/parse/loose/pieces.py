"""Finds every piece of a clause that may begin at a word: a verb, a thing, a place and so on."""

from collections.abc import Iterator
from dataclasses import replace

from tiptap.english.meaning import Detail, Role, Term, Thing, Timing, Verb
from tiptap.english.parse.loose.adjuncts import ADJUNCT_OPENERS, adjuncts_at
from tiptap.english.parse.loose.found import Found
from tiptap.english.parse.loose.piece import Piece, PieceKind
from tiptap.english.parse.loose.stretch import Stretch, match_words, reworded_calls, wordings_at
from tiptap.english.parse.loose.things import things_at
from tiptap.english.parse.loose.word_uses import (
    INNER_OPENERS,
    degree_end,
    distance_end,
    excess_end,
    helper_at,
    is_main_verb,
    is_reported,
    is_urgent,
    only_stresses,
    opens_closing_time,
    opens_inner_clause,
    opens_phrase,
    tells_of_a_miss,
    tells_what_remains,
)
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, SIDES
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.senses import SENSES, Wording, verb_forms
from tiptap.english.words.small_words import (
    DETAILS,
    FRAMES,
    HELPERS,
    SUBORDINATORS,
    TIMES,
    VOCATIVES,
    listed,
)
from tiptap.english.words.vocabulary import DEGREES
from tiptap.language.lexicon import CLASS

_SPEAKERS, _BEFORE_FRAME = listed("speakers"), listed("before-frame")
_INFINITIVE, _DENIALS = listed("infinitive"), listed("denials")
_FRAME_OPENERS = frozenset([*FRAMES.by_first, *_SPEAKERS, *_BEFORE_FRAME])
_SMALL_OPENERS = _FRAME_OPENERS.union(
    _INFINITIVE,
    INNER_OPENERS,
    *(each.by_first for each in (HELPERS, TIMES, DETAILS, VOCATIVES, DEGREES, SUBORDINATORS)),
)
_BEATEN = "defeated"
# A piece costs about 1, so the reading with the fewest pieces wins. These costs break ties, and
# make skipping words expensive.
_PART_COSTS = {"calls": 0.8, "states": 1.0, "verbs": 0.95}
_FRAME, _ASIDE, _TAIL, _UNKNOWN_VERB, _UNKNOWN_WORD = 0.7, 1.1, 2.5, 3.5, 5.0
_LIKELIER_A_STATE = 0.1
# No piece after a stretch's first word costs less.
LEAST_COST = min(_FRAME, *_PART_COSTS.values())


class Pieces:
    """The pieces of one stretch, found when a reading first reaches their word."""

    def __init__(self, stretch: Stretch) -> None:
        self.stretch = stretch
        self._things: dict[int, list[Found]] = {}
        self._anywhere: dict[int, tuple[list[Piece], list[Piece]]] = {}
        self._pieces: dict[tuple[int, bool, bool], list[Piece]] = {}

    def at(self, at: int, *, after_verb: bool = False, things: bool = True) -> list[Piece]:
        """The pieces that may stand before a clause's verb, or else those that may follow it."""
        key = at, after_verb, things
        if key not in self._pieces:
            if tells_what_remains(self.stretch, at):
                return [self._detail("aside", at, at + 1)]
            small, adjuncts = self._anywhere_at(at)
            found = [*small, *(() if after_verb else self._predicates(at)), *adjuncts]
            for each in self._things_at(at) if things else ():
                piece = Piece("thing", at, each.end, 1 + each.cost, None, each.thing, each.state)
                found.append(piece)
            if after_verb and self.stretch.words[at] not in _DENIALS:
                found.append(self._detail("unknown", at, at + 1, _UNKNOWN_WORD, "unknown"))
            self._pieces[key] = found
        return self._pieces[key]

    def plain_things(self, at: int) -> list[tuple[Thing, int]]:
        """The noun phrases here that hold no state such as "locked", each with the index after."""
        found = (piece for piece in self.at(at) if piece.kind == "thing" and not piece.verb)
        return [(piece.thing, piece.end) for piece in found if piece.thing]

    def _anywhere_at(self, at: int) -> tuple[list[Piece], list[Piece]]:
        """The small words, places and times here, which may stand on either side of a verb."""
        if at not in self._anywhere:
            word = self.stretch.words[at]
            small = list(self._small_words(at)) if _may_be_small(word) else []
            if end := distance_end(self.stretch, at):
                small.append(self._detail("distance", at, end))
            opens = word in ADJUNCT_OPENERS
            adjuncts = list(adjuncts_at(self.stretch, at, self._things_at)) if opens else []
            self._anywhere[at] = small, adjuncts
        return self._anywhere[at]

    def _things_at(self, at: int) -> list[Found]:
        if at not in self._things:
            self._things[at] = things_at(self.stretch, at) if self.stretch.words[at] else []
        return self._things[at]

    def _detail(
        self, role: Role, at: int, end: int, cost: float = 1, kind: PieceKind = "adjunct"
    ) -> Piece:
        words = " ".join(self.stretch.words[at:end])
        timing: Timing = "deadline" if self.stretch.words[at] in cues.DEADLINES else ""
        detail = Detail(role, self.stretch.span(at, end), lemma=words, timing=timing)
        return Piece(kind, at, end, cost, details=(detail,))

    def _small_words(self, at: int) -> Iterator[Piece]:
        stretch, words = self.stretch, self.stretch.words
        if (helper := helper_at(stretch, at)) and not is_main_verb(stretch, at, helper[1]):
            yield Piece("helper", at, helper[1], 0.9, helper[0])
        if words[at] in _FRAME_OPENERS and (frame := self._frame(at)):
            yield frame
        if time := TIMES.match(words, at):
            lemma = " ".join(words[at : time[1]])
            later = Detail("later", stretch.span(at, time[1]), lemma=lemma, gloss=time[0])
            yield Piece("adjunct", at, time[1], details=(later,))
        elif end := excess_end(self.stretch, at):
            yield self._detail("excess", at, end)
        elif detail := DETAILS.match(words, at):
            if not (opens_phrase(self.stretch, at, detail[1]) or is_reported(self.stretch, at)):
                # A habit such as "every night" is no news of now, so it is more than a manner.
                habit = detail[0] == "manner" and words[at] in cues.HABITUAL
                yield self._detail("duration" if habit else detail[0], at, detail[1], _ASIDE)
        elif only_stresses(self.stretch, at):
            yield self._detail("aside", at, at + 1, _ASIDE + 0.5)
        elif at and (name := VOCATIVES.match(words, at)) and name[1] == stretch.size:
            yield self._detail("address", at, name[1], _ASIDE)
        elif words[at].endswith("ly") and "r" in stretch.tokens[at].entry.parts:
            yield self._detail("unknown", at, at + 1, _TAIL)
        elif end := degree_end(self.stretch, at):
            yield self._detail("degree", at, end, _ASIDE + 0.5)
        if (dependent := SUBORDINATORS.match(words, at)) and words[dependent[1]]:
            yield self._rest(dependent[0], at)
        elif at and words[at] in _INFINITIVE and "v" in stretch.tokens[at + 1].entry.parts:
            yield self._rest("tail", at)
        elif opens_inner_clause(stretch, at):
            yield self._rest("inner clause", at)

    def _rest(self, role: Role, at: int) -> Piece:
        """The rest of the stretch as one unread piece.

        If it holds a side, or opens with "to" and a number, it is marked as a condition, so that
        the line is not tapped without it.
        """
        tokens = self.stretch.tokens
        counted = role == "tail" and tokens[at + 1].value is not None
        needed = counted or any(token.word in SIDES for token in tokens[at:])
        piece = self._detail(
            "condition" if needed else role, at, self.stretch.size, _TAIL * (at > 0)
        )
        if not needed and is_urgent(self.stretch, at):
            piece.details = (piece.details[0]._replace(timing="urgent"),)
        return piece

    def _frame(self, first: int) -> Piece | None:
        """Read words that only introduce the news, such as "I see" or "there is"."""
        words = self.stretch.words
        at = first + (words[first] in _SPEAKERS)
        spoken, denied, able = at > first, False, False
        while not (frame := FRAMES.match(words, at)):
            if words[at] not in _BEFORE_FRAME and words[at] not in _DENIALS:
                return None
            # "Can't find" is about the speaker even with no "I", but "do not look" is a command.
            helper = HELPERS.match(words, at)
            able = able or (helper is not None and helper[0] == "can")
            spoken = spoken or able
            denied, at = denied != (words[at] in _DENIALS), at + 1
        kind, end = frame
        if not words[end] or (not spoken and (at > first or kind in ("sure-own", "unsure-own"))):
            return None
        # "I can't see a guard" does not prove that there is none, so it is marked as a doubt.
        doubted = denied and (able or tells_of_a_miss(self.stretch, first, end))
        sure = kind in ("sure", "sure-own") and not doubted
        piece = self._detail("frame" if sure else "doubt", first, end)
        return replace(piece, kind="frame", cost=_FRAME, helper="denial" if denied else None)

    def _predicates(self, at: int) -> Iterator[Piece]:
        token = self.stretch.tokens[at]
        as_typed = wordings_at(self.stretch.words, at, token.word)
        for wording, end in as_typed:
            if wording.part != "verbs":
                yield from self._worded(at, end, token.word, None, wording)
        for first, wording in reworded_calls(self.stretch) if at == 0 else ():
            yield from self._worded(at, self.stretch.size, first, None, wording)
        forms = verb_forms(token.word)
        for lemma, form in forms:
            found = as_typed if lemma == token.word else wordings_at(self.stretch.words, at, lemma)
            for wording, end in found:
                if wording.part == "verbs":
                    yield from self._worded(at, end, lemma, form, wording)
        span = token.start, token.end
        adjective = token.entry.adjective
        if adjective and adjective.kind in CLASS:
            quality = Term(adjective.kind, span, exact=adjective.exact, sense=adjective.sense)
            yield Piece("quality", at, at + 1, 1.05, qualities=(quality,))
        if not forms and token.word not in CLOSED and token.word not in HELPERS.by_first:
            if "v" in token.entry.parts.lower():
                verb = Verb(token.word, span, form="base" if "v" in token.entry.parts else "s")
                yield Piece("verb", at, at + 1, _UNKNOWN_VERB, verb=verb)

    def _worded(
        self, at: int, end: int, lemma: str, form: VerbForm | None, wording: Wording
    ) -> Iterator[Piece]:
        stretch = self.stretch
        # No article may be skipped inside a state, since coal "on the fire" is not "on fire".
        if wording.part == "states" and end > at + 1 + len(wording.rest):
            return
        if end > at + 1 and not wording.particle and opens_closing_time(stretch, end - 1):
            return
        lemma = " ".join([lemma, *wording.rest, *wording.particle])
        verb = Verb(lemma, stretch.span(at, end), None, form, wording.senses, wording.part)
        cost = _PART_COSTS[wording.part]
        # With no object, "hostiles eliminated" tells how they are, and not what they did.
        if form in ("past", "participle") and self._closes_with_defeat(at):
            cost += _LIKELIER_A_STATE
        if not wording.particle:
            closed = wording.part == "calls" and not any(
                SENSES[s].takes_object for s in verb.senses
            )
            yield Piece("whole predicate" if closed else "verb", at, end, cost, verb=verb)
            return
        for found in self._things_at(end):
            after = match_words(stretch.words, found.end, wording.particle)
            if after is not None and not found.state:
                cost_with = cost + 1 + found.cost
                yield Piece("whole predicate", at, after, cost_with, thing=found.thing, verb=verb)

    def _closes_with_defeat(self, at: int) -> bool:
        """Whether the rest of the stretch is a state such as "eliminated" or "taken out"."""
        words, size = self.stretch.words, self.stretch.size
        found = wordings_at(words, at, words[at])
        return any(w.part == "states" and end == size and _BEATEN in w.senses for w, end in found)


def _may_be_small(word: str) -> bool:
    return word in _SMALL_OPENERS or word.endswith("ly")
