"""A message in time: its timeline, its sound, and its rhythm in lanes or in words."""

import wave
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, get_args

from tiptap.api import checks
from tiptap.api.messages import messages_of, word_ids
from tiptap.api.results import Translation
from tiptap.language.notes import TipTapError
from tiptap.rhythm.cues import Track, Voice, track_of
from tiptap.rhythm.export import (
    AUDIO_FORMATS,
    TIMELINE_FORMATS,
    TRACK_FORMATS,
    save_timeline,
    save_track,
)
from tiptap.rhythm.lanes import lanes, lanes_text
from tiptap.rhythm.speech import spoken, spoken_run, spoken_taps, with_taps_spoken
from tiptap.rhythm.timeline import (
    BPM_RANGE,
    DEFAULT_BPM,
    FEET,
    GAP_RANGE,
    MAX_COUNT_IN,
    MAX_REPEAT,
    RISE,
    SENTENCE_GAPS,
    WORD_GAP,
    Pace,
    Tap,
    Timeline,
    from_presses,
    run_timeline,
    timeline_as_tapped,
    timeline_of,
    timeline_of_glyphs,
)

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

__all__ = [
    "BPM_RANGE",
    "DEFAULT_BPM",
    "FEET",
    "GAP_RANGE",
    "MAX_COUNT_IN",
    "MAX_REPEAT",
    "MAX_SOUND_MINUTES",
    "RISE",
    "SENTENCE_GAPS",
    "TIMELINE_FORMATS",
    "TRACK_FORMATS",
    "VOICES",
    "WORD_GAP",
    "Pace",
    "Tap",
    "Timeline",
    "Track",
    "checked_pace",
    "from_presses",
    "lanes",
    "lanes_text",
    "run_timeline",
    "save_timeline",
    "save_track",
    "sound",
    "sound_bytes",
    "spoken",
    "spoken_run",
    "spoken_taps",
    "timeline",
    "timeline_as_tapped",
    "timeline_for",
    "timeline_of",
    "timeline_of_glyphs",
    "track_of",
    "voice_wav",
    "with_taps_spoken",
]

# Audio that is returned is held in memory whole, at about 10 MB a minute.
MAX_SOUND_MINUTES = 10
VOICES: tuple[str, ...] = get_args(Voice)


def timeline(
    text: str | Translation,
    *,
    bpm: float = DEFAULT_BPM,
    gap: float = WORD_GAP,
    count_in: int = 0,
    repeat: int = 1,
    source: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
    strict: bool = False,
) -> Timeline:
    """When each foot lands in a message, given in English or any notation.

    `gap` is the beats between words, and `count_in` the clicks before the first. Text that
    cannot be tapped raises RefusedError, as with `strict` does text that is not exact.
    """
    pace = checked_pace(bpm, gap, count_in)
    checks.whole("repeat", repeat, 1, MAX_REPEAT)
    messages = messages_of(
        text,
        source=source,
        criminal=criminal,
        round_amounts=round_amounts,
        glossary=glossary,
        strict=strict,
    )
    return timeline_for(messages, pace, repeat)


def checked_pace(bpm: float, gap: float, count_in: int) -> Pace:
    return Pace(
        checks.number("bpm", bpm, *BPM_RANGE),
        checks.number("gap", gap, *GAP_RANGE),
        checks.whole("count_in", count_in, 0, MAX_COUNT_IN),
    )


def timeline_for(messages: Sequence[Translation], pace: Pace, repeat: int = 1) -> Timeline:
    """One timeline that plays these valid messages in turn. They must share a dialect."""
    sentences = [ids for message in messages for ids in word_ids(message)]
    return timeline_of((ids for _ in range(repeat) for ids in sentences), pace, messages[0].dialect)


def sound(
    text: str | Translation,
    *,
    format: str = "wav",
    bpm: float = DEFAULT_BPM,
    gap: float = WORD_GAP,
    count_in: int = 0,
    repeat: int = 1,
    click: bool = False,
    source: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
    strict: bool = False,
) -> bytes:
    """A message as the contents of a "wav", "flac", "ogg", "mp3", "mid" or timing "csv" file.

    `click` sounds a click on every beat. The other arguments are those of `timeline`.
    """
    ending = checks.choice("format", format, TIMELINE_FORMATS)
    if click and ending == "csv":
        raise TipTapError("a timing file holds only landings, so it cannot click")
    played = timeline(
        text,
        bpm=bpm,
        gap=gap,
        count_in=count_in,
        repeat=repeat,
        source=source,
        criminal=criminal,
        round_amounts=round_amounts,
        glossary=glossary,
        strict=strict,
    )
    return sound_bytes(played, ending, click=click)


@checks.naming_extras()
def sound_bytes(played: Timeline, ending: str, *, click: bool = False) -> bytes:
    if ending in AUDIO_FORMATS and played.seconds > 60 * MAX_SOUND_MINUTES:
        raise TipTapError(
            f"this would be over {MAX_SOUND_MINUTES} minutes of sound; split the message"
        )
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"sound.{ending}"
        save_timeline(played, path, click=click)
        return path.read_bytes()


@cache
def voice_wav(name: str) -> bytes:
    """One of `VOICES` as a small WAV file, so that a browser plays the very same sounds."""
    from tiptap.rhythm.voices import RATE, voice

    out = BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((voice(name) * 32767).astype("<i2").tobytes())
    return out.getvalue()
