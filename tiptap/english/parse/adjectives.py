"""Reads an adjective with its words of degree."""

from tiptap.english.meaning import Detail, Term
from tiptap.english.parse.segments import Segment
from tiptap.english.words.vocabulary import DEGREES, LONG_QUALITIES, Adjective
from tiptap.language.notes import Span
from tiptap.language.sentence import Word

_OPENERS = frozenset([*DEGREES.by_first, *LONG_QUALITIES.by_first])


def adjective_at(
    segment: Segment, at: int
) -> tuple[Adjective, tuple[Detail, ...], int, int] | None:
    """Read an adjective after any words of degree, such as "very".

    Returns the adjective, details for the words of degree, its first index and the index after it.
    """
    if not (segment.tokens[at].entry.adjective or segment.words[at] in _OPENERS):
        return None
    details: tuple[Detail, ...] = ()
    first = at
    while (degree := DEGREES.match(segment.words, at)) and segment.words[degree[1]]:
        details = (Detail("degree", segment.span(first, degree[1]), limits=degree[0] == "excess"),)
        at = degree[1]
    for start, lost in ((at, details), (first, ())):
        if long := LONG_QUALITIES.match(segment.words, start):
            return long[0], lost, start, long[1]
        if adjective := segment.tokens[start].entry.adjective:
            return adjective, lost, start, start + 1
    return None


def qualities_of(adjective: Adjective, span: Span, *, denied: bool = False) -> tuple[Term, ...]:
    """The terms for an adjective that Tip Tap has."""
    words = adjective.given or (Word(adjective.kind),)
    return tuple(
        [
            Term(word.id, span, word.denied != denied, adjective.exact, adjective.sense)
            for word in words
        ]
    )
