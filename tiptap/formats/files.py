"""Writes files so that a failed write never damages the file that was already there."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tiptap.language.notes import TipTapError


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which takes its place once the block has succeeded."""
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f".tiptap-{os.urandom(6).hex()}{target.suffix}")
    try:
        try:
            scratch.touch(exist_ok=False)
            yield scratch
            if target.is_file():
                scratch.chmod(target.stat().st_mode)
            elif target.exists():
                raise TipTapError(f"{path}: this is not a regular file")
            scratch.replace(target)
        finally:
            with suppress(OSError):
                # Windows does not delete a file that is marked read-only.
                scratch.chmod(0o600)
            with suppress(OSError):
                scratch.unlink()
    except OSError as error:
        cause = error.strerror or str(error)
        if sys.platform == "win32" and isinstance(error, PermissionError) and error.filename2:
            cause = "it is read-only, or open in another program"
        raise TipTapError(f"{path}: cannot be written: {cause}") from None


def write_file(path: str | Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def write_spreadsheet(path: str | Path, csv: str) -> None:
    """Write CSV with a byte-order mark, without which Excel garbles the glyphs."""
    write_file(path, csv.encode("utf-8-sig"))


def file_format(path: str | Path, formats: Iterable[str]) -> str:
    """The file's ending without its dot, which must be one of these."""
    formats = list(formats)
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in formats:
        endings = ", ".join(f".{each}" for each in formats)
        raise TipTapError(f"{path}: the file's name must end in one of {endings}")
    return ending
