"""Reads a sighting whose side is given as a bearing, as in "two orcs at nine o'clock"."""

from tiptap.english.meaning import Clause, Detail, Place, Term
from tiptap.english.parse.loose.pieces import Pieces
from tiptap.english.words.small_words import BEARINGS, listed

_BEFORE_BEARING = listed("before-bearing")
# Every bearing has two words, and ends its line.
_SIZE = 2


def sighted_at_bearing(pieces: Pieces) -> Clause | None:
    stretch = pieces.stretch
    words, start = stretch.words, stretch.size - _SIZE
    bearing = BEARINGS.match(words, start) if start > 0 and not stretch.asks else None
    if not bearing:
        return None
    while start > 1 and words[start - 1] in _BEFORE_BEARING:
        start -= 1
    span = stretch.span(start, stretch.size)
    for piece in pieces.at(0):
        thing = piece.thing
        if piece.kind == "thing" and piece.end == start and thing and not piece.verb:
            if thing.word_class in ("person", "creature") and not (thing.negative or thing.place):
                place, guess = Place(Term(bearing[0], span)), Detail("guess", span)
                return Clause(
                    stretch.whole, subject=thing, place=place, details=(guess,), link=stretch.link
                )
    return None
