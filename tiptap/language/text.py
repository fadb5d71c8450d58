"""Text as people paste it: invisible characters, chat wrapping and lost glyphs."""

import re

from tiptap.language.notes import Span

MAX_LINE = 20_000
LINE_TOO_LONG = f"a line holds at most {MAX_LINE:,} characters; break it into several"

# Patterns are slow to compile and a plain line needs none, so those here stay text until used.

# Soft hyphen, zero-width characters, direction marks, variation selectors and the BOM.
INVISIBLE = (
    "\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0100-\U000e01ef"
)
# A zero-width space usually hides inside a word, but some web pages use it in place of a space.
ZERO_WIDTH_SPACE = "\u200b"
_INVISIBLE = f"[{INVISIBLE}]"
_WRAPPING = rf"\s{INVISIBLE}\"'`*“”‘’„«»‹›「」"
_MARKER = r"(?:[-–—+]|#{1,6}|\[[ xX]\])"
# U+F0B7 is Word's bullet.
_BULLETS = rf"(?:[{_WRAPPING}>•◦▪‣·●○■►▶➢➤\uf0b7]|{_MARKER}(?=\s)|-(?=[A-Z][a-z]))*"
_FENCE = "```+(?i:text|txt|plain|plaintext|md|markdown|csv|tsv|tiptap)?"
# A list number such as "1." is kept when only digits follow it, since it may then be a sentence of
# a gloss or the start of a decimal.
_LIST_NUMBER = (
    r"(?:\d{1,3}\)|(?:\(\d{1,3}\)|\[\d{1,3}\]|\d{1,3}\.)(?![\d\s.,/*]*$))(?:\**\s|(?=[A-Za-z]))"
)
_OPENING = rf"(?:{_FENCE}\r?\n)?{_BULLETS}(?:{_LIST_NUMBER}{_BULLETS})?"
# This is matched against the reversed text. A question mark after the closing quote is kept, since
# it makes the message a question.
_CLOSING = rf"(?:[.,;!]{{0,3}}(?!\s)[{_WRAPPING}]|\s)*"
# Brackets, bars and underscores are dropped only when they enclose the whole message. A leading
# "_-" is kept, since it is a rest in the ascii notation.
_ENCLOSED = r"\(([^()]+)\)\.?|\[([^][]+)\]\.?|\|\|([^|]+)\|\||_+([^-\s_].*)(?<![-\s_])_+"
_SPOILER = r"(?<!\S)\|\|(?=\S)([^|]+)(?<=\S)\|\|(?![^\s.,!?])"
GLYPH = "[\u268a-\u268f\U0001d300-\U0001d356]"
_LOST = (
    # This is what glyphs turn into when UTF-8 is decoded as Windows-1252 or Latin-1.
    r"\ufffd+|(?:â[š\x9a€].?|ð\x9d?[Œ\x8c\x8d].?)+"
    # Some programs save an unknown character as "?", so this finds question marks that end no
    # question.
    rf"|(?<![^\s\"'`“])\?{{2,}}|^\?[?\s/]*$|(?<={GLYPH})\?{{2,}}"
    rf"|(?<!\S)\?(?={GLYPH})|(?<=[A-Za-z])\?(?=(?:t|s|m|d|re|ll|ve)\b)"
)


def content_span(text: str) -> Span:
    """Where the message lies, inside any bullet, list number, quotes, brackets or chat markup."""
    if text[:1].isalpha() and text.rstrip(".!?")[-1].isalnum():
        return 0, len(text)
    start = _skip(_OPENING, text, 0)
    end = max(start, len(text) - _skip(_CLOSING, text[::-1], 0))
    if enclosed := re.compile(_ENCLOSED).fullmatch(text, start, end):
        first, after = enclosed.span(enclosed.lastindex or 0)
        start = _skip(_OPENING, text[:after], first)
        end = max(start, after - _skip(_CLOSING, text[:after][::-1], 0))
    return start, end


def content(text: str) -> str:
    """The message alone, with plain spaces, for readers that need no positions."""
    return " ".join(visible(text[slice(*content_span(text))]).split())


def without_spoilers(text: str) -> str:
    """Replace a chat's ||spoiler|| bars with spaces, since a bar would otherwise end a sentence."""
    return re.sub(_SPOILER, r"  \1  ", text) if "||" in text else text


def is_blank(line: str) -> bool:
    """Whether a line holds nothing, or only the fence of a chat's code block or quote."""
    line = visible(line).strip()
    return line in ("", ">") or (line[0] == "`" and bool(re.fullmatch(_FENCE, line)))


def _skip(pattern: str, text: str, position: int) -> int:
    match = re.compile(pattern).match(text, position)
    return match.end() if match else position


def visible(text: str) -> str:
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def lost_glyphs(text: str) -> Span | None:
    """The first trace of characters that a wrong encoding has destroyed."""
    # The pattern is slow, and never matches if the only question mark ends a line of words.
    asks = text.count("?") == 1 and text.endswith("?") and text[0].isalpha()
    if not (("?" in text and not asks) or "\ufffd" in text or "â" in text or "ð" in text):
        return None
    match = re.search(_LOST, text)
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
    """Put a user's text in quotes for a message, shortened to `limit` and safe to print."""
    return '"' + printable(text if len(text) <= limit else text[: limit - 1] + "…") + '"'
