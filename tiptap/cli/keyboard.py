"""Reads single key presses from the terminal, on any system."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# A ReadKey waits for the given seconds (for ever if None), and returns the key, or None if none was
# pressed.
ReadKey = Callable[[float | None], str | None]

END_OF_INPUT = "\x04"
# Seconds between looks at the keyboard, which is also how exactly a tap is timed.
_POLL = 0.002


@contextmanager
def single_keys() -> Iterator[ReadKey]:
    """Yield a function that reads one key. Keys that type no character are passed over."""
    # prompt_toolkit is imported here, since it takes longer to load than a translation takes.
    from prompt_toolkit.input import create_input
    from prompt_toolkit.keys import Keys

    characters = {
        Keys.ControlM: "\r",
        Keys.ControlJ: "\n",
        Keys.ControlH: "\b",
        Keys.ControlD: END_OF_INPUT,
        Keys.ControlZ: END_OF_INPUT,
    }
    keyboard, waiting = create_input(), deque[str]()

    def look() -> None:
        for press in keyboard.read_keys() or keyboard.flush_keys():
            if press.key == Keys.ControlC:
                raise KeyboardInterrupt
            if press.key == Keys.Escape:
                # An unrecognised key arrives as Escape followed by letters, which must not be taken
                # for taps.
                break
            if key := characters.get(press.key) if isinstance(press.key, Keys) else press.key:
                waiting.append(key)

    def read(timeout: float | None) -> str | None:
        started = time.perf_counter()
        while not waiting:
            if keyboard.closed:
                return END_OF_INPUT
            if timeout is not None and time.perf_counter() - started > timeout:
                return None
            time.sleep(_POLL)
            look()
        return waiting.popleft()

    with keyboard.raw_mode():
        # Keys that were pressed early, as when tapping along to a demonstration, do not count.
        look()
        waiting.clear()
        yield read
