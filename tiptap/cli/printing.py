"""What the commands that draw have in common."""

from collections.abc import Sequence

import click

from tiptap.api.pictures import MAX_TITLE, Page, lost_letters
from tiptap.api.sheets import PAPERS, pdf_of, png_of
from tiptap.api.text import mend, write_file
from tiptap.cli import report


def _checked_title(ctx: click.Context, param: click.Parameter, text: str) -> str:
    if len(text) > MAX_TITLE:
        raise click.BadParameter(f"at most {MAX_TITLE} characters.")
    return mend(text)


paper = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
title = click.option(
    "--title", default="", metavar="TEXT", callback=_checked_title, help="A heading of your own."
)


def warn_of_lost_letters(pages: Sequence[Page]) -> None:
    if warning := lost_letters(pages):
        report.tell(f"warning: {warning}")


def save_pdf(pages: Sequence[Page], path: str, name: str) -> None:
    warn_of_lost_letters(pages)
    write_file(path, pdf_of(pages, name))


def save_png(pages: Sequence[Page], path: str) -> None:
    warn_of_lost_letters(pages)
    write_file(path, png_of(pages))
