"""Joins the readers to the writers: translate, validate and parse."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, cast

from tiptap.api.results import Offer, Reading, Status, Translation
from tiptap.english.names import names_in
from tiptap.english.writer import TypedSenses, write_english
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notation import NOTATIONS, SENTENCE_BREAK, Notation, detect, write
from tiptap.language.notes import Note, TipTapError, cite
from tiptap.language.sentence import Sentence
from tiptap.language.text import LINE_TOO_LONG, MAX_LINE, lost_glyphs

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

FORMS = ("english", *NOTATIONS)


def dialect_of(glossary: "Glossary | None" = None, *, criminal: bool = False) -> Dialect:
    """The dialect that the public arguments `glossary` and `criminal` describe."""
    dialect = CANON if glossary is None else getattr(glossary, "dialect", None)
    if not isinstance(dialect, Dialect):
        raise TipTapError(f"the glossary must be a Glossary, not {type(glossary).__name__}")
    return dialect.in_register(criminal=bool(criminal))


def translate(
    text: str,
    *,
    source: str | None = None,
    target: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    all_readings: bool = False,
    glossary: "Glossary | None" = None,
    trace: bool = False,
) -> Translation:
    """Translate English to taps, or taps to English or to another notation.

    `source` and `target` are "english", "glyphs", "ascii", "gloss" or "monograms". Without
    `source`, all but gloss are told apart. Text that cannot be translated is a refused result
    with an error note, not an exception. With `trace`, the result for English tells how it
    was read.
    """
    return translate_in(
        dialect_of(glossary, criminal=criminal),
        text,
        source=source,
        target=target,
        round_amounts=round_amounts,
        all_readings=all_readings,
        trace=trace,
    )


def translate_in(
    dialect: Dialect,
    text: str,
    *,
    source: str | None = None,
    target: str | None = None,
    round_amounts: bool = False,
    all_readings: bool = False,
    trace: bool = False,
    hint_of_crew: bool = True,
) -> Translation:
    """Like `translate`, for a dialect that is already built.

    With `hint_of_crew`, refused English is read again to see whether the crew's glossary could say
    it. A long run may turn that off to save time.
    """
    _check(text, source, FORMS)
    _check(text, target, FORMS)
    source = source or _source_of(text)
    if source != "english":
        return _from_taps(text, cast(Notation, source), target or "english", dialect, all_readings)
    if len(text) > MAX_LINE:
        return _too_long(text, source, dialect)
    import tiptap.english.reader as english

    reader = english.Reader(dialect, round_amounts=round_amounts)
    ledger = reader.ledger()
    found, notes, offered = reader.read_line(text, ledger)
    if found:
        readings = [Reading(each.sentence, (each.sentence.gloss,), 1, each.spans) for each in found]
        status: Status = "approximate" if notes else "exact"
        typed = [each.senses for each in found]
        result = _result(text, source, target or "glyphs", dialect, readings, notes, status, typed)
    else:
        offers = tuple([_offer(*each, dialect) for each in offered])
        result = Translation(
            text, source, "refused", _register(dialect), (*notes,), offers=offers, dialect=dialect
        )
        if hint_of_crew:
            result = _with_hint_of_crew(result)
    if trace:
        from tiptap.english.trace import trace_of

        result = replace(result, trace=trace_of(text, ledger))
    return result


def _source_of(text: str) -> str:
    notation = detect(text[:MAX_LINE])
    if notation == "ascii" and text.strip().isalpha():
        from tiptap.english.words.senses import is_call

        # "Brb" is spelt with the letters of beats, but is English.
        if is_call([text.strip().lower()]):
            return "english"
    return notation or ("glyphs" if _all_lost(text) else "english")


def _with_hint_of_crew(refused: Translation) -> Translation:
    import tiptap.campaign.crew as crew

    if not crew.crew_can_say(refused.input, refused.dialect):
        return refused
    note = refused.notes[0]
    if note.setting == "from-gloss":
        # The hint goes before the last clause, because the command line puts its flag after that
        # clause.
        cause, _, advice = note.message.rpartition("; ")
        note = replace(note, message=f"{cause}{crew.HINT}; {advice}")
    else:
        note = replace(note, message=note.message + crew.HINT, setting="crew")
    return replace(refused, notes=(note, *refused.notes[1:]), crew_can_say=True)


def _offer(sentences: tuple[Sentence, ...], loses: str, dialect: Dialect) -> Offer:
    return Offer(*_written(sentences, dialect), loses)


@lru_cache(maxsize=256)
def _written(sentences: tuple[Sentence, ...], dialect: Dialect) -> tuple[str, str, str]:
    """An offer's gloss, taps and English. They are cached, as the same few offers recur."""
    return (
        SENTENCE_BREAK.join([sentence.gloss for sentence in sentences]),
        write([sentence.ids for sentence in sentences], "glyphs", dialect),
        write_english(sentences, dialect).text,
    )


def validate(
    text: str,
    *,
    source: str | None = None,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> Translation:
    """Check taps in any notation. See `valid` and `notes` of the result."""
    return validate_in(dialect_of(glossary, criminal=criminal), text, source=source)


def validate_in(dialect: Dialect, text: str, *, source: str | None = None) -> Translation:
    _check(text, source, NOTATIONS)
    notation = cast(Notation, source or detect(text[:MAX_LINE]) or "gloss")
    return _from_taps(text, notation, "glyphs", dialect, twins=True)


def parse(
    text: str,
    *,
    source: str | None = None,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> list[Sentence]:
    """The sentences of some taps, each by its likeliest reading. Raises TipTapError if invalid."""
    result = validate(text, source=source, criminal=criminal, glossary=glossary)
    if not result.valid:
        raise TipTapError.from_notes(result.notes)
    return [reading.sentence for reading in result.sentences]


def _check(text: object, form: str | None, choices: Sequence[str]) -> None:
    if not isinstance(text, str):
        raise TipTapError(f"the text must be a str, not {type(text).__name__}")
    if form is not None and form not in choices:
        raise TipTapError(f"{form!r} is not one of {', '.join(choices)}")


def _all_lost(text: str) -> bool:
    """Whether the text begins with destroyed glyphs, and so was probably taps."""
    span = lost_glyphs(text)
    return span is not None and not text[: span[0]].strip()


def _from_taps(
    text: str,
    notation: Notation,
    target: str,
    dialect: Dialect,
    all_readings: bool = False,
    *,
    twins: bool = False,
) -> Translation:
    if len(text) > MAX_LINE:
        return _too_long(text, notation, dialect)
    # The taps reader is imported here, since translating English never needs it.
    import tiptap.language.reader as reader

    found, notes = reader.read_taps(text, notation, dialect, every_reading=all_readings)
    if not (found or dialect.coined):
        notes = _with_crew_named(notes, text, notation, dialect)
    readings = []
    status: Status = "exact"
    for parsed in found:
        glosses = tuple(map(" ".join, parsed.readings))
        spans = tuple(parsed.word_spans)
        readings.append(Reading(parsed.sentence, glosses, parsed.reading_count, spans))
        if twins:
            notes += reader.twin_notes(parsed)
        if parsed.reading_count > 1:
            status = "approximate"
    return _result(text, notation, target, dialect, readings, notes, status)


def _with_crew_named(
    notes: list[Note], text: str, notation: Notation, dialect: Dialect
) -> list[Note]:
    """Tell which glossary is missing, if the crew's would make these taps valid."""
    strange = [note for note in notes if note.code in ("maybe-coined", "unknown-id")]
    if not strange:
        return notes
    import tiptap.campaign.crew as crew

    words = (text[note.start : note.end] for note in strange)
    if not (crew.has_crew_word(words) and crew.crew_can_read(text, notation, dialect)):
        return notes
    hint = cite("maybe-coined", (strange[0].start, strange[0].end), crew.READING_HINT)
    return [*(note for note in notes if note.code != hint.code), replace(hint, setting="crew")]


def _too_long(text: str, source: str, dialect: Dialect) -> Translation:
    note = Note("line-too-long", "error", 0, MAX_LINE, LINE_TOO_LONG)
    return Translation(
        text[:MAX_LINE], source, "refused", _register(dialect), (note,), dialect=dialect
    )


def _register(dialect: Dialect) -> Literal["plain", "criminal"]:
    return "criminal" if dialect.criminal else "plain"


def _result(
    text: str,
    source: str,
    target: str,
    dialect: Dialect,
    readings: list[Reading],
    notes: list[Note],
    status: Status,
    typed: Sequence[TypedSenses] = (),
) -> Translation:
    if not readings:
        return Translation(
            text, source, "refused", _register(dialect), tuple(notes), dialect=dialect
        )
    glosses = [reading.readings[0] for reading in readings]
    ids = list(map(str.split, glosses))
    sentences = [reading.sentence for reading in readings]
    english = write_english(sentences, dialect, typed=typed)
    names = names_in(sentences, dialect, typed=typed) if dialect.names else None
    taps = write(ids, "glyphs", dialect)
    if target in ("english", "glyphs"):
        output = english.text if target == "english" else taps
    else:
        output = write(ids, cast(Notation, target), dialect)
    return Translation(
        text,
        source,
        status,
        _register(dialect),
        tuple(notes),
        output,
        SENTENCE_BREAK.join(glosses),
        taps,
        english.text,
        tuple(readings),
        english.chosen,
        dialect=dialect,
        names=names,
    )
