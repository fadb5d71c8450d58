"""`tiptap site`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tiptap.cli import options, report

if TYPE_CHECKING:
    from tiptap import Glossary


@click.command("site")
@click.option(
    "-o", "--output", type=options.PATH, metavar="DIR", required=True, help="The folder to write."
)
@options.glossary
@click.option(
    "--runtime",
    type=options.PATH,
    metavar="DIR",
    help="Pyodide's unpacked package, in place of npm.",
)
def command(output: str, glossary: "Glossary | None", runtime: str | None) -> None:
    """Write the web page as static files, for any file host.

    \b
    Examples:
      tiptap site -o site
      tiptap site -o site --glossary campaign.toml
    """
    from tiptap.web.site.build import build_site

    built = build_site(Path(output), glossary, None if runtime is None else Path(runtime))
    report.tell(f"Wrote {built.files} files ({built.size / 1e6:.0f} MB) to {output}.")
    if not built.precompiled:
        report.tell("Without Node.js its Python is not compiled ahead, so the page starts slower.")
    report.tell(f"Put them on any web host, or try them with: python3 -m http.server -d {output}")
