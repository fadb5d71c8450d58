"""`tiptap lexicon`."""

import json
import sys
from typing import Any

import click

import tiptap
from tiptap.api.dictionary import entry, lookup_in, name_entry, names_like
from tiptap.api.language import spell
from tiptap.api.text import aligned_text, csv_text, markdown_text, printable, quote
from tiptap.api.translation import dialect_of
from tiptap.cli import lines, options, report, unused

_HEADER = ("id", "class", "senses", "remark", "ascii", "taps")


@click.command("lexicon", cls=options.TextCommand)
@click.argument("text", nargs=-1, metavar="[QUERY]")
@options.glossary
@options.table_format
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per morpheme.")
@options.input_file
def command(
    text: tuple[str, ...],
    glossary: "tiptap.Glossary | None",
    form: str,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Look a word up by English, id or taps, or list them all.

    \b
    Examples:
      tiptap lexicon pickaxe
      tiptap lexicon --glossary crew
      tiptap lexicon --format csv > words.csv
    """
    given = "".join(text).strip() or input_file
    queries = [line for _, line in lines.numbered_lines(text, input_file)] if given else [""]
    dialect = dialect_of(glossary)
    found = {query: (lookup_in(dialect, query), names_like(dialect, query)) for query in queries}
    morphemes = dict.fromkeys(morpheme for each, _ in found.values() for morpheme in each)
    names = dict.fromkeys(name for _, each in found.values() for name in each)
    entries = [*map(entry, morphemes), *(name_entry(name, dialect) for name in names)]
    if as_json:
        unused.warn("form", unless="you leave out --json")
        for each in entries:
            report.show_json(each)
    elif form == "json":
        report.show(json.dumps(entries, ensure_ascii=False, indent=2))
    elif entries:
        sys.stdout.write(_table(entries, form, marked=glossary is not None))
    unknown = [query for query, each in found.items() if not any(each)]
    for query in unknown:
        report.tell(f"No word of Tip Tap covers {quote(query)}.")
    sys.exit(1 if unknown else 0)


def _table(entries: list[dict[str, Any]], form: str, *, marked: bool) -> str:
    """The entries as a table in this format. If `marked`, a column tells which are canon."""
    cells = [_cells(each) for each in entries]
    basis = ("basis",) if marked else ()
    if form != "table":
        header = (*_HEADER, *basis)
        write = csv_text if form == "csv" else markdown_text
        return write(header, [[row[name] for name in header] for row in cells])
    # Remarks would push the glyphs off a narrow screen, so a short list has them underneath.
    header = ("id", "class", *basis, "senses", "ascii", "taps")
    table = aligned_text([header, *([row[name] for name in header] for row in cells)])
    remarks = [f"{row['id']}: {row['remark']}\n" for row in cells if row["remark"]]
    return table + ("\n" + "".join(remarks) if remarks and len(cells) <= 5 else "")


def _cells(found: dict[str, Any]) -> dict[str, str]:
    is_name = found["class"] == "name"
    in_ascii = [found["ascii"]] if is_name else [spell(each, "ascii") for each in found["forms"]]
    return {
        "id": printable(found["id"]),
        "class": found["class"],
        "basis": "canon" if found["canon"] else "not canon",
        "senses": printable(", ".join(found["senses"])),
        "remark": printable(found["remark"]),
        "ascii": " or ".join(in_ascii),
        "taps": " or ".join(found["forms"]),
    }
