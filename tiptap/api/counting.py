"""The number codec: values and amounts to taps, and back."""

import math
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import TYPE_CHECKING

from tiptap.api.results import Number
from tiptap.api.translation import dialect_of, validate
from tiptap.english.words.numerals import number_in
from tiptap.language.dialect import Dialect
from tiptap.language.notation import Notation, detect, write_words
from tiptap.language.notes import Note, TipTapError
from tiptap.language.numbers import (
    MAX_DIGITS,
    amount_value,
    has_too_many_digits,
    say_count,
    say_money,
)
from tiptap.language.text import MAX_LINE, ZERO_WIDTH_SPACE, content, lost_glyphs, quote

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary


def encode_number(
    value: int | float | Fraction | str,
    *,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
) -> Number:
    """The taps for a number, or in the criminal register for that many credits.

    Text may be `11`, `-3`, `1/2`, `10,000`, `10.000`, `10k`, `eleven`, `few` or `many`. An amount
    that cannot be said raises TipTapError with its neighbours, unless `round_amounts` is set.
    Text may also use the glossary's names for a number and for money.
    """
    span = (0, len(value) if isinstance(value, str) else 0)
    dialect = dialect_of(glossary, criminal=criminal)
    if isinstance(value, str) and dialect.names:
        if named := _named_amount(_bare(value), dialect):
            return _number(named, None, criminal)
        value = _in_credits(value, dialect)
    if isinstance(value, str) and _bare(value) in ("few", "many"):
        return _number((_bare(value),), None, criminal)
    exact = _exact(value)
    if not criminal:
        word_id, note = say_count(exact, span)
        return _number((word_id,), note, criminal)
    ids, note = say_money(exact, span, rounded=round_amounts)
    if note and not ids:
        raise TipTapError.from_notes([note])
    return _number(ids, note, criminal)


def decode_number(
    taps: str,
    *,
    source: str | None = None,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> Number:
    """The value of taps in any notation. Raises TipTapError unless they are one number."""
    result = validate(taps, source=source, criminal=criminal, glossary=glossary)
    if not result.valid:
        raise TipTapError.from_notes(result.notes)
    ids = result.sentences[0].sentence.amount
    if " ".join(ids) != result.gloss:
        message = f"these taps are not one number; they read {quote(result.gloss or '')}"
        raise TipTapError.from_notes([Note("not-a-number", "error", 0, len(taps), message)])
    notes = tuple(note for note in result.notes if note.severity != "info")
    return Number(amount_value(ids, criminal=criminal), " ".join(ids), result.taps or "", notes)


def notation_of_number(text: str) -> Notation | None:
    """The notation if the text is taps to decode, or None if it is a value to encode."""
    # Such text is treated as taps, so that the validator reports what is wrong with it.
    if len(text) > MAX_LINE or lost_glyphs(text):
        return "glyphs"
    bare = _bare(text)
    return detect(text) or ("gloss" if "many." in bare or "few." in bare else None)


def _bare(text: str) -> str:
    return content(text).lower().removesuffix(".")


def _named_amount(text: str, dialect: Dialect) -> tuple[str, ...]:
    for name in dialect.names:
        if len(name.sentences) == 1 and name.term.lower() == text:
            sentence = name.sentences[0]
            return sentence.amount if list(sentence.amount) == sentence.ids else ()
    return ()


def _in_credits(text: str, dialect: Dialect) -> str:
    """Replace the campaign's name for money, so that `30 crowns` becomes `30 credits`."""
    from tiptap.english.words.vocabulary import singulars

    words = _bare(text).split()
    for term in (name.term.lower().split() for name in dialect.names if name.is_money):
        number, unit = words[: -len(term)], words[-len(term) :]
        if number and unit[:-1] == term[:-1]:
            if {unit[-1], *singulars(unit[-1])} & {term[-1], *singulars(term[-1])}:
                return " ".join([*number, "credits"])
    return text


def _exact(value: object) -> Fraction:
    exact = None
    if isinstance(value, str):
        exact = number_in(_bare(value))
        if exact is None:
            exact = number_in(_bare(value.replace(ZERO_WIDTH_SPACE, " ")))
    elif isinstance(value, Rational):
        exact = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real | Decimal) and math.isfinite(value):
        exact = Fraction(value if isinstance(value, Decimal) else float(value))
    if has_too_many_digits(str(value)) if exact is None else abs(exact) >= 10**MAX_DIGITS:
        message = f"the number has more than {MAX_DIGITS} digits"
    elif exact is None:
        message = f"{quote(str(value))} is not a number; write it like 11, -3, 1/2, 10,000 or 10k"
    else:
        return exact
    end = len(value) if isinstance(value, str) else 0
    raise TipTapError.from_notes([Note("not-a-number", "error", 0, end, message)])


def _number(ids: tuple[str, ...], note: Note | None, criminal: bool) -> Number:
    value = amount_value(ids, criminal=criminal)
    return Number(value, " ".join(ids), write_words(ids, "glyphs"), (note,) if note else ())
