"""Finds what an object "it" or "them" stands for, as in "the axe is blunt, sharpen it"."""

from tiptap.english.meaning import Clause
from tiptap.english.words.kinds import KindClass
from tiptap.english.words.small_words import listed

_SINGULAR, _PLURAL = listed("singular-pronouns"), listed("plural-pronouns")
_THINGS: tuple[KindClass, ...] = ("item", "material", "spot", "creature", "unknown")


def with_pronoun_filled(previous: Clause, clause: Clause) -> Clause | None:
    """The clause with the earlier subject in place of its pronoun, or None if that may not fit.

    An earlier object is never used, since in "take the knife and cut it" the knife is not cut.
    """
    thing, pronoun = previous.subject, clause.object
    if not (thing and pronoun) or previous.object:
        return None
    # A new sentence may turn to something else, unless the last was only a cry such as "Eggs!"
    # After "Crossbows!", "them" is likelier whoever holds the weapons.
    cried = thing.plural and thing.kind in ("food", "valuable") and not previous.verb
    if clause.link == "." and not cried:
        return None
    if thing.word_class not in _THINGS or thing.absent or thing.site:
        return None
    if pronoun.lemma not in (_PLURAL if thing.plural else _SINGULAR):
        return None
    # Only the noun is repeated, since the clause before has told the rest.
    noun = thing._replace(qualities=(), count=None, place=None, details=())
    return clause._replace(object=noun._replace(span=pronoun.span, head_span=pronoun.span))
