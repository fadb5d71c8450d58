"""Tip Tap, the code that dwarves tap with their feet. The public names are those in `__all__`."""

from tiptap.counting import decode_number, encode_number
from tiptap.dictionary import lookup
from tiptap.language.lexicon import Morpheme
from tiptap.language.notes import Note, TipTapError
from tiptap.language.sentence import Phrase, Sentence, Word
from tiptap.results import Number, Reading, Translation
from tiptap.translation import parse, translate, validate

__version__ = "0.1.0"

__all__ = [
    "Morpheme",
    "Note",
    "Number",
    "Phrase",
    "Reading",
    "Sentence",
    "TipTapError",
    "Translation",
    "Word",
    "decode_number",
    "encode_number",
    "lookup",
    "parse",
    "translate",
    "validate",
]
