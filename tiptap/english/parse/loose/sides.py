"""Finds a clause's one place, and rejects readings that mistake a side such as "left" for it."""

from collections.abc import Sequence
from itertools import pairwise

from tiptap.english.meaning import Place, Thing, Verb
from tiptap.english.parse.descriptions import is_turned_round
from tiptap.english.parse.loose.clause_parts import ClauseParts, Unfit
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES
from tiptap.english.words.small_words import (
    ARTICLES,
    listed,
)

_BACKWARDS, _TERSE_VERBS = listed("backwards"), listed("terse-verbs")


def check_sides(
    stretch: Stretch, pieces: Sequence[Piece], parts: ClauseParts, verb: Verb | None
) -> None:
    """Raise Unfit if this reading mistakes what a word such as "left" or "back" is doing."""
    # By itself, "left" is a side and not the past of "leave".
    if verb and verb.part == "verbs" and stretch.size == 1 and stretch.words[0] in cues.SIDES:
        raise Unfit
    # So it is after a length, as in "guard five yards left".
    if verb and any(each.role == "distance" for each in parts.details):
        if stretch.text[slice(*verb.span)].lower() in cues.SIDES:
            raise Unfit
    if any(is_turned_round(stretch.words, each.start) for each in pieces if each.place):
        raise Unfit
    if _takes_side_as_object(stretch, pieces) or _misplaces(parts):
        raise Unfit


def _takes_side_as_object(stretch: Stretch, pieces: Sequence[Piece]) -> bool:
    """Whether the supposed news is an order: "clear the left" is one, but "clear left" is not."""
    return any(
        piece.verb.lemma in _TERSE_VERBS and stretch.words[piece.end] in ARTICLES
        for piece, following in pairwise(pieces)
        if piece.verb and piece.verb.part != "verbs" and not piece.thing and following.place
    )


def _misplaces(parts: ClauseParts) -> bool:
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


def only_place(parts: ClauseParts) -> Place | None:
    things = list(filter(None, (parts.subject, parts.object)))
    places = parts.places + [thing.place for thing in things if thing.place]
    if not places:
        return None
    if len({place.head.id for place in places}) > 1:
        raise Unfit
    if places[0].relation == "bare" and places[0].head.id in SIDES:
        _check_bare_side(parts, things)
    return places[0]


def _check_bare_side(parts: ClauseParts, things: list[Thing]) -> None:
    """Reject a reading in which a bare "left" may mean "remaining", or "right" "correct"."""
    linked = {"be", "was", "have"}.intersection(parts.helpers) and not parts.verb
    remains = any(thing.absent or thing.word_class == "item" for thing in things)
    moved = parts.verb and parts.verb.form == "base" and not parts.subject
    if linked or (remains and not moved):
        raise Unfit
