"""Makes users' text fit to print, without loading the font."""

import unicodedata

from tiptap.language.text import printable, visible


def clean(text: str) -> str:
    """Users' text with accents composed and nothing that a file format could choke on."""
    return printable(" ".join(unicodedata.normalize("NFC", visible(text)).split()))
