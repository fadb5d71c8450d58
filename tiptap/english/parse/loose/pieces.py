"""Finds every piece of a clause that may begin at a word: a verb, a thing, a place and so on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tiptap.english.meaning import Detail, Place, Relation, Role, Term, Thing, Timing, Verb
from tiptap.english.parse.adjuncts import tells_of_a_fall
from tiptap.english.parse.loose.found import Found
from tiptap.english.parse.loose.stretch import Stretch, match_words, reworded_calls, wordings_at
from tiptap.english.parse.loose.things import things_at
from tiptap.english.parse.loose.word_uses import (
    INNER_OPENERS,
    degree_end,
    distance_end,
    excess_end,
    helper_at,
    is_infinitive,
    is_main_verb,
    is_reported,
    is_urgent,
    is_verb_left,
    only_stresses,
    opens_closing_time,
    opens_inner_clause,
    opens_phrase,
    tells_of_a_miss,
    tells_what_remains,
)
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, DIRECTION_IDS, LASTING, SIDES, WHEN
from tiptap.english.words.kinds import PrepositionKind, VerbForm
from tiptap.english.words.senses import SENSES, Wording, state_senses, tags_of, verb_forms
from tiptap.english.words.small_words import (
    ARTICLES,
    DETAILS,
    FRAMES,
    HELPERS,
    PLACES,
    PREPOSITIONS,
    PRONOUNS,
    SUBORDINATORS,
    TIMES,
    VOCATIVES,
    HelperKind,
    listed,
)
from tiptap.english.words.vocabulary import DEGREES, look_up
from tiptap.language.lexicon import CLASS

# A "whole predicate" is a verb with its object inside it, or a call that takes none.
PieceKind = Literal[
    "helper", "frame", "thing", "verb", "whole predicate", "quality", "adjunct", "unknown", "break"
]

_SPEAKERS, _BEFORE_FRAME, _OTHERS = listed("speakers"), listed("before-frame"), listed("others")
_INFINITIVE, _DENIALS = listed("infinitive"), listed("denials")
_PARTITIVE, _COUNTDOWN = listed("partitive"), listed("countdown")
_BRIEF, _OUTSIDE = listed("brief"), listed("outside")
_STRAIGHT, _VERTICAL = listed("straight"), listed("vertical")
_BESIDE, _LOCATING = listed("beside"), listed("locating")
_PRICING, _EMPTIED, _PASSING = listed("pricing"), listed("emptied"), listed("passing")
_ADJUNCT_OPENERS = frozenset([*PLACES.by_first, *PREPOSITIONS.by_first, *WHEN, *LASTING, *_OTHERS])
_FRAME_OPENERS = frozenset([*FRAMES.by_first, *_SPEAKERS, *_BEFORE_FRAME])
_SMALL_OPENERS = _FRAME_OPENERS.union(
    _INFINITIVE,
    INNER_OPENERS,
    *(each.by_first for each in (HELPERS, TIMES, DETAILS, VOCATIVES, DEGREES, SUBORDINATORS)),
)
_BEATEN = "defeated"
# The sense of a place that no other sense lists.
_ANY_SPOT = "landmark"
_ROLES: dict[PrepositionKind, Role] = {
    "at": "spot",
    "by": "spot",
    "to": "to",
    "from": "from",
    "with": "with",
}
# A piece costs about 1, so the reading with the fewest pieces wins. These costs break ties, and
# make skipping words expensive.
_PART_COSTS = {"calls": 0.8, "states": 1.0, "verbs": 0.95}
_FRAME, _ASIDE, _TAIL, _UNKNOWN_VERB, _UNKNOWN_WORD = 0.7, 1.1, 2.5, 3.5, 5.0
_LIKELIER_A_STATE = 0.1
# No piece after a stretch's first word costs less.
LEAST_COST = min(_FRAME, *_PART_COSTS.values())


@dataclass(slots=True, eq=False)
class Piece:
    kind: PieceKind
    start: int
    end: int
    cost: float = 1
    helper: HelperKind | None = None
    thing: Thing | None = None
    verb: Verb | None = None
    place: Place | None = None
    qualities: tuple[Term, ...] = ()
    details: tuple[Detail, ...] = ()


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
            if end := distance_end(self.stretch, at):
                small = [*small, self._detail("distance", at, end)]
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
            self._anywhere[at] = (
                list(self._small_words(at)) if _may_be_small(word) else [],
                list(self._adjuncts(at)) if word in _ADJUNCT_OPENERS else [],
            )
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
        if form == "past" and end == stretch.size and _BEATEN in state_senses(stretch.words[at]):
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

    def _adjuncts(self, at: int) -> Iterator[Piece]:
        words = self.stretch.words
        if is_infinitive(self.stretch, at) or tells_of_a_fall(self.stretch.tokens, at):
            return
        if place := self._named_side(at, at, "at"):
            yield place
        preposition = PREPOSITIONS.match(words, at)
        if preposition:
            kind, start = preposition
            if place := self._named_side(at, start, "from" if kind == "from" else "at"):
                yield replace(place, cost=place.cost + 0.05)
        elif words[at] in WHEN or words[at] in LASTING:
            kind, start = "by", at + 1
        else:
            return
        for found in self._things_at(start):
            if piece := self._prepositional(at, kind, found, timed_only=not preposition):
                yield piece

    def _named_side(self, first: int, at: int, relation: Relation) -> Piece | None:
        """Read a place such as "left" or "home". "Your left" is marked as someone else's side."""
        stretch, words = self.stretch, self.stretch.words
        others = words[at] in _OTHERS
        match = PLACES.match(words, at + others)
        if not match:
            return None
        word_id, end = match
        if word_id not in DIRECTION_IDS and others:
            return None
        pronoun = PRONOUNS.match(words, end + (words[end] in _PARTITIVE))
        if pronoun and pronoun[0] in ("you", "him") and word_id in DIRECTION_IDS:
            others, end = True, pronoun[1]
        # In "right now" and "right under the bridge", "right" only adds stress and is no direction.
        if word_id == "right" and end == at + 1:
            if DETAILS.match(words, at) or (at == first and only_stresses(self.stretch, at)):
                return None
        if (
            words[first] in cues.SIDE_OR_VERB
            and end == first + 1
            and is_verb_left(self.stretch, first)
        ):
            return None
        # In "straight down", "straight" is no way ahead.
        if words[end - 1] in _STRAIGHT and words[end] in _VERTICAL and not words[end + 1]:
            return None
        # In "behind the rock", "behind" is a preposition and not the tapper's own direction.
        if word_id == "behind" and end == at + 1 and words[end] in ARTICLES:
            return None
        span = stretch.span(first, end)
        place = Place(Term(word_id, span), "bare" if end == first + 1 else relation)
        details = (Detail("other's side", span),) if others else ()
        return Piece("adjunct", first, end, place=place, details=details)

    def _prepositional(
        self, at: int, kind: PrepositionKind, found: Found, *, timed_only: bool
    ) -> Piece | None:
        thing, span, cost = found.thing, self.stretch.span(at, found.end), 1.2 + found.cost
        opener = self.stretch.words[at]
        if thing.absent or thing.is_ordinal:
            return None
        times = [SENSES[name] for name in thing.senses if "time" in SENSES[name].tags]
        countdown = thing.kind == "amount" and opener in _COUNTDOWN
        if thing.kind == "time" or times or countdown:
            detail = Detail("duration", span, lemma=opener)
            if opener in WHEN:
                detail = Detail("later", span, gloss=times[0].guess if times else _countdown(thing))
            if opener in cues.DEADLINES:
                detail = detail._replace(timing="deadline")
            return Piece("adjunct", at, found.end, cost, details=(detail,))
        # In "the lamp is out of oil", the oil is no place that the lamp has left.
        supply = thing.word_class in ("item", "material") and not thing.determiner
        emptied = opener in _EMPTIED and self.stretch.words[at - 1] in cues.BE_FORMS
        if timed_only or (supply and emptied):
            return None
        relation: Relation = "to" if kind == "to" else "from" if kind == "from" else "at"
        senses = (*thing.senses, _ANY_SPOT) if thing.kind == "spot" else thing.senses
        detail = Detail(_ROLES[kind], span, lemma=thing.lemma, senses=senses)
        # "Under the balcony" and "on the black tiles" are not the places that their nouns name.
        if opener in _BESIDE or thing.qualities or any(each.limits for each in thing.details):
            detail = detail._replace(lemma="", senses=())
        # "Outside the room" is not the place that "room" names, though "outside the door" is.
        if opener in _OUTSIDE and not tags_of(thing.senses) & {"door", "way"}:
            detail = detail._replace(lemma=opener, senses=None)
        if opener in _PRICING and _is_for_sale(thing) and not found.state:
            return Piece("adjunct", at, found.end, cost, details=(detail._replace(role="goods"),))
        if thing.place and not found.state and opener not in DIRECTION_IDS:
            place = thing.place._replace(relation="from" if kind == "from" else "at")
            # "Go past the left door" does not send anyone to the left.
            lost = detail._replace(role="unknown" if opener in _PASSING else "aside")
            return Piece("adjunct", at, found.end, cost, place=place, details=(lost,))
        if any(each.role == "other's side" for each in thing.details):
            sided = detail._replace(role="unknown"), *thing.details
            return Piece("adjunct", at, found.end, cost, details=sided)
        if kind in ("at", "to") and (site := thing.site):
            return Piece("adjunct", at, found.end, cost, place=site._replace(relation=relation))
        # "In trouble" and "on a diet" name no place.
        abstract = thing.kind == "unknown" and not thing.senses and thing.determiner != "definite"
        unread = any(each.role == "unknown" and not self._locates(each) for each in thing.details)
        if (
            abstract
            or unread
            or (found.state and look_up(found.state.lemma).reverses)
            or ((kind == "with" or opener in _PRICING) and thing.count is not None)
            or (thing.word_class in ("person", "him", "you", "amount") and kind != "with")
        ):
            detail = detail._replace(role="unknown")
        # "Behind the boss" is a direction, but not the tapper's, and "behind the cart" is a place.
        if opener in DIRECTION_IDS:
            detail = detail._replace(
                role="hidden spot" if detail.role == "spot" else "other's side"
            )
        return Piece("adjunct", at, found.end, cost + bool(found.state), details=(detail,))

    def _locates(self, modifier: Detail) -> bool:
        return self.stretch.text[slice(*modifier.span)].lower() in _LOCATING


def _may_be_small(word: str) -> bool:
    return word in _SMALL_OPENERS or word.endswith("ly")


def _is_for_sale(thing: Thing) -> bool:
    """Whether "for" and this thing may tell what a price is for. A count would be a rate."""
    plain = thing.count is None and thing.place is None
    return plain and thing.word_class == "item" and thing.determiner == "definite"


def _countdown(thing: Thing) -> str:
    """The number to tap as a hint of the time. That of "in nine days" would be heard as a count."""
    brief = thing.kind == "amount" or thing.lemma in _BRIEF
    return str(thing.count) if brief and str(thing.count) in CLASS else ""
