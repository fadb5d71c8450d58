"""From a performance to words: audio, a timing file or a list of taps."""

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tiptap.api import checks
from tiptap.api.translation import dialect_of
from tiptap.formats.decoding import mend
from tiptap.language.dialect import Dialect
from tiptap.language.notes import TipTapError
from tiptap.listening.listener import Listener, Transcript, refused
from tiptap.listening.reading import Progress, Source, calibration_from
from tiptap.rhythm.timeline import BPM_RANGE, FEET, Tap, Timeline
from tiptap.rhythm.timing_files import MAX_TAPS

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

__all__ = ["Listener", "Progress", "Transcript", "listen", "listener_for", "refused"]

# A file's path, or its contents.
File = str | os.PathLike[str] | bytes | bytearray | memoryview
_FILE_TYPES = (str, os.PathLike, bytes, bytearray, memoryview)
# Times may be a clock's, which counts its seconds from 1970.
_LATEST = 10**10
_KINDS = {"toe": False, "stomp": True}


@checks.naming_extras()
def listen(
    source: File | Timeline | Iterable[Sequence[object] | Mapping[str, object]],
    *,
    bpm: float | None = None,
    calibrate: File | None = None,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> Transcript:
    """Decode audio or a timing file, given as a path or as bytes, or a list of taps.

    A tap is `(time, foot)` or `(time, foot, stomp)`, or a dict with those keys: seconds, "L" or
    "R", and whether it was a stomp. `calibrate` is a recording of a few left taps and then a few
    right, for mono audio. A file that cannot be read raises TipTapError, and a performance that
    holds no Tip Tap is a refused result.
    """
    dialect = dialect_of(glossary, criminal=criminal)
    if not isinstance(source, _FILE_TYPES):
        if calibrate is not None:
            raise TipTapError("calibrate is for audio; a list of taps already tells the feet apart")
        return listener_for(dialect, bpm).to_taps(_taps(source))
    listener = listener_for(dialect, bpm, calibrate)
    file, name = _named(source)
    return replace(listener.to_file(file, name or "the bytes"), file=name)


def listener_for(
    dialect: Dialect, bpm: float | None = None, calibrate: File | None = None
) -> Listener:
    if bpm is not None:
        checks.number("bpm", bpm, *BPM_RANGE)
    if calibrate is None:
        return Listener(dialect, bpm)
    if not isinstance(calibrate, _FILE_TYPES):
        raise checks.must_be("calibrate", "a path or bytes", calibrate)
    file, name = _named(calibrate)
    return Listener(dialect, bpm, calibration_from(file, name or "calibrate"))


def _named(file: File) -> tuple[Source, str | None]:
    """What to read, and the caller's name for it."""
    if not isinstance(file, str | os.PathLike):
        return io.BytesIO(bytes(file)), None
    name = os.fsdecode(file)
    if not name or "\0" in name or "\n" in name:
        raise TipTapError("this text is no path; give a file's contents as bytes")
    return Path(name), mend(name)


def _taps(source: object) -> list[Tap]:
    rows = source.taps() if isinstance(source, Timeline) else source
    if not isinstance(rows, Iterable) or isinstance(rows, io.IOBase | Mapping):
        raise checks.must_be("the source", "a path, bytes or a list of taps", source)
    taps = [_tap(row, f"tap {n}") for n, row in enumerate(islice(rows, MAX_TAPS + 1), 1)]
    if len(taps) > MAX_TAPS:
        raise TipTapError(f"at most {MAX_TAPS:,} taps are decoded at once")
    return taps


def _tap(row: object, name: str) -> Tap:
    if isinstance(row, Mapping):
        row = row.get("time"), row.get("foot"), row.get("stomp", row.get("kind"))
    if not isinstance(row, tuple | list) or len(row) not in (2, 3):
        raise checks.must_be(name, "(time, foot) or (time, foot, stomp)", row)
    time, foot, stomp = [*row, None][:3]
    if not isinstance(foot, str) or foot.upper() not in FEET:
        raise checks.must_be(f"the foot of {name}", "L or R", foot)
    if isinstance(stomp, str):
        stomp = _KINDS[checks.choice(f"the kind of {name}", stomp, _KINDS)]
    if not isinstance(stomp, bool | None):
        raise checks.must_be(f"the stomp of {name}", "True, False or None", stomp)
    seconds = checks.number(f"the time of {name}", time, -_LATEST, _LATEST)
    return Tap(seconds, FEET[FEET.index(foot.upper())], stomp)
