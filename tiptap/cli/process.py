"""Readies the process for a command: its streams, its signals and its threads."""

import errno
import io
import os
import signal
import sys
from typing import Any, NoReturn

_SIGNAL_DELAY = 0.05


class _Signalled(SystemExit):
    """Ends the command with the exit code that a shell gives for this signal."""

    def __init__(self, number: int) -> None:
        super().__init__(128 + number)
        self.number = number


class _NotesStream(io.FileIO):
    """Standard error. If nobody reads the notes any more, the results must still be written."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def prepare() -> None:
    # numpy would reserve memory for a thread on every core, which our small arrays do not need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    # Windows has no SIGHUP. A signal that is already ignored, as under nohup, is left ignored.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, _leave)
    sys.unraisablehook = _signal_again


def _leave(number: int, _frame: object) -> NoReturn:
    """Leaving by an exception removes a half-written file and restores the terminal."""
    raise _Signalled(number)


def _signal_again(unraisable: "sys.UnraisableHookArgs") -> None:
    """Repeat a signal that arrived during a clean-up callback, where Python drops exceptions."""
    error = unraisable.exc_value
    if not isinstance(error, _Signalled | KeyboardInterrupt):
        sys.__unraisablehook__(unraisable)
        return
    # Only this rare case needs a thread. Raised from here, the signal would be dropped again.
    from threading import Timer

    number = error.number if isinstance(error, _Signalled) else signal.SIGINT
    timer = Timer(_SIGNAL_DELAY, signal.raise_signal, [number])
    timer.daemon = True
    timer.start()


def _prepare_streams() -> None:
    # Python gives None for a stream that was closed before it started.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    if sys.__stderr__ and sys.stderr is sys.__stderr__ and not sys.stderr.isatty():
        notes = _NotesStream(sys.stderr.fileno(), "w", closefd=False)
        sys.stderr = io.TextIOWrapper(io.BufferedWriter(notes), line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # Commands flush wherever someone may be waiting, so PYTHONUNBUFFERED need not slow them.
        sys.stdout.reconfigure(write_through=False)
    if sys.platform == "win32":
        import colorama

        # Without this, the classic console prints colours and cursor moves as codes.
        colorama.just_fix_windows_console()


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a pipe that nobody reads as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """Drop what is still buffered, or Python would report the failed write again as it exits."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
