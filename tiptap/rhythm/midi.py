"""Writes a track as General MIDI percussion."""

from collections.abc import Mapping
from pathlib import Path

import mido

from tiptap.rhythm.cues import Track

_TICKS = 480
_DRUMS = 9
_LENGTH = _TICKS // 8
# Each voice has a General MIDI note and velocity. Taps are wood blocks, stomps are floor toms, and
# the click is the side stick.
NOTES = {
    "left": (77, 90),
    "right": (76, 90),
    "left stomp": (41, 127),
    "right stomp": (43, 127),
    "click": (37, 50),
}


def write_midi(track: Track, path: Path, notes: Mapping[str, tuple[int, int]] = NOTES) -> None:
    def ticks(seconds: float) -> int:
        return round(seconds * track.bpm / 60 * _TICKS)

    events = []
    for cue in track.cues:
        note, velocity = notes[cue.voice]
        events += [
            (ticks(cue.time), "note_on", note, velocity),
            (ticks(cue.time) + _LENGTH, "note_off", note, 0),
        ]
    messages = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(track.bpm))])
    now = 0
    for tick, kind, note, velocity in sorted(events):
        messages.append(
            mido.Message(kind, channel=_DRUMS, note=note, velocity=velocity, time=tick - now)
        )
        now = tick
    messages.append(mido.MetaMessage("end_of_track", time=max(ticks(track.seconds) - now, 0)))
    mido.MidiFile(type=0, ticks_per_beat=_TICKS, tracks=[messages]).save(path)
