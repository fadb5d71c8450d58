"""`tiptap drill`."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import tee

import click

import tiptap
from tiptap.api.drilling import (
    DRILL_FORMATS,
    KINDS,
    MAX_COUNT,
    WORD_CLASSES,
    exercises_from,
    save_drill,
    sheet_text,
    skipped_entries,
    stock_of,
)
from tiptap.api.playing import TRACK_FORMATS, Pace
from tiptap.api.sheets import worksheet
from tiptap.api.text import file_format, printable, quote
from tiptap.api.translation import dialect_of
from tiptap.cli import lines, offers, options, pace_options, printing, report, unused
from tiptap.cli.bars import progress_bar

_MOST_TOLD = 5
# These notes tell only which word of Tip Tap stands for an English one.
_MERE_WORDING = ("narrower-noun", "near-word")


@click.command("drill")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice(KINDS),
    multiple=True,
    help="Repeatable. Default: read and write.",
)
@click.option(
    "--lesson",
    type=click.IntRange(min=1),
    metavar="N",
    help="Drill this lesson's words.",
)
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=10, show_default=True, metavar="N"
)
@click.option(
    "--class",
    "word_classes",
    type=click.Choice(WORD_CLASSES),
    multiple=True,
    help="Drill this class of word.",
)
@click.option("--words", "text", multiple=True, metavar="TEXT", help="Your own words, or messages.")
@click.option(
    "-i",
    "--input",
    "input_file",
    type=options.PATH,
    metavar="FILE",
    help="Your own word list or text.",
)
@options.output("Write .pdf, .md, .txt, .csv, .apkg, .mid or audio.")
@printing.paper
@pace_options.bpm
@pace_options.gap
@options.glossary
@options.criminal
@options.seed
@options.as_json
def command(
    kinds: tuple[str, ...],
    lesson: int | None,
    count: int,
    word_classes: tuple[str, ...],
    text: tuple[str, ...],
    input_file: str | None,
    output: str | None,
    paper: str,
    bpm: float,
    gap: float,
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    seed: int | None,
    as_json: bool,
) -> None:
    """Generate exercises, with the answers apart.

    \b
    Examples:
      tiptap drill --lesson 3
      tiptap drill --kind listen --count 30 -o ear.ogg
      tiptap drill --words "guard, gold, take, left" -o deck.apkg
      tiptap drill --glossary crew --class signal
    """
    ending = None if output is None else file_format(output, ("pdf", *DRILL_FORMATS))
    if ending != "pdf":
        unused.warn("paper", unless="you write a .pdf")
    if ending not in ("apkg", *TRACK_FORMATS):
        unused.warn("bpm", "gap", unless="you write audio, .mid or .apkg")
    if kinds and set(kinds) <= {"numbers", "money", *(() if glossary else ["rhythm"])}:
        unused.warn("word_classes", unless="you ask for a kind of exercise that has words in it")
    own_lines = _own_lines(text, input_file)
    stock = stock_of(
        lesson,
        word_classes,
        own_lines,
        dialect=dialect_of(glossary, criminal=criminal),
        on_loss=_teller(),
    )
    if skipped := skipped_entries(stock):
        report.tell(f"note: {skipped}")
    has_sums = any(stock.dialect.classes[word] in ("number", "money") for word in stock.words)
    plain_kinds = kinds and set(kinds) <= {"rhythm", "numbers", "pairs"}
    if not (text or input_file) and (plain_kinds or not has_sums):
        unused.warn("criminal", unless="the exercises can have money in them")
    # Exercises are made only as the file takes them, so a file that would be too long is refused
    # before all are made.
    series, made = tee(exercises_from(stock, kinds, count, seed))
    if output is not None and ending == "pdf":
        printing.save_pdf(worksheet(series, paper), output, "Tip Tap worksheet")
    elif output is not None:
        with progress_bar("Making the sounds", after=0) as progress:
            save_drill(series, output, Pace(bpm, gap), progress)
    exercises = list(made)
    if as_json:
        for exercise in exercises:
            report.show_json(exercise.to_dict())
    elif ending is None or ending in TRACK_FORMATS:
        # A sound file cannot hold its own answer key, so the key is printed.
        sys.stdout.write(sheet_text(exercises))


def _teller() -> Callable[[tiptap.Translation], None]:
    """A function that prints what messages lose, or their offers, for the first few of each."""
    told = Counter[bool]()

    def tell(result: tiptap.Translation) -> None:
        loses = result.valid and any(note.code not in _MERE_WORDING for note in result.notes)
        if not (loses or result.offers):
            return
        told[loses] += 1
        if told[loses] == _MOST_TOLD + 1:
            fate = "lose something" if loses else "cannot be drilled whole"
            report.tell(f"note: more messages {fate}; tiptap translate tells of each")
        if told[loses] > _MOST_TOLD:
            return
        if loses:
            english = printable(result.english or "")
            report.tell(f"note: {quote(result.input)} is tapped as: {english}")
            report.tell_notes([note for note in result.notes if note.setting], result.input)
        else:
            report.tell(f"note: {quote(result.input)} cannot be drilled as a whole message")
            offers.tell_offers_with_use(result)

    return tell


def _own_lines(text: tuple[str, ...], input_file: str | None) -> Iterator[str]:
    if not text and input_file is None:
        return
    empty = True
    for _, line in lines.numbered_lines(["\n".join(text)] if text else [], input_file):
        empty = False
        yield line
    if empty:
        raise click.UsageError("There are no words in the input.")
