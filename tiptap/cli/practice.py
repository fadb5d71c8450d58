"""`tiptap practice`."""

import sys
from contextlib import closing

import click

import tiptap
from tiptap.api.drilling import DEFAULT_PROFILE, KINDS, MAX_COUNT, ROUND
from tiptap.api.translation import dialect_of
from tiptap.cli import keys, lines, options, pace_options, unused
from tiptap.cli.stage import has_speakers


@click.command("practice")
@click.option(
    "--profile", default=DEFAULT_PROFILE, show_default=True, help="Whose progress to keep."
)
@click.option("--lesson", type=click.IntRange(min=1), metavar="N", help="Default: your next one.")
@click.option(
    "--kind", "kinds", type=click.Choice(KINDS), multiple=True, help="Only this kind. Repeatable."
)
@click.option(
    "--review", is_flag=True, help="Review all that is due. The default after the course."
)
@click.option("--test", is_flag=True, help="Take the final test, which measures your tempo.")
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), metavar="N", help=f"Default: {ROUND} in a lesson."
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
@keys.foot_keys
@options.glossary
@options.seed
def command(
    profile: str,
    lesson: int | None,
    kinds: tuple[str, ...],
    review: bool,
    test: bool,
    count: int | None,
    bpm: float | None,
    gap: float,
    no_sound: bool,
    no_sight: bool,
    criminal: bool,
    foot_keys: keys.FootKeys,
    glossary: "tiptap.Glossary | None",
    seed: int | None,
) -> None:
    """Learn and practise in the terminal, with two keys as your feet.

    \b
    Examples:
      tiptap practice
      tiptap practice --profile Borin --kind listen
      tiptap practice --review
      tiptap practice --glossary crew --lesson 13
    """
    from tiptap.api.learning import Mode, Store, lesson_for, start_round
    from tiptap.api.learning import lesson as find_lesson
    from tiptap.cli.tutor import Tutor

    if sys.stdin is None:
        raise click.UsageError("There is no input to read answers from.")
    if review + test + (criminal and not lesson) > 1:
        raise click.UsageError("Choose one of --review, --test and --criminal.")
    mode: Mode | None = "review" if review else "test" if test else None
    dialect = dialect_of(glossary)
    chosen = find_lesson(lesson, dialect) if lesson else None
    if criminal and chosen and not chosen.criminal:
        unused.warn("criminal", unless="the lesson is the one on money")
    if not sys.stdin.isatty():
        unused.warn("foot_keys", unless="you tap on keys")
    lines.expect_utf8()
    with closing(Store(profile)) as store:
        if criminal and not lesson:
            lesson = lesson_for(store, [*kinds, "money"], dialect).number
        practice = start_round(
            store,
            mode,
            lesson=lesson,
            count=count,
            kinds=kinds,
            seed=seed,
            bpm=bpm,
            gap=gap,
            feet=sys.stdin.isatty(),
            dialect=dialect,
        )
        Tutor(
            practice, store, foot_keys, sound=not no_sound and has_speakers(), sight=not no_sight
        ).run()
