"""`tiptap translate`."""

import sys

import click

import tiptap
from tiptap.api.messages import take_offer, word_by_word
from tiptap.api.text import aligned_text
from tiptap.api.translation import FORMS, dialect_of, translate_in
from tiptap.cli import lines, offers, options, report, unused

# Checking whether the crew's glossary could say a refused line doubles the work, so only the first
# lines of a long file get that hint.
_LINES_WITH_HINT = 500
_EXPLAINED = ["gloss", "English", "ascii", "glyphs"]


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
@options.keep_rows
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
    keep_rows: bool,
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
    if keep_rows and (all_readings or explain):
        raise click.UsageError("--all and --explain print several lines, so rows cannot be kept.")
    reporter = report.Reporter(as_json=as_json, strict=strict, keep_rows=keep_rows)
    unused.warn_of_rounding(criminal=criminal)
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
            _show(reporter, result, form, all_readings=all_readings, explain=explain)
        reporter.translation(number, result)
        into_taps = result.source == "english" and form != "english"
        if not as_json and into_taps and result.status == "approximate":
            report.tell(f"understood as: {result.english_with_senses}")
        if result.offers and not as_json:
            offers.tell_offers(result, form)
        return result

    if lines.is_interactive(text, input_file):
        unused.warn("keep_rows", unless="the lines come from a file or a pipe")
        picker, form = offers.Picker(), target or "glyphs"
        for number, line in lines.prompted_lines():
            if picked := picker.picked(number, line):
                _show(
                    reporter, take_offer(*picked, form), form, all_readings=False, explain=explain
                )
                if form != "english":
                    report.tell(f"understood as: {picked[1].english}")
            else:
                result = answer(number, line)
                # JSON shows no numbered offers, so there a number is always a number.
                if not as_json:
                    picker.hold(number, result)
    else:
        for number, line in reporter.rows(text, input_file):
            answer(number, line)
        sys.exit(1 if reporter.failed else 0)


def _show(
    reporter: report.Reporter,
    result: tiptap.Translation,
    target: str,
    *,
    all_readings: bool,
    explain: bool,
) -> None:
    if all_readings and any(reading.reading_count > 1 for reading in result.sentences):
        _show_readings(result, target)
    elif result.valid:
        reporter.result(_in_form(result, target))
    if explain:
        for reading in result.sentences:
            rows = word_by_word(reading.gloss.split(), result.dialect)
            report.show("\n" + aligned_text([_EXPLAINED, *rows]).rstrip("\n"))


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
