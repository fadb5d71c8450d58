"""Writes a timeline or a track to a file, in the format that its name asks for."""

from pathlib import Path

from tiptap.language.files import file_format, replacing, write_file
from tiptap.rhythm.cues import Track, track_of
from tiptap.rhythm.timeline import Timeline
from tiptap.rhythm.timing_files import timing_csv

AUDIO_FORMATS = ("wav", "flac", "ogg")
TRACK_FORMATS = (*AUDIO_FORMATS, "mid", "midi")
TIMELINE_FORMATS = (*TRACK_FORMATS, "csv")


def save_timeline(timeline: Timeline, path: str | Path, *, click: bool = False) -> None:
    if file_format(path, TIMELINE_FORMATS) == "csv":
        write_file(path, timing_csv(timeline.taps()))
    else:
        save_track(track_of(timeline, click=click), path)


def save_track(track: Track, path: str | Path) -> None:
    ending = file_format(path, TRACK_FORMATS)
    with replacing(path) as scratch:
        if ending in AUDIO_FORMATS:
            from tiptap.rhythm.audio import write_audio

            write_audio(track, scratch, ending)
        else:
            from tiptap.rhythm.midi import write_midi

            write_midi(track, scratch)
