"""`tiptap progress`."""

import sys
from contextlib import closing
from datetime import datetime
from typing import Any

import click

import tiptap
from tiptap.cli import options, report, unused
from tiptap.drills.store import DEFAULT_PROFILE, Store
from tiptap.formats.files import file_format, write_file
from tiptap.formats.tables import aligned_text
from tiptap.language.text import printable
from tiptap.translation import dialect_of


@click.command("progress")
@click.option(
    "--profile", default=DEFAULT_PROFILE, show_default=True, help="Whose progress to show."
)
@click.option(
    "--format", "form", type=click.Choice(["table", "csv"]), default="table", show_default=True
)
@options.output("Export to a .csv file.")
@options.glossary
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    profile: str, form: str, output: str | None, glossary: "tiptap.Glossary | None", as_json: bool
) -> None:
    """Show mastery, what is due, and the commonest confusions.

    \b
    Examples:
      tiptap progress
      tiptap progress --profile Borin -o borin.csv
    """
    from tiptap.drills.overview import overview, overview_csv

    # A file is always CSV, so asking for that too is no mistake.
    if (as_json and output is None) or (output is not None and form != "csv"):
        unused.warn("form", unless="the table or CSV is printed")
    with closing(Store(profile, create=False)) as store:
        summary = overview(store, dialect_of(glossary))
    if output is not None:
        file_format(output, ["csv"])
        write_file(output, overview_csv(summary))
    if as_json:
        report.show_json({"profile": profile, **summary})
    elif output is None:
        sys.stdout.write(overview_csv(summary) if form == "csv" else _table(summary))


def _table(summary: dict[str, Any]) -> str:
    if not summary["answers"]:
        return "Nothing has been practised yet. Begin with: tiptap practice\n"
    due = [word["word"] for word in summary["words"] if word["due_now"]]
    rows = [
        [
            word["word"] + ("" if word["canon"] else " *"),
            f"{word['mastery']:.0%}",
            f"{word['seen'] - word['missed']}/{word['seen']}",
            "now"
            if word["due_now"]
            else f"{datetime.fromisoformat(word['due']).astimezone():%d %b %H:%M}",
            word["taps"],
        ]
        for word in summary["words"]
    ]
    lines = [
        f"Lessons passed: {summary['lessons_passed']} of {summary['lesson_count']}. "
        f"Answers: {summary['right']} of {summary['answers']} right.",
        f"Due now: {', '.join(due) or 'nothing'}",
        "",
        aligned_text([["word", "mastery", "right", "due", "taps"], *rows]),
    ]
    if not all(word["canon"] for word in summary["words"]):
        lines.append("* not canon\n")
    if others := summary["other_words"]:
        lines.append(f"Words of other glossaries: {others}. Give --glossary to see them.\n")
    if summary["confusions"]:
        lines.append("Commonest confusions:")
        lines += [
            printable("  {word} taken for {mistaken_for}: {times}".format(**each))
            for each in summary["confusions"]
        ]
    return "\n".join(lines).rstrip("\n") + "\n"
