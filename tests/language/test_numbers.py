"""Counts and money, both ways."""

from fractions import Fraction
from itertools import product

import pytest
import support

import tiptap
from tiptap.language.numbers import sayable_amounts


@pytest.mark.parametrize("value", range(16))
def test_count_both_ways(value):
    taps = support.NUMBERS[str(value)]
    assert tiptap.encode_number(value) == tiptap.Number(value, str(value), taps)
    assert tiptap.decode_number(taps).value == value


def test_the_authors_examples():
    assert tiptap.encode_number(11).taps == "𝌅𝌂⚎⚍"
    for credits, taps in {30_000: "𝌅𝌅⚎⚍", 1100: "𝌅𝌂⚎⚍", 5: "𝌅⚏𝌁⚍"}.items():
        assert tiptap.encode_number(credits, criminal=True).taps == taps


@pytest.mark.parametrize(
    ("value", "gloss"),
    [(16, "many"), (15.5, "many"), (-3, "few"), ("-3", "few"), (0.5, "few"), ("1/2", "few")],
)
def test_other_counts_are_vague_and_say_so(value, gloss):
    number = tiptap.encode_number(value)
    assert (number.value, number.gloss, number.taps) == (None, gloss, support.VAGUE[gloss])
    assert [note.code for note in number.notes] == ["count-lost"]


@pytest.mark.parametrize("text", ["1/3", "2.5", "0.9999999999999", "-3", "1,000"])
def test_the_note_gives_the_value_unrounded(text):
    assert f" {text} is tapped" in tiptap.encode_number(text).notes[0].message


def test_every_sayable_amount_both_ways():
    amounts = []
    for many, hundreds, few in product(range(16), repeat=3):
        credits = many * 10_000 + hundreds * 100 + few
        terms = [(many, f"many.{many}"), (hundreds, str(hundreds)), (few, f"few.{few}")]
        ids = [word_id for units, word_id in terms if units] or ["0"]
        expected = tiptap.Number(credits, " ".join(ids), support.spell(ids))
        assert tiptap.encode_number(credits, criminal=True) == expected
        assert tiptap.decode_number(expected.taps, criminal=True) == expected
        amounts.append(credits)
    assert sayable_amounts() == amounts


def test_a_zero_term_may_be_tapped():
    assert tiptap.decode_number("many.1 0 few.5", criminal=True).value == 10_005


@pytest.mark.parametrize("text", ["10000", "10,000", "10.000", "10 000", "10k", "10K"])
def test_typed_amounts(text):
    assert tiptap.encode_number(text, criminal=True).gloss == "many.1"


@pytest.mark.parametrize(
    ("credits", "neighbours", "nearest"),
    [
        (50, "15 and 100", 15),
        (90, "15 and 100", 100),
        (5000, "1,515 and 10,000", 1515),
        (Fraction(9, 4), "2 and 3", 2),
        (200_000, "151,515", 151_515),
    ],
)
def test_unsayable_amount_is_refused_or_rounded(credits, neighbours, nearest):
    with pytest.raises(tiptap.TipTapError, match=neighbours) as refusal:
        tiptap.encode_number(credits, criminal=True)
    assert tiptap.encode_number(refusal.value.notes[0].suggestion, criminal=True).value == nearest
    rounded = tiptap.encode_number(credits, criminal=True, round_amounts=True)
    assert (rounded.value, rounded.notes[0].code) == (nearest, "amount-rounded")


@pytest.mark.parametrize("criminal", [False, True])
@pytest.mark.parametrize("word_id", support.VAGUE)
def test_bare_few_and_many_have_no_value(word_id, criminal):
    expected = tiptap.Number(None, word_id, support.VAGUE[word_id])
    assert tiptap.decode_number(expected.taps, criminal=criminal) == expected
    assert tiptap.encode_number(word_id, criminal=criminal) == expected


@pytest.mark.parametrize(
    "value",
    ["", "dragon", "1/0", "9" * 5000, 10**5000, float("nan"), float("inf"), None],
    ids=["empty", "word", "over zero", "long text", "long int", "nan", "inf", "none"],
)
def test_what_is_no_number_is_refused(value):
    with pytest.raises(tiptap.TipTapError) as refusal:
        tiptap.encode_number(value)
    assert [note.code for note in refusal.value.notes] == ["not-a-number"]


@pytest.mark.parametrize("taps", ["⚏⚍", "⚏⚍ 𝌅⚎", "𝌂⚏ 𝌅⚎", "𝌅⚍ / 𝌅⚎"])
def test_taps_that_are_no_number_are_refused(taps):
    with pytest.raises(tiptap.TipTapError, match="not one number"):
        tiptap.decode_number(taps)
