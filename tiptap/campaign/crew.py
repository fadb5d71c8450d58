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
def _with_crew(dialect: Dialect) -> Dialect:
    return Dialect(crew_dialect().coined, dialect.names, dialect.criminal)


def crew_can_say(text: str, dialect: Dialect) -> bool:
    # Taps should not wait for the English reader to load, nor English for theirs.
    from tiptap.english.reader import Reader

    return Reader(_with_crew(dialect)).translates(text)


def has_crew_sense(words: Iterable[str]) -> bool:
    """Whether one of these English words may begin a sense of a word of the crew's."""
    from tiptap.english.words.coined import coined_words

    longest_from = coined_words(crew_dialect()).longest_from
    return any(longest_from(word.lower().strip(".,!?")) for word in words)


def crew_can_read(text: str, notation: Notation, dialect: Dialect) -> bool:
    from tiptap.language.reader import read_taps

    return bool(read_taps(text, notation, _with_crew(dialect)).sentences)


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
