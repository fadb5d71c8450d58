"""What reading a line of English comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from tiptap.english.refusals import Refusal
from tiptap.english.transfer.phrases import Spanned
from tiptap.language.notes import Note
from tiptap.language.sentence import Sentence

# An offer's sentences, and what they lose.
Offered = tuple[tuple[Sentence, ...], str]


class Point(NamedTuple):
    """A line's translation, or else its offers, each with what it loses."""

    sentences: Sequence[Spanned] = ()
    offers: Sequence[Offered] = ()
    # A more accurate reason to refuse than the one that the literal rules gave.
    cause: Refusal | None = None
    # How many characters of the line its first offer leaves unread.
    unread: int = 0


class Outcome(NamedTuple):
    """The sentences with a note for each loss, or else an error and any offers."""

    sentences: list[Spanned]
    notes: list[Note]
    offers: Sequence[Offered] = ()
