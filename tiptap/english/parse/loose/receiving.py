"""Reads an order to hand something to someone as news that the someone gets it.

Tip Tap cannot name a receiver, so "give the guard the wine" is nearest to `guard take beverage`.
"""

from tiptap.english.meaning import Clause, Thing, Verb
from tiptap.english.parse.loose.pieces import Pieces
from tiptap.english.words.small_words import PREPOSITIONS, listed

_HANDING, _AFTER_HANDING = listed("handing"), listed("after-handing")
_SENSES = ("receiving",)


def receiving(pieces: Pieces) -> Clause | None:
    stretch, words = pieces.stretch, pieces.stretch.words
    at, denied = stretch.after_ban()
    if words[at] not in _HANDING or stretch.asks:
        return None
    for first, end in pieces.plain_things(at + 1 + (words[at + 1] in _AFTER_HANDING)):
        preposition = PREPOSITIONS.match(words, end)
        start = preposition[1] if preposition and preposition[0] == "to" else end
        for second, after in pieces.plain_things(start):
            receiver, gift = (first, second) if start == end else (second, first)
            # "The guard keys" is one thing, so the second noun needs a word such as "the" or "two".
            apart = second.determiner or second.count is not None
            if after == stretch.size and apart and _may_receive(receiver):
                verb = Verb(words[at], stretch.span(at, at + 1), form="base", senses=_SENSES)
                return Clause(
                    stretch.whole,
                    denied=denied,
                    subject=receiver,
                    verb=verb,
                    object=gift,
                    link=stretch.link,
                )
    return None


def _may_receive(thing: Thing) -> bool:
    """Whether it is someone who is named. The paraphrase data has its own cases for pronouns."""
    named = thing.determiner != "" and thing.place is None
    return named and thing.word_class in ("person", "creature", "unknown")
