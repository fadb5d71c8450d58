"""Goblin code and elvish: checking and inventing words, and beatboxing."""

from typing import TYPE_CHECKING

from tiptap.sisters.beatbox import BPM, GAP, MIDI_NOTES, beatbox_track
from tiptap.sisters.phonology import (
    MAX_COUNT,
    MAX_LENGTH,
    Checked,
    CheckedWord,
    distinct,
    phonology,
)

if TYPE_CHECKING:
    from tiptap.rhythm.audio import Voices

__all__ = [
    "BPM",
    "GAP",
    "MAX_COUNT",
    "MAX_LENGTH",
    "MIDI_NOTES",
    "Checked",
    "CheckedWord",
    "beatbox_track",
    "distinct",
    "mouth_voices",
    "phonology",
]


def mouth_voices() -> "Voices":
    """The sounds of a beatbox track. They need the extra `sound`."""
    from tiptap.sisters.mouth import mouth_sound

    return mouth_sound
