"""What one table speaks: the canon words, its own words and names, and its register."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from tiptap.language import lexicon
from tiptap.language.lexicon import Morpheme

if TYPE_CHECKING:
    from tiptap.language.sentence import Sentence


@dataclass(frozen=True, slots=True)
class Name:
    """A campaign's term for some taps: `dragon` for `guard red`. Money's name has no sentences."""

    term: str
    sentences: tuple["Sentence", ...] = ()

    @property
    def is_money(self) -> bool:
        return not self.sentences


@dataclass(frozen=True)
class Dialect:
    """It never changes, so threads may share it, and equal dialects may share a cache.

    A coined word's id is its own English word, and its class may also be "signal".
    """

    coined: tuple[Morpheme, ...] = ()
    names: tuple[Name, ...] = field(default=(), repr=False)
    criminal: bool = False

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.coined, self.names, self.criminal))

    @cached_property
    def morphemes(self) -> Mapping[str, Morpheme]:
        return MappingProxyType(lexicon.MORPHEMES | {each.id: each for each in self.coined})

    @cached_property
    def classes(self) -> Mapping[str, str]:
        """By word id, which `someone.behind`, `11` and `many.3` have too."""
        return MappingProxyType(lexicon.CLASS | {each.id: each.word_class for each in self.coined})

    @cached_property
    def taps(self) -> Mapping[str, str]:
        """By word id, the taps that we write."""
        return MappingProxyType(lexicon.TAPS | {each.id: each.taps for each in self.coined})

    @cached_property
    def id_of_taps(self) -> Mapping[str, str]:
        return MappingProxyType(lexicon.ID_OF_TAPS | {each.taps: each.id for each in self.coined})

    def ids_of(self, word_class: str) -> list[str]:
        return [word_id for word_id, found in self.classes.items() if found == word_class]

    def is_coined(self, word_id: str) -> bool:
        return word_id not in lexicon.CLASS and word_id in self.classes

    def in_register(self, *, criminal: bool) -> "Dialect":
        return self if criminal == self.criminal else self._in_other_register

    @cached_property
    def _in_other_register(self) -> "Dialect":
        return replace(self, criminal=not self.criminal)


CANON = Dialect()
