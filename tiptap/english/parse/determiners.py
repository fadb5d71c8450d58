"""Reads what comes before a noun's adjectives: articles, owners and counts."""

from collections.abc import Iterator
from fractions import Fraction

from tiptap.english.parse.draft import NounPhrase, Segment, left_out
from tiptap.english.words.function_words import DETERMINERS
from tiptap.english.words.vocabulary import compound
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

# A noun phrase, and the index after it.
Found = tuple[NounPhrase, int]

_COUNTS: dict[str, Fraction | str] = {
    "none": Fraction(0),
    "half": Fraction(1, 2),
    "single": Fraction(1),
    "two": Fraction(2),
    "few": "few",
    "many": "many",
}
_OWNERS = ("ours", "yours", "theirs")


def read_determiners(segment: Segment, at: int, phrase: NounPhrase) -> Found:
    while found := _determiner_at(segment, at):
        kind, end = found
        span, after_of = segment.span(at, end), segment.words[at - 1] == "of"
        count = segment.tokens[at].value if kind == "number" else _COUNTS.get(kind)
        if count is not None:
            # "A bag of 5 keys" has five, but "one of 5 keys" and "half of 200" have neither count.
            packed = phrase.measured and phrase.count != _COUNTS["half"]
            if phrase.count is not None and not (kind == "number" and after_of and packed):
                break
            phrase = _counted(phrase, count, span)
            if kind == "single":
                phrase = phrase._replace(determiner=kind)
            elif kind == "half":
                phrase = phrase._replace(measured=True)
            elif segment.words[at] == "too":
                phrase = phrase._replace(
                    losses=(*phrase.losses, left_out(segment.span(at, at + 1)))
                )
        elif kind in ("loose", "rough", "partial"):
            lost = left_out(span, limits=kind == "partial")
            phrase = phrase._replace(losses=(*phrase.losses, lost))
        elif phrase.determiner and not after_of:
            break
        else:
            owner = (left_out(span),) if kind in _OWNERS else ()
            phrase = phrase._replace(determiner=kind, losses=phrase.losses + owner)
        at = end
    return phrase, at


def _determiner_at(segment: Segment, at: int) -> tuple[str, int] | None:
    """A key of the determiner table or "number", and the index after."""
    words, tokens = segment.words, segment.tokens
    if tokens[at].value is not None:
        return "number", at + 1 + (words[at + 1] == "of")
    match = DETERMINERS.match(words, at)
    if match is None:
        ordinal = words[at] in ("other", "last", "first") and tokens[at + 1].value is not None
        return ("loose", at + 1) if ordinal else None
    kind, end = match
    # "A little key" is small, where "a little food" is not much.
    if words[end - 1] == "little" and _is_countable(segment, end):
        return ("indefinite", end - 1) if words[at] == "a" else None
    return None if kind == "rough" and tokens[end].value is None else match


def _counted(phrase: NounPhrase, count: Fraction | str, span: Span) -> NounPhrase:
    """Of two counts, the things of "one bag of 5 keys" are kept, and the bags of "3 bags of 5"."""
    if phrase.count is None:
        return phrase._replace(count=count, count_span=span)
    if phrase.count == 1:
        losses = (*phrase.losses, left_out(phrase.count_span))
        return phrase._replace(count=count, count_span=span, losses=losses, measured=False)
    return phrase._replace(losses=(*phrase.losses, left_out(span)))


def _is_countable(segment: Segment, at: int) -> bool:
    tokens, head = segment.tokens, at
    # The last noun decides: "a little hot food", but "a little gold key".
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
    return (
        noun.plural
        or noun.kind not in uncounted
        or segment.words[at - 2] in ("the", "my", "this", "that")
    )


def bare_counts(segment: Segment, first: int, phrase: NounPhrase, at: int) -> Iterator[Found]:
    """A count with no noun: "two", "two of them"."""
    words = segment.words
    phrase = phrase._replace(plural=phrase.count != 1)
    if words[at - 1] != "of":
        if not phrase.determiner and words[at - 1] != "no":
            lemma = "both" if words[first] == "both" else ""
            yield phrase._replace(kind="amount", span=segment.span(first, at), lemma=lemma), at
    elif words[at] in ("them", "these", "those", "us"):
        kind = "i" if words[at] == "us" else "amount"
        span = segment.span(first, at + 1)
        yield phrase._replace(kind=kind, span=span, head_span=span, lemma=words[at]), at + 1
