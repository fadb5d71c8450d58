"""`tiptap progress`."""

import os
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import click

import tiptap
from tiptap.api.drilling import DEFAULT_PROFILE
from tiptap.api.text import aligned_text, file_format, printable, write_spreadsheet
from tiptap.api.translation import dialect_of
from tiptap.cli import options, report, unused

_BAR, _MOST_BARS, _FULL_BAR_BPM = 30, 14, 120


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
    from tiptap.api.learning import Store, missing_profile, overview, overview_csv

    # A file is always CSV, so asking for that too is no mistake.
    if (as_json and output is None) or (output is not None and form != "csv"):
        unused.warn("form", unless="the table or CSV is printed")
    if missing := missing_profile(profile):
        if output is not None and _has_rows(output):
            raise tiptap.TipTapError(f"{missing}; {output} is left as it was")
        if unused.given("profile"):
            report.tell(f"warning: {printable(missing)}")
    with closing(Store(profile, create=False)) as store:
        summary = overview(store, dialect_of(glossary))
    if output is not None:
        file_format(output, ["csv"])
        write_spreadsheet(output, overview_csv(summary))
    if as_json:
        report.show_json({"profile": profile, **summary})
    elif output is None:
        sys.stdout.write(overview_csv(summary) if form == "csv" else _table(summary))


def _has_rows(path: str) -> bool:
    """Whether a file holds more than the header that an empty profile's export has."""
    return os.path.isfile(path) and len(Path(path).read_bytes().splitlines()) > 1


def _over_time(summary: dict[str, Any]) -> list[str]:
    """Bars of plain characters, with their figures, so that a screen reader loses nothing."""
    days = [(each["day"], each["mastery"], f"{each['mastery']:.0%}") for each in summary["history"]]
    tests = [
        (
            f"{datetime.fromisoformat(test['time']).astimezone():%Y-%m-%d} {skill:7}",
            test[skill] / _FULL_BAR_BPM,
            f"{test[skill]:.0f} bpm" if test[skill] else "not reached",
        )
        for test in summary["tests"]
        for skill in ("follows", "taps")
        if test[skill] is not None
    ]
    lines = []
    for title, rows in (("Mastery of the whole language:", days), ("Final tests:", tests)):
        bars = [
            f"  {label} {figure:>7} {'#' * round(_BAR * min(share, 1))}".rstrip()
            for label, share, figure in rows[-_MOST_BARS:]
        ]
        lines += [title, *bars, ""] if bars else []
    return lines


def _table(summary: dict[str, Any]) -> str:
    if not summary["answers"]:
        return "Nothing has been practised yet. Begin with: tiptap practice\n"
    due = [word["english"] for word in summary["words"] if word["due_now"]]
    rows = [
        [
            word["english"] + ("" if word["canon"] else " *"),
            f"{word['mastery']:.0%}",
            f"{word['seen'] - word['missed']}/{word['seen']}",
            "now"
            if word["due_now"]
            else f"{datetime.fromisoformat(word['due']).astimezone():%d %b %H:%M}",
            word["taps"],
        ]
        for word in summary["words"]
    ]
    passed = ", ".join(map(str, summary["passed"]))
    lines = [
        f"Lessons passed: {summary['lessons_passed']} of {summary['lesson_count']}"
        f"{f' ({passed})' if passed else ''}. "
        f"Answers: {summary['right']} of {summary['answers']} right.",
        f"Due now: {', '.join(due) or 'nothing'}",
        "",
        aligned_text([["word", "mastery", "right", "due", "taps"], *rows]),
    ]
    if not all(word["canon"] for word in summary["words"]):
        lines.append("* not canon\n")
    if others := summary["other_words"]:
        lines.append(f"Words of other glossaries: {others}. Give --glossary to see them.\n")
    lines += _over_time(summary)
    if summary["confusions"]:
        lines.append("Commonest confusions:")
        lines += [
            printable("  {} taken for {}: {}".format(*each["english"], each["times"]))
            for each in summary["confusions"]
        ]
    return "\n".join(lines).rstrip("\n") + "\n"
