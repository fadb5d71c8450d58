"""Reads the articles, owners and counts that open a noun phrase."""

from fractions import Fraction

from tiptap.english.meaning import Count, Detail, Role, Thing
from tiptap.english.parse.loose.found import Found, noting
from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS
from tiptap.english.words.kinds import DeterminerKind, Share
from tiptap.english.words.nouns import COINS
from tiptap.english.words.small_words import (
    BOUNDS,
    OPEN_BOUNDS,
    PRONOUNS,
    listed,
)

_COUNTS: dict[DeterminerKind, Count] = {
    "none": Fraction(0),
    "single": Fraction(1),
    "two": Fraction(2),
    "few": "few",
    "many": "many",
}
PARTITIVE, _OWN, _OUR_SIDE = listed("partitive"), listed("own"), listed("our-side")
WHICH_ONE = listed("locating") | listed("regional") | cues.COMPASS
_BEFORE_NOUN = frozenset([*DETERMINERS.by_first, *BOUNDS.by_first, *OPEN_BOUNDS.by_first])
_RANGE_LINKS = cues.RANGE_LINKS | cues.NEITHER_IF_DENIED
_MOST_OF_A_FEW = 5


def with_determiners(stretch: Stretch, found: Found) -> Found:
    thing, at, words = found.thing, found.end, stretch.words
    while words[at] in _BEFORE_NOUN or stretch.tokens[at].value is not None:
        value, match = stretch.tokens[at].value, DETERMINERS.match(words, at)
        bound = BOUNDS.match(words, at)
        if rough := _rough_count(stretch, thing, at):
            thing, end = rough
        elif bound and stretch.tokens[bound[1]].value is not None:
            limit = Detail("quantity", stretch.span(at, bound[1]), lemma=words[at])
            end, thing = bound[1], noting(thing, limit)
        elif value is not None or (match and match[0] in _COUNTS):
            if thing.count is not None:
                break
            end = match[1] if match and value is None else at + 1 + (words[at + 1] in PARTITIVE)
            count = _COUNTS[match[0]] if match and value is None else value
            thing = thing._replace(count=count, count_span=stretch.span(at, end))
        elif match and match[0] != "rough":
            end, thing = match[1], _determined(stretch, thing, match[0], at, match[1])
        else:
            break
        at = end
    return Found(thing, at, found.cost, found.state)


def _rough_count(stretch: Stretch, thing: Thing, at: int) -> tuple[Thing, int] | None:
    """Read "two or three" or "more than ten" before a noun. Either can only be offered."""
    words, tokens = stretch.words, stretch.tokens
    ranged = tokens[at].value is not None and words[at + 1] in _RANGE_LINKS
    start: tuple[Share, int] | None = ("few", at + 2) if ranged else OPEN_BOUNDS.match(words, at)
    if not start or thing.count is not None or not cues.ANY_DENIALS.isdisjoint(words):
        return None
    number = tokens[start[1]].value
    noun = tokens[start[1] + 1].entry.noun if number is not None else None
    # A range of prices has no one sum to stand for it.
    if number is None or noun is None or noun.kind == "credit" or noun.lemma in COINS:
        return None
    span = stretch.span(at, start[1] + 1)
    # "Five or six guards left" may tell how many remain, where they are, or that they went.
    if words[start[1] + 2] in cues.SIDE_OR_VERB:
        return None
    count: Count = start[0]
    if count == "few" and number > _MOST_OF_A_FEW:
        if not ranged:
            return None
        count = number
    lost = Detail("unknown", span, limits=True, lemma=words[at])
    return noting(thing._replace(count=count, count_span=span), lost), start[1] + 1


def _determined(stretch: Stretch, thing: Thing, kind: DeterminerKind, at: int, end: int) -> Thing:
    span = stretch.span(at, end)
    if share := cues.NOT_ALL.get(" ".join(stretch.words[at:end])):
        counted = thing._replace(count=share, count_span=span)
        return noting(counted, Detail("unknown", span, limits=True))
    if kind == "definite" and stretch.words[at] in _OWN:
        return thing._replace(determiner="ours")
    if kind == "definite" or kind == "indefinite":
        return thing._replace(determiner=kind)
    if kind == "ours" or kind == "yours" or kind == "theirs":
        owner = Detail("owner", span, lemma=stretch.words[at])
        return noting(thing._replace(determiner=kind), owner)
    if kind == "loose":
        return noting(thing, Detail("further", span))
    role: Role = "unknown" if kind == "half" else "quantity"
    return noting(thing, Detail(role, span, limits=True, lemma=stretch.words[at]))


def bare_count(stretch: Stretch, first: int, found: Found) -> Found:
    """Read a count that has no noun, such as "two" or "six of them"."""
    end, thing = found.end, found.thing._replace(kind="amount")
    if stretch.words[end - 1] in PARTITIVE:
        if stretch.words[end] in _OUR_SIDE:
            # "Two of you" mostly opens an order, so it must not be sent as news of two.
            if stretch.words[end] in cues.LISTENERS:
                thing = noting(thing, Detail("guess", stretch.span(first, end + 1)))
            end, thing = end + 1, thing._replace(kind="colleague", exact=False, plural=True)
        elif whole := PRONOUNS.match(stretch.words, end):
            end = whole[1]
    # "Next one" counts nothing, just as "the next one" does not.
    if stretch.words[first - 1] in WHICH_ONE:
        thing = thing._replace(determiner="definite")
    span = stretch.span(first, end)
    return Found(thing._replace(span=span, head_span=span), end, 0.2)
