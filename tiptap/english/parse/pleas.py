"""Reads "water, please" as a request, since the noun alone would report that water is here."""

from tiptap.english.meaning import Clause, Detail, Thing, Verb
from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.verbs import WANTING
from tiptap.language.notes import Span


def with_pleas(tree: list[Clause], tokens: list[Token]) -> list[Clause]:
    """If one sentence names only things and ends in "please", it becomes a wish for them."""
    *before, plea = tokens[:-1] if tokens[-1].word in STOPS else tokens
    hurried = plea.word in cues.HURRIED_PLEADING and _is_wanted_at_once(tree, before)
    if not (hurried or plea.word in cues.PLEADING) or not all(map(_names_a_thing, tree)):
        return tree
    # "Too much water, please" is a complaint.
    if any(token.word in STOPS or token.word in cues.EXCESS for token in before):
        return tree
    span = plea.start, plea.end
    return [_as_wish(clause, clause.subject, span) for clause in tree if clause.subject]


def _is_wanted_at_once(tree: list[Clause], before: list[Token]) -> bool:
    """Whether "quick" asks for the thing. It does not in "no water quick" or "rocks quick"."""
    thing, words = tree[0].subject, {token.word.strip() for token in before}
    supply = thing and thing.kind in ("beverage", "tool") and not thing.absent
    return bool(supply) and words.isdisjoint({",", *cues.PRESENTING})


def _as_wish(clause: Clause, thing: Thing, plea: Span) -> Clause:
    """With "no" before the noun, the tapper does not want it."""
    return clause._replace(
        mood="request",
        denied=thing.absent,
        subject=Thing("i", plea, plea),
        verb=Verb(WANTING.lemma, plea, WANTING, "base"),
        object=thing._replace(count=None) if thing.absent else thing,
        details=(*clause.details, Detail("plea", plea)),
        style="plain",
    )


def _names_a_thing(clause: Clause) -> bool:
    thing = clause.subject
    if not thing or clause.style != "fragment" or clause.denied or thing.denied:
        return False
    # A coined "here" only tells where to bring it.
    elsewhere = clause.place and clause.place.head.id not in cues.PRESENTING
    return thing.word_class == "item" and not (elsewhere or clause.qualities or thing.place)
