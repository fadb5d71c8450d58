"""`tiptap sheet`."""

import sys
from typing import Any

import click

from tiptap.cli import options, printing
from tiptap.cli.message import message_options, read_messages
from tiptap.formats.files import file_format
from tiptap.typeset.cards import flash_cards
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.handouts import handout

_WHOLE_LANGUAGE = {
    "cheat": (cheat_sheet, "Tip Tap cheat sheet"),
    "cards": (flash_cards, "Tip Tap flash cards"),
}


@click.command("sheet", cls=options.TextCommand)
@click.argument("kind", type=click.Choice([*_WHOLE_LANGUAGE, "handout"]))
@options.output("The .pdf to write.", required=True)
@printing.paper
@printing.title
@click.option("--lanes", is_flag=True, help="In a handout, add a lane for each foot.")
@message_options
def command(kind: str, output: str, paper: str, title: str, lanes: bool, **message: Any) -> None:
    """Print a cheat sheet, flash cards, or a handout of your messages with its key.

    \b
    Examples:
      tiptap sheet cheat --paper letter -o cheat.pdf
      tiptap sheet handout -i messages.txt -o handout.pdf
    """
    file_format(output, ["pdf"])
    if kind in _WHOLE_LANGUAGE:
        if message["text"] or message["input_file"] or title or lanes:
            raise click.UsageError("Only a handout takes messages, --title or --lanes.")
        make, name = _WHOLE_LANGUAGE[kind]
        printing.save_pdf(make(paper), output, name)
        return
    good, failed = read_messages(**message)
    printing.save_pdf(handout(good, paper, title, lanes=lanes), output, "Tip Tap handout")
    sys.exit(1 if failed else 0)
