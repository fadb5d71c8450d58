"""Two keys as two feet: single key presses from the terminal, with their times."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tiptap.language.beats import Foot
from tiptap.rhythm.timeline import Tap

KEY_HELP = "F is the left foot and J the right (D and K stomp)"
_FEET: dict[str, tuple[Foot, bool]] = {
    "f": ("L", False),
    "j": ("R", False),
    "d": ("L", True),
    "k": ("R", True),
}
ENTER = ("\r", "\n")
END_OF_INPUT = "\x04"

# Waits up to this many seconds, or for ever, and gives the key or None.
ReadKey = Callable[[float | None], str | None]

if sys.platform == "win32":

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        import msvcrt

        def read(timeout: float | None) -> str | None:
            started = time.perf_counter()
            while not msvcrt.kbhit():
                if timeout is not None and time.perf_counter() - started > timeout:
                    return None
                time.sleep(0.001)
            key = msvcrt.getwch()
            if key == "\x03":
                raise KeyboardInterrupt
            return key

        yield read

else:

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        import select
        import termios
        import tty

        terminal = sys.stdin.fileno()
        saved = termios.tcgetattr(terminal)

        def read(timeout: float | None) -> str | None:
            if not select.select([terminal], [], [], timeout)[0]:
                return None
            key = os.read(terminal, 1)
            # An arrow key is an escape and then letters, which must not count as feet.
            while key[:1] == b"\x1b" and select.select([terminal], [], [], 0)[0]:
                key += os.read(terminal, 1)
            return key.decode("latin-1") or END_OF_INPUT

        try:
            # This also drops keys that were pressed early, as when tapping along to a demo.
            tty.setcbreak(terminal, termios.TCSAFLUSH)
            yield read
        finally:
            termios.tcsetattr(terminal, termios.TCSADRAIN, saved)


def collect_taps(
    read: ReadKey, taps: list[Tap], *, enough: int, quiet: float | None, commands: str = ""
) -> str:
    """Add taps until Enter or one of `commands`, which is returned. R starts again.

    Once there are `enough` taps, `quiet` seconds without one count as Enter. Until then there is
    no time limit.
    """
    while True:
        key = read(quiet if len(taps) >= enough else None)
        now = time.perf_counter()
        key = ENTER[0] if key is None else key.lower()
        if key in _FEET:
            taps.append(Tap(now, *_FEET[key]))
            _echo(" " + ("S" if taps[-1].stomp else "") + taps[-1].foot)
        elif key in ("r", "\x7f", "\b"):
            taps.clear()
            _echo("\n  again:")
        elif (key in ENTER and taps) or key == END_OF_INPUT or (len(key) == 1 and key in commands):
            _echo("\n")
            return key


def _echo(text: str) -> None:
    sys.stderr.write(text)
    sys.stderr.flush()
