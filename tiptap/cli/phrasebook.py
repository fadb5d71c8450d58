"""`tiptap phrasebook`."""

import json
import sys

import click

import tiptap
from tiptap.api.phrases import Need, by_scene, notice, phrasebook, scenes
from tiptap.api.text import aligned_text, csv_text, markdown_text, quote
from tiptap.cli import options, report, unused

_HEADER = ("english", "gloss", "taps", "scenes", "understood", "status", "loses", "register")

scene_option = click.option(
    "--scene", type=click.Choice(list(scenes()), case_sensitive=False), help="Only its phrases."
)


@click.command("phrasebook", cls=options.TextCommand)
@click.argument("text", nargs=-1, metavar="[QUERY]")
@scene_option
@options.glossary
@options.table_format
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object per need.")
def command(
    text: tuple[str, ...],
    scene: str | None,
    glossary: "tiptap.Glossary | None",
    form: str,
    as_json: bool,
) -> None:
    """Find what to tap for a common need. The phrases are our convention, not canon.

    \b
    Examples:
      tiptap phrasebook lock
      tiptap phrasebook --scene mine --format markdown > mine.md
    """
    query = " ".join(text)
    needs = phrasebook(query, scene=scene, glossary=glossary)
    if as_json:
        unused.warn("form", unless="you leave out --json")
        for need in needs:
            report.show_json(need.to_dict())
    elif form == "json":
        report.show(json.dumps([need.to_dict() for need in needs], ensure_ascii=False, indent=2))
    elif needs:
        sys.stdout.write(_table(needs, scene) if form == "table" else _exported(needs, form))
    if not needs:
        report.tell(_nothing_found(query, scene, glossary))
        sys.exit(1)


def _nothing_found(query: str, scene: str | None, glossary: "tiptap.Glossary | None") -> str:
    if scene and (elsewhere := by_scene(phrasebook(query, glossary=glossary))):
        names = ", ".join(each.id for each, _ in elsewhere)
        return f"No phrase of the scene {scene} matches {quote(query)}. These have one: {names}."
    return (
        f"No phrase matches {quote(query)}. "
        "Try fewer words, or give the whole message to tiptap translate."
    )


def _table(needs: list[Need], only: str | None) -> str:
    lines = []
    for scene, found in by_scene(needs, only):
        lines.append(f"{scene.id} (with --criminal)" if scene.criminal else scene.id)
        rows = aligned_text([[need.english, need.gloss, need.taps] for need in found])
        for need, row in zip(found, rows.splitlines(), strict=True):
            lines.append(f"  {row}")
            if need.caveat:
                lines.append(f"    {need.caveat}")
        lines.append("")
    return "\n".join([*lines, notice(), ""])


def _exported(needs: list[Need], form: str) -> str:
    entries = [{**need.to_dict(), "scenes": ", ".join(need.scenes)} for need in needs]
    # CSV has no place for the notice that the phrases are not canon, so each row says so in a
    # "basis" column.
    header = (*_HEADER, "basis") if form == "csv" else _HEADER
    rows = [[entry[name] or "" for name in header] for entry in entries]
    if form == "csv":
        return csv_text(header, rows)
    return f"{markdown_text(header, rows)}\n{notice()}\n"
