"""Writes a timeline or a track to a file, in the format that its name asks for."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tiptap.formats.files import file_format, replacing, write_file
from tiptap.rhythm.cues import Track, track_of
from tiptap.rhythm.timeline import Timeline
from tiptap.rhythm.timing_files import timing_csv

if TYPE_CHECKING:
    from tiptap.rhythm.audio import Voices

AUDIO_FORMATS = ("wav", "flac", "ogg", "mp3")
TRACK_FORMATS = (*AUDIO_FORMATS, "mid", "midi")
TIMELINE_FORMATS = (*TRACK_FORMATS, "csv")


def save_timeline(timeline: Timeline, path: str | Path, *, click: bool = False) -> None:
    if file_format(path, TIMELINE_FORMATS) == "csv":
        write_file(path, timing_csv(timeline.taps()))
    else:
        save_track(track_of(timeline, click=click), path)


def save_track(
    track: Track,
    path: str | Path,
    voices: "Voices | None" = None,
    notes: Mapping[str, tuple[int, int]] | None = None,
) -> None:
    """Write a track as audio or MIDI, according to the file's ending.

    `voices` and `notes` give the audio and the MIDI notes of cues that are not taps.
    """
    ending = file_format(path, TRACK_FORMATS)
    with replacing(path) as scratch:
        if ending in AUDIO_FORMATS:
            from tiptap.rhythm.audio import write_audio
            from tiptap.rhythm.voices import voice

            write_audio(track, scratch, ending, voices or voice)
        else:
            from tiptap.rhythm.midi import NOTES, write_midi

            write_midi(track, scratch, notes or NOTES)
