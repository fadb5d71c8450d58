"""The committed output of scripts/build_vocabulary.py. WordNet itself is not needed."""

import re
import subprocess
import sys

import pytest

from tiptap.english.words import wordnet
from tiptap.english.words.nouns import CURATED_NOUNS
from tiptap.english.words.phrases import by_item, items
from tiptap.language.data import data_path, read_text, read_toml
from tiptap.language.lexicon import MORPHEMES

NOUN_FILE = "lexicon/english/wordnet-nouns.toml"
WORD_FILE = "lexicon/english/wordnet-words.toml"
LISTINGS: dict[str, str] = read_toml(NOUN_FILE)["nouns"]
NOUNS = by_item(LISTINGS)
WORDS = {part: set(listing.split()) for part, listing in read_toml(WORD_FILE).items()}
CONCEPTS = {
    *("guard", "civilian", "colleague", "boss", "subordinate"),
    *("valuable", "lock", "junk", "consumable", "food", "beverage", "document", "tool"),
    *("safety", "workplace", "home"),
}


def test_at_least_4000_nouns_beyond_the_curated_ones_have_a_concept() -> None:
    assert (
        len({noun for noun, kind in NOUNS.items() if kind in CONCEPTS} - CURATED_NOUNS.keys())
        >= 4000
    )


def test_every_kind_is_known() -> None:
    assert MORPHEMES.keys() >= CONCEPTS
    assert LISTINGS.keys() == CONCEPTS | {"spot", "creature", "none"}


def test_each_noun_is_plain_lower_case_and_listed_once() -> None:
    assert [noun for noun in NOUNS if not re.fullmatch("[a-z]+( [a-z]+){0,2}", noun)] == []
    assert sum(len(items(listing)) for listing in LISTINGS.values()) == len(NOUNS)


@pytest.mark.parametrize(
    ("noun", "kind"),
    [
        ("halberdier", "guard"),
        ("plumber", "civilian"),
        ("butler", "subordinate"),
        ("moonstone", "valuable"),
        ("kerosene", "consumable"),
        ("broccoli", "food"),
        ("lettuce", "food"),
        ("tequila", "beverage"),
        ("almanac", "document"),
        ("hacksaw", "tool"),
        ("tannery", "workplace"),
        ("ravine", "spot"),
        ("idiot", "creature"),
        ("nephew", "creature"),
        ("couch potato", "none"),
        ("red herring", "none"),
        ("piano key", "none"),
        ("traffic jam", "none"),
    ],
)
def test_a_noun_has_its_kind(noun: str, kind: str) -> None:
    assert NOUNS.get(noun, "missing") == kind


@pytest.mark.parametrize("noun", ["hot water", "old man", "red wine", "green tea", "iron ore"])
def test_no_compound_hides_a_plain_reading(noun: str) -> None:
    assert noun not in NOUNS


@pytest.mark.parametrize("noun", ["specie", "physic", "copyright", "guitar", "bicycle", "story"])
def test_a_misleading_noun_has_no_concept(noun: str) -> None:
    assert NOUNS.get(noun) not in CONCEPTS


def test_words_at_large_have_their_parts_of_speech() -> None:
    assert WORDS.keys() == set("nvarV")
    assert {"love", "snowstorm", "geese"} <= WORDS["n"]
    assert {"love", "kill"} <= WORDS["v"]
    assert "curious" in WORDS["a"]
    assert "quickly" in WORDS["r"]
    assert {"sang", "stolen"} <= WORDS["V"]
    assert all(re.fullmatch("[a-z]+", word) for words in WORDS.values() for word in words)


def test_the_word_list_is_small_enough_to_load_while_someone_waits() -> None:
    assert data_path(WORD_FILE).stat().st_size < 460_000


def test_the_excerpt_says_all_that_the_whole_says_of_its_words() -> None:
    """If this fails, run scripts/build_excerpt.py."""
    covered = wordnet.EXCERPT.parts
    assert covered == {word: "".join(p for p in WORDS if word in WORDS[p]) for word in covered}
    assert wordnet.EXCERPT.kinds == {n: k for n, k in NOUNS.items() if n.split()[0] in covered}


@pytest.mark.parametrize(
    ("text", "loads"),
    [
        ("The guard eats food", False),
        ("Two old guards took 3 pickaxes, so don't go left!", False),
        ("all clear", False),
        ("take the hacksaw and the moonstone", True),
    ],
)
def test_only_a_word_that_the_curated_lists_lack_loads_the_whole(text: str, loads: bool) -> None:
    code = (
        "import sys, tiptap; from tiptap.english.words.wordnet import whole;"
        "print(tiptap.translate(sys.argv[1]).valid, whole.cache_info().currsize > 0)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, text], text=True)
    assert printed.split() == ["True", str(loads)]


@pytest.mark.parametrize("path", [NOUN_FILE, WORD_FILE, "lexicon/english/wordnet-excerpt.toml"])
def test_a_generated_file_names_its_command_and_licence(path: str) -> None:
    header = read_text(path).partition("\n\n")[0]
    assert "scripts/build_vocabulary.py" in header
    assert "WORDNET-LICENSE" in header
    licence = read_text("lexicon/english/WORDNET-LICENSE")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in licence
