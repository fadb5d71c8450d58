"""`tiptap practice`."""

import sys
from contextlib import closing

import click

import tiptap
from tiptap.cli import lines, options, pace_options, report, unused
from tiptap.drills.exercises import KINDS, MAX_COUNT
from tiptap.drills.lessons import ROUND
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.store import DEFAULT_PROFILE, Store
from tiptap.translation import dialect_of


@click.command("practice")
@click.option(
    "--profile", default=DEFAULT_PROFILE, show_default=True, help="Whose progress to keep."
)
@click.option("--lesson", type=click.IntRange(min=1), metavar="N", help="Default: your next one.")
@click.option(
    "--kind", "kinds", type=click.Choice(KINDS), multiple=True, help="Only this kind. Repeatable."
)
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=ROUND, show_default=True, metavar="N"
)
@click.option(
    "--bpm", type=pace_options.TEMPO, metavar="N", help="Hold this tempo. Default: it adapts."
)
@pace_options.gap
@click.option("--no-sound", is_flag=True, help="Show rhythms instead of sounding them.")
@click.option(
    "--no-sight", is_flag=True, help="For screen readers: words instead of glyphs and lanes."
)
@click.option("--criminal", is_flag=True, help="Take the lesson on money.")
@options.glossary
@options.seed
def command(
    profile: str,
    lesson: int | None,
    kinds: tuple[str, ...],
    count: int,
    bpm: float | None,
    gap: float,
    no_sound: bool,
    no_sight: bool,
    criminal: bool,
    glossary: "tiptap.Glossary | None",
    seed: int | None,
) -> None:
    """Learn and practise in the terminal, with two keys as your feet.

    \b
    Examples:
      tiptap practice
      tiptap practice --profile Borin --kind listen
      tiptap practice --glossary crew --lesson 13
    """
    from tiptap.cli.tutor import Tutor
    from tiptap.drills.trainer import Round, lesson_for

    if sys.stdin is None:
        raise click.UsageError("There is no input to read answers from.")
    dialect = dialect_of(glossary)
    chosen = find_lesson(lesson, dialect) if lesson else None
    if criminal and chosen and not chosen.criminal:
        unused.warn("criminal", unless="the lesson is the one on money")
    lines.expect_utf8()
    with closing(Store(profile)) as store:
        needed = [*kinds, "money"] if criminal else kinds
        chosen = chosen or lesson_for(store, needed, dialect)
        feet = sys.stdin.isatty()
        practice = Round(
            chosen,
            count=count,
            kinds=kinds,
            seed=seed,
            bpm=bpm,
            gap=gap,
            feet=feet,
            dialect=dialect,
        )
        Tutor(practice, store, sound=not no_sound and _has_speakers(), sight=not no_sight).run()


def _has_speakers() -> bool:
    try:
        from tiptap.rhythm.devices import NoDeviceError, open_speakers
    except ModuleNotFoundError:
        report.tell(
            'note: rhythms will be shown, not sounded; for sound, run pip install ".[sound]"'
        )
        return False
    try:
        open_speakers().close()
    except NoDeviceError:
        report.tell("note: there is no sound device, so rhythms will be shown and not sounded")
        return False
    return True
