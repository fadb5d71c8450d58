"""Tip Tap, the code that dwarves tap with their feet. The public names are those in `__all__`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiptap.api.counting import decode_number, encode_number
    from tiptap.api.dictionary import lookup
    from tiptap.api.drilling import Exercise, drill
    from tiptap.api.listening import Transcript, listen
    from tiptap.api.mishearing import Misheard, garble
    from tiptap.api.phrases import Need, phrasebook
    from tiptap.api.pictures import picture
    from tiptap.api.playing import Tap, Timeline, sound, timeline
    from tiptap.api.results import Number, Offer, Reading, RefusedError, Translation
    from tiptap.api.translation import parse, translate, validate
    from tiptap.campaign.glossary import Glossary
    from tiptap.language.lexicon import Morpheme
    from tiptap.language.notes import Note, TipTapError
    from tiptap.language.sentence import Phrase, Sentence, Word

__version__ = "0.1.0"

__all__ = [
    "Exercise",
    "Glossary",
    "Misheard",
    "Morpheme",
    "Need",
    "Note",
    "Number",
    "Offer",
    "Phrase",
    "Reading",
    "RefusedError",
    "Sentence",
    "Tap",
    "Timeline",
    "TipTapError",
    "Transcript",
    "Translation",
    "Word",
    "decode_number",
    "drill",
    "encode_number",
    "garble",
    "listen",
    "lookup",
    "parse",
    "phrasebook",
    "picture",
    "sound",
    "timeline",
    "translate",
    "validate",
]

# Each loads on first use, so that a program waits only for the parts that it needs.
_LAZY = {
    "tiptap.api.counting": ("decode_number", "encode_number"),
    "tiptap.api.dictionary": ("lookup",),
    "tiptap.api.drilling": ("Exercise", "drill"),
    "tiptap.api.listening": ("Transcript", "listen"),
    "tiptap.api.mishearing": ("Misheard", "garble"),
    "tiptap.api.phrases": ("Need", "phrasebook"),
    "tiptap.api.pictures": ("picture",),
    "tiptap.api.playing": ("Tap", "Timeline", "sound", "timeline"),
    "tiptap.api.results": ("Number", "Offer", "Reading", "RefusedError", "Translation"),
    "tiptap.api.translation": ("parse", "translate", "validate"),
    "tiptap.campaign.glossary": ("Glossary",),
    "tiptap.language.lexicon": ("Morpheme",),
    "tiptap.language.notes": ("Note", "TipTapError"),
    "tiptap.language.sentence": ("Phrase", "Sentence", "Word"),
}


def __getattr__(name: str) -> object:
    for module, names in _LAZY.items():
        if name in names:
            found = globals()[name] = getattr(import_module(module), name)
            return found
    raise AttributeError(f"module 'tiptap' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
