"""Turns the bytes of a text file into text, whichever way an editor or spreadsheet saved it."""

import codecs
import contextlib
import io
import re
from collections.abc import Iterator
from typing import IO

from tiptap.language.text import MAX_LINE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_GLYPHS = re.compile("[\u268a-\u268f\U0001d300-\U0001d356]")
# Bytes that are not UTF-8 arrive as these lone surrogates, and are then read as Windows-1252.
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_AS_WINDOWS |= {code: "\ufffd" for code in range(0xD800, 0xE000) if code not in _AS_WINDOWS}


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark: no other text is largely glyphs when it is read so.
    for encoding in ("utf-16-le", "utf-16-be"):
        text = start.decode(encoding, "replace")
        if len(_GLYPHS.findall(text)) * 3 > len(text):
            return encoding
    # Spaces and Latin letters have a zero byte, always on the same side.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 16 > len(start) > 3 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def mend(text: str) -> str:
    """Replace the surrogates that stand for undecodable bytes, as in arguments and files."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            # In an ASCII locale even good UTF-8 arrives as surrogates.
            with contextlib.suppress(UnicodeEncodeError):
                text = text.encode(errors="surrogateescape").decode(errors="surrogateescape")
            return text.translate(_AS_WINDOWS)
    return text


def read_lines(stream: IO[bytes]) -> Iterator[str]:
    """Stream a file's lines. A line past the limit is cut just after it, and never held whole."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = _encoding(buffered.peek(_SAMPLE)[:_SAMPLE])
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    try:
        while line := text.readline(MAX_LINE + 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(1 << 20) if len(line) > MAX_LINE else ""
            yield mend(line.removesuffix("\n"))
    finally:
        # Closing the stream is the caller's business.
        if not stream.closed:
            text.detach()
            if buffered is not stream:
                buffered.detach()


def decode(data: bytes) -> str:
    encoding = _encoding(data[:_SAMPLE])
    return mend(data.decode(encoding, "surrogateescape" if encoding == "utf-8-sig" else "replace"))
