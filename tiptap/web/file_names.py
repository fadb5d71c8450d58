"""Names for downloads, which tell one message's files from another's."""

import hashlib
import re
import unicodedata

from tiptap.api.results import Translation

# A letter takes up to four bytes, and most disks allow 255 bytes in a name.
_MOST_LETTERS = 48
_APOSTROPHES = re.compile("['\N{RIGHT SINGLE QUOTATION MARK}]")


def _slug(text: str) -> str:
    """Only letters, their accents and digits are kept, so that every system accepts the name."""
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFC", text).lower())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()
    slug = "-".join(words)
    return slug if len(slug) <= _MOST_LETTERS else slug[:_MOST_LETTERS].rsplit("-", 1)[0]


def file_name(message: Translation, ending: str, title: str, *, meaning: bool, score: bool) -> str:
    """The name for a message's download. A tag made from the taps keeps messages apart.

    A file that holds the meaning is marked, so that it is not handed to the players by mistake.
    """
    english = _slug(message.english or "") if meaning else ""
    tag = hashlib.sha256((message.taps or "").encode()).hexdigest()[:6]
    parts = (_slug(title) or english or "message", tag, "score" * score, "key" * meaning)
    return f"{'-'.join(filter(None, parts))}.{ending}"
