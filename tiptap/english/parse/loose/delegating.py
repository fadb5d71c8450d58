"""Reads an order about someone else's deed as news of that deed.

Tip Tap can order only the listener, so "don't let the guard take the key" is nearest to
`guard not take tool`. That is always a guess, and so is only offered.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tiptap.english.meaning import Clause, Detail, Thing
from tiptap.english.parse.loose.clause_parts import Unfit
from tiptap.english.parse.loose.clauses import clause_of
from tiptap.english.parse.loose.paths import cheapest_paths
from tiptap.english.parse.loose.pieces import Pieces
from tiptap.english.parse.loose.stretch import Stretch, wordings_at
from tiptap.english.words import cues
from tiptap.english.words.senses import tags_of
from tiptap.english.words.small_words import listed

_LETTING, _TELLING = listed("letting"), listed("telling")
_DENIALS, _INFINITIVE = listed("denials"), listed("infinitive")
_LIVING, _THEY = listed("living"), listed("plural-pronouns")


def delegated(pieces: Pieces) -> Iterator[Clause]:
    stretch, words = pieces.stretch, pieces.stretch.words
    at, banned = stretch.after_ban()
    told = words[at] in _TELLING
    # "Don't tell him to go" does not ask that he stay.
    if stretch.asks or not (words[at] in _LETTING or (told and not banned)):
        return
    # A listed wording such as "don't let them see you" has a point of its own.
    listed_ends = (end for first in {0, at} for _, end in wordings_at(words, first, words[first]))
    reach = max(listed_ends, default=0)
    for doer, end in pieces.plain_things(at + 1):
        denied = told and words[end] in _DENIALS
        start = end + denied + told
        marked = not told or words[start - 1] in _INFINITIVE
        # Whoever is told to act is a friend, but "they" and "archers" are tapped as guards.
        if told and (doer.lemma in cues.EITHER_SIDE or doer.lemma in _THEY):
            continue
        if marked and reach <= start < stretch.size and _may_act(doer):
            for deed in islice(_orders(stretch, start), 1):
                guess = Detail("guess", stretch.span(0, at + 1))
                yield deed._replace(
                    span=stretch.whole,
                    mood="statement",
                    denied=banned or denied,
                    subject=doer,
                    style="delegated",
                    details=(*deed.details, guess),
                )


def _orders(stretch: Stretch, start: int) -> Iterator[Clause]:
    """The readings of the rest as one plain order."""
    tokens, words = stretch.tokens[start:], stretch.words[start:]
    rest = replace(stretch, tokens=tokens, words=words, size=stretch.size - start)
    for path in cheapest_paths(Pieces(rest)):
        with suppress(Unfit):
            if path[0].verb and all(piece.kind != "break" for piece in path):
                order = clause_of(rest, path)
                plain = order.verb and order.verb.part == "verbs" and order.verb.senses
                if plain and order.is_order and not (order.negative or order.has("unknown")):
                    yield order


def _may_act(thing: Thing) -> bool:
    """Whether it is a third person or an animal. "Let me" and "let us" are helping verbs."""
    if thing.kind in ("i", "we") or thing.absent:
        return False
    living = not tags_of(thing.senses).isdisjoint(_LIVING)
    return living or thing.word_class in ("person", "creature", "him")
