"""Pauses, the ways to write them, and the readings of taps that have none."""

import pytest
import support

import tiptap
from tiptap.language.notation import detect
from tiptap.language.plausibility import surprise


@pytest.mark.parametrize(
    ("text", "gloss"),
    [
        *((f"⚏⚍{pause}⚎𝌅", "guard behind") for pause in ["", " ", "  ", "\t", "⚌", " ⚌ "]),
        *(
            (f"⚏⚍{stop}⚎𝌅", "guard / behind")
            for stop in [*".!?/|\n", "⚌⚌", " ⚌ ⚌ ", "⚌⚌⚌"]
        ),
        ("⚏⚍ 𝌪⚌𝌪 ⚎𝌅", "guard / flee / behind"),
        ("⚏⚍⚌𝌪⚌𝌪⚌⚎𝌅", "guard / flee / behind"),
        ("𝍎 𝌪", "help"),
        ("⚏ ⚎𝌅", "someone.behind"),
        ("𝌃⚏⚌⚎𝌅", "not someone.behind"),
        ("⚏⚎𝌅", "someone.behind"),
        ("⚏⚎ 𝌅", "civilian 0"),
        ("b-l _ r-bb", "guard behind"),
        ("B-L-_-_-R-BB", "guard / behind"),
        ("⚋⚋⚋⚊⚊⚊⚊⚋𝌀𝌀", "guard behind"),
        ("not someone behind", "not someone.behind"),
        ("Guard 2. Someone.Left!", "guard 2 / someone.left"),
        ("> `⚏\ufe0f⚍\u200b ⚎𝌅`", "guard behind"),
    ],
)
def test_pauses(text, gloss):
    assert tiptap.validate(text).gloss == gloss


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("⚏⚍", "glyphs"),
        ("☱", "glyphs"),
        ("⚋⚋⚋⚊ / 𝌪⚊⚊𝌪", "monograms"),
        ("b-l rlr-bb-r", "ascii"),
        ("B-L RLR-BB-Q", "ascii"),
        ("BL RBB", "ascii"),
        ("guard eat food", None),
        ("Brr, it is cold", None),
        ("Plan B", None),
        ("", None),
    ],
)
def test_notation_is_told_unaided(text, notation):
    assert detect(text) == notation


@pytest.mark.parametrize(
    ("likelier", "other"),
    [
        ("guard 3", "guard 0 left"),
        ("civilian work behind", "someone.workplace go 0"),
    ],
)
def test_likelier_reading_comes_first(likelier, other):
    result = tiptap.translate(support.spell(likelier.split()).replace(" ", ""))
    assert result.status == "approximate"
    assert result.sentences[0].readings == (likelier, other)


def test_words_keep_their_places_after_a_mended_number():
    (reading,) = tiptap.validate("⚏⚍ 𝌅⚍⚍ ⚎𝌅").sentences
    assert reading.spans == ((0, 2), (3, 6), (7, 9))


def test_sense_ranks_readings():
    assert surprise(["guard", "eat", "food"]) < surprise(["guard", "eat", "lock"])
    assert surprise(["guard", "eat"]) < surprise(["lock", "eat"])


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("⚏𝌁" + "𝌁𝌅" * 9000 + "𝌂𝌂⚎𝌅", True),
        ("⚏𝌅⚎⚍/" * 3000, True),
        ("⚏" * 19_000, False),
        ("⚍ " * 9000, False),
        ("𝌁𝌅 ⚍𝌁/" * 3000, False),
        ("gaurd " * 3000, False),
    ],
    ids=["long run", "many sentences", "no reading", "lone beats", "many faults", "many typos"],
)
def test_long_lines_are_read_whole(text, valid):
    assert tiptap.validate(text).valid == valid
