"""Finds the pieces that tell where, when or with what: "on the left", "by dawn"."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tiptap.english.meaning import Detail, Place, Relation, Role, Term, Thing
from tiptap.english.parse.adjuncts import tells_of_a_fall
from tiptap.english.parse.loose.found import Found
from tiptap.english.parse.loose.piece import Piece
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.parse.loose.word_uses import (
    is_infinitive,
    is_verb_left,
    only_stresses,
)
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS, LASTING, WHEN
from tiptap.english.words.kinds import PrepositionKind
from tiptap.english.words.senses import SENSES, tags_of
from tiptap.english.words.small_words import (
    ARTICLES,
    DETAILS,
    PLACES,
    PREPOSITIONS,
    PRONOUNS,
    listed,
)
from tiptap.english.words.vocabulary import look_up
from tiptap.language.lexicon import CLASS

_OTHERS = listed("others")
ADJUNCT_OPENERS = frozenset([*PLACES.by_first, *PREPOSITIONS.by_first, *WHEN, *LASTING, *_OTHERS])
_PARTITIVE, _COUNTDOWN = listed("partitive"), listed("countdown")
_BRIEF, _OUTSIDE = listed("brief"), listed("outside")
_STRAIGHT, _VERTICAL = listed("straight"), listed("vertical")
_BESIDE, _LOCATING = listed("beside"), listed("locating")
_PRICING, _EMPTIED, _PASSING = listed("pricing"), listed("emptied"), listed("passing")
_BEFORE_LANDMARK = ARTICLES | listed("bare-landmarks")
# The sense of a place that no other sense lists.
_ANY_SPOT = "landmark"
_ROLES: dict[PrepositionKind, Role] = {
    "at": "spot",
    "by": "spot",
    "to": "to",
    "from": "from",
    "with": "with",
}


def adjuncts_at(stretch: Stretch, at: int, things: Callable[[int], list[Found]]) -> Iterator[Piece]:
    """`things` gives the noun phrases that begin at an index."""
    words = stretch.words
    if is_infinitive(stretch, at) or tells_of_a_fall(stretch.tokens, at):
        return
    if place := _named_side(stretch, at, at, "at"):
        yield place
    preposition = PREPOSITIONS.match(words, at)
    if preposition:
        kind, start = preposition
        if place := _named_side(stretch, at, start, "from" if kind == "from" else "at"):
            yield replace(place, cost=place.cost + 0.05)
    elif words[at] in WHEN or words[at] in LASTING:
        kind, start = "by", at + 1
    else:
        return
    for found in things(start):
        if piece := _prepositional(stretch, at, kind, found, timed_only=not preposition):
            yield piece


def _named_side(stretch: Stretch, first: int, at: int, relation: Relation) -> Piece | None:
    """Read a place such as "left" or "home". "Your left" is marked as someone else's side."""
    words = stretch.words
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
        if DETAILS.match(words, at) or (at == first and only_stresses(stretch, at)):
            return None
    if words[first] in cues.SIDE_OR_VERB and end == first + 1 and is_verb_left(stretch, first):
        return None
    # In "straight down", "straight" is no way ahead.
    if words[end - 1] in _STRAIGHT and words[end] in _VERTICAL and not words[end + 1]:
        return None
    # In "behind the rock", "behind" is a preposition and not the tapper's own direction.
    if word_id == "behind" and end == at + 1 and words[end] in _BEFORE_LANDMARK:
        return None
    span = stretch.span(first, end)
    place = Place(Term(word_id, span), "bare" if end == first + 1 else relation)
    details = (Detail("other's side", span),) if others else ()
    return Piece("adjunct", first, end, place=place, details=details)


def _prepositional(
    stretch: Stretch, at: int, kind: PrepositionKind, found: Found, *, timed_only: bool
) -> Piece | None:
    thing, span, cost = found.thing, stretch.span(at, found.end), 1.2 + found.cost
    opener = stretch.words[at]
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
    emptied = opener in _EMPTIED and stretch.words[at - 1] in cues.BE_FORMS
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
    unread = any(each.role == "unknown" and not _locates(stretch, each) for each in thing.details)
    if (
        abstract
        or unread
        or (found.state and look_up(found.state.lemma).reverses)
        or ((kind == "with" or opener in _PRICING) and thing.count is not None)
        or (thing.word_class in ("person", "him", "you", "amount") and kind != "with")
    ):
        detail = detail._replace(role="unknown", away=kind == "from" and not abstract)
    # "Above you" must still show that the thing is not ahead.
    if thing.kind == "you" and opener in _BESIDE:
        detail = detail._replace(lemma=opener)
    # "Behind the boss" is a direction, but not the tapper's, and "behind the cart" is a place.
    if opener in DIRECTION_IDS:
        detail = detail._replace(role="hidden spot" if detail.role == "spot" else "other's side")
    return Piece("adjunct", at, found.end, cost + bool(found.state), details=(detail,))


def _locates(stretch: Stretch, modifier: Detail) -> bool:
    return stretch.text[slice(*modifier.span)].lower() in _LOCATING


def _is_for_sale(thing: Thing) -> bool:
    """Whether "for" and this thing may tell what a price is for. A count would be a rate."""
    plain = thing.count is None and thing.place is None
    return plain and thing.word_class == "item" and thing.determiner == "definite"


def _countdown(thing: Thing) -> str:
    """The number to tap as a hint of the time. That of "in nine days" would be heard as a count."""
    brief = thing.kind == "amount" or thing.lemma in _BRIEF
    return str(thing.count) if brief and str(thing.count) in CLASS else ""
