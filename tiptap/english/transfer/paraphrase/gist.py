"""A simpler clause to offer for a statement that has no rendering of its own."""

from tiptap.english.meaning import Clause, Detail, Thing, Verb
from tiptap.english.transfer.paraphrase.fillers import features_of
from tiptap.english.words import cues
from tiptap.english.words.function_words import DIRECTION_IDS
from tiptap.english.words.senses import HAZARD, tags_of

# It is news that these are there, whatever they do.
_NEWSWORTHY = frozenset({"guard", "hazard", "peril", "threat", "trail", "noise", "search"})
# These are news only while they are seen doing something somewhere.
_SIGHTED = frozenset({"third", "beast", "suspect", "civilian"})


def gist_of(clause: Clause, *, criminal: bool) -> Clause | None:
    """It has a guess or a lost detail in it, so it can never become a translation."""
    subject, verb = clause.subject, clause.verb
    if not (subject and verb) or clause.mood != "statement":
        return None
    if subject.kind == "amount":
        acts = (verb.form == "ing" or verb.part == "states") and not criminal
        return clause._replace(subject=_as_people(subject)) if acts else None
    # The "left" of "trap left" is a side, which must not be dropped as an unknown deed.
    if verb.form == "past" and verb.lemma in cues.LEAVING and HAZARD in tags_of(subject.senses):
        return None
    # A state may tell that the danger has ended, as in "the ambush is cancelled".
    if verb.part == "states" or clause.denied or not _is_news(clause, subject, verb, criminal):
        return None
    unsaid = Detail("unknown", (verb.span[0], (clause.object or verb).span[1]))
    return clause._replace(verb=None, object=None, details=(*clause.details, unsaid))


def as_anyones_deed(clause: Clause, who: frozenset[str]) -> Clause | None:
    """The clause marked as a guess, if it tells of someone else's deed, as "he reads a map" does.

    Most verbs have cases only for orders and for the tapper, and those may then be tried.
    """
    verb = clause.verb
    if not (verb and verb.part == "verbs" and clause.object and clause.mood == "statement"):
        return None
    if who.isdisjoint({"person", "third"}) or "me" in who:
        return None
    return clause._replace(details=(*clause.details, Detail("guess", verb.span)))


def _as_people(count: Thing) -> Thing:
    """A bare count that does something is of people, as in "two pushing left"."""
    return count._replace(kind="him", lemma="", plural=True)


def _is_news(clause: Clause, subject: Thing, verb: Verb, criminal: bool) -> bool:
    features, place, thing = features_of(subject, criminal=criminal), clause.place, clause.object
    # Only "-ing" shows that they are at the place now, and are not leaving it or bound for it.
    seen = verb.form == "ing" and clause.tense == "present"
    if place and not (
        seen and (place.relation in ("at", "bare") or place.head.id in DIRECTION_IDS)
    ):
        return False
    if not _NEWSWORTHY.isdisjoint(features):
        return True
    at_spot = thing is not None and "spot" in features_of(thing, criminal=criminal)
    somewhere = bool(place or at_spot or clause.has("spot", "hidden spot"))
    return seen and somewhere and not _SIGHTED.isdisjoint(features)
