"""Reads a line of taps: signs, then passages, then each passage's readings or its faults."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from tiptap.language.beats import REST, STOMPS
from tiptap.language.coinage import has_coined_shape
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.grammar import build_sentence, is_sentence
from tiptap.language.notation import Notation, spell, write
from tiptap.language.notes import Note, Span, cite, has_error
from tiptap.language.passages import Passage, cut_passages
from tiptap.language.repair import check_number, fill_guesses, repair, repair_quick
from tiptap.language.sentence import Sentence
from tiptap.language.signs import read_signs
from tiptap.language.splitter import any_split, beat_ranges, build_lattice, find_readings
from tiptap.language.text import lost_glyphs
from tiptap.language.word_order import Repair

BEST_READINGS = 10
# Only this many faulty sentences of a line get a search for the best fix. Later ones are still
# reported, with a fix that is quicker to find.
_SEARCHED_SENTENCES = 20
# Each note on a sentence repeats the whole corrected sentence, which for thousands of faults would
# be huge. So only this many notes get a suggestion.
_MOST_SUGGESTED = 20
_MAX_WORDS_FOR_TWINS = 30


class Parsed(NamedTuple):
    """A sentence by its likeliest reading, with the others and where each word stands."""

    sentence: Sentence
    readings: list[list[str]]
    reading_count: int
    word_spans: list[Span]


class Message(NamedTuple):
    """A line's sentences. If any note is an error, there are none."""

    sentences: list[Parsed]
    notes: list[Note]


def read_taps(
    text: str, notation: Notation, dialect: Dialect = CANON, *, every_reading: bool = False
) -> Message:
    if span := lost_glyphs(text):
        detail = "a wrong text encoding has destroyed these glyphs; copy them again, as UTF-8"
        return Message([], [cite("lost-glyphs", span, detail)])
    limit = sys.maxsize if every_reading else BEST_READINGS
    sentences: list[Parsed] = []
    notes, faulty = [], 0
    passages = list(cut_passages(read_signs(text, notation, dialect), dialect))
    for passage in passages:
        parsed, found = _read_passage(passage, notation, dialect, limit, faulty)
        notes += found
        if parsed:
            if parsed.sentence.signal and sentences:
                notes += _denied_quick(text, sentences[-1], parsed)
            sentences.append(parsed)
        else:
            faulty += 1
    if not sentences and not faulty:
        notes.append(cite("empty", (0, len(text))))
    if faulty:
        return Message([], notes)
    if dialect.coined:
        for pair, parsed_pair in zip(pairwise(passages), pairwise(sentences), strict=True):
            notes += _hurried_signal(pair, parsed_pair, notation)
    return Message(sentences, notes)


def _read_passage(
    passage: Passage, notation: Notation, dialect: Dialect, limit: int, faulty_before: int
) -> tuple[Parsed | None, list[Note]]:
    notes = passage.notes
    search = faulty_before < _SEARCHED_SENTENCES
    if not passage.runs:
        return None, notes
    if passage.runs[0][0] in STOMPS:
        fix, origins = repair_quick(passage.runs), None
        if not (fix.faults or has_error(notes)):
            spans = [passage.locate(0, len(passage.beat_marks))]
            parsed = Parsed(build_sentence(fix.sentences[0], dialect), fix.sentences, 1, spans)
            return parsed, _with_fix(notes, fix.sentences, passage, notation, dialect)
    else:
        runs: Sequence[str] = passage.runs
        if search and has_error(notes):
            runs = fill_guesses(runs, passage.guessed_beats, dialect)
        runs, origins = _with_regular_numbers(runs, passage, dialect, notes)
        best, total = find_readings(build_lattice(runs, dialect), limit, dialect)
        if best and not has_error(notes):
            spans = _locate(passage, origins, beat_ranges(best[0], dialect))
            parsed = Parsed(build_sentence(best[0], dialect), best, total, spans)
            if total > 1:
                notes.append(_ambiguity(parsed, passage.span))
            notes = _with_fix(notes, best[:1], passage, notation, dialect)
            return parsed, notes + _thrown_person(parsed)
        if best:
            fix = Repair(best[:1], [])
        else:
            fix = repair(runs, dialect, tapped=notation != "gloss", search=search)
    hints = [] if has_error(notes) or not search else _maybe_coined(passage, notation, dialect)
    # After a wrong sign or number, further faults would be about our guess, not about the input.
    for fault in () if has_error(notes) else fix.faults:
        (span,) = _locate(passage, origins, [(fault.first, fault.after)])
        notes.append(cite(fault.code, span, fault.detail))
    return None, _with_fix(notes, fix.sentences, passage, notation, dialect) + hints


def _maybe_coined(passage: Passage, notation: Notation, dialect: Dialect) -> list[Note]:
    """A hint about one run that is no word in this dialect, but has the shape of a coined word."""
    strange = [
        (run, end)
        for run, end in zip(passage.runs, accumulate(map(len, passage.runs)), strict=True)
        if run not in dialect.id_of_taps and has_coined_shape(run)
    ]
    # A run that splits into words is the less likely culprit.
    strange.sort(key=lambda each: bool(any_split(build_lattice(each[:1], dialect), dialect)))
    return [
        cite(
            "maybe-coined",
            passage.locate(end - len(run), end),
            f"{spell(run, notation)} has the shape of a coined word",
        )
        for run, end in strange[:1]
    ]


def _with_fix(
    notes: list[Note],
    sentences: Sequence[Sequence[str]],
    passage: Passage,
    notation: Notation,
    dialect: Dialect,
) -> list[Note]:
    """The notes, each with these sentences as its suggestion."""
    if not (notes and sentences):
        return notes
    suggestion = write(sentences, notation, dialect)
    # A sign in the pause after the passage is not mended by rewriting the passage.
    return [
        replace(n, suggestion=suggestion, replaces=passage.span)
        if n.start < passage.span[1] and index < _MOST_SUGGESTED
        else n
        for index, n in enumerate(notes)
    ]


def _with_regular_numbers(
    runs: Sequence[str], passage: Passage, dialect: Dialect, notes: list[Note]
) -> tuple[Sequence[str], list[int] | None]:
    """Rewrite ill-formed numbers in the runs, and add a note for each to `notes`.

    The second result maps each boundary between the new beats to one between the old beats, so that
    notes can point at what was typed. It is None if nothing changed.
    """
    numbers = [check_number(run, dialect) for run in runs]
    if not any(numbers):
        return runs, None
    regular, origins = [], [0]
    for run, end, number in zip(runs, accumulate(map(len, runs)), numbers, strict=True):
        start = end - len(run)
        if number:
            code, detail, word_id = number
            notes.append(cite(code, passage.locate(start, end), detail))
            run = dialect.taps[word_id]
        regular.append(run)
        origins += [min(edge, end - 1) for edge in range(start + 1, start + len(run))] + [end]
    return regular, origins


def _locate(passage: Passage, origins: list[int] | None, ranges: list[Span]) -> list[Span]:
    if origins:
        ranges = [(origins[a], max(origins[b], origins[a] + 1)) for a, b in ranges]
    return passage.locate_all(ranges)


def _ambiguity(parsed: Parsed, span: Span) -> Note:
    first, second = map(" ".join, parsed.readings[:2])
    detail = f'these have {parsed.reading_count} readings; "{first}" is taken before "{second}"'
    return cite("ambiguous", span, detail)


def _denied_quick(text: str, before: Parsed, quick: Parsed) -> list[Note]:
    """Warn about `not` before a quick message, since `not flee` is heard as "No. Flee!"."""
    (start, end), (next_start, next_end) = before.word_spans[0], quick.word_spans[0]
    denies = before.sentence.signal == "not" and _lone_class(quick) == "quick"
    if not denies or text[end:next_start].strip() not in ("", REST):
        return []
    return [cite("not-before-quick", (start, next_end))]


def _hurried_signal(
    passages: tuple[Passage, Passage], pair: tuple[Parsed, Parsed], notation: Notation
) -> list[Note]:
    """Warn when a coined signal is set off by only a word pause, and suggest a sentence pause."""
    first, second = passages
    classes = [_lone_class(parsed) for parsed in pair]
    if "signal" not in classes or "quick" in classes or not second.follows_closely(first):
        return []
    detail = "not does not deny it" if classes[0] == "negation" else ""
    note = cite("signal-needs-pause", pair[classes.index("signal")].word_spans[0], detail)
    fix = write([parsed.readings[0] for parsed in pair], notation, pair[0].sentence.dialect)
    return [replace(note, suggestion=fix, replaces=(first.span[0], second.span[1]))]


def _lone_class(parsed: Parsed) -> str | None:
    """The class of the sentence's word if it is a quick message, a signal or a lone `not`."""
    return parsed.sentence.dialect.classes.get(parsed.sentence.signal or "")


def _thrown_person(parsed: Parsed) -> list[Note]:
    verb, thrown = parsed.sentence.verb, parsed.sentence.object
    if not (
        verb
        and thrown
        and verb.id == "go"
        and parsed.sentence.dialect.classes[thrown.head.id] == "person"
    ):
        return []
    at = parsed.readings[0].index("go")
    span = parsed.word_spans[at][0], parsed.word_spans[at + 1 + thrown.head.denied][1]
    return [cite("throws-person", span, "Tip Tap cannot say that one goes to somebody")]


def twin_notes(parsed: Parsed) -> Iterator[Note]:
    """A note for each word that a change of timing alone would turn into another that fits."""
    ids, dialect = parsed.readings[0], parsed.sentence.dialect
    twins = dialect.timing_twins
    for at, word_id in enumerate(ids[:_MAX_WORDS_FOR_TWINS]):
        for twin in twins.get(word_id, ()):
            if is_sentence([*ids[:at], twin, *ids[at + 1 :]], dialect):
                detail = f"tap {word_id} carefully, or it is heard as {twin}"
                yield cite("easily-confused", parsed.word_spans[at], detail)
