"""The 45 morphemes and the beats, against tables written from the description."""

import pytest
import support

import tiptap
from tiptap.language.beats import BEATS
from tiptap.language.dialect import CANON

MORPHEMES = {
    **support.QUICK,
    "not": "𝌃",
    **support.PEOPLE,
    "someone.<place>": "⚏",
    **support.ITEMS,
    **support.PLACES,
    **support.ADJECTIVES,
    **support.ACTIONS,
    "0": "𝌅",
    **{str(worth): glyph for worth, glyph in support.ADDENDS.items()},
    **support.VAGUE,
}
SENSES = {
    "flee": "go away, save yourself, leave",
    "help": "come here, help me, I am in danger",
    "guard": "protector, security",
    "beverage": "drink, water",
    "bright": "new, young",
    "yellow": "sticky, sharp",
    "red": "hot, burning",
    "dark": "old",
    "green": "slippery, flat",
    "cold": "wet",
    "take": "keep, want",
    "store": "drop, don't want",
    "go": "throw",
}


def found(query):
    return [morpheme.id for morpheme in tiptap.lookup(query)]


def test_the_lexicon_is_these_45():
    assert len(MORPHEMES) == len(tiptap.lookup()) == 45
    assert {morpheme.id: morpheme.taps for morpheme in tiptap.lookup()} == MORPHEMES


@pytest.mark.parametrize(("word_id", "taps"), MORPHEMES.items())
def test_morpheme_is_found_by_id_and_by_taps(word_id, taps):
    assert word_id in found(word_id)
    assert found(taps) == [word_id]


@pytest.mark.parametrize(("word_id", "senses"), SENSES.items())
def test_morpheme_is_found_by_each_sense(word_id, senses):
    for sense in senses.split(", "):
        assert word_id in found(sense)


@pytest.mark.parametrize("word_id", support.WORDS)
def test_word_is_written_and_read_in_each_notation(word_id):
    criminal = word_id in support.MONEY
    for notation in support.NOTATIONS:
        text = support.spell([word_id], notation)
        written = tiptap.translate(word_id, source="gloss", target=notation, criminal=criminal)
        assert written.output == text
        assert tiptap.validate(text, criminal=criminal).gloss == word_id


@pytest.mark.parametrize(
    ("taps", "word_id"), [("𝌊⚌𝌊", "flee"), ("𝌎⚌𝌊", "help"), ("𝌄", "not")]
)
def test_second_form_is_read_and_the_first_written(taps, word_id):
    result = tiptap.validate(taps)
    assert (result.gloss, result.taps) == (word_id, MORPHEMES[word_id])


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("someone.behind", ["someone.<place>", "behind"]),
        ("11", ["0", "8", "2", "1"]),
        ("𝌅𝌅⚎⚍", ["many", "2", "1"]),
        (" b-l ", ["guard"]),
        ("⚋⚋⚋⚊", ["guard"]),
        ("guards", ["guard"]),
        ("dragon", []),
    ],
)
def test_lookup(query, ids):
    assert found(query) == ids


def test_beats_have_the_lifts_that_are_drawn():
    toes = {g: (beat.left, beat.right, beat.ascii) for g, beat in BEATS.items() if not beat.stomp}
    assert toes == support.BEATS
    assert {g: beat.ascii for g, beat in BEATS.items() if beat.stomp} == support.STOMPS
    assert BEATS["𝌂"].landings == [(0.25, "R"), (0.5, "L"), (0.75, "R")]


def test_timing_twins():
    pairs = {" ".join(sorted([a, b])) for a, (b,) in CANON.timing_twins.items()}
    assert pairs == {"red safety", "colleague few", "boss someone.right", "0 i", "lock not"}
