"""Finds out whether the crew's dialect could say or read a line that was refused without it."""

from collections.abc import Iterable
from functools import cache

from tiptap.campaign.glossary import CREW, CREW_PATH, Glossary
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.notation import NOTATIONS, Notation, write_words

HINT = f'; the glossary "{CREW}" can say it'
READING_HINT = f'the glossary "{CREW}" can read this'


@cache
def crew_dialect() -> Dialect:
    return Glossary.load(CREW_PATH).dialect


@per_dialect
def _with_crew(dialect: Dialect) -> Dialect | None:
    """The dialect with the crew's words added, or None if it has one of their ids or taps."""
    crew = crew_dialect().coined
    if any(word.id in dialect.classes or word.taps in dialect.id_of_taps for word in crew):
        return None
    return Dialect(crew + dialect.coined, dialect.names, dialect.criminal)


def crew_can_say(text: str, dialect: Dialect) -> bool:
    # Each reader is imported only where it is used, so that neither taps nor English waits for the
    # other's reader to load.
    from tiptap.english.reader import Reader

    wider = _with_crew(dialect)
    return wider is not None and Reader(wider).translates(text)


def crew_can_read(text: str, notation: Notation, dialect: Dialect) -> bool:
    from tiptap.language.reader import read_taps

    wider = _with_crew(dialect)
    return wider is not None and bool(read_taps(text, notation, wider).sentences)


def has_crew_word(words: Iterable[str]) -> bool:
    """Whether any of these is a crew word in some notation, which is quick to find out."""
    return not _spellings().isdisjoint(word.lower() for word in words)


@cache
def _spellings() -> frozenset[str]:
    return frozenset(
        write_words([word.id], notation, crew_dialect()).lower()
        for word in crew_dialect().coined
        for notation in NOTATIONS
    )
