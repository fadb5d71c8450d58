"""Searches the dictionary while a word is still being typed, or is mistyped."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from tiptap.api.dictionary import keys_of, lookup_in, names_like, plain, sense_words
from tiptap.english.words.function_words import CLOSED
from tiptap.english.words.spelling import completions, corrections
from tiptap.language.dialect import Dialect, Name
from tiptap.language.lexicon import Morpheme

# Each guess is looked up to be sure that it finds something, which is slow, so few are tried.
_MOST_TRIED = 8
_MOST_GUESSES = 3
_ALIKE = 0.75


class Found(NamedTuple):
    """A search's results. If there are none, `guesses` holds words that may have been meant."""

    morphemes: list[Morpheme]
    names: list[Name]
    guesses: list[str]


def search_in(dialect: Dialect, query: str) -> Found:
    """Search the dictionary: what `lookup` finds, then words that begin with the query."""
    morphemes, names = lookup_in(dialect, query), names_like(dialect, query)
    if wanted := plain(query):
        morphemes += [each for each in dialect.morphemes.values() if _fits(each, wanted)]
        names += [each for each in dialect.names if f" {wanted}" in f" {plain(each.term)}"]
    if morphemes or names:
        return Found(list(dict.fromkeys(morphemes)), list(dict.fromkeys(names)), [])
    useful = (
        word
        for word in islice(dict.fromkeys(_guesses(dialect, wanted)), _MOST_TRIED)
        if lookup_in(dialect, word) or names_like(dialect, word)
    )
    return Found([], [], list(islice(useful, _MOST_GUESSES)))


def _fits(morpheme: Morpheme, wanted: str) -> bool:
    if any(key.startswith(wanted) for key in keys_of(morpheme) | sense_words(morpheme)):
        return True
    return wanted not in CLOSED and wanted in morpheme.remark.lower().replace(",", "").split()


def _guesses(dialect: Dialect, wanted: str) -> Iterator[str]:
    """Yield words that may have been meant, with the dictionary's own before other English."""
    own = {word for each in dialect.morphemes.values() for word in (each.id, *sense_words(each))}
    own |= {plain(name.term) for name in dialect.names}
    yield from get_close_matches(wanted, own, _MOST_GUESSES, _ALIKE)
    yield from completions(wanted)
    yield from corrections(wanted)
