"""Tip Tap, the code that dwarves tap with their feet. The public names are those in `__all__`."""

from typing import TYPE_CHECKING

from tiptap.counting import decode_number, encode_number
from tiptap.dictionary import lookup
from tiptap.language.lexicon import Morpheme
from tiptap.language.notes import Note, TipTapError
from tiptap.language.sentence import Phrase, Sentence, Word
from tiptap.results import Number, Offer, Reading, Translation
from tiptap.translation import parse, translate, validate

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary
    from tiptap.phrases import Need, phrasebook

__version__ = "0.1.0"

__all__ = [
    "Glossary",
    "Morpheme",
    "Need",
    "Note",
    "Number",
    "Offer",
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
    "phrasebook",
    "translate",
    "validate",
]


def __getattr__(name: str) -> object:
    # A glossary needs the whole English vocabulary, which reading taps should not wait for.
    if name == "Glossary":
        from tiptap.campaign.glossary import Glossary

        return Glossary
    if name in ("Need", "phrasebook"):
        import tiptap.phrases as phrases

        return getattr(phrases, name)
    raise AttributeError(f"module 'tiptap' has no attribute {name!r}")
