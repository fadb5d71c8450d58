"""The generated vocabulary, which is too large to parse before translating one sentence."""

from functools import lru_cache

from tiptap.language.data import read_text

# Indexing a list costs about as much as searching its text this many times.
_SEARCHES_BEFORE_INDEXING = 150


class _Listing:
    """Words in one string. It is searched as it stands, and indexed only once that would pay."""

    def __init__(self, text: str, separator: str) -> None:
        self._separator = separator
        self._text = separator + text.strip().replace("\n", " ") + separator
        self._searches = 0
        self._words: frozenset[str] | None = None
        self._compound_starts: frozenset[str] = frozenset()

    def _index(self) -> frozenset[str] | None:
        self._searches += 1
        if self._words is None and self._searches > _SEARCHES_BEFORE_INDEXING:
            words = frozenset(self._text.split(self._separator)[1:-1])
            self._compound_starts = frozenset(word.split()[0] for word in words if " " in word)
            self._words = words
        return self._words

    def __contains__(self, word: str) -> bool:
        if words := self._words or self._index():
            return word in words
        return self._separator not in word and self._separator.join(("", word, "")) in self._text

    def starts_compound(self, word: str) -> bool:
        if self._words or self._index():
            return word in self._compound_starts
        return (
            word.split() == [word] and "," not in word and f"{self._separator}{word} " in self._text
        )


def _listings(name: str, separator: str) -> dict[str, _Listing]:
    """The files are TOML with only `key = '''list'''` entries, which a split reads far faster."""
    pieces = read_text(f"lexicon/english/{name}.toml").split("'''")
    pairs = zip(pieces[::2], pieces[1::2], strict=False)
    return {before.split()[-2]: _Listing(text, separator) for before, text in pairs}


_NOUNS = _listings("wordnet-nouns", ", ")
# The words of English at large, by part of speech.
PARTS = _listings("wordnet-words", " ")


@lru_cache(maxsize=4096)
def noun_kind(lemma: str) -> str | None:
    for kind, nouns in _NOUNS.items():
        if lemma in nouns:
            return "unknown" if kind == "none" else kind
    return None


def starts_compound(word: str) -> bool:
    return any(nouns.starts_compound(word) for nouns in _NOUNS.values())
