"""Finds every piece of a clause that may begin at a word: a verb, a thing, a place and so on."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tiptap.english.meaning import Detail, Place, Relation, Role, Term, Thing, Timing, Verb
from tiptap.english.parse.loose.stretch import Stretch, match_words
from tiptap.english.parse.loose.things import Found, things_at
from tiptap.english.words import cues
from tiptap.english.words.function_words import CLOSED, DIRECTION_IDS, LASTING, SIDES, WHEN
from tiptap.english.words.kinds import PrepositionKind, VerbForm
from tiptap.english.words.senses import SENSES, Wording, verb_forms, wordings_before
from tiptap.english.words.small_words import (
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
from tiptap.english.words.vocabulary import DEGREES
from tiptap.language.lexicon import CLASS

PieceKind = Literal[
    "helper", "frame", "thing", "verb", "verb with object", "quality", "adjunct", "unknown", "break"
]

_SPEAKERS, _BEFORE_FRAME, _OTHERS = listed("speakers"), listed("before-frame"), listed("others")
_INFINITIVE, _DENIALS = listed("infinitive"), listed("denials")
_PARTITIVE, _COUNTDOWN = listed("partitive"), listed("countdown")
_ADJUNCT_OPENERS = frozenset([*PLACES.by_first, *PREPOSITIONS.by_first, *WHEN, *LASTING, *_OTHERS])
_FRAME_OPENERS = frozenset([*FRAMES.by_first, *_SPEAKERS, *_BEFORE_FRAME])
_SMALL_OPENERS = _FRAME_OPENERS.union(
    _INFINITIVE,
    *(each.by_first for each in (HELPERS, TIMES, DETAILS, VOCATIVES, DEGREES, SUBORDINATORS)),
)
_ROLES: dict[PrepositionKind, Role] = {
    "at": "spot",
    "by": "spot",
    "to": "to",
    "from": "from",
    "with": "with",
}
# A piece costs 1, so the reading with the longest pieces wins. These tip the scales.
_PART_COSTS = {"calls": 0.8, "states": 1.0, "verbs": 0.95}
_FRAME, _ASIDE, _TAIL, _UNKNOWN_VERB, _UNKNOWN_WORD = 0.7, 1.1, 2.5, 3.5, 5.0


class Piece(NamedTuple):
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
            small, adjuncts = self._anywhere_at(at)
            found = [*small, *(() if after_verb else self._predicates(at)), *adjuncts]
            for thing, end, cost, state in self._things_at(at) if things else ():
                found.append(Piece("thing", at, end, 1 + cost, None, thing, state))
            if after_verb and self.stretch.words[at] not in _DENIALS:
                found.append(self._detail("unknown", at, at + 1, _UNKNOWN_WORD, "unknown"))
            self._pieces[key] = found
        return self._pieces[key]

    def _anywhere_at(self, at: int) -> tuple[list[Piece], list[Piece]]:
        """The small words and the adjuncts, which are looked for on both sides of the verb."""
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
        if helper := HELPERS.match(words, at):
            yield Piece("helper", at, helper[1], 0.9, helper[0])
        if words[at] in _FRAME_OPENERS and (frame := self._frame(at)):
            yield frame
        if time := TIMES.match(words, at):
            later = Detail("later", stretch.span(at, time[1]), gloss=time[0])
            yield Piece("adjunct", at, time[1], details=(later,))
        elif detail := DETAILS.match(words, at):
            yield self._detail(detail[0], at, detail[1], _ASIDE)
        elif at and (name := VOCATIVES.match(words, at)) and name[1] == stretch.size:
            yield self._detail("address", at, name[1], _ASIDE)
        elif words[at].endswith("ly") and "r" in stretch.tokens[at].entry.parts:
            yield self._detail("unknown", at, at + 1, _TAIL)
        elif degree := DEGREES.match(words, at):
            yield self._detail("degree", at, degree[1], _ASIDE + 0.5)
        if (dependent := SUBORDINATORS.match(words, at)) and words[dependent[1]]:
            yield self._rest(dependent[0], at)
        elif at and words[at] in _INFINITIVE and "v" in stretch.tokens[at + 1].entry.parts:
            yield self._rest("tail", at)

    def _rest(self, role: Role, at: int) -> Piece:
        """The rest of the stretch, unread. The message needs any side or second number in it."""
        tokens = self.stretch.tokens
        counted = role == "tail" and tokens[at + 1].value is not None
        needed = counted or any(token.word in SIDES for token in tokens[at:])
        return self._detail(
            "condition" if needed else role, at, self.stretch.size, _TAIL * (at > 0)
        )

    def _frame(self, first: int) -> Piece | None:
        """Words that only present the news: "I see", "we can't find", "there is"."""
        words = self.stretch.words
        at = first + (words[first] in _SPEAKERS)
        spoken, denied, able = at > first, False, False
        while not (frame := FRAMES.match(words, at)):
            if words[at] not in _BEFORE_FRAME and words[at] not in _DENIALS:
                return None
            # "Can't find" needs no "I", but "do not look" is a command.
            able = able or HELPERS.match(words, at) == ("can", at + 1)
            spoken = spoken or able
            denied, at = denied != (words[at] in _DENIALS), at + 1
        kind, end = frame
        if not words[end] or (not spoken and (at > first or kind in ("sure-own", "unsure-own"))):
            return None
        # What one cannot find may still be there.
        sure = kind in ("sure", "sure-own") and not (denied and able)
        piece = self._detail("frame" if sure else "doubt", first, end)
        return piece._replace(kind="frame", cost=_FRAME, helper="denial" if denied else None)

    def _predicates(self, at: int) -> Iterator[Piece]:
        token = self.stretch.tokens[at]
        following = self.stretch.words[at + 1 : at + 3]
        for wording in wordings_before(token.word, *following):
            if wording.part != "verbs":
                yield from self._worded(at, token.word, None, wording)
        forms = verb_forms(token.word)
        for lemma, form in forms:
            for wording in wordings_before(lemma, *following):
                if wording.part == "verbs":
                    yield from self._worded(at, lemma, form, wording)
        span = token.start, token.end
        adjective = token.entry.adjective
        if adjective and adjective.kind in CLASS:
            quality = Term(adjective.kind, span, exact=adjective.exact)
            yield Piece("quality", at, at + 1, 1.05, qualities=(quality,))
        if not forms and token.word not in CLOSED and token.word not in HELPERS.by_first:
            if "v" in token.entry.parts.lower():
                verb = Verb(token.word, span, form="base" if "v" in token.entry.parts else "s")
                yield Piece("verb", at, at + 1, _UNKNOWN_VERB, verb=verb)

    def _worded(
        self, at: int, lemma: str, form: VerbForm | None, wording: Wording
    ) -> Iterator[Piece]:
        stretch = self.stretch
        end = match_words(stretch.words, at + 1, wording.rest)
        # A state takes no article of its own: coal "on the fire" is not on fire.
        if end is None or (wording.part == "states" and end > at + 1 + len(wording.rest)):
            return
        lemma = " ".join([lemma, *wording.rest, *wording.particle])
        verb = Verb(lemma, stretch.span(at, end), None, form, wording.senses, wording.part)
        cost = _PART_COSTS[wording.part]
        if not wording.particle:
            yield Piece("verb", at, end, cost, verb=verb)
            return
        for found in self._things_at(end):
            after = match_words(stretch.words, found.end, wording.particle)
            if after is not None and not found.state:
                cost_with = cost + 1 + found.cost
                yield Piece("verb with object", at, after, cost_with, thing=found.thing, verb=verb)

    def _adjuncts(self, at: int) -> Iterator[Piece]:
        words = self.stretch.words
        if place := self._named_side(at, at, "at"):
            yield place
        preposition = PREPOSITIONS.match(words, at)
        if preposition:
            kind, start = preposition
            if place := self._named_side(at, start, "from" if kind == "from" else "at"):
                yield place._replace(cost=place.cost + 0.05)
        elif words[at] in WHEN or words[at] in LASTING:
            kind, start = "by", at + 1
        else:
            return
        for found in self._things_at(start):
            if piece := self._prepositional(at, kind, found, timed_only=not preposition):
                yield piece

    def _named_side(self, first: int, at: int, relation: Relation) -> Piece | None:
        """A place that needs no noun. "Your left" and "behind you" are not the tapper's own."""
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
        # In "right now" and "right under the bridge", the word only points.
        if word_id == "right" and end == first + 1:
            moved = first and verb_forms(words[first - 1])
            if DETAILS.match(words, first) or (words[end] in PREPOSITIONS.by_first and not moved):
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
        if thing.absent:
            return None
        times = [SENSES[name] for name in thing.senses if "time" in SENSES[name].tags]
        countdown = thing.kind == "amount" and opener in _COUNTDOWN
        if thing.kind == "time" or times or countdown:
            detail = Detail("duration", span)
            if opener in WHEN:
                detail = Detail("later", span, gloss=times[0].guess if times else _count(thing))
            if opener in cues.DEADLINES:
                detail = detail._replace(timing="deadline")
            return Piece("adjunct", at, found.end, cost, details=(detail,))
        if timed_only:
            return None
        relation: Relation = "to" if kind == "to" else "from" if kind == "from" else "at"
        detail = Detail(_ROLES[kind], span, lemma=thing.lemma, senses=thing.senses)
        if thing.place and not found.state:
            place = thing.place._replace(relation="from" if kind == "from" else "at")
            return Piece(
                "adjunct",
                at,
                found.end,
                cost,
                place=place,
                details=(detail._replace(role="aside"),),
            )
        if kind in ("at", "to") and (site := thing.site):
            return Piece("adjunct", at, found.end, cost, place=site._replace(relation=relation))
        # "In trouble" and "on a diet" name no place.
        abstract = thing.kind == "unknown" and not thing.senses and thing.determiner != "definite"
        unread = any(each.role == "unknown" for each in thing.details)
        if (
            abstract
            or unread
            or (thing.word_class in ("person", "him", "you", "amount") and kind != "with")
        ):
            detail = detail._replace(role="unknown")
        # "Behind the boss" is a direction, but not the tapper's.
        if opener in DIRECTION_IDS:
            detail = detail._replace(role="other's side")
        return Piece("adjunct", at, found.end, cost + bool(found.state), details=(detail,))


def _may_be_small(word: str) -> bool:
    return word in _SMALL_OPENERS or word.endswith("ly")


def _count(thing: Thing) -> str:
    return str(thing.count) if str(thing.count) in CLASS else ""
