"""`tiptap font`."""

import sys
from pathlib import Path

import click

from tiptap.api.fonts import built_fonts, install_fonts, missing_glyphs
from tiptap.api.language import spell
from tiptap.api.text import aligned_text, printable, write_file
from tiptap.cli import options, report


@click.group("font")
def command() -> None:
    """Install or build our fonts, or check another one.

    \b
    Example:
      tiptap font install
    """


@command.command()
@click.option(
    "-o",
    "--output",
    type=options.FilePath(file_okay=False),
    metavar="DIR",
    required=True,
    help="The folder to write to.",
)
def build(output: str) -> None:
    """Draw TipTap and TipTap Type, as TTF and WOFF2.

    \b
    Example:
      tiptap font build -o fonts
    """
    files = built_fonts()
    Path(output).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_file(Path(output) / name, content)
        report.show(printable(str(Path(output) / name)))


@command.command()
def install() -> None:
    """Install both fonts for this user.

    \b
    Example:
      tiptap font install
    """
    for path in install_fonts():
        report.show(str(path))
    report.tell("Restart your terminal or word processor to use them.")


@command.command()
@click.argument("file", type=options.PATH)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def check(file: str, as_json: bool) -> None:
    """Say which tap glyphs a font file lacks. Exits 1 if it lacks any.

    \b
    Example:
      tiptap font check DejaVuSans.ttf
    """
    beats, monograms = missing_glyphs(file)
    if as_json:
        report.show_json({"file": file, "missing": beats + monograms})
    elif beats or monograms:
        rows = [
            [f"U+{ord(g):04X}", spell(g, "ascii") if g in beats else "monogram", g]
            for g in beats + monograms
        ]
        sys.stdout.write(f"{printable(file)} lacks {len(rows)} glyphs:\n{aligned_text(rows)}")
    else:
        report.show(f"{printable(file)} has every glyph of Tip Tap.")
    sys.exit(1 if beats or monograms else 0)
