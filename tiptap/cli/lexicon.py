"""`tiptap lexicon`."""

import json
import sys

import click

import tiptap
from tiptap.cli import lines, options, report
from tiptap.dictionary import entry
from tiptap.formats import tables
from tiptap.language.notation import spell
from tiptap.language.text import quote

_HEADER = ("id", "class", "senses", "remark", "ascii", "taps")


@click.command("lexicon", cls=options.TextCommand)
@click.argument("text", nargs=-1, metavar="[QUERY]")
@options.table_format
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per morpheme.")
@options.input_file
def command(text: tuple[str, ...], form: str, as_json: bool, input_file: str | None) -> None:
    """Look a word up by English, id or taps, or list all 45.

    \b
    Examples:
      tiptap lexicon pickaxe
      tiptap lexicon --format csv > words.csv
    """
    given = "".join(text).strip() or input_file
    queries = [line for _, line in lines.numbered_lines(text, input_file)] if given else [""]
    found = {query: tiptap.lookup(query) for query in queries}
    morphemes = list(dict.fromkeys(morpheme for each in found.values() for morpheme in each))
    entries = [entry(morpheme) for morpheme in morphemes]
    if as_json:
        for each in entries:
            report.show_json(each)
    elif form == "json":
        report.show(json.dumps(entries, ensure_ascii=False, indent=2))
    elif morphemes:
        sys.stdout.write(_table(morphemes, form))
    unknown = [query for query, each in found.items() if not each]
    for query in unknown:
        report.tell(f"No word of Tip Tap covers {quote(query)}.")
    sys.exit(1 if unknown else 0)


def _table(morphemes: list[tiptap.Morpheme], form: str) -> str:
    rows = [
        [
            m.id,
            m.word_class,
            ", ".join(m.senses),
            m.remark,
            " or ".join(spell(each, "ascii") for each in m.forms),
            " or ".join(m.forms),
        ]
        for m in morphemes
    ]
    if form == "csv":
        return tables.csv_text(_HEADER, rows)
    if form == "markdown":
        return tables.markdown_text(_HEADER, rows)
    # Remarks would push the glyphs off a narrow screen, so a short list has them underneath.
    table = tables.aligned_text([[*row[:3], *row[4:]] for row in [list(_HEADER), *rows]])
    remarks = [f"{m.id}: {m.remark}\n" for m in morphemes if m.remark and len(morphemes) <= 5]
    return table + ("\n" + "".join(remarks) if remarks else "")
