"""A gaming table's dialect: the canon words, its own words and names, and its register."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, TypeVar

from tiptap.language import lexicon
from tiptap.language.beats import foot_order
from tiptap.language.lexicon import Morpheme

if TYPE_CHECKING:
    from tiptap.language.sentence import Sentence

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Name:
    """A campaign's term for some taps, such as `dragon` for `guard red`.

    A name for the campaign's money, such as `crowns`, has no `sentences`.
    """

    term: str
    sentences: tuple["Sentence", ...] = ()

    @property
    def is_money(self) -> bool:
        return not self.sentences


@dataclass(frozen=True)
class Dialect:
    """The words in use. A dialect never changes, so threads and caches may share it.

    A coined word's id is its own English word, and its class may also be "signal".
    """

    coined: tuple[Morpheme, ...] = ()
    names: tuple[Name, ...] = field(default=(), repr=False)
    criminal: bool = False

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Some cached tables cannot be pickled, and all are quickly made again.
        return Dialect, (self.coined, self.names, self.criminal)

    @cached_property
    def _hash(self) -> int:
        return hash((self.coined, self.names, self.criminal))

    @cached_property
    def morphemes(self) -> Mapping[str, Morpheme]:
        return lexicon.MORPHEMES | {each.id: each for each in self.coined}

    @cached_property
    def classes(self) -> Mapping[str, str]:
        """The class of each word id, including compounds such as `someone.behind` and `11`."""
        return lexicon.CLASS | {each.id: each.word_class for each in self.coined}

    @cached_property
    def taps(self) -> Mapping[str, str]:
        """The taps that we write for each word id."""
        return lexicon.TAPS | {each.id: each.taps for each in self.coined}

    @cached_property
    def id_of_taps(self) -> Mapping[str, str]:
        return lexicon.ID_OF_TAPS | {each.taps: each.id for each in self.coined}

    @cached_property
    def in_use(self) -> Mapping[str, str]:
        """The word id for each run of taps, leaving out money unless the register is criminal."""
        words = self.id_of_taps.items()
        return {t: i for t, i in words if self.criminal or self.classes[i] != "money"}

    @cached_property
    def timing_twins(self) -> Mapping[str, tuple[str, ...]]:
        """For each word id, the other words that differ from it only in timing, if it has any."""
        by_order: dict[str, list[str]] = {}
        for word_id, taps in self.taps.items():
            if self.classes[word_id] != "money":
                by_order.setdefault(foot_order(taps), []).append(word_id)
        return {
            a: tuple(b for b in group if b != a)
            for group in by_order.values()
            for a in group
            if len(group) > 1
        }

    def suits(self, action: str, word_id: str) -> bool:
        """Whether the word makes sense as this action's object. A coined action takes any."""
        objects = lexicon.OBJECTS.get(action)
        word_class = "number" if self.classes[word_id] == "money" else self.classes[word_id]
        return objects is None or word_id in objects or word_class in objects

    def ids_of(self, word_class: str) -> list[str]:
        return [word_id for word_id, found in self.classes.items() if found == word_class]

    def is_coined(self, word_id: str) -> bool:
        return word_id not in lexicon.CLASS and word_id in self.classes

    def in_register(self, *, criminal: bool) -> "Dialect":
        return self if criminal == self.criminal else self._in_other_register

    @cached_property
    def _in_other_register(self) -> "Dialect":
        other = replace(self, criminal=not self.criminal)
        # Link the copy back to this dialect. Otherwise each change of register would make one more
        # dialect, with its own tables.
        other.__dict__["_in_other_register"] = self
        return other


def per_dialect(build: Callable[[Dialect], _T]) -> Callable[[Dialect], _T]:
    """Cache a table on its dialect, so that the two are freed together.

    Threads that race may each build it, but all of them get the same one.
    """
    key = f"{build.__module__}.{build.__qualname__}"

    @wraps(build)
    def cached(dialect: Dialect) -> _T:
        try:
            table: _T = dialect.__dict__[key]
        except KeyError:
            table = dialect.__dict__.setdefault(key, build(dialect))
        return table

    return cached


CANON = Dialect()
