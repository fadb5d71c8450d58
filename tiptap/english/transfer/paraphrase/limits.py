"""Keeps an offered price within the limit that a line sets.

A sum that cannot be said is offered as the nearest amounts below and above it. After "don't pay
more than twenty", the amount above would be the very thing that is forbidden.
"""

from collections.abc import Sequence
from fractions import Fraction

from tiptap.english.transfer.paraphrase.parts import Part
from tiptap.english.transfer.paraphrase.points import Rendering
from tiptap.english.words.small_words import LIMITS, LimitKind
from tiptap.language.numbers import amount_value

_BY_SENSE: dict[str, LimitKind] = {
    "price-ceiling": "ceiling",
    "not-paying-over": "ceiling",
    "price-floor": "floor",
}


def within_limits(part: Part, words: Sequence[str]) -> Part:
    """The part without the renderings that break its limit. `words` are those of the whole line."""
    thing = part.clause.object or part.clause.subject
    if not (thing and isinstance(thing.count, Fraction) and (limit := _limit(part, words))):
        return part
    kept = [each for each in part.renderings if not _breaks(each, limit, thing.count)]
    return part._replace(renderings=kept)


def _limit(part: Part, words: Sequence[str]) -> LimitKind | None:
    senses = part.clause.verb.senses if part.clause.verb else ()
    found = {_BY_SENSE[sense] for sense in senses if sense in _BY_SENSE}
    padded = [*words, ""]
    found = found or {match[0] for at in range(len(words)) if (match := LIMITS.match(padded, at))}
    # With both a ceiling and a floor, it is unclear which belongs to this sum.
    return found.pop() if len(found) == 1 else None


def _breaks(rendering: Rendering, limit: LimitKind, typed: Fraction) -> bool:
    amounts = (amount_value(s.amount, criminal=True) for s in rendering.sentences if s.amount)
    return any(each and (each > typed if limit == "ceiling" else each < typed) for each in amounts)
