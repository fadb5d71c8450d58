"""Handles a second verb that looks like an order, but tells more of the clause before it."""

from collections.abc import Sequence
from itertools import pairwise

from tiptap.english.meaning import Clause
from tiptap.english.pitfalls import lends_a_hand
from tiptap.english.transfer.paraphrase.parts import Part


def without_false_orders(parts: Sequence[Part]) -> list[Part]:
    """Leave unsaid the end of "the guards will give up and leg it", which is no call to flee."""
    kept = list(parts[:1])
    for before, part in pairwise(parts):
        first = _as_meant(before)
        false = _is_anothers_deed(first, part.clause) or lends_a_hand(first, part.clause)
        kept.append(Part(part.clause, []) if false else part)
    return kept


def _as_meant(part: Part) -> Clause:
    """A listed call has the mood of an order, even if it tells a plan as "I'll stay" does."""
    said = part.renderings[0].sentences[0] if part.renderings else None
    if part.clause.is_order and said and said.subject and said.verb:
        return part.clause._replace(mood="statement", tense="future")
    return part.clause


def _is_anothers_deed(before: Clause, clause: Clause) -> bool:
    foretold = before.tense == "future" and before.verb and before.verb.form == "base"
    others = before.subject and before.subject.kind not in ("i", "we", "you")
    bare = clause.opens_with_verb and not clause.denied
    return bool(foretold and others and bare) and clause.is_order and clause.link == "and"
