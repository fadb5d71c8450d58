"""Performs a timeline in the terminal: sound, and a lane for each foot that fills as it plays."""

import shutil
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from tiptap.api.playing import Timeline, Track, lanes, track_of
from tiptap.cli import report

if TYPE_CHECKING:
    from tiptap.api.devices import Voices

_FRAME = 0.015
_RING_OUT = 0.3
# If the sound device's clock stops, as when it is unplugged, the system's clock takes over after
# this many seconds.
_GRACE = 2.0


def terminal_width() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def has_speakers() -> bool:
    """Whether sound can be played. If not, tell the user that rhythms will be shown instead."""
    try:
        from tiptap.api.devices import NoDeviceError, open_speakers
    except ModuleNotFoundError:
        report.tell(
            'note: rhythms will be shown, not sounded; for sound, run pip install ".[sound]"'
        )
        return False
    try:
        open_speakers().close()
    except NoDeviceError:
        report.tell("note: there is no sound device, so rhythms will be shown and not sounded")
        return False
    return True


def perform(
    timeline: Timeline, *, sound: bool, draw: bool = True, labels: bool = True, click: bool = False
) -> None:
    with ExitStack() as stack:
        started = time.monotonic()

        def wall() -> float:
            return time.monotonic() - started

        clock: Callable[[], float] = wall
        if sound:
            from tiptap.api.devices import playing

            clock = stack.enter_context(playing(track_of(timeline, click=click)))

        def beat() -> float:
            return max(clock(), wall() - _GRACE) / timeline.pace.seconds(1)

        if draw:
            _draw(timeline, beat, labels)
        while sound and timeline.pace.seconds(beat()) < timeline.seconds + _RING_OUT:
            time.sleep(_FRAME)


def sound_track(track: Track, voices: "Voices") -> None:
    from tiptap.api.devices import playing

    with playing(track, voices):
        time.sleep(track.seconds + _RING_OUT)


def _draw(timeline: Timeline, beat: Callable[[], float], labels: bool) -> None:
    pages = lanes(timeline, terminal_width(), labels=labels)
    ends = [page.start for page in pages[1:]] + [timeline.beats]
    for page, end in zip(pages, ends, strict=True):
        shown: list[str] = []
        while sys.stdout.isatty() and beat() < end:
            if (rows := page.lines(beat())) != shown:
                _redraw(shown, rows)
                shown = rows
            time.sleep(_FRAME)
        _redraw(shown, page.lines())


def _redraw(shown: list[str], rows: list[str]) -> None:
    report.show((f"\r\x1b[{len(shown)}A" if shown else "") + "\n".join(rows))
    sys.stdout.flush()
