"""Tables of words and phrases, as the files in `lexicon/english/` list them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


def items(listing: str) -> list[str]:
    """The entries of a list parted by commas."""
    return list(filter(None, map(str.strip, listing.split(","))))


def by_item(table: Mapping[T, str]) -> dict[str, T]:
    """Turn `{key: "a, b"}` into `{"a": key, "b": key}`."""
    return {item: key for key, listing in table.items() for item in items(listing)}


class Phrases(Generic[T]):
    """Finds the longest phrase that begins at a word."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        longest_first = sorted(meanings, key=lambda phrase: -phrase.count(" "))
        self._meanings = {phrase: meanings[phrase] for phrase in longest_first}
        # By their first word and then their second, the phrases that have more than one.
        self.by_first: dict[str, dict[str, list[tuple[list[str], T]]]] = {}
        for phrase, meaning in self._meanings.items():
            words = phrase.split()
            by_second = self.by_first.setdefault(words[0], {})
            if len(words) > 1:
                by_second.setdefault(words[1], []).append((words, meaning))

    def match(self, words: Sequence[str], at: int) -> tuple[T, int] | None:
        """The phrase's meaning and the index after it. `words` ends with an empty one."""
        word = words[at]
        if word not in self.by_first:
            return None
        for phrase, meaning in self.by_first[word].get(words[at + 1], ()):
            if words[at : at + len(phrase)] == phrase:
                return meaning, at + len(phrase)
        return (self._meanings[word], at + 1) if word in self._meanings else None

    def words(self) -> Iterable[str]:
        return " ".join(self._meanings).split()

    def items(self) -> Iterable[tuple[str, T]]:
        return self._meanings.items()
