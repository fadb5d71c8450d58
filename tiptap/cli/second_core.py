"""Shares a long run of `--json` lines with a second process, and keeps their order."""

import contextlib
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tiptap.cli import lines
from tiptap.cli.report import Reporter

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Handler = Callable[[int, str], object]
# By then the caches are warm, and the helper inherits them.
_LINES_BEFORE_HELPER = 400
_FEWEST_TO_SHARE = 20


def handle_lines(
    text: Sequence[str], input_file: str | None, handle: Handler, reporter: Reporter
) -> None:
    """Call `handle` with each line and its number. For JSON it must write to stdout alone."""
    queue = _Queue(handle, reporter)
    try:
        for numbered in lines.numbered_lines(text, input_file, before_reading=queue.drain):
            queue.lines.append(numbered)
        queue.drain()
    finally:
        queue.dismiss_helper()


class _Queue:
    """The lines that have been read and not yet handled."""

    def __init__(self, handle: Handler, reporter: Reporter) -> None:
        self.lines: list[tuple[int, str]] = []
        self._handle, self._reporter = handle, reporter
        self._handled = 0
        self._helper: Connection | None = None
        # Elsewhere forking is unsafe or missing, and a fresh process costs more than it saves.
        two_cores = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
        self._may_fork = two_cores and reporter.as_json

    def drain(self) -> None:
        batch, self.lines = self.lines, []
        half = len(batch) // 2
        shared = len(batch) >= _FEWEST_TO_SHARE and self._hand_over(batch[half:])
        self._run(batch[:half])
        if not (shared and self._take_back()):
            self._run(batch[half:])
        self._handled += len(batch)

    def dismiss_helper(self) -> None:
        if self._helper:
            self._helper.close()
            self._helper = None

    def _run(self, batch: list[tuple[int, str]]) -> None:
        for number, line in batch:
            self._handle(number, line)

    def _hand_over(self, batch: list[tuple[int, str]]) -> bool:
        try:
            if self._may_fork and self._handled >= _LINES_BEFORE_HELPER:
                self._may_fork = False
                self._helper = self._fork()
            if self._helper:
                self._helper.send(batch)
        except OSError:
            self.dismiss_helper()
        return self._helper is not None

    def _take_back(self) -> bool:
        """Print the helper's results. If it has died, its lines are still to be handled."""
        assert self._helper
        try:
            output, failed = self._helper.recv()
        except (EOFError, OSError):
            self.dismiss_helper()
            return False
        sys.stdout.write(output)
        self._reporter.failed |= failed
        return True

    def _fork(self) -> "Connection":
        import multiprocessing

        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        # The helper inherits this mask, so Ctrl-C only ever reaches the main process.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            context.Process(target=self._serve, args=(theirs, ours), daemon=True).start()
        finally:
            theirs.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return ours

    def _serve(self, connection: "Connection", other_end: "Connection") -> None:
        other_end.close()
        # Whatever goes wrong here goes wrong again in the main process, which reports it.
        with contextlib.suppress(Exception):
            while batch := connection.recv():
                with contextlib.redirect_stdout(io.StringIO()) as output:
                    self._run(batch)
                connection.send((output.getvalue(), self._reporter.failed))
