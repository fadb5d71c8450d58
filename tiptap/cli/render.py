"""`tiptap render`."""

import sys
from typing import Any

import click

from tiptap.cli import options, printing, unused
from tiptap.cli.message import message_options, read_messages
from tiptap.formats.files import file_format, write_file
from tiptap.messages import word_ids
from tiptap.rhythm.timeline import timeline_of
from tiptap.typeset.drawing import PALETTES
from tiptap.typeset.pictures import (
    PICTURE_FORMATS,
    WIDTH,
    WIDTH_RANGE,
    caption_of,
    picture,
    picture_bytes,
)
from tiptap.typeset.staves import STYLES


@click.command("render", cls=options.TextCommand)
@options.output("Write .svg, .png, .pdf or .html.", required=True)
@click.option("--style", type=click.Choice(STYLES), default="glyphs", show_default=True)
@click.option("--background", type=click.Choice(list(PALETTES)), default="light", show_default=True)
@click.option(
    "--width",
    type=click.IntRange(*WIDTH_RANGE),
    default=WIDTH,
    show_default=True,
    metavar="PX",
    help="Wrap at this width.",
)
@click.option("--meaning", is_flag=True, help="Include what it means.")
@printing.title
@message_options
def command(
    output: str, style: str, background: str, width: int, meaning: bool, title: str, **message: Any
) -> None:
    """Draw a message as a picture that needs no installed font, or as a page that plays it.

    \b
    Examples:
      tiptap render "Two guards are behind me" -o warning.png
      tiptap render "take the gold" --style score --background dark -o score.svg
    """
    ending = file_format(output, (*PICTURE_FORMATS, "html"))
    if ending == "html":
        unused.warn("style", "background", "width", unless="you write .svg, .png or .pdf")
    good, failed = read_messages(**message)
    if ending == "html":
        from tiptap.web.handout import handout_html

        write_file(output, handout_html(good, title, meaning=meaning))
    else:
        timelines = (timeline_of(word_ids(result), dialect=result.dialect) for result in good)
        captions = [caption_of(result, style, meaning=meaning) for result in good]
        page = picture(timelines, style, background, width, title, captions)
        printing.warn_of_lost_letters([page])
        write_file(output, picture_bytes(page, ending))
    sys.exit(1 if failed else 0)
