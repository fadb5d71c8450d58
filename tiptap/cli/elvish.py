"""`tiptap elvish`."""

from random import Random

import click

from tiptap.api.sisters import phonology
from tiptap.cli import options, sisters


@click.group("elvish")
def command() -> None:
    """Check or invent words in the sounds of the elves.

    \b
    Example:
      tiptap elvish check Avurai
    """


command.add_command(
    sisters.check_command(
        "elvish", "Give the pronunciation in IPA, or name a forbidden sound.", "Avurai"
    )
)


@command.command()
@sisters.count
@sisters.length
@options.seed
@options.as_json
def generate(count: int, length: int | None, seed: int | None, as_json: bool) -> None:
    """Make up flowing names, none twice.

    \b
    Example:
      tiptap elvish generate --count 5 --seed 1
    """
    random = Random(seed)
    sisters.generate(
        "elvish",
        lambda: phonology("elvish").word(random, length).capitalize(),
        count,
        as_json=as_json,
    )
