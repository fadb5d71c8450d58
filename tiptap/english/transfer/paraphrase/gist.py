"""Simpler clauses to offer for a statement that has no rendering of its own."""

from collections.abc import Iterator

from tiptap.english.meaning import Clause, Detail, Thing, Verb
from tiptap.english.transfer.paraphrase.fillers import features_of
from tiptap.english.words.function_words import DIRECTION_IDS

# It is news that these are there, whatever they do.
_NEWSWORTHY = frozenset({"guard", "hazard", "peril", "threat", "trail", "noise", "search"})
# These are news only while they are seen doing something somewhere.
_SIGHTED = frozenset({"third", "beast", "suspect", "civilian"})


def gists_of(clause: Clause, *, criminal: bool) -> Iterator[Clause]:
    """Each has a detail for what it loses, so that none can become a translation."""
    subject, verb = clause.subject, clause.verb
    if not (subject and verb) or clause.mood != "statement":
        return
    if subject.kind == "amount":
        if verb.form == "ing" and not criminal:
            yield clause._replace(subject=_as_people(subject))
    # A state may tell that the danger has ended, as in "the cave-in is over".
    elif verb.part != "states" and not clause.denied and _is_news(clause, subject, verb, criminal):
        unsaid = Detail("unknown", (verb.span[0], (clause.object or verb).span[1]))
        yield clause._replace(verb=None, object=None, details=(*clause.details, unsaid))


def _as_people(count: Thing) -> Thing:
    """A bare count that does something is of people, as in "two pushing left"."""
    return count._replace(kind="him", lemma="", plural=True)


def _is_news(clause: Clause, subject: Thing, verb: Verb, criminal: bool) -> bool:
    features, place, thing = features_of(subject, criminal=criminal), clause.place, clause.object
    # Only "-ing" shows that they are at the place now, and are not leaving it or bound for it.
    seen = verb.form == "ing" and clause.tense == "present"
    if place and not (seen and (place.relation in ("at", "bare") or _is_side(clause))):
        return False
    if not _NEWSWORTHY.isdisjoint(features):
        return True
    at_spot = thing is not None and "spot" in features_of(thing, criminal=criminal)
    somewhere = bool(place or at_spot or clause.has("spot", "hidden spot"))
    return seen and somewhere and not _SIGHTED.isdisjoint(features)


def _is_side(clause: Clause) -> bool:
    return clause.place is not None and clause.place.head.id in DIRECTION_IDS
