"""Counts and money: from values to word ids and back, and numbers as they are typed."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product

from tiptap.language.lexicon import ADDENDS, LARGEST, MORPHEMES, SCALES, term_id
from tiptap.language.notes import Note, Span

_GROUP_MARKS = ",. \u00a0\u202f\u2009'_"
# It is slow to compile, so that waits for the first number.
_TYPED = rf"""(?xi)(?P<sign>[-−+])?
    (?: (?P<grouped>[1-9]\d{{0,2}}(?P<mark>[{_GROUP_MARKS}])\d{{3}}(?:(?P=mark)\d{{3}})*)
          (?:(?!(?P=mark))[.,](?P<cents>\d+))?
      | (?:(?P<whole>\d+)\ )?(?P<over>\d+)[/⁄](?P<under>\d+)
      | (?P<plain>\d+(?:[.,]\d+)?|\.\d+)
    ) \ ?(?P<suffix>[km])?"""
MAX_DIGITS = 60
_SUFFIXES = {"": 1, "k": 1000, "m": 1_000_000}
_PREFIXES = {MORPHEMES[prefix].taps: prefix for prefix in SCALES}
_LONGEST_FIRST = sorted(_PREFIXES, key=len, reverse=True)
_NUMBER = re.compile(f"({'|'.join(_LONGEST_FIRST)})([{''.join(ADDENDS)}]*)")


def has_too_many_digits(text: str) -> bool:
    return len(text) > MAX_DIGITS and sum(map(str.isdigit, text)) > MAX_DIGITS


def typed_value(text: str) -> Fraction | None:
    """The value of 11, -3, 1/2, ½, 2.5, 10,000, 10.000, 10 000 or 10k. None for other text."""
    if len(text) == 1 and unicodedata.category(text) == "No":
        return Fraction(unicodedata.numeric(text)).limit_denominator(100)
    match = None if has_too_many_digits(text) else re.fullmatch(_TYPED, text)
    if not match:
        return None
    if match["grouped"]:
        digits = match["grouped"].replace(match["mark"], "")
        value = Fraction(f"{digits}.{match['cents'] or 0}")
    elif match["plain"]:
        value = Fraction(match["plain"].replace(",", "."))
    elif int(match["under"]):
        value = int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    else:
        return None
    value *= _SUFFIXES[(match["suffix"] or "").lower()]
    return -value if match["sign"] in ("-", "−") else value


def show(value: Fraction | int) -> str:
    if value.denominator == 1:
        return f"{int(value):,}"
    # Thirds and their like have no exact decimal.
    return (
        str(value) if value.denominator < 100 and 10**6 % value.denominator else f"{float(value):,}"
    )


def say_count(value: Fraction | int, span: Span) -> tuple[str, Note | None]:
    """The id for a count, with a note when the exact value is lost."""
    if value > LARGEST:
        word_id, why = "many", f"Tip Tap counts to {LARGEST}"
    elif value < 0:
        word_id, why = "few", "Tip Tap has no negative numbers"
    elif value.denominator != 1:
        word_id, why = "few", "Tip Tap has no fractions"
    else:
        return str(int(value)), None
    message = f"{why}, so {show(value)} is tapped as {word_id.title()}"
    return word_id, Note("count-lost", "info", *span, message)


@cache
def sayable_amounts() -> list[int]:
    """Every number of credits that can be tapped, in order."""
    units = range(LARGEST + 1)
    return sorted(map(sum, product(*([n * worth for n in units] for worth in SCALES.values()))))


def neighbours(value: Fraction | int) -> list[int]:
    """The nearest sayable amounts below and above, or just the value if it can be said."""
    amounts = sayable_amounts()
    index = bisect_left(amounts, value)
    if amounts[index : index + 1] == [value]:
        return [amounts[index]]
    return amounts[max(index - 1, 0) : index + 1]


def say_money(
    value: Fraction | int, span: Span, *, rounded: bool = False
) -> tuple[tuple[str, ...], Note | None]:
    """The ids for an amount of credits. If it cannot be said: no ids, and an error."""
    if value < 0:
        word_id, note = say_count(value, span)
        return (word_id,), note
    near = neighbours(value)
    nearest = min(near, key=lambda amount: abs(Fraction(amount) - value))
    if nearest == value:
        return _terms(nearest), None
    if rounded:
        message = f"{show(value)} credits cannot be said, so it is rounded to {show(nearest)}"
        return _terms(nearest), Note("amount-rounded", "warning", *span, message)
    choices = "the nearest amounts are" if len(near) > 1 else "the largest amount is"
    message = f"{show(value)} credits cannot be said; {choices} {' and '.join(map(show, near))}"
    return (), Note(
        "amount-unsayable", "error", *span, message, show(nearest), span, setting="round"
    )


def _terms(credits: int) -> tuple[str, ...]:
    terms = []
    for prefix, worth in SCALES.items():
        units, credits = divmod(credits, worth)
        if units:
            terms.append(term_id(prefix, units))
    return tuple(terms) or ("0",)


def amount_value(ids: Iterable[str], *, criminal: bool) -> int | None:
    """What a number or an amount is worth. None for bare Few or Many."""
    total = 0
    for word_id in ids:
        prefix, _, units = word_id.rpartition(".")
        if not units.isdigit():
            return None
        total += int(units) * (SCALES[prefix or "0"] if criminal else 1)
    return total


def split_number(taps: str) -> tuple[str, list[int]] | None:
    """Split a run that is one number into its opening morpheme's id and its addends' values.

    The addends may be repeated or out of order. Any other run gives None.
    """
    if number := _NUMBER.fullmatch(taps):
        return _PREFIXES[number[1]], [ADDENDS[glyph] for glyph in number[2]]
    return None
