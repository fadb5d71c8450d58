"""An input stream that flushes the output before each read, and shows a bar for long input."""

import io
import os
import stat
import sys
from contextlib import ExitStack
from itertools import count
from typing import IO, Any

import click

# Input shorter than this is finished before anyone could read a progress bar.
_BYTES_FOR_BAR = 300_000


class WatchedInput(io.RawIOBase):
    # While a bar is showing, anything that writes to standard error must wipe its line first.
    has_bar = False

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream: Any = stream
        self._bytes_read = 0
        self._bar: Any = None
        self._drawing = ExitStack()
        # Where the results scroll past, they are their own sign of progress.
        self._may_draw = sys.stderr.isatty() and not sys.stdout.isatty()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # Whoever feeds a pipe may send no more until they have their answers.
        sys.stdout.flush()
        size: int = self._stream.readinto1(buffer)
        self._bytes_read += size
        if self._may_draw and self._bytes_read > _BYTES_FOR_BAR:
            self._bar = self._bar or self._drawing.enter_context(self._new_bar())
            WatchedInput.has_bar = True
            self._bar.update(self._bytes_read - self._bar.pos)
        return size

    def _new_bar(self) -> Any:
        status = os.fstat(self._stream.fileno())
        if stat.S_ISREG(status.st_mode):
            return click.progressbar(length=status.st_size, label="Reading", file=sys.stderr)
        # A pipe has no known end, so its bar only moves to and fro.
        return click.progressbar(count(), label="Bytes read", show_pos=True, file=sys.stderr)

    def close(self) -> None:
        WatchedInput.has_bar = False
        self._drawing.close()
        super().close()
