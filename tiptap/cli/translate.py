"""`tiptap translate`."""

import sys

import click

import tiptap
from tiptap.cli import lines, offers, options, report
from tiptap.cli.second_core import handle_lines
from tiptap.english.writer import word_in_english
from tiptap.formats.tables import aligned_text
from tiptap.language.dialect import Dialect
from tiptap.language.notation import write_words
from tiptap.messages import take_offer
from tiptap.translation import FORMS, dialect_of, translate_in

# The hint of the crew's glossary doubles a refusal's work, so a long file gets it only at first.
_LINES_WITH_HINT = 500


@click.command("translate", cls=options.TextCommand)
@options.text
@click.option("--from", "source", type=click.Choice(FORMS), help="Default: told from the text.")
@click.option("--to", "target", type=click.Choice(FORMS), help="Default: glyphs, or English.")
@click.option("--all", "all_readings", is_flag=True, help="Show every reading of the taps.")
@click.option("--explain", is_flag=True, help="Show each word as gloss, ascii and English.")
@click.option("--trace", is_flag=True, help="Show how English was read, and by which rules.")
@options.glossary
@options.round_amounts
@options.criminal
@options.strict
@options.as_json
@options.input_file
def command(
    text: tuple[str, ...],
    source: str | None,
    target: str | None,
    all_readings: bool,
    explain: bool,
    trace: bool,
    glossary: "tiptap.Glossary | None",
    round_amounts: bool,
    criminal: bool,
    strict: bool,
    as_json: bool,
    input_file: str | None,
) -> None:
    """Translate English to taps, or taps to English.

    \b
    Examples:
      tiptap translate "Two old guards are behind me"
      tiptap translate --explain "B-L RLR-BB-R L-BB-R"
      tiptap translate --from gloss --to ascii "guard 3 left"
    """
    reporter = report.Reporter(as_json=as_json, strict=strict)
    dialect = dialect_of(glossary, criminal=criminal)

    def answer(number: int, line: str) -> tiptap.Translation:
        result = translate_in(
            dialect,
            line,
            source=source,
            target=target,
            round_amounts=round_amounts,
            all_readings=all_readings,
            trace=trace,
            hint_of_crew=number <= _LINES_WITH_HINT,
        )
        if result.trace and not as_json:
            for step in result.trace.lines():
                report.tell(step)
        form = target or ("glyphs" if result.source == "english" else "english")
        if not as_json:
            _show(result, form, all_readings=all_readings, explain=explain)
        reporter.translation(number, result)
        into_taps = result.source == "english" and form != "english"
        if not as_json and into_taps and result.status == "approximate":
            report.tell(f"understood as: {result.english_with_senses}")
        if result.offers and not as_json:
            offers.tell_offers(result, form)
        return result

    if lines.is_interactive(text, input_file):
        picker, form = offers.Picker(), target or "glyphs"
        for number, line in lines.prompted_lines():
            if picked := picker.picked(number, line):
                _show(take_offer(*picked, form), form, all_readings=False, explain=explain)
                if form != "english":
                    report.tell(f"understood as: {picked[1].english}")
            else:
                result = answer(number, line)
                # JSON shows no numbered offers, so there a number is always a number.
                if not as_json:
                    picker.hold(number, result)
    else:
        handle_lines(text, input_file, answer, reporter)
        sys.exit(1 if reporter.failed else 0)


def _show(result: tiptap.Translation, target: str, *, all_readings: bool, explain: bool) -> None:
    if all_readings and any(reading.reading_count > 1 for reading in result.sentences):
        _show_readings(result, target)
    elif result.valid:
        report.show(_in_form(result, target))
    if explain:
        for reading in result.sentences:
            report.show(_explanation(reading.gloss.split(), result.dialect))


def _in_form(result: tiptap.Translation, target: str) -> str:
    return (result.english_with_senses if target == "english" else result.output) or ""


def _show_readings(result: tiptap.Translation, target: str) -> None:
    for index, reading in enumerate(result.sentences, 1):
        rows = []
        for rank, gloss in enumerate(reading.readings, 1):
            alone = translate_in(result.dialect, gloss, source="gloss", target=target)
            label = f"{index}.{rank}" if len(result.sentences) > 1 else f"{rank}."
            rows.append([label, gloss, "" if target == "gloss" else _in_form(alone, target)])
        report.show(aligned_text(rows).rstrip("\n"))


def _explanation(ids: list[str], dialect: Dialect) -> str:
    rows = [
        [
            i,
            word_in_english(i, dialect) + " (not canon)" * dialect.is_coined(i),
            write_words([i], "ascii", dialect),
            write_words([i], "glyphs", dialect),
        ]
        for i in ids
    ]
    return "\n" + aligned_text([["gloss", "English", "ascii", "glyphs"], *rows]).rstrip("\n")
