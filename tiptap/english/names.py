"""Finds a campaign's names in a message, to show after its plain meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from tiptap.english.words.wordbook import wordbook_of
from tiptap.english.writer import TypedSenses, write_with
from tiptap.language.dialect import Dialect, Name, per_dialect
from tiptap.language.sentence import Phrase, Sentence, Word

_Use = Literal["message", "action", "thing", "place", "adjective"]


class Named(NamedTuple):
    """Every term that fits a message, and its English with those that fit most closely."""

    terms: tuple[str, ...]
    english: str

    @property
    def aside(self) -> str:
        """`english` as it stands in brackets after the plain meaning."""
        text = self.english.removesuffix(".")
        if ". " in text or "? " in text or "! " in text:
            return self.english
        keeps_capital = text.startswith((*self.terms, "I "))
        return text if keeps_capital else text[0].lower() + text[1:]

    def to_dict(self) -> dict[str, Any]:
        return {"terms": list(self.terms), "english": self.english}


def names_in(
    sentences: Sequence[Sentence], dialect: Dialect, *, typed: Sequence[TypedSenses] = ()
) -> Named | None:
    """None if no name fits. `typed` is as for `write_english`."""
    if not dialect.names:
        return None
    namer = _Namer(dialect)
    named: list[Sentence] = []
    senses: list[TypedSenses] = []
    at = 0
    while at < len(sentences):
        sentence, used = namer.first_of(sentences[at:])
        named.append(sentence)
        senses.append(typed[at] if at < len(typed) else ())
        at += used
    if not namer.terms:
        return None
    book = wordbook_of(dialect).adding(namer.words)
    return Named(tuple(namer.terms), write_with(book, named, dialect, senses).text)


@per_dialect
def _index(dialect: Dialect) -> dict[tuple[_Use, str], list[Name]]:
    """The names by their use and their first word, with the longest glosses first."""
    index: dict[tuple[_Use, str], list[Name]] = {}
    for name in sorted(dialect.names, key=lambda name: -sum(len(s.ids) for s in name.sentences)):
        if not name.is_money:
            index.setdefault(_key(name), []).append(name)
    return index


def _key(name: Name) -> tuple[_Use, str]:
    given = name.sentences[0]
    if len(name.sentences) == 1:
        if given.verb:
            if not given.subject:
                return "action", given.verb.id
        elif given.subject:
            return "thing", given.subject.head.id
        elif given.place:
            return "place", given.place.head.id
        elif given.qualities:
            return "adjective", ""
    return "message", min(given.ids)


class _Namer:
    """Replaces parts of sentences by names. `words` collects those names for the writer."""

    def __init__(self, dialect: Dialect) -> None:
        self._index, self._classes = _index(dialect), dialect.classes
        self.terms: dict[str, None] = {}
        self.words: dict[str, tuple[str, str]] = {}

    def first_of(self, sentences: Sequence[Sentence]) -> tuple[Sentence, int]:
        """The first sentence with its names, and how many sentences it stands for."""
        first = sentences[0]
        wholes = [
            name
            for name in self._names("message", min(first.ids))
            if [*map(_sorted, name.sentences)] == [*map(_sorted, sentences[: len(name.sentences)])]
        ]
        if wholes:
            whole = Sentence(signal=self._word(wholes, "signal").id)
            for each in sentences[: len(wholes[0].sentences)]:
                self._sentence(each)
            return whole, len(wholes[0].sentences)
        return self._sentence(first), 1

    def _names(self, use: _Use, word_id: str) -> list[Name]:
        return self._index.get((use, word_id), [])

    def _word(self, fitting: Sequence[Name], word_class: str) -> Word:
        self.terms.update(dict.fromkeys(name.term.strip() for name in fitting))
        term = fitting[0].term.strip()
        # The leading space keeps a name from clashing with an id, since no id has a space.
        self.words[f" {term}"] = word_class, term
        return Word(f" {term}")

    def _sentence(self, sentence: Sentence) -> Sentence:
        where = sentence.subject_place if sentence.verb else sentence.place
        subject, where = self._thing(sentence.subject, where)
        if not sentence.verb:
            qualities = self._qualities(sentence.qualities)
            return replace(sentence, subject=subject, place=self._place(where), qualities=qualities)
        sentence = self._action(sentence, sentence.verb)
        target, place = self._thing(sentence.object, sentence.place)
        return replace(
            sentence,
            subject=subject,
            subject_place=self._place(where),
            object=target,
            place=self._place(place),
        )

    def _action(self, sentence: Sentence, verb: Word) -> Sentence:
        names = self._names("action", verb.id)
        fitting = [name for name in names if _does(sentence, name.sentences[0])]
        if not fitting:
            return sentence
        given = fitting[0].sentences[0]
        denied = verb.denied and given.verb != verb
        return replace(
            sentence,
            wish=None if given.wish else sentence.wish,
            verb=Word(self._word(fitting, "action").id, denied),
            object=None if given.object else sentence.object,
            amount=() if given.amount else sentence.amount,
            place=None if given.place else sentence.place,
        )

    def _thing(
        self, thing: Phrase | None, place: Phrase | None
    ) -> tuple[Phrase | None, Phrase | None]:
        """The thing with its name put in, and its place, or None if the name includes the place."""
        if thing is None:
            return None, place
        fitting = [
            name
            for name in self._names("thing", thing.head.id)
            if _is_a(thing, name.sentences[0].subject)
            and _sorted_phrase(name.sentences[0].place) in (None, _sorted_phrase(place))
        ]
        given = fitting[0].sentences[0] if fitting else Sentence()
        return self._renamed(thing, fitting, given.subject), None if given.place else place

    def _place(self, place: Phrase | None) -> Phrase | None:
        if place is None:
            return None
        names = self._names("place", place.head.id)
        fitting = [name for name in names if _is_a(place, name.sentences[0].place)]
        return self._renamed(place, fitting, fitting[0].sentences[0].place if fitting else None)

    def _renamed(self, phrase: Phrase, fitting: list[Name], given: Phrase | None) -> Phrase:
        if given is None:
            return Phrase(phrase.head, self._qualities(_adjectives(phrase)), phrase.count)
        named = self._word(fitting, self._classes[phrase.head.id])
        head = Word(named.id, phrase.head != given.head)
        rest = tuple(word for word in _adjectives(phrase) if word not in _adjectives(given))
        return Phrase(head, self._qualities(rest), None if given.count else phrase.count)

    def _qualities(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        names = self._names("adjective", "") if words else []
        fitting = [name for name in names if {*name.sentences[0].qualities} <= {*words}]
        if not fitting:
            return words
        rest = tuple(word for word in words if word not in fitting[0].sentences[0].qualities)
        return self._word(fitting, "adjective"), *self._qualities(rest)


def _adjectives(phrase: Phrase) -> tuple[Word, ...]:
    return phrase.qualities + phrase.late_qualities


def _is_a(phrase: Phrase, given: Phrase | None) -> bool:
    """Whether the phrase says all that a name's gloss does. It may add a count or adjectives."""
    if given is None or given.count not in (None, phrase.count):
        return False
    if given.head not in (phrase.head, Word(phrase.head.id)):
        return False
    return {*_adjectives(given)} <= {*_adjectives(phrase)}


def _does(sentence: Sentence, given: Sentence) -> bool:
    """Whether the sentence has the action that a name stands for, perhaps denied."""
    assert sentence.verb is not None
    assert given.verb is not None
    if given.verb != sentence.verb and (given.verb.denied or given.wish):
        return False
    found, given = _sorted(sentence), _sorted(given)
    # A name that includes an object, an amount or a place fits only if no other object is added.
    # The same holds for `go`, which an object would turn into "throw".
    closed = given.object or given.amount or given.place or "go" in given.ids
    if closed and (found.object, found.amount) != (given.object, given.amount):
        return False
    return given.wish in (None, found.wish) and given.place in (None, found.place)


def _in_order(words: Iterable[Word]) -> tuple[Word, ...]:
    return tuple(sorted(set(words), key=lambda word: (word.id, word.denied)))


def _sorted_phrase(phrase: Phrase | None) -> Phrase | None:
    return phrase and Phrase(phrase.head, _in_order(_adjectives(phrase)), phrase.count)


def _sorted(sentence: Sentence) -> Sentence:
    """The sentence with its adjectives in one order, so that two can be compared."""
    return replace(
        sentence,
        subject=_sorted_phrase(sentence.subject),
        subject_place=_sorted_phrase(sentence.subject_place),
        object=_sorted_phrase(sentence.object),
        place=_sorted_phrase(sentence.place),
        qualities=_in_order(sentence.qualities),
    )
