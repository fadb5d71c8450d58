"""Reads an adjective with its words of degree."""

from tiptap.english.parse.draft import Loss, Segment, Term, left_out, tapped_as
from tiptap.english.words.vocabulary import DEGREES, LONG_QUALITIES, Adjective
from tiptap.english.writer import word_in_english
from tiptap.language.notes import Span
from tiptap.language.sentence import Word


def adjective_at(segment: Segment, at: int) -> tuple[Adjective, tuple[Loss, ...], int, int] | None:
    """An adjective after any words of degree: it, the losses, its first index and the next."""
    losses: tuple[Loss, ...] = ()
    first = at
    while (degree := DEGREES.match(segment.words, at)) and segment.words[degree[1]]:
        losses = (left_out(segment.span(first, degree[1]), limits=degree[0] == "excess"),)
        at = degree[1]
    for start, lost in ((at, losses), (first, ())):
        if long := LONG_QUALITIES.match(segment.words, start):
            return long[0], lost, start, long[1]
        if adjective := segment.tokens[start].entry.adjective:
            return adjective, lost, start, start + 1
    return None


def qualities_of(
    adjective: Adjective, span: Span, *, denied: bool = False
) -> tuple[tuple[Term, ...], tuple[Loss, ...]]:
    """The terms for an adjective that Tip Tap has, with the loss if it is only near."""
    words = adjective.given or (Word(adjective.kind),)
    terms = tuple([Term(word.id, span, word.denied != denied) for word in words])
    if adjective.exact:
        return terms, ()
    return terms, (tapped_as(span, word_in_english(adjective.kind)),)
