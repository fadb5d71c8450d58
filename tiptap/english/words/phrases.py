"""Tables of words and phrases, as the files in `lexicon/english/` list them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


def items(listing: str) -> list[str]:
    """The entries of a list parted by commas."""
    return [item for item in map(str.strip, listing.split(",")) if item]


def by_item(table: Mapping[T, str]) -> dict[str, T]:
    """Turn `{key: "a, b"}` into `{"a": key, "b": key}`."""
    return {item: key for key, listing in table.items() for item in items(listing)}


class Phrases(Generic[T]):
    """Finds the longest phrase that begins at a word."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self.by_first: dict[str, list[tuple[list[str], T]]] = {}
        for phrase in sorted(meanings, key=lambda phrase: -phrase.count(" ")):
            words = phrase.split()
            self.by_first.setdefault(words[0], []).append((words, meanings[phrase]))

    def match(self, words: Sequence[str], at: int) -> tuple[T, int] | None:
        """The phrase's meaning and the index after it."""
        if words[at] not in self.by_first:
            return None
        for phrase, meaning in self.by_first[words[at]]:
            if len(phrase) == 1 or words[at : at + len(phrase)] == phrase:
                return meaning, at + len(phrase)
        return None

    def words(self) -> Iterable[str]:
        return (word for found in self.by_first.values() for phrase, _ in found for word in phrase)

    def items(self) -> Iterable[tuple[str, T]]:
        every = (each for found in self.by_first.values() for each in found)
        return ((" ".join(phrase), meaning) for phrase, meaning in every)
