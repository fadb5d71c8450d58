"""The generated vocabulary, which is too large to parse before translating one sentence."""

from typing import cast

from tiptap.english.words.kinds import Kind
from tiptap.language.data import read_text

# Indexing a file costs about as much as searching its text this many times.
_SEARCHES_BEFORE_INDEXING = 150


class _Lists:
    """A file's word lists. They are searched as text, and indexed only once that would pay."""

    def __init__(self, name: str, separator: str) -> None:
        # The files are TOML with only `key = '''list'''` entries, which a split reads far faster.
        pieces = read_text(f"lexicon/english/{name}.toml").split("'''")
        self._texts = {
            before.split()[-2]: separator + text.strip().replace("\n", " ") + separator
            for before, text in zip(pieces[::2], pieces[1::2], strict=False)
        }
        self._separator = separator
        self._searches = 0
        self._keys: dict[str, tuple[str, ...]] = {}
        self._compound_starts: frozenset[str] = frozenset()

    def _indexed(self) -> bool:
        self._searches += 1
        if self._searches > _SEARCHES_BEFORE_INDEXING:
            keys: dict[str, tuple[str, ...]] = {}
            for key, text in self._texts.items():
                words = dict.fromkeys(text.split(self._separator)[1:-1], (key,))
                keys |= words | {word: (*keys[word], key) for word in words.keys() & keys.keys()}
            self._compound_starts = frozenset([word.split()[0] for word in keys if " " in word])
            self._keys = keys
        return bool(self._keys)

    def holding(self, word: str) -> tuple[str, ...]:
        """The keys of the lists that hold this word."""
        if self._keys or self._indexed():
            return self._keys.get(word, ())
        if self._separator in word:
            return ()
        wanted = self._separator + word + self._separator
        return tuple(key for key, text in self._texts.items() if wanted in text)

    def starts_compound(self, word: str) -> bool:
        if self._keys or self._indexed():
            return word in self._compound_starts
        if word.split() != [word] or "," in word:
            return False
        return any(f"{self._separator}{word} " in text for text in self._texts.values())


_NOUNS = _Lists("wordnet-nouns", ", ")
starts_compound = _NOUNS.starts_compound
# A word's parts of speech in English at large.
parts_of = _Lists("wordnet-words", " ").holding


def noun_kind(lemma: str) -> Kind | None:
    if kinds := _NOUNS.holding(lemma):
        return "unknown" if kinds[0] == "none" else cast(Kind, kinds[0])
    return None
