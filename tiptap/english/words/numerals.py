"""Numbers in English: "twenty-one", "a dozen", "30 thousand", "1,500"."""

from collections.abc import Sequence
from fractions import Fraction

from tiptap.english.words.wording import WORDING
from tiptap.language.numbers import typed_value
from tiptap.language.text import visible

_NAMES = WORDING["numbers"]
_SMALL = {word: value for value, word in enumerate(_NAMES["units"].split())}
_SMALL |= {word: 10 * tens for tens, word in enumerate(_NAMES["tens"].split(), 2)}
_MULTIPLES: dict[str, int] = _NAMES["multiples"]
_SIGNS, _COUNTED = _NAMES["signs"].split(), _NAMES["counted"].split()
_ONE, _HALF, _PLUS = _NAMES["one"], _NAMES["half"], _NAMES["plus"]
_TWO = [phrase.split() for phrase in _NAMES["two"]]
# The words that a number can begin with, digits apart.
OPENERS = frozenset({*_SMALL, *_MULTIPLES, *_SIGNS, _ONE, _HALF})


def read_number(words: Sequence[str], at: int) -> tuple[Fraction, int] | None:
    """The number that begins at this word, and the index after it. `words` ends with ""."""
    word, following = words[at], words[at + 1]
    # The "000" of a mistyped "10, 000" must not be read as zero.
    if word.startswith("00"):
        return None
    if word in _SIGNS:
        found = read_number(words, at + 1) if following and following not in _SIGNS else None
        return (-found[0], found[1]) if found else None
    if word == _HALF and following == _ONE and words[at + 2] in _MULTIPLES:
        return Fraction(_MULTIPLES[words[at + 2]], 2), at + 3
    total, limit, end = Fraction(0), None, at
    # A number is read in groups, such as "two thousand", "three hundred" and "five". Each must be
    # smaller than the multiple before it.
    while group := _group(words, end + (limit is not None and words[end] == _PLUS), limit is None):
        value, multiple, after = group
        if limit is not None and value >= limit:
            break
        total, limit, end = total + value, multiple, after
        if multiple < 100:
            break
    if end > at and list(words[end : end + 3]) == [_PLUS, _ONE, _HALF] and limit == 1:
        return total + Fraction(1, 2), end + 3
    return (total, end) if end > at else None


def _group(words: Sequence[str], at: int, first: bool) -> tuple[Fraction, int, int] | None:
    """A value with its multiples: the value, the last multiple, and the index after."""
    if first and words[at] == _ONE and words[at + 1] in _MULTIPLES:
        value, at = Fraction(1), at + 1
    elif first and (after := _two_end(words, at)):
        value, at = Fraction(2), after
    elif first and words[at] in _MULTIPLES and words[at] not in _COUNTED:
        value = Fraction(1)
    elif small := _below_hundred(words, at):
        value, at = Fraction(small[0]), small[1]
    elif first and (typed := typed_value(words[at])) is not None:
        value, at = typed, at + 1
    else:
        return None
    multiple = 1
    while _MULTIPLES.get(words[at], 0) > multiple:
        multiple = _MULTIPLES[words[at]]
        value, at = value * multiple, at + 1
        # In "a hundred and fifty thousand", the fifty is multiplied by a thousand too.
        small = _below_hundred(words, at + (words[at] == _PLUS)) if multiple == 100 else None
        if small and _MULTIPLES.get(words[small[1]], 0) > multiple:
            value, at = value + small[0], small[1]
    return value, multiple, at


def _two_end(words: Sequence[str], at: int) -> int | None:
    """The index of the multiple in a number such as "a couple of hundred"."""
    for phrase in _TWO:
        end = at + len(phrase)
        if list(words[at:end]) == phrase and words[end] in _MULTIPLES:
            return end
    return None


def _below_hundred(words: Sequence[str], at: int) -> tuple[int, int] | None:
    tens, hyphen, units = words[at].partition("-")
    if tens not in _SMALL:
        return None
    if _SMALL[tens] >= 20 and 0 < _SMALL.get(units if hyphen else words[at + 1], 0) < 10:
        return _SMALL[tens] + _SMALL[units or words[at + 1]], at + (1 if hyphen else 2)
    return None if hyphen else (_SMALL[tens], at + 1)


def number_in(text: str) -> Fraction | None:
    """The value of a text that is one number, perhaps of credits, and nothing else."""
    text = visible(text).strip().lower().removesuffix("credits").removesuffix("credit").strip()
    if (typed := typed_value(text)) is not None:
        return typed
    words = text.split()
    if words in ([_HALF], [_ONE, _HALF]):
        return Fraction(1, 2)
    found = read_number([*words, "", "", ""], 0)
    return found[0] if found and found[1] == len(words) else None
