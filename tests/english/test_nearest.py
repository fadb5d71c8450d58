"""A refusal with no offer names the nearest words, and a glossary line."""

import re
import tomllib

import pytest

from tiptap import Glossary, translate
from tiptap.english.nearest import advice_on
from tiptap.english.words.senses import NOUN_SENSES, SENSES
from tiptap.language.data import data_path


def test_a_dead_end_names_the_nearest_words_and_a_glossary_line():
    message = translate("I love you").notes[0].message
    assert 'the nearest words are take and relax, and the glossary line love = "take"' in message
    assert translate("I love gold", glossary=Glossary({"love": "take"})).valid


@pytest.mark.parametrize(("text", "nearest"), [("Thanks", "colleague"), ("Juggle", "work")])
def test_a_greeting_or_an_order_is_not_near_a_tool(text, nearest):
    assert f"the nearest words are {nearest}" in translate(text).notes[0].message


def advised(word, before=""):
    return re.search(r'= "(.*)"', advice_on(word, before))[1]


@pytest.mark.parametrize(
    ("before", "word", "gloss"),
    [
        ("I admire the", "wolves", "guard"),
        ("count the", "army", "guard many"),
        ("paint the", "door", "lock"),
        ("found the", "lair", "home"),
        ("what a", "pelt", "valuable"),
        ("mind the", "spikes", "not safety"),
        ("we", "sell", "store"),
        ("", "Rescue", "take"),
        ("don’t", "pour", "go"),
        ("nobody", "heard", "take document"),
    ],
)
def test_a_word_is_near_what_the_paraphrases_tap_it_as(before, word, gloss):
    assert advised(word, before) == gloss


def test_the_word_before_tells_a_noun_from_a_verb():
    assert advised("order", "forge the") == "valuable"
    assert advised("order", "I") == "work"
    assert advised("Mirror", "Good. ") == "work"
    assert advised("mirror", "a") == "tool"


def test_a_refusal_gives_the_advice_for_its_own_word():
    assert 'lair = "home"' in translate("Found the lair.").notes[0].message


def test_every_advised_line_is_one_that_a_glossary_takes():
    words = {noun for noun in NOUN_SENSES if noun.isalpha() and advice_on(noun, "the")}
    table = tomllib.loads(data_path("lexicon/english/nearest.toml").read_text(encoding="utf-8"))
    keys = [*table["words"], *table["senses"], *table["kinds"].values()]
    glosses = {advised(word, "the") for word in words} | {key.split(",")[0] for key in keys}
    for gloss in glosses:
        assert translate("zork", glossary=Glossary({"zork": gloss})).gloss == gloss
    assert {name for names in table["senses"].values() for name in names.split(", ")} <= {*SENSES}
