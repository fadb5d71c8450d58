"""Sorts the pieces of one clause by what they are to it: subject, verb, object, place."""

from collections.abc import Sequence

from tiptap.english.meaning import Detail, Place, Term, Thing, Verb
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS, WAYS
from tiptap.english.words.senses import tags_of
from tiptap.english.words.small_words import (
    HelperKind,
)
from tiptap.english.words.vocabulary import look_up


class Unfit(Exception):
    """Raised when the pieces are in a possible order but make no clause."""


class ClauseParts:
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

    def leave_sites(self, verb: Verb, text: str) -> None:
        """Mark the places as starting points, since "leave the mine" leads away from the mine."""
        # "Leave the map at the inn" tells where to put it.
        if self.object and not self.object.site and _is_portable(self.object):
            return
        self.places = [
            place._replace(relation="from") if _is_left_behind(place, verb, text) else place
            for place in self.places
        ]
        if self.object and self.object.site:
            self.object = self.object._replace(site=self.object.site._replace(relation="from"))

    def _add_state_of_object(self, state: Verb) -> None:
        """Leave the state out, unless that would mislead, as in "take the fake gold"."""
        entry = look_up(state.lemma)
        if entry.reverses:
            raise Unfit
        harmless = entry.adjective and entry.adjective.kind == "physical"
        self.details.append(Detail("modifier" if harmless else "unknown", state.span, limits=True))


def _is_left_behind(place: Place, verb: Verb, text: str) -> bool:
    """A side is where the leaving goes, unless it is the object, as in "leave the front"."""
    start, end = place.head.span
    words = text[start:end].lower().split()
    named = bool(words) and words[0] in cues.DEFINITE_ARTICLES and words[-1] not in WAYS
    is_object = named and verb.lemma in cues.LEAVING and start == verb.span[1] + 1
    return place.relation != "to" and (is_object or place.head.id not in DIRECTION_IDS)


def _is_portable(thing: Thing) -> bool:
    return thing.word_class == "item" or "item" in tags_of(thing.senses)
