"""The Sentence, which every reader produces and every writer starts from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tiptap.language.dialect import CANON, Dialect


@dataclass(frozen=True, slots=True)
class Word:
    """A word by its id. It is `denied` when `not` stands before it."""

    id: str
    denied: bool = False


@dataclass(frozen=True, slots=True)
class Phrase:
    """A person, item or place with its adjectives, and for a person or item its count.

    We write adjectives before the count; `late_qualities` are those that a tapper put after it.
    """

    head: Word
    qualities: tuple[Word, ...] = ()
    count: str | None = None
    late_qualities: tuple[Word, ...] = ()

    @property
    def ids(self) -> list[str]:
        ids = _ids((self.head, *self.qualities))
        if self.count is not None:
            ids.append(self.count)
        return ids + _ids(self.late_qualities)


@dataclass(frozen=True, slots=True)
class Sentence:
    """One sentence, with its fields in the order in which they are tapped.

    With no subject it is a command, and with no verb it means "is". `signal` is `flee`, `help`
    or a lone `not`. `wish` is `take` or `store` before the verb: "want to", "don't want to".
    `amount` holds the ids of a number that stands alone or as the object, and `qualities` the
    adjectives of a sentence that has nothing else. A campaign's coined signal is a `signal` too,
    and `dialect` knows the taps of its words.
    """

    signal: str | None = None
    subject: Phrase | None = None
    subject_place: Phrase | None = None
    wish: Word | None = None
    verb: Word | None = None
    object: Phrase | None = None
    amount: tuple[str, ...] = ()
    place: Phrase | None = None
    qualities: tuple[Word, ...] = ()
    dialect: Dialect = field(default=CANON, repr=False, compare=False)

    @property
    def ids(self) -> list[str]:
        """The id of each word, in order."""
        if self.signal:
            return [self.signal]
        ids = []
        for phrase in (self.subject, self.subject_place):
            if phrase:
                ids += phrase.ids
        if self.wish or self.verb:
            ids += _ids(filter(None, (self.wish, self.verb)))
        if self.object:
            ids += self.object.ids
        ids += self.amount
        if self.place:
            ids += self.place.ids
        return ids + _ids(self.qualities)

    @property
    def gloss(self) -> str:
        return " ".join(self.ids)

    @property
    def taps(self) -> str:
        return " ".join([self.dialect.taps[word_id] for word_id in self.ids])


def _ids(words: Iterable[Word]) -> list[str]:
    ids = []
    for word in words:
        if word.denied:
            ids.append("not")
        ids.append(word.id)
    return ids
