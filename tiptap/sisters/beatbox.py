"""Goblin code in time: a syllable is half a beat, its stop a drum and its release a hiss."""

from collections.abc import Iterable, Sequence

from tiptap.rhythm.cues import Cue, Track
from tiptap.rhythm.timeline import Pace, check_length
from tiptap.sisters.phonology import CheckedWord

BPM, GAP = 96, 0.5
_SYLLABLE = 0.5
_RELEASE_SECONDS = 0.035
# Each sound has a General MIDI note and velocity. The stops are kick, closed hat and rim, and the
# releases are snare, open hat, maracas, guiro and cabasa.
MIDI_NOTES = {
    **{"p": (36, 115), "t": (42, 100), "k": (37, 105)},
    **{"r": (38, 60), "s": (46, 70), "ʃ": (70, 80), "x": (73, 75), "f": (69, 70)},
}


def beatbox_track(lines: Iterable[Sequence[CheckedWord]], pace: Pace) -> Track:
    cues, beat = [], 0.0
    for word in (word for words in lines for word in words):
        for syllable in word.syllables:
            cues += [
                Cue(pace.seconds(beat) + index * _RELEASE_SECONDS, sound)
                for index, sound in enumerate(syllable)
            ]
            beat += _SYLLABLE
        beat += pace.gap
        check_length(pace.seconds(beat))
    return Track(cues, pace.seconds(beat), pace.bpm)
