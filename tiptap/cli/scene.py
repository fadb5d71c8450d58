"""`tiptap scene`."""

import os
import sys
from typing import TYPE_CHECKING

import click

import tiptap
from tiptap.api.text import aligned_text, mend, printable, write_file
from tiptap.api.translation import dialect_of
from tiptap.cli import keys, lines, options, pace_options, report, unused
from tiptap.cli.stage import has_speakers

if TYPE_CHECKING:
    from tiptap.api.scenes import Scene

_FOR_PLAYING = ("bpm", "no_sound", "no_sight", "foot_keys")


@click.command("scene")
@click.argument("name", type=options.PATH, required=False, metavar="[NAME | FILE]")
@click.option(
    "-o", "--copy", type=options.PATH, metavar="FILE", help="Write the scene to a new FILE to edit."
)
@click.option("--check", is_flag=True, help="Find faults, and show what each message says.")
@pace_options.bpm
@click.option("--no-sound", is_flag=True, help="Show rhythms instead of sounding them.")
@click.option(
    "--no-sight", is_flag=True, help="For screen readers: words instead of glyphs and lanes."
)
@keys.foot_keys
@options.glossary
def command(
    name: str | None,
    copy: str | None,
    check: bool,
    bpm: float,
    no_sound: bool,
    no_sight: bool,
    foot_keys: keys.FootKeys,
    glossary: "tiptap.Glossary | None",
) -> None:
    """Play a short story: hear a message, and tap your answer. With no NAME, list the stories.

    \b
    Examples:
      tiptap scene heist
      tiptap scene heist --copy vault.toml
      tiptap scene vault.toml --check
    """
    from tiptap.api.scenes import read_scene, scene_bytes, shipped_scenes

    if name is None:
        if copy is not None or check:
            raise click.UsageError("Name a scene or a file, as in: tiptap scene heist --check")
        unused.warn(*_FOR_PLAYING, "glossary", unless="a scene is named")
        rows = [[each.name, each.about] for each in shipped_scenes()]
        report.show(aligned_text([["scene", "story"], *rows]).rstrip("\n"))
        report.tell("Play one with: tiptap scene NAME")
        return
    data = scene_bytes(name)
    scene = read_scene(data, mend(name), dialect_of(glossary))
    if check:
        _show_check(scene)
    if copy is not None:
        if os.path.lexists(copy):
            raise tiptap.TipTapError(f"{copy}: this exists already; choose another name")
        write_file(copy, data)
        report.tell(f"Wrote {printable(mend(copy))}. Edit it, and play it by that name.")
    if check or copy is not None:
        unused.warn(*_FOR_PLAYING, unless="the scene is played")
        return
    if sys.stdin is None:
        raise click.UsageError("There is no input to read answers from.")
    from tiptap.cli.storyteller import Storyteller

    lines.expect_utf8()
    if not sys.stdin.isatty():
        unused.warn("foot_keys", unless="you tap on keys")
    if any(key.isdigit() for key in foot_keys):
        raise click.UsageError("In a scene a number picks an answer, so it cannot be a foot.")
    sound = not no_sound and has_speakers()
    Storyteller(scene, bpm, foot_keys, sound=sound, sight=not no_sight).run()


def _show_check(scene: "Scene") -> None:
    for message in scene.messages:
        report.show(printable(f"line {message.line}: {message.meaning}"))
        for note in message.translation.notes:
            report.show(f"    note: {report.worded(note)}")
    endings = sum(bool(step.ending) for step in scene.steps.values())
    counts = f"Steps: {len(scene.steps)}. Endings: {endings}."
    report.show(printable(f"{scene.title}: no faults. {counts}"))
