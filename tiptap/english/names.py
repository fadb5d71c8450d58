"""Finds a campaign's names in a message, to show after its plain meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.language.sentence import Sentence


class Named(NamedTuple):
    """The terms that fit a message, and its English with them."""

    terms: tuple[str, ...]
    english: str


def names_in(sentences: Sequence[Sentence], dialect: Dialect) -> Named | None:
    """None if no name fits."""
    terms = tuple(name.term for name in dialect.names if name.sentences == tuple(sentences))
    return Named(terms, terms[0]) if terms else None
