"""The language's basic types and tables, and the functions that write its words."""

from tiptap.campaign.entries import CLASSES
from tiptap.english.names import Named
from tiptap.english.word_meanings import word_meanings
from tiptap.english.writer import word_in_english, write_english
from tiptap.language.beats import BEATS, Foot
from tiptap.language.dialect import Dialect, Name
from tiptap.language.notation import NOTATIONS, Notation, detect, spell, write, write_words
from tiptap.language.notes import first_error

__all__ = [
    "BEATS",
    "CLASSES",
    "NOTATIONS",
    "Dialect",
    "Foot",
    "Name",
    "Named",
    "Notation",
    "detect",
    "first_error",
    "spell",
    "word_in_english",
    "word_meanings",
    "write",
    "write_english",
    "write_words",
]
