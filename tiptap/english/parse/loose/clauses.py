"""Puts the pieces of a reading together as clauses of the meaning tree."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from tiptap.english.meaning import Clause, Detail, Mood, Place, Tense, Term, Thing, Verb
from tiptap.english.parse.loose.leaning import leaning_on
from tiptap.english.parse.loose.paths import cheapest_paths
from tiptap.english.parse.loose.pieces import Piece, Pieces
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS, QUESTION_WORDS, SIDES
from tiptap.english.words.small_words import (
    HELPERS,
    PRONOUNS,
    SEEKING,
    SUBORDINATORS,
    HelperKind,
    listed,
)
from tiptap.english.words.vocabulary import look_up

_ADDRESSED, _INVERTED, _UNSPOKEN = listed("addressed"), listed("inverted"), listed("unspoken")
_DENIALS, _DEPARTING = listed("denials"), listed("departing")
_AWAY = listed("away")
_ASKING = QUESTION_WORDS | cues.QUESTION_VERBS


class _Unfit(Exception):
    """The pieces are in a possible order, but make no clause."""


def loose_readings(stretch: Stretch, previous: Clause | None) -> Iterator[list[Clause]]:
    """Each likely reading, best first. One has several clauses where a comma was left out."""
    if sought := _sought(stretch):
        yield [sought]
    for path in cheapest_paths(Pieces(stretch)):
        runs = [list(run) for parts, run in groupby(path, _is_break) if not parts]
        try:
            clauses = [_clause(stretch, run) for run in runs]
        except _Unfit:
            continue
        if previous and not _may_follow(previous, clauses[0]):
            continue
        if len(clauses) == 1:
            yield [leaning_on(previous, clauses[0]) if previous else clauses[0]]
        elif _may_run_on(clauses):
            yield _run_on(clauses)


def unread_clause(stretch: Stretch) -> Clause:
    """Words that were not understood. They may yet set a condition, or deny the rest."""
    words = stretch.words
    dependent = [SUBORDINATORS.match(words, at) for at in range(stretch.size)]
    conditional = any(match and match[0] == "condition" for match in dependent)
    detail = Detail("condition" if conditional else "unknown", stretch.whole)
    denied = not _DENIALS.isdisjoint(words)
    pronoun = PRONOUNS.match(words, 0)
    subject = Thing("you", stretch.whole) if pronoun and pronoun[0] == "you" else None
    return Clause(
        stretch.whole, denied=denied, subject=subject, details=(detail,), link=stretch.link
    )


def _may_follow(previous: Clause, clause: Clause) -> bool:
    """After words that were not read, a verb with no subject may be theirs, and so is no order."""
    unread = previous.mood != "command" and not (previous.verb and previous.verb.senses)
    own_subject = clause.subject and not clause.subject.implied
    if not unread or own_subject or not clause.verb or previous.subject:
        return True
    return clause.link != "and" and clause.mood == "command"


def _is_break(piece: Piece) -> bool:
    return piece.kind == "break"


def _sought(stretch: Stretch) -> Clause | None:
    """A question that asks where a thing is, or who has it."""
    match = SEEKING.match(stretch.words, 0)
    if match and (stretch.asks or stretch.words[0] in _ASKING):
        found = [piece for piece in Pieces(stretch).at(match[1]) if piece.thing and not piece.verb]
        for piece in sorted(found, key=lambda piece: -piece.end)[:1]:
            rest = () if piece.end == stretch.size else (stretch.span(piece.end, stretch.size),)
            details = tuple(Detail("unknown", span) for span in rest)
            return Clause(stretch.whole, "question", subject=piece.thing, details=details)
    return None


def _may_run_on(clauses: Sequence[Clause]) -> bool:
    """Whether each stands by itself, as "take gold" in "don't let them take gold" does not."""
    for before, after in pairwise(clauses):
        governs = before.verb and not before.verb.senses
        person = before.object and before.object.word_class in ("person", "him", "it", "you")
        unread = any(detail.role == "unknown" for detail in before.details)
        part_of = not before.verb and _is_number(before) and not _is_number(after)
        if before.denied or governs or part_of or person or unread or before.mood == "question":
            return False
        if after.verb and after.verb.form not in (None, "base") and after.mood != "command":
            return bool(after.subject and not after.subject.implied)
    return all(clause.verb or clause.subject for clause in clauses)


def _run_on(clauses: list[Clause]) -> list[Clause]:
    """The clauses, marked as a guess unless they repeat one call or count off numbers."""
    calls = {clause.verb and clause.verb.lemma for clause in clauses}
    numbers = all(map(_is_number, clauses))
    if numbers or (len(calls) == 1 and None not in calls):
        return clauses
    last = clauses[-1]
    return [*clauses[:-1], last._replace(details=(*last.details, Detail("run-on", last.span)))]


def _is_number(clause: Clause) -> bool:
    thing = clause.object or clause.subject
    return thing is not None and thing.kind == "amount"


class _Parts:
    """The pieces of one clause, sorted by what they are to it."""

    def __init__(self, stretch: Stretch, pieces: Sequence[Piece]) -> None:
        self.span = stretch.span(pieces[0].start, pieces[-1].end)
        self.helpers: list[HelperKind] = []
        self.subject: Thing | None = None
        self.object: Thing | None = None
        self.verb: Verb | None = None
        # A state that stood before the subject's noun.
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
        if piece.kind in ("verb", "verb with object"):
            self.verb, self.object = piece.verb, piece.thing
        elif piece.thing and not (self.subject or self.verb):
            # In "keep the food dry", the noun is the object of the first word.
            if {"try", "stop", "want"}.intersection(self.helpers) and not piece.thing.absent:
                raise _Unfit
            self.subject, self.state = piece.thing, piece.verb
        elif piece.thing:
            self.object = piece.thing
            if piece.verb:
                self._add_state_of_object(piece.verb)

    def leave_sites(self) -> None:
        """After "leave", a place that no "to" opens is where one comes from."""
        self.places = [
            place._replace(relation="from") if _is_left_behind(place) else place
            for place in self.places
        ]
        if self.object and self.object.site:
            self.object = self.object._replace(site=self.object.site._replace(relation="from"))

    def _add_state_of_object(self, state: Verb) -> None:
        """Whoever is told to take the fake gold must not take the gold."""
        adjective = look_up(state.lemma).adjective
        if adjective and adjective.kind == "reversing":
            raise _Unfit
        harmless = adjective and adjective.kind == "physical"
        self.details.append(Detail("modifier" if harmless else "unknown", state.span, limits=True))


def _is_left_behind(place: Place) -> bool:
    return place.relation != "to" and place.head.id not in DIRECTION_IDS


def _clause(stretch: Stretch, pieces: Sequence[Piece]) -> Clause:
    parts = _Parts(stretch, pieces)
    helpers = parts.helpers
    verb = _predicate(parts)
    # In "the guard is asleep but the boss isn't", the last words lean on a verb that is not there.
    if pieces[-1].kind == "helper":
        raise _Unfit
    _check_agreement(parts, verb)
    mood, subject = _mood(stretch, parts, verb, pieces[0])
    if verb and verb.lemma.partition(" ")[0] in _DEPARTING:
        parts.leave_sites()
    elif verb and verb.lemma.rpartition(" ")[2] in _AWAY and not parts.object:
        parts.places = [place._replace(relation="from") for place in parts.places]
    denials = helpers.count("denial") + helpers.count("stop")
    denied = denials % 2 == 1
    if helpers.count("denial") > 1:
        raise _Unfit
    qualities = parts.qualities
    if qualities and denied:
        qualities, denied = tuple(term._replace(denied=True) for term in qualities), False
    details = parts.details
    supposed = "must" in helpers and "be" in helpers and mood == "statement"
    if "pretend" in helpers or supposed:
        details.append(Detail("doubt", parts.span))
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


def _predicate(parts: _Parts) -> Verb | None:
    """The verb, or else the state before the noun: "a locked door" tells that it is locked."""
    none_such = parts.subject and parts.subject.absent
    if parts.state and (parts.verb or parts.qualities or parts.object or none_such):
        raise _Unfit
    return parts.verb or parts.state


def _check_agreement(parts: _Parts, verb: Verb | None) -> None:
    helpers = set(parts.helpers)
    # What "should have" happened did not.
    if ("pretend" in helpers and parts.subject) or {"must", "have"} <= helpers:
        raise _Unfit
    # "I want the guard to leave" does not want the guard.
    someone = parts.object and parts.object.word_class in ("person", "him")
    if someone and parts.subject and any(d.role in ("tail", "unknown") for d in parts.details):
        raise _Unfit
    linked = bool(helpers & {"be", "was"})
    if verb is None:
        # "The guard is not late" does not deny the guard.
        if "denial" in helpers and any(d.role in ("later", "manner") for d in parts.details):
            raise _Unfit
        if helpers - {"be", "was", "denial", "will", "must", "have"} or (
            parts.object and not linked
        ):
            raise _Unfit
    elif verb.part == "calls":
        unread = any(detail.role == "unknown" for detail in parts.details)
        addressed = parts.subject is None or parts.subject.lemma in _ADDRESSED
        if unread or linked or "try" in helpers or not addressed:
            raise _Unfit
    elif verb.part == "verbs":
        # After "is", a participle is a passive, whose subject does not act. "Guard's" may be "has".
        after_be = linked and not helpers & {"will", "can", "try", "must"}
        passive = after_be and verb.form != "ing" and not (verb.form == "past" and parts.object)
        if passive or ("stop" in helpers and verb.form != "ing"):
            raise _Unfit
    elif not linked:
        # With no "is", the state after a pronoun is a verb: "we lost".
        pronoun = parts.subject and parts.subject.kind in ("i", "we", "you", "him")
        if helpers & {"stop", "do", "did"} or (
            pronoun and not parts.state and "have" not in helpers
        ):
            raise _Unfit


def _mood(
    stretch: Stretch, parts: _Parts, verb: Verb | None, first: Piece
) -> tuple[Mood, Thing | None]:
    """The clause's mood, and its subject, which a command does not have."""
    helpers, subject, opener = parts.helpers, parts.subject, stretch.words[first.start]
    if "request" in helpers:
        return "command", subject
    inverted = first.kind == "helper" and opener in _INVERTED and subject is not None
    if stretch.asks or inverted or opener in QUESTION_WORDS or (opener in _ASKING and first.thing):
        return "question", subject
    speaker = Thing("i", parts.span, implied=True)
    if "offer" in helpers:
        return "statement", speaker
    framed = first.kind == "frame"
    if verb is None or (framed and subject):
        return "statement", subject
    if "pretend" in helpers and not subject:
        return "command", None
    plain = verb.form == "base" and not {"will", "did", "can", "want"}.intersection(helpers)
    if subject:
        ordered = "must" in helpers or (plain and subject.kind != "we")
        # "Move and you die" threatens.
        ordered = ordered and not (subject.kind == "you" and stretch.link == "and")
        addressed = subject.kind in ("you", "we") or subject.lemma in _ADDRESSED
        if addressed and (ordered or verb.part == "calls" or "try" in helpers):
            return "command", None
        if subject.kind == "nobody" and plain and not helpers:
            helpers.append("denial")
            return "command", None
        return "statement", subject
    if verb.part == "states":
        told = HELPERS.match(stretch.words, first.start) and opener not in _INVERTED
        return ("command" if told and "denial" not in helpers[:1] else "statement"), None
    if verb.part == "calls" or {"try", "stop", "order", "must"}.intersection(helpers):
        return "command", None
    if plain and stretch.text[slice(*verb.span)].lower().split()[0] not in _UNSPOKEN:
        return "command", None
    if verb.form == "s" and not framed:
        return "statement", Thing("it", parts.span, implied=True)
    if framed or {"be", "was"}.intersection(helpers):
        raise _Unfit
    return "statement", speaker


def _tense(helpers: list[HelperKind], verb: Verb | None, refuses: bool) -> Tense:
    # A door that "won't" open does not open now.
    if "will" in helpers:
        return "present" if refuses else "future"
    perfect = "have" in helpers or "be" in helpers
    past = verb and verb.form in ("past", "participle") and not perfect
    return "past" if past or {"was", "did", "had"}.intersection(helpers) else "present"


def _only_place(parts: _Parts) -> Place | None:
    things = [thing for thing in (parts.subject, parts.object) if thing]
    places = parts.places + [thing.place for thing in things if thing.place]
    if len({place.head.id for place in places}) > 1:
        raise _Unfit
    if places and places[0].relation == "bare" and places[0].head.id in SIDES:
        _check_bare_side(parts, things)
    return places[0] if places else None


def _check_bare_side(parts: _Parts, things: list[Thing]) -> None:
    """A bare "left" may mean remaining, and a bare "right" correct."""
    linked = {"be", "was", "have"}.intersection(parts.helpers) and not parts.verb
    remains = any(thing.absent or thing.word_class == "item" for thing in things)
    moved = parts.verb and parts.verb.form == "base" and not parts.subject
    if linked or (remains and not moved):
        raise _Unfit
