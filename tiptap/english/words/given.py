"""The English entry of a word whose meaning a campaign gives."""

from collections.abc import Iterable
from typing import cast

from tiptap.english.words.kinds import Action, Colour, Kind, KindClass, VerbForm
from tiptap.english.words.verbs import Frame
from tiptap.english.words.vocabulary import Adjective, Entry, Noun
from tiptap.language.dialect import Dialect
from tiptap.language.sentence import Sentence

# A campaign's tokens begin with this space, so that they match no built-in word list.
OWN = " "

_OBJECTS: frozenset[KindClass] = frozenset({"item", "person", "amount", "it"})
# The rules know only canon words, so a coined one is read as the plainest of its class.
_STAND_INS = {
    "person": "guard",
    "item": "tool",
    "place": "workplace",
    "adjective": "bright",
    "action": "work",
}


def is_action(sentences: tuple[Sentence, ...]) -> bool:
    return len(sentences) == 1 and bool(sentences[0].verb) and not sentences[0].subject


def entry_of(
    lemma: str,
    sentences: tuple[Sentence, ...],
    dialect: Dialect,
    *,
    plural: bool = False,
    forms: Iterable[VerbForm] = (),
    exact: bool = True,
) -> Entry:
    """Give a term the part of speech that its gloss has."""
    given = sentences[0]
    if is_action(sentences) and given.verb:
        action, coined = _as_canon(given.verb.id, dialect)
        open_object = not (given.object or given.amount or given.place)
        frame = Frame(
            lemma,
            [],
            [],
            cast(Action, action),
            exact=exact,
            objects=_OBJECTS if open_object else frozenset(),
            bare=True,
            place="none" if given.place else "to",
            motion=action == "go" and not given.object,
            given=given,
            coined=coined,
        )
        return Entry(verbs=tuple((lemma, form) for form in forms), frame=frame, usable=True)
    if len(sentences) == 1 and not given.verb:
        if phrase := given.subject or given.place:
            kind, coined = _as_canon(phrase.head.id, dialect)
            return Entry(Noun(lemma, cast(Kind, kind), exact, plural, given, coined), usable=True)
        if given.qualities:
            colour = cast(Colour, _as_canon(given.qualities[0].id, dialect)[0])
            return Entry(adjective=Adjective(colour, exact, given.qualities), usable=True)
    return Entry(usable=True, sentences=sentences)


def _as_canon(word_id: str, dialect: Dialect) -> tuple[str, str]:
    """The id that the rules see, and the coined id that it stands in for, if any."""
    if dialect.is_coined(word_id):
        return _STAND_INS[dialect.classes[word_id]], word_id
    return word_id, ""
