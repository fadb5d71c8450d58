"""A purpose, company or setting is left out only if the clause is whole without it."""

import pytest

import tiptap


def english(text):
    return tiptap.translate(text, source="english")


@pytest.mark.parametrize(
    ("text", "gloss", "tail"),
    [
        ("I need a rope to climb the wall", "i take tool", "to climb the wall"),
        ("drink the potion to heal", "drink consumable", "to heal"),
        ("go home to warn the family", "go home", "to warn the family"),
        ("grab bread and ale for the voyage", "take food / take beverage", "for the voyage"),
        ("the guard eats with his cousins at home", "guard eat home", "with his cousins"),
        ("the boss is drinking with Borin", "boss drink", "with Borin"),
        ("the boss works in Everdeep", "boss work", "in Everdeep"),
        ("I want a scroll about dragons", "i take document", "about dragons"),
        ("we are tired from the ordeal", "i take relax", "from the ordeal"),
    ],
)
def test_a_tail_is_left_out_with_a_note(text, gloss, tail):
    result = english(text)
    assert result.gloss == gloss
    lost = [text[note.start : note.end] for note in result.notes if note.code == "left-out"]
    assert lost == [tail]


@pytest.mark.parametrize(
    "text",
    [
        "don't drink with Borin",
        "I have no rope to climb the wall",
        "take the key to not wake the dog",
        "take the key to open the left door",
        "take the meat for the feast go left",
        "take the gold to pay the guard",
        "take the gem for Borin",
        "bring the rope to Borin",
        "take the gem to market",
        "take the gold to buy bread and ale",
        "eat at the signal",
        "drink this to die",
        "eat with Borin at midnight",
        "drink the potion in an emergency",
        "the boss sleeps with Borin",
        "keep the gold in mind",
        "take the gold into account",
        "I want the key to turn",
        "I have a scroll to copy",
    ],
)
def test_a_tail_that_matters_is_never_left_out(text):
    assert english(text).status == "refused"


def test_a_typo_in_a_tail_is_still_a_typo():
    assert english("eat in the tavren").notes[0].suggestion == "eat in the tavern"
