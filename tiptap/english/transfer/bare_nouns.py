"""Finds the clauses whose one noun is no news that the thing is there."""

from tiptap.english.meaning import Clause, Detail, Thing
from tiptap.english.words import cues


def point_beside_noun(clause: Clause) -> Detail | None:
    """The word that is the real message: "thanks" in "thanks boss", "careful" in "careful, oil".

    Tapped alone, `boss` would report that the boss is here, and `consumable` would warn of nothing.
    """
    thing = clause.subject
    if not thing or clause.verb or clause.qualities or thing.count is not None:
        return None
    if thing.word_class == "item":
        words = cues.CAUTIONS | cues.ALERTS if thing.kind == "junk" else cues.CAUTIONS
    elif thing.coined in cues.PARTICLES:
        words = cues.LOOKING | cues.COURTESIES
    elif _is_news(thing) or clause.place:
        return None
    else:
        words = cues.COURTESIES
    return next((each for each in clause.details if each.lemma in words), None)


def _is_news(thing: Thing) -> bool:
    """Whether the noun cannot be a greeting: "hello friends" is one, but "yes, guards" is not."""
    foes = thing.plural and thing.kind == "guard"
    return bool(foes or thing.determiner or thing.qualities or thing.place)
