"""Text as people paste it: invisible characters, chat wrapping and lost glyphs."""

import re

from tiptap.language.notes import Span

MAX_LINE = 20_000
LINE_TOO_LONG = f"a line holds at most {MAX_LINE:,} characters; break it into several"

# Soft hyphen, zero-width characters, direction marks, variation selectors and the BOM.
INVISIBLE = (
    "\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0100-\U000e01ef"
)
# Mostly it hides inside a word, but some pages put it where a space should be.
ZERO_WIDTH_SPACE = "\u200b"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_WRAPPING = rf"\s{INVISIBLE}\"'`*“”‘’„«»‹›「」"
_MARKER = r"(?:[-–—+]|#{1,6}|\[[ xX]\])"
# U+F0B7 is Word's bullet.
_BULLETS = rf"(?:[{_WRAPPING}>•◦▪‣·●○■►▶➢➤\uf0b7]|{_MARKER}(?=\s)|-(?=[A-Z][a-z]))*"
_FENCE = "```+(?i:text|txt|plain|plaintext|md|markdown|csv|tsv|tiptap)?"
# Before bare digits, "1." may be a sentence of a gloss or the start of a decimal.
_LIST_NUMBER = (
    r"(?:\d{1,3}\)|(?:\(\d{1,3}\)|\[\d{1,3}\]|\d{1,3}\.)(?![\d\s.,/*]*$))(?:\**\s|(?=[A-Za-z]))"
)
_OPENING = re.compile(rf"(?:{_FENCE}\r?\n)?{_BULLETS}(?:{_LIST_NUMBER}{_BULLETS})?")
# Matched from the end. A question mark after the quotes still asks, so it stays.
_CLOSING = re.compile(rf"(?:[.,;!]{{0,3}}(?!\s)[{_WRAPPING}]|\s)*")
# These have a meaning of their own unless they enclose everything; "_-" opens with a rest.
_ENCLOSED = re.compile(
    r"\(([^()]+)\)\.?|\[([^][]+)\]\.?|\|\|([^|]+)\|\||_+([^-\s_].*)(?<![-\s_])_+"
)
_SPOILER = re.compile(r"(?<!\S)\|\|(?=\S)([^|]+)(?<=\S)\|\|(?![^\s.,!?])")
_GLYPH = "[\u268a-\u268f\U0001d300-\U0001d356]"
_LOST = re.compile(
    # UTF-8 that was decoded as Windows-1252 or Latin-1.
    r"\ufffd+|(?:â[š\x9a€].?|ð\x9d?[Œ\x8c\x8d].?)+"
    # Question marks where no question or sentence ends.
    rf"|(?<![^\s\"'`“])\?{{2,}}|^\?[?\s/]*$|(?<={_GLYPH})\?{{2,}}"
    rf"|(?<!\S)\?(?={_GLYPH})|(?<=[A-Za-z])\?(?=(?:t|s|m|d|re|ll|ve)\b)"
)


def content_span(text: str) -> Span:
    """Where the message lies, inside any bullet, list number, quotes, brackets or chat markup."""
    if text[:1].isalpha() and text.rstrip(".!?")[-1].isalnum():
        return 0, len(text)
    start = _skip(_OPENING, text, 0)
    end = max(start, len(text) - _skip(_CLOSING, text[::-1], 0))
    if enclosed := _ENCLOSED.fullmatch(text, start, end):
        first, after = enclosed.span(enclosed.lastindex or 0)
        start = _skip(_OPENING, text[:after], first)
        end = max(start, after - _skip(_CLOSING, text[:after][::-1], 0))
    return start, end


def content(text: str) -> str:
    """The message alone, with plain spaces, for readers that need no positions."""
    return " ".join(visible(text[slice(*content_span(text))]).split())


def without_spoilers(text: str) -> str:
    """Spaces in place of a chat's spoiler bars, which would otherwise part sentences."""
    return _SPOILER.sub(r"  \1  ", text) if "||" in text else text


def is_blank(line: str) -> bool:
    """Whether a line holds nothing, or only the fence of a chat's code block or quote."""
    line = visible(line).strip()
    return line in ("", ">") or (line[0] == "`" and bool(re.fullmatch(_FENCE, line)))


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def lost_glyphs(text: str) -> Span | None:
    """The first trace of characters that a wrong encoding has destroyed."""
    if not ("?" in text or "\ufffd" in text or "â" in text or "ð" in text):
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
