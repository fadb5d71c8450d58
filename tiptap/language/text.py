"""Text as people paste it: invisible characters, chat wrapping and lost glyphs."""

import re

from tiptap.language.notes import Span

MAX_LINE = 20_000

# Soft hyphen, zero-width characters, direction marks, variation selectors and the BOM.
INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufe00-\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_BULLET = re.compile(rf"(?:[\s{INVISIBLE}>•◦▪‣·]|[-–—+*](?=\s))*")
_QUOTES = "\"'`*“”‘’„«»‹›"
_EDGE = re.compile(rf"[\s{INVISIBLE}{_QUOTES}]*")
# What UTF-8 tap glyphs become when they are decoded as Windows-1252 or Latin-1.
_LOST = re.compile(r"\ufffd+|(?:â[š\x9a].?|ð\x9d?[Œ\x8c\x8d].?)+|(?<!\S)\?{2,}|^\?[?\s]*$")


def content_span(text: str) -> Span:
    """Where the message lies, inside any bullets, quotes, backticks or asterisks."""
    if text[:1].isalnum() and text[-1].isalnum():
        return 0, len(text)
    start = _skip(_EDGE, text, _skip(_BULLET, text, 0))
    return start, max(start, len(text) - _skip(_EDGE, text[::-1], 0))


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def lost_glyphs(text: str) -> Span | None:
    """The first trace of characters that a wrong encoding has destroyed."""
    if text.isascii() and not ("??" in text or text.startswith("?")):
        return None
    match = _LOST.search(text)
    return match.span() if match else None


def printable(text: str) -> str:
    """Spell out control characters, so that echoing the text cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if char in "\t\u00a0\u202f" else ascii(char)[1:-1]
        for char in text
    )


def quote(text: str, limit: int = 60) -> str:
    """Users' text as it stands in a message."""
    return '"' + printable(text if len(text) <= limit else text[: limit - 1] + "…") + '"'
