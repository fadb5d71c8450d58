"""`tiptap coin`."""

import click

from tiptap.api.language import CLASSES, spell
from tiptap.api.text import aligned_text, printable
from tiptap.cli import options, report


@click.command("coin", cls=options.TextCommand)
@click.argument("text", nargs=-1, required=True, metavar="WORD")
@click.option(
    "--class", "word_class", type=click.Choice(CLASSES, case_sensitive=False), required=True
)
@click.option("--taps", metavar="TAPS", help="Your own choice of taps, to be checked.")
@click.option("--sense", "senses", multiple=True, metavar="WORD", help="Other English for it.")
@options.glossary_paths
@options.as_json
def command(
    text: tuple[str, ...],
    word_class: str,
    taps: str | None,
    senses: tuple[str, ...],
    glossary: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find free taps for a new word, and add it to your glossary.

    With several glossaries, it avoids the words of them all, and writes to the last.

    \b
    Examples:
      tiptap coin ladder --class item --glossary campaign.toml
      tiptap coin climb --class action --glossary crew --glossary campaign.toml
    """
    # Listing the commands loads this one, and should not wait for the English vocabulary.
    from tiptap.api.campaign import coin_into

    coinage, path = coin_into(glossary, " ".join(text), word_class, taps=taps, senses=senses)
    if as_json:
        report.show_json({**coinage.to_dict(), "file": str(path)})
        return
    word = coinage.word
    report.show(f"{word.id}  {spell(word.taps, 'ascii')}  {word.taps}")
    report.tell(f"Added to {printable(str(path))}; it is not canon. The nearest words are:")
    rows = [[f"  {each.id}", f"by {each.slip}", each.taps] for each in coinage.nearest]
    report.tell(aligned_text(rows).rstrip("\n"))
    for warning in coinage.warnings:
        report.tell(f"warning: {warning}")
