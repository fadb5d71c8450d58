"""`tiptap play`."""

import sys
from typing import Any

import click

from tiptap.cli import options, pace_options
from tiptap.cli.message import message_options, read_messages
from tiptap.cli.stage import perform
from tiptap.messages import word_ids
from tiptap.rhythm.export import save_timeline
from tiptap.rhythm.timeline import MAX_COUNT_IN, MAX_REPEAT, Pace, timeline_of

_LIVE_COUNT_IN = 2


@click.command("play", cls=options.TextCommand)
@options.output("Write .wav, .flac, .ogg, .mid or .csv.")
@pace_options.bpm
@pace_options.gap
@click.option(
    "--count-in",
    type=click.IntRange(0, MAX_COUNT_IN),
    metavar="N",
    help=f"Clicks before the message. Default: {_LIVE_COUNT_IN}, or none in a file.",
)
@click.option("--click", "clicking", is_flag=True, help="Click on every beat.")
@click.option(
    "--repeat", type=click.IntRange(1, MAX_REPEAT), default=1, metavar="N", help="Play it N times."
)
@click.option("--no-sound", is_flag=True, help="Only show the feet.")
@message_options
def command(
    output: str | None,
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
    """
    good, failed = read_messages(**message)
    if count_in is None:
        count_in = 0 if output else _LIVE_COUNT_IN
    sentences = [ids for result in good for ids in word_ids(result)]
    timeline = timeline_of(
        (ids for _ in range(repeat) for ids in sentences), Pace(bpm, gap, count_in), good[0].dialect
    )
    if output is None:
        perform(timeline, sound=not no_sound, draw=not message["as_json"], click=clicking)
    else:
        save_timeline(timeline, output, click=clicking)
    sys.exit(1 if failed else 0)
