"""Puts a run of pieces together as one clause of the meaning tree."""

from collections.abc import Sequence
from itertools import pairwise

from tiptap.english.meaning import Clause, Detail, Mood, Place, Tense, Term, Thing, Verb
from tiptap.english.parse.loose.pieces import Piece
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS, QUESTION_WORDS, SIDES
from tiptap.english.words.senses import state_senses
from tiptap.english.words.small_words import (
    ARTICLES,
    HELPERS,
    PRONOUNS,
    HelperKind,
    departs,
    listed,
)
from tiptap.english.words.verbs import inflections
from tiptap.english.words.vocabulary import look_up

_ADDRESSED, _INVERTED, _UNSPOKEN = listed("addressed"), listed("inverted"), listed("unspoken")
_ABSENT, _INFINITIVE = listed("absent"), listed("infinitive")
_AFTER_VERB, _THIRD_PERSON = listed("after-verb"), listed("third-person")
_NEVER_PASSIVE, _BACKWARDS = listed("never-passive"), listed("backwards")
_AWAY, _TERSE_VERBS = listed("away"), listed("terse-verbs")
_BEFORE_PLAIN_VERB: frozenset[HelperKind] = frozenset({"try", "order", "request", "do", "will"})
_BEFORE_NO_VERB: frozenset[HelperKind] = frozenset({"be", "was", "denial", "will", "must", "have"})
ASKING = QUESTION_WORDS | cues.QUESTION_VERBS


class Unfit(Exception):
    """Raised when the pieces are in a possible order but make no clause."""


class _Parts:
    """The pieces of one clause, sorted by what they are to it."""

    def __init__(self, stretch: Stretch, pieces: Sequence[Piece]) -> None:
        self.span = stretch.span(pieces[0].start, pieces[-1].end)
        self.is_framed = pieces[0].kind == "frame"
        self.helpers: list[HelperKind] = []
        # True if a bare "not" stood before the subject.
        self.denied_first = False
        self.subject: Thing | None = None
        self.object: Thing | None = None
        self.verb: Verb | None = None
        # A state that stood before the subject's noun, like "locked" in "a locked door".
        self.state: Verb | None = None
        self.places: list[Place] = []
        self.qualities: tuple[Term, ...] = ()
        self.details: list[Detail] = []
        for piece in pieces:
            self._add(piece)

    def _add(self, piece: Piece) -> None:
        if piece.helper:
            self.helpers.append(piece.helper)
        if piece.place:
            self.places.append(piece.place)
        self.details += piece.details
        self.qualities += piece.qualities
        if piece.kind in ("verb", "whole predicate"):
            self.verb, self.object = piece.verb, piece.thing
        elif piece.thing and not (self.subject or self.verb):
            # In "keep the food dry", the noun is the object of "keep" and cannot be the subject.
            if {"try", "stop", "want"}.intersection(self.helpers) and not piece.thing.absent:
                raise Unfit
            self.subject, self.state = piece.thing, piece.verb
            self.denied_first = self.helpers == ["denial"]
        elif piece.thing:
            # "Hide in the laundry cart" must not be read as "hide the cart, in the laundry".
            phrases = (each.span[0] for each in self.details if each.senses is not None)
            if self.verb and any(start >= self.verb.span[1] for start in phrases):
                raise Unfit
            self.object = piece.thing
            if piece.verb:
                self._add_state_of_object(piece.verb)

    def leave_sites(self) -> None:
        """Mark the places as starting points, since "leave the mine" leads away from the mine."""
        self.places = [
            place._replace(relation="from") if _is_left_behind(place) else place
            for place in self.places
        ]
        if self.object and self.object.site:
            self.object = self.object._replace(site=self.object.site._replace(relation="from"))

    def _add_state_of_object(self, state: Verb) -> None:
        """Leave the state out, unless that would mislead, as in "take the fake gold"."""
        adjective = look_up(state.lemma).adjective
        if adjective and adjective.kind == "reversing":
            raise Unfit
        harmless = adjective and adjective.kind == "physical"
        self.details.append(Detail("modifier" if harmless else "unknown", state.span, limits=True))


def _is_left_behind(place: Place) -> bool:
    return place.relation != "to" and place.head.id not in DIRECTION_IDS


def clause_of(stretch: Stretch, pieces: Sequence[Piece]) -> Clause:
    # In "the guard is asleep but the boss isn't", the last clause has no verb of its own to read.
    if pieces[-1].kind == "helper":
        raise Unfit
    parts = _Parts(stretch, pieces)
    if _takes_side_as_object(stretch, pieces) or _misplaces(parts):
        raise Unfit
    helpers = parts.helpers
    verb = _predicate(parts)
    # By itself, "left" is a side and not the past of "leave".
    if verb and verb.part == "verbs" and stretch.size == 1 and stretch.words[0] in cues.SIDES:
        raise Unfit
    _check_agreement(parts, verb)
    mood, subject = _mood(stretch, parts, verb, pieces[0])
    if verb and departs(verb.lemma):
        parts.leave_sites()
    elif verb and verb.lemma.rpartition(" ")[2] in _AWAY and not parts.object:
        parts.places = [place._replace(relation="from") for place in parts.places]
    denials = helpers.count("denial") + helpers.count("stop")
    denied = denials % 2 == 1
    if helpers.count("denial") > 1:
        raise Unfit
    qualities = parts.qualities
    if qualities and denied:
        qualities, denied = tuple(term._replace(denied=True) for term in qualities), False
    details = parts.details
    # In "I haven't eaten in two days", the time is how long, and no plan. So it is in "nobody's
    # eaten in days", whose "'s" was taken for "is".
    if {"have", "be"}.intersection(helpers) and verb and verb.form in ("past", "participle"):
        details = [Detail("duration", d.span) if d.role == "later" else d for d in details]
    if _may_be_phrasal_verb(stretch, pieces):
        details.append(Detail("guess", stretch.span(pieces[0].start, pieces[1].end)))
    supposed = "must" in helpers and "be" in helpers and mood == "statement"
    if "pretend" in helpers or supposed:
        details.append(Detail("doubt", parts.span))
    # "Anyone comes, run" has lost its "if".
    if subject and subject.kind == "anyone" and mood == "statement" and verb and verb.form == "s":
        details.append(Detail("condition", parts.span))
    if "can" in helpers and subject and subject.kind not in ("i", "we") and not denied:
        details.append(Detail("modal", parts.span))
    return Clause(
        parts.span,
        mood,
        _tense(helpers, verb, denied and not (subject and subject.kind in ("i", "we"))),
        denied,
        Term("take", parts.span) if "want" in helpers and not denied else None,
        subject,
        verb=verb,
        object=parts.object,
        place=_only_place(parts),
        qualities=qualities,
        details=tuple(details),
        link=stretch.link,
        style="is" if {"be", "was"}.intersection(helpers) and not verb else "plain",
    )


def _takes_side_as_object(stretch: Stretch, pieces: Sequence[Piece]) -> bool:
    """Whether the supposed news is an order: "clear the left" is one, but "clear left" is not."""
    return any(
        piece.verb.lemma in _TERSE_VERBS and stretch.words[piece.end] in ARTICLES
        for piece, following in pairwise(pieces)
        if piece.verb and piece.verb.part != "verbs" and not piece.thing and following.place
    )


def _misplaces(parts: _Parts) -> bool:
    """Whether a word turns the place round, as in "go straight back" and "far from home"."""
    turning = [each.span for each in parts.details if each.lemma in _BACKWARDS]
    for place in parts.places if turning else ():
        start, end = place.head.span
        if place.relation == "from" and not parts.verb and any(b + 1 == start for _, b in turning):
            return True
        ahead = place.relation == "bare" and place.head.id in ("front", "right")
        if ahead and parts.verb and any(end + 1 == a for a, _ in turning):
            return True
    return False


def _may_be_phrasal_verb(stretch: Stretch, pieces: Sequence[Piece]) -> bool:
    """Whether the supposed subject may be a verb, as in "rope down" or "stock up"."""
    first = pieces[0]
    if len(pieces) < 2 or first.kind != "thing" or first.end > first.start + 1:
        return False
    if first.thing and first.thing.word_class in ("person", "spot"):
        return False
    particle = stretch.words[first.end] in _AFTER_VERB and not pieces[1].place
    return particle and "v" in stretch.tokens[first.start].entry.parts


def _predicate(parts: _Parts) -> Verb | None:
    """The verb, or else the state before the noun: "a locked door" tells that it is locked."""
    # "I found the missing key" tells that it is missing no longer.
    if parts.state and parts.state.lemma in _ABSENT and parts.is_framed:
        parts.details.append(Detail("modifier", parts.state.span, limits=True))
        parts.state = None
    none_such = parts.subject and parts.subject.absent
    if parts.state and (parts.verb or parts.qualities or parts.object or none_such):
        raise Unfit
    if parts.state and _is_terse_order(parts, parts.state):
        raise Unfit
    return parts.verb or parts.state


def _is_terse_order(parts: _Parts, state: Verb) -> bool:
    """Whether the supposed state is a verb: "open chest" is an order, but "an open chest" news."""
    bare = state.span[0] == parts.span[0] and not parts.places
    return bare and state.lemma in _TERSE_VERBS


def _check_agreement(parts: _Parts, verb: Verb | None) -> None:
    helpers = set(parts.helpers)
    # "Should have gone" tells of something that did not happen, and so does pretending.
    if ("pretend" in helpers and parts.subject) or {"must", "have"} <= helpers:
        raise Unfit
    # "Could someone have taken it?" is a worry and no request.
    if {"request", "have"} <= helpers or ({"request", "be"} <= helpers and verb and verb.form):
        raise Unfit
    # In "not yet patrol's passing", "not" belongs to an earlier clause.
    if parts.denied_first and verb and not parts.is_framed:
        raise Unfit
    # "I want the guard to leave" must not be cut down to "I want the guard".
    someone = parts.object and parts.object.word_class in ("person", "him")
    if someone and parts.subject and any(d.role in ("tail", "unknown") for d in parts.details):
        raise Unfit
    linked = bool(helpers & {"be", "was"})
    if verb is None:
        # "The guard is not late" must not be cut down to "no guard".
        if "denial" in helpers and any(d.role in ("later", "manner") for d in parts.details):
            raise Unfit
        # Without "been", "has" is itself the verb, as in "he has more in the back".
        if helpers - _BEFORE_NO_VERB or ((parts.object or "have" in helpers) and not linked):
            raise Unfit
    elif verb.part == "calls":
        # In "no stay hidden", "no" is an answer and does not deny the call.
        ongoing = verb.lemma.partition(" ")[0].endswith("ing")
        answered = "stop" in helpers and not ongoing
        if linked or answered or "try" in helpers or not _is_whole_call(parts, verb):
            raise Unfit
    elif verb.part == "verbs":
        # A participle after "is" is a passive, whose subject does not act. If an object follows, as
        # in "the guard's grabbed the key", the "'s" means "has" instead, as it does before
        # a verb that has no passive.
        modal = helpers & {"will", "can", "try", "must"}
        after_be = linked and not (modal and verb.form == "base")
        third = not (parts.subject and parts.subject.kind in ("i", "we", "you"))
        done = parts.object or verb.lemma.partition(" ")[0] in _NEVER_PASSIVE
        has = third and verb.form in ("past", "participle") and done
        passive = after_be and verb.form != "ing" and not has
        if passive or ("stop" in helpers and verb.form != "ing"):
            raise Unfit
        # In "we have guards ahead", "guards" is no verb.
        if verb.form == "s" and helpers & {"have", "had"}:
            raise Unfit
        # No past form follows these, so "you go left" holds no verb "left".
        if verb.form == "past" and helpers & _BEFORE_PLAIN_VERB and "have" not in helpers:
            raise Unfit
    elif not linked:
        # With no "is", a state after a pronoun is really a verb, like "lost" in "we lost".
        pronoun = parts.subject and parts.subject.kind in ("i", "we", "you", "him", "it")
        if helpers & {"stop", "do", "did"} or (
            pronoun and not parts.state and "have" not in helpers
        ):
            raise Unfit
        # So is one between two nouns, like "burned" in "the clerk burned the papers".
        if parts.subject and parts.object and " " not in verb.lemma:
            raise Unfit


def _is_whole_call(parts: _Parts, call: Verb) -> bool:
    """Whether a call keeps its sense among the words around it."""
    if any(detail.role == "unknown" for detail in parts.details):
        return False
    # In "hold it over a flame", "it" is a real thing, and the call "hold it" is not meant.
    pronoun = PRONOUNS.match([call.lemma.rpartition(" ")[2], ""], 0)
    if pronoun and pronoun[0] == "it" and any(d.senses is not None for d in parts.details):
        return False
    return parts.subject is None or parts.subject.lemma in _ADDRESSED


def _mood(
    stretch: Stretch, parts: _Parts, verb: Verb | None, first: Piece
) -> tuple[Mood, Thing | None]:
    """The clause's mood, and its subject, which a command does not have."""
    helpers, subject, opener = parts.helpers, parts.subject, stretch.words[first.start]
    if "request" in helpers:
        able = stretch.asks and verb and _asks_if_able(parts, verb)
        return ("question", Thing("you", parts.span, lemma="you")) if able else ("command", subject)
    # "You've let me down" makes no offer, as "let me go" does.
    if "offer" in helpers and subject:
        raise Unfit
    # "Has to be iron" is no question, though it opens with "has".
    # In "is the left clear", a side stands where the subject would.
    sided = bool(verb and parts.places and parts.places[0].head.span < verb.span)
    # In "should I accept", the subject is part of the call "I accept".
    worded = bool(verb and verb.part == "calls" and PRONOUNS.match([*verb.lemma.split(), ""], 0))
    inverted = first.kind == "helper" and opener in _INVERTED and bool(subject or sided or worded)
    inverted = inverted and stretch.words[first.end - 1] not in _INFINITIVE
    # "And so is the hook" repeats the clause before, and asks nothing.
    if inverted and stretch.link in ("and", "then") and not stretch.asks:
        raise Unfit
    if stretch.asks or inverted or opener in QUESTION_WORDS or (opener in ASKING and first.thing):
        return "question", subject
    speaker = Thing("i", parts.span, implied=True)
    if "offer" in helpers:
        return "statement", speaker
    framed = parts.is_framed
    if verb is None or (framed and subject):
        return "statement", subject
    # After the article in "that's an insult", the next word is a noun and no order.
    if framed and verb.part == "verbs" and stretch.words[first.end - 1] in ARTICLES:
        raise Unfit
    if "pretend" in helpers and not subject:
        return "command", None
    plain = verb.form == "base" and not {"will", "did", "can", "want"}.intersection(helpers)
    if subject:
        # "You have run" reports a deed, though its verb looks like an order.
        plain = plain and "have" not in helpers
        ordered = "must" in helpers or (plain and subject.kind != "we")
        # In "move and you die", "you die" is a threat and no order.
        ordered = ordered and not (subject.kind == "you" and stretch.link == "and")
        # "Someone cut the rope" may be an order or a report of the past, so it is only a guess.
        if subject.kind == "someone" and plain and not helpers and _is_also_past(verb):
            parts.details.append(Detail("guess", verb.span))
        addressed = subject.kind in ("you", "we") or subject.lemma in _ADDRESSED
        if addressed and (ordered or verb.part == "calls" or "try" in helpers):
            return "command", None
        # "Nobody touches the stag" may be a ban or a report.
        if subject.kind == "nobody" and verb.form == "s" and parts.object and verb.senses:
            parts.details.append(Detail("guess", verb.span))
        if subject.kind == "nobody" and plain and not helpers:
            helpers.append("denial")
            return "command", None
        return "statement", subject
    if verb.part == "states":
        # "It's only wounded" tells of something else, though a bare "wounded" is the speaker.
        if framed:
            return "statement", Thing("it", parts.span, implied=True)
        told = HELPERS.match(stretch.words, first.start) and opener not in _INVERTED
        return ("command" if told and "denial" not in helpers[:1] else "statement"), None
    if verb.part == "calls" or {"try", "stop", "order", "must"}.intersection(helpers):
        return "command", None
    if plain and stretch.text[slice(*verb.span)].lower().split()[0] not in _UNSPOKEN:
        return "command", None
    if verb.form == "s" and not framed:
        return "statement", Thing("it", parts.span, implied=True)
    if framed or {"be", "was"}.intersection(helpers) or _describes_a_thing(stretch, parts, verb):
        raise Unfit
    # In "our left has reached the market", "has" shows that the speaker is not the subject.
    if not _THIRD_PERSON.isdisjoint(stretch.words[first.start : first.end + 1]):
        raise Unfit
    return "statement", speaker


def _asks_if_able(parts: _Parts, verb: Verb) -> bool:
    """Whether "can you" asks a real question, as in "can you swim?" and "can you see it?"."""
    bare = not (parts.object or parts.places or parts.details)
    return verb.lemma in cues.SENSING or (bare and verb.lemma in cues.SKILLS)


def _describes_a_thing(stretch: Stretch, parts: _Parts, verb: Verb) -> bool:
    """Whether "broken glass" or "bolted" tells how a thing is, and not what the speaker did."""
    if parts.helpers or verb.form not in ("past", "participle"):
        return False
    state = state_senses(stretch.text[slice(*verb.span)].lower())
    return bool(state) and (verb.form == "participle" or not parts.object)


def _is_also_past(verb: Verb) -> bool:
    lemma = verb.lemma.partition(" ")[0]
    return (lemma, "past") in inflections(lemma)


def _tense(helpers: list[HelperKind], verb: Verb | None, refuses: bool) -> Tense:
    # "The door won't open" tells of the present, though it has "will" in it.
    if "will" in helpers:
        return "present" if refuses else "future"
    # Whoever "has been here" was here, and has gone. In "someone's been", "'s" was taken for "is".
    if verb is None and ({"have", "be"} <= set(helpers) or helpers.count("be") > 1):
        return "past"
    perfect = "have" in helpers or "be" in helpers
    past = verb and verb.form in ("past", "participle") and not perfect
    return "past" if past or {"was", "did", "had"}.intersection(helpers) else "present"


def _only_place(parts: _Parts) -> Place | None:
    things = list(filter(None, (parts.subject, parts.object)))
    places = parts.places + [thing.place for thing in things if thing.place]
    if not places:
        return None
    if len({place.head.id for place in places}) > 1:
        raise Unfit
    if places[0].relation == "bare" and places[0].head.id in SIDES:
        _check_bare_side(parts, things)
    return places[0]


def _check_bare_side(parts: _Parts, things: list[Thing]) -> None:
    """Reject a reading in which a bare "left" may mean "remaining", or "right" "correct"."""
    linked = {"be", "was", "have"}.intersection(parts.helpers) and not parts.verb
    remains = any(thing.absent or thing.word_class == "item" for thing in things)
    moved = parts.verb and parts.verb.form == "base" and not parts.subject
    if linked or (remains and not moved):
        raise Unfit
