"""A list of sounds in time, which becomes audio or MIDI."""

from typing import Literal, NamedTuple

from tiptap.rhythm.timeline import Timeline

Voice = Literal["left", "right", "left stomp", "right stomp", "click"]
_VOICES: dict[tuple[str, bool], Voice] = {
    ("L", False): "left",
    ("R", False): "right",
    ("L", True): "left stomp",
    ("R", True): "right stomp",
}


class Cue(NamedTuple):
    time: float
    voice: str


class Track(NamedTuple):
    """Cues in order of time, and the length in seconds."""

    cues: list[Cue]
    seconds: float
    bpm: float


def track_of(timeline: Timeline, *, click: bool = False, start: float = 0) -> Track:
    cues = [Cue(start + tap.time, _VOICES[tap.foot, bool(tap.stomp)]) for tap in timeline.taps()]
    beats = timeline.clicks(throughout=click)
    cues += [Cue(start + timeline.pace.seconds(beat), "click") for beat in beats]
    return Track(sorted(cues), start + timeline.seconds, timeline.pace.bpm)
