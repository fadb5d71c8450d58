"""Reads what comes before a noun's adjectives: articles, owners and counts."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, cast

from tiptap.english.meaning import (
    Count,
    Detail,
    Role,
    Thing,
)
from tiptap.english.parse.segments import Segment
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS
from tiptap.english.words.kinds import (
    Determiner,
    DeterminerKind,
    Kind,
)
from tiptap.english.words.vocabulary import compound
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

# A noun phrase, and the index after it.
Found = tuple[Thing, int]
_Opener = DeterminerKind | Literal["number"]

_COUNTS: dict[_Opener, Count] = {
    "none": Fraction(0),
    "half": Fraction(1, 2),
    "single": Fraction(1),
    "two": Fraction(2),
    "few": "few",
    "many": "many",
}
_OWNERS: tuple[Determiner, ...] = ("ours", "yours", "theirs")


def read_determiners(segment: Segment, at: int, phrase: Thing) -> Found:
    while found := _determiner_at(segment, at):
        kind, end = found
        span, after_of = segment.span(at, end), segment.words[at - 1] in cues.PARTITIVES
        count = segment.tokens[at].value if kind == "number" else _COUNTS.get(kind)
        if count is not None:
            # "A bag of 5 keys" counts five, but "one of 5 keys" and "half of 200" are not read.
            packed = phrase.measured and phrase.count != _COUNTS["half"]
            if phrase.count is not None and not (kind == "number" and after_of and packed):
                break
            phrase = _counted(phrase, count, span)
            if kind == "single":
                phrase = phrase._replace(determiner=kind)
            elif kind == "half":
                phrase = phrase._replace(measured=True)
            elif segment.words[at] in cues.EXCESS:
                phrase = phrase._replace(
                    details=(*phrase.details, Detail("quantity", segment.span(at, at + 1)))
                )
        elif kind in ("loose", "rough", "partial"):
            role: Role = "further" if kind == "loose" else "quantity"
            lost = Detail(role, span, kind == "partial", lemma=" ".join(segment.words[at:end]))
            phrase = phrase._replace(details=(*phrase.details, lost))
        elif phrase.determiner and not after_of:
            break
        else:
            owner = (Detail("owner", span),) if kind in _OWNERS else ()
            phrase = phrase._replace(
                determiner=cast(Determiner, kind),
                details=phrase.details + owner,
                speakers_own=segment.words[at] in cues.OWN_OWNERS,
            )
        at = end
    return phrase, at


def _determiner_at(segment: Segment, at: int) -> tuple[_Opener, int] | None:
    """A key of the determiner table or "number", and the index after."""
    words, tokens = segment.words, segment.tokens
    if tokens[at].value is not None:
        return "number", at + 1 + (words[at + 1] in cues.PARTITIVES)
    match = DETERMINERS.match(words, at)
    if match is None:
        ordinal = words[at] in cues.BEFORE_COUNT and tokens[at + 1].value is not None
        return ("loose", at + 1) if ordinal else None
    kind, end = match
    # "Little" is a size in "a little key", but an amount in "a little food".
    if words[end - 1] in cues.SIZE_OR_AMOUNT and _is_countable(segment, end):
        return ("indefinite", end - 1) if words[at] in cues.INDEFINITE_ARTICLES else None
    return None if kind == "rough" and tokens[end].value is None else match


def _counted(phrase: Thing, count: Count, span: Span) -> Thing:
    """Choose between two counts: "one bag of 5 keys" counts 5, and "3 bags of 5 keys" counts 3."""
    if phrase.count is None:
        return phrase._replace(count=count, count_span=span)
    if phrase.count == 1:
        details = (*phrase.details, Detail("quantity", phrase.count_span))
        return phrase._replace(count=count, count_span=span, details=details, measured=False)
    return phrase._replace(details=(*phrase.details, Detail("quantity", span)))


def _is_countable(segment: Segment, at: int) -> bool:
    tokens, head = segment.tokens, at
    # Skip to the last noun, since "a little gold key" is about the key and not the gold.
    while head + 1 < segment.size and not compound(segment.words, head):
        own, after = tokens[head].entry, tokens[head + 1].entry
        if own.noun and own.noun.kind in CLASS:
            modifies = bool(after.noun and CLASS.get(after.noun.kind) == "item")
        else:
            modifies = bool(own.adjective and (after.noun or after.adjective))
        if not modifies:
            break
        head += 1
    noun, _ = compound(segment.words, head) or (tokens[head].entry.noun, head)
    if noun is None:
        return bool(tokens[at].entry.adjective)
    uncounted = ("food", "beverage", "junk", "consumable", "valuable", "rest")
    return noun.plural or noun.kind not in uncounted or segment.words[at - 2] in cues.BEFORE_SMALL


def bare_counts(segment: Segment, first: int, phrase: Thing, at: int) -> Iterator[Found]:
    """Read a count that has no noun, such as "two" or "two of them"."""
    words = segment.words
    phrase = phrase._replace(plural=phrase.count != 1)
    if words[at - 1] not in cues.PARTITIVES:
        if not phrase.determiner and words[at - 1] not in cues.DENYING_DETERMINERS:
            lemma = words[first] if words[first] in cues.BOTH_OF_TWO else ""
            yield phrase._replace(kind="amount", span=segment.span(first, at), lemma=lemma), at
    elif words[at] in cues.COUNTED_PRONOUNS:
        kind: Kind = "i" if words[at] in cues.OWN_GROUP else "amount"
        span = segment.span(first, at + 1)
        yield phrase._replace(kind=kind, span=span, head_span=span, lemma=words[at]), at + 1
