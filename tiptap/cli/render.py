"""`tiptap render`."""

import sys
from typing import Any

import click

from tiptap.api.pictures import (
    PALETTES,
    PICTURE_FORMATS,
    STYLES,
    WIDTH,
    WIDTH_RANGE,
    drawn,
)
from tiptap.api.playing import Pace
from tiptap.api.text import file_format, write_file
from tiptap.api.video import VIDEO_FORMATS
from tiptap.cli import options, pace_options, printing, report, unused
from tiptap.cli.message import message_options, read_messages
from tiptap.web.handout import HANDOUT_PACE, handout_html


@click.command("render", cls=options.TextCommand)
@options.output("Write .svg, .png, .pdf, .mp4, .gif or .html.", required=True)
@click.option("--style", type=click.Choice(STYLES), default="glyphs", show_default=True)
@click.option("--background", type=click.Choice(list(PALETTES)), default="light", show_default=True)
@click.option(
    "--width",
    type=click.IntRange(*WIDTH_RANGE),
    default=WIDTH,
    show_default=True,
    metavar="PX",
    help="Wrap at this width, which is also a video's.",
)
@click.option("--meaning", is_flag=True, help="Include what it means.")
@click.option("--dictionary", is_flag=True, help="In a page, include the dictionary.")
@printing.title
@pace_options.bpm
@pace_options.gap
@pace_options.count_in(f"{HANDOUT_PACE.count_in} in a page, none in a video")
@message_options
def command(
    output: str,
    style: str,
    background: str,
    width: int,
    meaning: bool,
    dictionary: bool,
    title: str,
    bpm: float,
    gap: float,
    count_in: int | None,
    **message: Any,
) -> None:
    """Draw a message as a picture, a video, or a page that plays it.

    \b
    Examples:
      tiptap render "Two guards are behind me" -o warning.png
      tiptap render "take the gold" --style score --background dark -o score.svg
      tiptap render "Two guards are behind me" --bpm 90 -o warning.mp4
    """
    ending = file_format(output, (*PICTURE_FORMATS, *VIDEO_FORMATS, "html"))
    if ending == "html":
        unused.warn("style", "background", "width", unless="you write a picture or a video")
    else:
        unused.warn("dictionary", unless="you write .html")
    if ending in PICTURE_FORMATS:
        unused.warn("bpm", "gap", "count_in", unless="you write .mp4, .gif or .html")
    good, failed, numbers = read_messages(**message)
    if count_in is None:
        count_in = HANDOUT_PACE.count_in if ending == "html" else 0
    pace = Pace(bpm, gap, count_in)
    if ending == "html":
        page = handout_html(
            good, title, meaning=meaning, pace=pace, numbers=numbers, dictionary=dictionary
        )
        write_file(output, page)
    else:
        content, warning = drawn(
            good, ending, pace, style, background, width, title, meaning=meaning
        )
        if warning:
            report.tell(f"warning: {warning}")
        write_file(output, content)
    sys.exit(1 if failed else 0)
