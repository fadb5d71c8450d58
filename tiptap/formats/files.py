"""Writes files so that a failure never costs the one that was there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tiptap.language.notes import TipTapError


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which takes its place once the block has succeeded."""
    target = Path(os.path.realpath(path))
    scratch = target.with_name(f".tiptap-{os.urandom(6).hex()}{target.suffix}")
    try:
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            if target.is_file():
                scratch.chmod(target.stat().st_mode)
            elif target.exists():
                raise TipTapError(f"{path}: this is not a regular file")
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise TipTapError(f"{path}: cannot be written: {error.strerror or error}") from None


def write_file(path: str | Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def file_format(path: str | Path, formats: Iterable[str]) -> str:
    """The file's ending without its dot, which must be one of these."""
    formats = list(formats)
    ending = Path(path).suffix.lower().removeprefix(".")
    if ending not in formats:
        endings = ", ".join(f".{each}" for each in formats)
        raise TipTapError(f"{path}: the file's name must end in one of {endings}")
    return ending
