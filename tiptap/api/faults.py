"""Chooses which faults to show: one for each sentence of refused English, up to a limit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tiptap.api.results import Translation
from tiptap.api.translation import translate_in
from tiptap.language.dialect import Dialect
from tiptap.language.notes import Note, Span, first_error

MOST_NOTES = 20
_LONG_FIX = 200
# Finding each further fault means reading the whole text again while someone is typing, so the work
# is limited.
_MOST_FAULTS = 10
_MOST_CHARACTERS_READ = 20_000
# This harmless sentence replaces a faulty one, so that the next fault can be found. If it were
# replaced with spaces, a greeting beside it would be left alone and be refused.
_STAND_IN = "1!"
# A mark inside a word or a number ends no sentence.
_SENTENCE = r"(?m)(?=\S)[^\n]*?(?:[.!?;…](?!\S)|(?<!\S)[/|](?!\S)|$)"


def notes_to_show(notes: Sequence[Note]) -> tuple[Sequence[Note], int]:
    """The notes to show for one line, and how many are left out. Errors are kept first."""
    shown = notes
    if len(notes) > MOST_NOTES:
        shown = sorted(notes, key=lambda note: (note.severity != "error", note.severity == "info"))
    shown = list(_with_long_fixes_once(shown[:MOST_NOTES]))
    return shown, len(notes) - len(shown)


def _with_long_fixes_once(notes: Sequence[Note]) -> Iterator[Note]:
    """Every note on a sentence suggests the same mended sentence, which may fill pages."""
    given: set[tuple[str, Span | None]] = set()
    for note in notes:
        fix = note.suggestion or "", note.replaces
        repeated = len(fix[0]) > _LONG_FIX and fix in given
        given.add(fix)
        yield replace(note, suggestion=None, replaces=None) if repeated else note


def every_note(result: Translation) -> list[Note]:
    """The result's notes. Refused English has an error for each faulty sentence, in order."""
    if result.valid or result.source != "english":
        return list(result.notes)
    text, dialect = result.input, result.dialect
    sentences = [match.span() for match in re.finditer(_SENTENCE, text)]
    if len(sentences) < 2:
        return list(result.notes)
    most = min(_MOST_FAULTS, max(_MOST_CHARACTERS_READ // len(text), 1))
    notes: list[Note] = []
    rest = result
    while not rest.valid and len(notes) < most:
        note = first_error(rest.notes)
        touched = [(a, b) for a, b in sentences if a < note.end and note.start < b]
        start, end = (touched[0][0], touched[-1][1]) if touched else (0, len(text))
        if rest.input[start:end] != text[start:end]:
            break
        notes.append(_with_own_fix(note, text, (start, end), dialect))
        stand_in = _STAND_IN.ljust(end - start)[: end - start]
        others = rest.input[:start] + stand_in + rest.input[end:]
        if others == rest.input:
            break
        rest = translate_in(dialect, others, source="english", hint_of_crew=False)
    return sorted(notes, key=lambda note: note.start)


def _with_own_fix(note: Note, text: str, sentence: Span, dialect: Dialect) -> Note:
    """The note, with a suggestion for its sentence alone, which leaves the others as typed."""
    start, end = sentence
    alone = translate_in(dialect, text[start:end], source="english", hint_of_crew=False)
    for each in alone.notes:
        if (each.code, start + each.start) == (note.code, note.start) and each.suggestion:
            return replace(note, suggestion=each.suggestion, replaces=sentence)
    return replace(note, suggestion=None, replaces=None)
