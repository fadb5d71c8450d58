"""What the commands that draw have in common."""

from collections.abc import Sequence

import click

from tiptap.cli import report
from tiptap.formats.decoding import mend
from tiptap.formats.files import write_file
from tiptap.language.text import quote
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.drawing import Page
from tiptap.typeset.lettering import undrawable

_MAX_TITLE = 200


def _checked_title(ctx: click.Context, param: click.Parameter, text: str) -> str:
    if len(text) > _MAX_TITLE:
        raise click.BadParameter(f"at most {_MAX_TITLE} characters.")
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
    if lost := undrawable("".join(page.all_text for page in pages)):
        report.tell(f"warning: the font has no letters for {quote(''.join(lost))}")


def save_pdf(pages: Sequence[Page], path: str, name: str) -> None:
    from tiptap.typeset.pdf import pdf_bytes

    warn_of_lost_letters(pages)
    write_file(path, pdf_bytes(pages, name))
