"""Turns the bytes of a text file into text, whichever way an editor or spreadsheet saved it."""

import contextlib
import io
from collections.abc import Iterator
from typing import IO

from tiptap.formats.not_text import refuse_unless_text
from tiptap.language.text import MAX_LINE

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_NARROW = ("utf-8", "utf-8-sig", "cp1252")
_SAMPLE = 4096
# Bytes that are not UTF-8 arrive as these lone surrogates, and are then read as Windows-1252.
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_AS_WINDOWS |= {code: "\ufffd" for code in range(0xD800, 0xE000) if code not in _AS_WINDOWS}


def _codec(start: bytes, name: str) -> tuple[str, str]:
    """The encoding of a file that starts so, and what to do with bytes that do not fit it."""
    # chardet takes a tenth of a second to load, so it is imported only when a file is read.
    import chardet

    found = chardet.detect(start, include_encodings=_WIDE + _NARROW, compat_names=False)
    refuse_unless_text(start, name, None if found["encoding"] else found["mime_type"])
    if found["encoding"] in _WIDE:
        return found["encoding"], "replace"
    # chardet may report Windows-1252 for UTF-8 that starts in plain ASCII or has one stray byte. So
    # the file is read as UTF-8, and `mend` reads only the bytes that fail as Windows-1252.
    return "utf-8-sig", "surrogateescape"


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


def read_lines(stream: IO[bytes], name: str = "the file") -> Iterator[str]:
    """Stream a file's lines. A line past the limit is cut just after it, and never held whole."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, *_codec(buffered.peek(_SAMPLE)[:_SAMPLE], name))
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


def decode(data: bytes, name: str = "the file") -> str:
    return mend(data.decode(*_codec(data[:_SAMPLE], name)))
