"""`tiptap play`."""

import sys
from pathlib import Path
from typing import Any

import click

from tiptap import TipTapError
from tiptap.api.playing import MAX_REPEAT, TIMELINE_FORMATS, Pace, save_timeline, timeline_for
from tiptap.api.text import file_format
from tiptap.cli import options, pace_options, report, unused
from tiptap.cli.message import Messages, message_options, read_messages
from tiptap.cli.stage import perform

_LIVE_COUNT_IN = 2


@click.command("play", cls=options.TextCommand)
@options.output("Write .wav, .flac, .ogg, .mp3, .mid or .csv.")
@click.option(
    "--each", is_flag=True, is_eager=True, help="Write a file per message, numbered by its line."
)
@pace_options.bpm
@pace_options.gap
@pace_options.count_in(f"{_LIVE_COUNT_IN}, or none in a file")
@click.option("--click", "clicking", is_flag=True, help="Click on every beat.")
@click.option(
    "--repeat", type=click.IntRange(1, MAX_REPEAT), default=1, metavar="N", help="Play it N times."
)
@click.option("--no-sound", is_flag=True, help="Only show the feet.")
@message_options
def command(
    output: str | None,
    each: bool,
    bpm: float,
    gap: float,
    count_in: int | None,
    clicking: bool,
    repeat: int,
    no_sound: bool,
    **message: Any,
) -> None:
    """Sound a message, given in English or any notation, or write it to a file.

    \b
    Examples:
      tiptap play "Two guards are behind me"
      tiptap play --bpm 90 --gap 2 -o warning.wav "B-L R-BB"
      tiptap play --each -i messages.txt -o clue.mp3
    """
    if output is not None:
        unused.warn("no_sound", unless="you leave out -o")
        if file_format(output, TIMELINE_FORMATS) == "csv":
            unused.warn("clicking", unless="you write audio or .mid")
    elif each:
        raise click.UsageError("--each writes files, so it needs a name, as in -o clue.mp3.")
    messages = read_messages(**message)
    if count_in is None:
        count_in = 0 if output else _LIVE_COUNT_IN
    pace, failed = Pace(bpm, gap, count_in), messages.failed
    if output is None:
        timeline = timeline_for(messages.good, pace, repeat)
        perform(timeline, sound=not no_sound, draw=not message["as_json"], click=clicking)
    elif each:
        failed |= not _save_each(messages, Path(output), pace, repeat, clicking)
    else:
        save_timeline(timeline_for(messages.good, pace, repeat), output, click=clicking)
    sys.exit(1 if failed else 0)


def _save_each(messages: Messages, path: Path, pace: Pace, repeat: int, clicking: bool) -> bool:
    """Save a file for each message, skipping any that is too long. True if all were saved."""
    all_saved = True
    for number, message in zip(messages.numbers, messages.good, strict=True):
        try:
            timeline = timeline_for([message], pace, repeat)
        except TipTapError as error:
            report.tell(f"{number}:1: error: {error}")
            all_saved = False
        else:
            save_timeline(timeline, path.with_stem(f"{path.stem}-{number}"), click=clicking)
    return all_saved
