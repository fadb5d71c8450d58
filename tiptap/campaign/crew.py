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
    """None if the dialect has one of the crew's ids or taps, so that the crew cannot be added."""
    crew = crew_dialect().coined
    if any(word.id in dialect.classes or word.taps in dialect.id_of_taps for word in crew):
        return None
    return Dialect(crew + dialect.coined, dialect.names, dialect.criminal)


def crew_can_say(text: str, dialect: Dialect) -> bool:
    # Taps should not wait for the English reader to load, nor English for theirs.
    from tiptap.english.reader import Reader

    wider = _with_crew(dialect)
    return wider is not None and Reader(wider).translates(text)


def crew_can_read(text: str, notation: Notation, dialect: Dialect) -> bool:
    from tiptap.language.reader import read_taps

    wider = _with_crew(dialect)
    return wider is not None and bool(read_taps(text, notation, wider).sentences)


def has_crew_word(words: Iterable[str]) -> bool:
    """Whether any is the id or the taps of one. This is much quicker than a second reading."""
    return not _spellings().isdisjoint(word.lower() for word in words)


@cache
def _spellings() -> frozenset[str]:
    return frozenset(
        write_words([word.id], notation, crew_dialect()).lower()
        for word in crew_dialect().coined
        for notation in NOTATIONS
    )
