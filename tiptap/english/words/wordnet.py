"""The generated vocabulary, which is loaded only for a word that the curated lists lack.

A curated word may have other uses too, as "eats" is also a noun. A small excerpt holds those.
"""

from functools import cache
from typing import Literal, NamedTuple

from tiptap.english.words.kinds import Kind
from tiptap.english.words.phrases import by_item
from tiptap.language.data import read_toml

_Listed = Kind | Literal["none"]


class Tables(NamedTuple):
    # For each word, the letters of its parts of speech.
    parts: dict[str, str]
    kinds: dict[str, _Listed]
    compound_starts: frozenset[str]


def _tables(words: dict[str, str], nouns: dict[_Listed, str]) -> Tables:
    parts: dict[str, str] = {}
    for letters, listing in words.items():
        added = dict.fromkeys(listing.split(), letters)
        added |= {word: parts[word] + letters for word in added.keys() & parts.keys()}
        parts |= added
    kinds = by_item(nouns)
    return Tables(parts, kinds, frozenset([noun.split()[0] for noun in kinds if " " in noun]))


@cache
def whole() -> Tables:
    nouns = read_toml("lexicon/english/wordnet-nouns.toml")["nouns"]
    return _tables(read_toml("lexicon/english/wordnet-words.toml"), nouns)


EXCERPT = _tables(**read_toml("lexicon/english/wordnet-excerpt.toml"))


def _tables_for(word: str) -> Tables:
    """The tables that hold this word and every noun that it begins."""
    # WordNet has no numbers or marks, so they need not load it either.
    return EXCERPT if word in EXCERPT.parts or not word.isalpha() else whole()


def parts_of(word: str) -> str:
    """A word's parts of speech in English at large."""
    return _tables_for(word).parts.get(word, "")


def starts_compound(word: str) -> bool:
    return word in _tables_for(word).compound_starts


def noun_kind(lemma: str) -> Kind | None:
    kind = _tables_for(lemma.partition(" ")[0]).kinds.get(lemma)
    return "unknown" if kind == "none" else kind
