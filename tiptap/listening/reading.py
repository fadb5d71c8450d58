"""Reads a performance from a file or a pipe, whatever its name: timing CSV, or else audio."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING

from tiptap.formats.decoding import decode
from tiptap.formats.not_text import NotTextError
from tiptap.language.notes import TipTapError
from tiptap.rhythm import timing_files
from tiptap.rhythm.timeline import Tap

if TYPE_CHECKING:
    from tiptap.listening.spectra import Spectra
    from tiptap.listening.timbres import Timbres

# Is told what share of the work is done, from 0 to 1.
Progress = Callable[[float], object]
Source = Path | IO[bytes]

_SAMPLE_BYTES = 4096


def read_performance(
    source: Source, name: str, progress: Progress | None = None
) -> "list[Tap] | Spectra":
    """A timing file's taps, or analysed audio. Raises TipTapError, naming the file."""
    with _opened(source, name) as file:
        if not _is_text(file.read(_SAMPLE_BYTES)):
            return _spectra(file, progress)
        file.seek(0)
        data = file.read(timing_files.MAX_BYTES + 1)
        if len(data) > timing_files.MAX_BYTES:
            raise TipTapError(f"a timing file holds at most {timing_files.MAX_BYTES // 10**6} MB")
    return timing_files.read_timing(decode(data), name)


def calibration_from(source: Source, name: str | None = None) -> "Timbres":
    from tiptap.listening.timbres import calibrated

    with _opened(source, name or str(source)) as file:
        if _is_text(file.read(_SAMPLE_BYTES)):
            raise TipTapError("this is no audio; a calibration is a sound recording")
        return calibrated(_spectra(file, None))


@contextmanager
def _opened(source: Source, name: str) -> Iterator[IO[bytes]]:
    """The file at its start. Whatever goes wrong while it is open gets its name."""
    try:
        with ExitStack() as stack:
            file = stack.enter_context(source.open("rb")) if isinstance(source, Path) else source
            # A pipe is copied, since an MP4 may keep its index at its end.
            if not file.seekable() or file.tell():
                pipe, file = file, stack.enter_context(TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
            if not file.read(1):
                raise TipTapError("the file is empty")
            file.seek(0)
            yield file
    except OSError as error:
        raise TipTapError(f"{name}: {error.strerror}") from None
    except TipTapError as error:
        raise TipTapError(f"{name}: {error}") from None


def _is_text(start: bytes) -> bool:
    try:
        decode(start)
    except NotTextError as error:
        if error.is_document:
            raise TipTapError(error.problem) from None
        return False
    return True


def _spectra(file: IO[bytes], progress: Progress | None) -> "Spectra":
    from tiptap.listening.audio_files import read_audio
    from tiptap.listening.spectra import analyse

    return read_audio(file, analyse, progress)
