"""`tiptap goblin`."""

import sys
from collections.abc import Iterator
from functools import partial
from random import Random

import click

from tiptap.api.playing import GAP_RANGE, Pace, save_track
from tiptap.api.sisters import (
    BPM,
    GAP,
    MIDI_NOTES,
    CheckedWord,
    beatbox_track,
    mouth_voices,
    phonology,
)
from tiptap.cli import options, pace_options, report, sisters
from tiptap.cli.stage import sound_track

_BAR = 8


@click.group("goblin")
def command() -> None:
    """Check, invent or play goblin code, which sounds like beatboxing.

    \b
    Example:
      tiptap goblin check ptshkr
    """


command.add_command(
    sisters.check_command(
        "goblin", "Split words into syllables, or mark the offending letter.", "ptshkr"
    )
)


@command.command()
@sisters.count
@sisters.length
@click.option(
    "--bars", is_flag=True, help=f"Make bars of several words, {_BAR} syllables by default."
)
@options.seed
@options.as_json
def generate(count: int, length: int | None, bars: bool, seed: int | None, as_json: bool) -> None:
    """Make up words or bars, none twice.

    \b
    Example:
      tiptap goblin generate --bars --count 4
    """
    goblin, random = phonology("goblin"), Random(seed)
    make = (
        partial(goblin.bar, random, length or _BAR)
        if bars
        else partial(goblin.word, random, length)
    )
    sisters.generate("goblin", make, count, as_json=as_json)


@command.command(cls=options.TextCommand)
@options.text
@options.output("Write .wav, .flac, .ogg, .mp3 or .mid.")
@click.option(
    "--bpm",
    type=pace_options.TEMPO,
    default=BPM,
    show_default=True,
    metavar="N",
    help="Beats a minute; a syllable is half a beat.",
)
@click.option(
    "--gap",
    type=pace_options.Between(*GAP_RANGE),
    default=GAP,
    show_default=True,
    metavar="N",
    help="Beats between words.",
)
@options.as_json
@options.input_file
def play(
    text: tuple[str, ...],
    output: str | None,
    bpm: float,
    gap: float,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Sound words as beatboxing.

    \b
    Example:
      tiptap goblin generate --bars --count 4 | tiptap goblin play -o verse.wav
    """
    voices, faulty = mouth_voices(), []
    reporter = report.Reporter(as_json=as_json, strict=False)

    def good_lines() -> Iterator[list[CheckedWord]]:
        for words, notes in sisters.checked_lines("goblin", text, input_file, reporter):
            faulty.append(bool(notes))
            yield words

    track = beatbox_track(good_lines(), Pace(bpm, gap))
    if not faulty:
        raise click.UsageError("There are no words in the input.")
    if track.cues and output is not None:
        save_track(track, output, voices, MIDI_NOTES)
    elif track.cues:
        sound_track(track, voices)
    sys.exit(int(any(faulty)))
