"""What is shown back: the sense that was typed, and the case that a paraphrase used."""

import re
from typing import get_args

import pytest

import tiptap
from tiptap.english.case_wording import case_in_words
from tiptap.english.transfer.paraphrase.cases import Flag, cases_of
from tiptap.english.words.senses import SENSES
from tiptap.language.lexicon import MORPHEMES


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("The water is cold", "The water is cold. (water, or: drink; cold, or: wet)"),
        ("No water", "No water. (or: drink)"),
        ("Two bottles of water", "Two portions of water. (or: drink)"),
        ("Two protectors eat", "Two protectors eat. (or: guard, security)"),
        ("The drink is ahead", "The drink is in front of me."),
        ("The ale is ahead", "The drink is in front of me."),
        ("The soup is red", "The food is red. (or: hot, burning)"),
        ("The guard is wet", "The guard is wet. (or: cold)"),
    ],
)
def test_the_typed_sense_is_shown_and_reads_back(typed, shown):
    result = tiptap.translate(typed)
    assert result.english_with_senses == shown
    assert tiptap.translate(result.english, source="english").gloss == result.gloss


def test_every_sense_of_a_noun_is_shown():
    nouns = [each for each in MORPHEMES.values() if each.word_class in ("person", "item")]
    senses = [sense for noun in nouns for sense in noun.senses[1:]]
    assert senses
    for sense in senses:
        assert sense in tiptap.translate(f"The {sense} is ahead").english


def test_one_noun_does_not_lend_its_sense_to_another():
    assert tiptap.translate("The guard takes the protector").english == "The guard takes the guard."


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("=> help", 'Tap "help".'),
        (
            "who=me past ?>",
            "If the subject is the tapper, and the verb is in the past, offer nothing.",
        ),
        (
            "what=door/lock => !NOT go WHERE=front | flee",
            'If the object is door or lock, tap "[not, unless denied] go [place, or else front]", '
            'or else offer "flee".',
        ),
        ("?> WHO eat | drink", 'Offer "[subject] eat" or "drink".'),
    ],
)
def test_a_case_is_put_into_words(case, words):
    assert case_in_words(case) == words


def test_no_case_keeps_any_of_its_syntax():
    worded = [case_in_words(case.line) for sense in SENSES for case in cases_of(sense)]
    assert worded
    assert [words for words in worded if re.search(r"[=>|]|[A-Z]{2}", words)] == []
    assert [flag for flag in get_args(Flag) if f"If {flag}," in case_in_words(f"{flag} ?>")] == []


@pytest.mark.parametrize(
    "gloss", ["boss go home", "boss take tool", "guard red 2 left", "not take tool / boss go home"]
)
def test_our_english_with_its_names_reads_back_once(gloss):
    names = tiptap.Glossary({"Borin": "boss", "dragon": "guard red", "bail": "go home"})
    shown = tiptap.translate(gloss, source="gloss", glossary=names).english_with_senses
    assert shown.endswith(")")
    assert tiptap.translate(shown, source="english", glossary=names).gloss == gloss


def test_a_bracket_that_adds_news_is_kept_beside_names():
    names = tiptap.Glossary({"Borin": "boss"})
    assert tiptap.translate("Go home. (Borin eats)", glossary=names).gloss == "go home / boss eat"


def test_a_number_in_the_last_column_is_not_tapped_silently():
    assert [note.code for note in tiptap.translate("The guard eats\t4").notes] == ["two-readings"]
    assert tiptap.translate("take\t4").status == tiptap.translate("take 4").status


@pytest.mark.parametrize("word", ["to", "at"])
def test_a_destination_is_shown_back_as_one(word):
    text = f"Take the tool {word} the workplace."
    assert tiptap.translate(text).english == text
