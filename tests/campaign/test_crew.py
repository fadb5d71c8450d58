"""The crew's dialect, and the paraphrases that its words make certain."""

import pytest

import tiptap
from tiptap.campaign.confusion import Neighbours
from tiptap.english.transfer.paraphrase.coined import coinage_of
from tiptap.english.words.senses import SENSES
from tiptap.language.data import read_toml

CREW = tiptap.Glossary.load("crew")


@pytest.mark.parametrize(
    ("text", "gloss"),
    [
        ("Can you see the guard?", "you see guard / question"),
        ("Wait at the door", "wait door"),
        ("Wait for the others", "not go"),
        ("Cease fire", "not attack"),
        ("Follow me", "follow i"),
        ("Take out the sentry quietly", "attack guard / quiet"),
        ("Attack on my signal", "attack / later"),
        ("Are you hurt?", "you hurt / question"),
        ("Two boars on the left", "animal 2 left"),
        ("They're retreating, don't chase", "them go / not follow"),
        ("Close the gate", "close door"),
        ("Is it all clear?", "guard 0 / question"),
        ("Cave-in!", "flee"),
        ("put down the key", "store tool"),
    ],
)
def test_the_crew_says_what_canon_cannot(text, gloss):
    result = tiptap.translate(text, glossary=CREW)
    assert result.gloss == gloss
    assert tiptap.translate(result.taps, glossary=CREW).gloss == gloss


@pytest.mark.parametrize(
    "text", ["Run at midnight", "Is the roof collapsing?", "Are we in danger?"]
)
def test_a_stomp_is_never_put_off_or_asked(text):
    gloss = tiptap.translate(text, glossary=CREW).gloss or ""
    assert {"flee", "help"}.isdisjoint(gloss.split())


def test_a_refusal_mentions_the_crew_only_if_it_can_say_the_line():
    assert '"crew"' in tiptap.translate("Wait at the door and follow me").notes[0].message
    assert tiptap.translate("Can you see the guard?").to_dict()["crew_can_say"]
    assert "crew" not in tiptap.translate("I love you").notes[0].message


def test_no_word_of_the_crew_is_one_slip_from_another():
    assert 24 <= len(CREW.dialect.coined) <= 30
    neighbours = Neighbours(CREW.dialect)
    for word in CREW.dialect.coined:
        slips = {each.slip for each in neighbours.nearest(word.taps)}
        assert slips.isdisjoint({"timing alone", "swapped feet", "one lift"}), word.id


def test_every_coined_case_belongs_to_a_sense_and_is_open_to_the_crew():
    written = read_toml("lexicon/english/paraphrase/coined.toml")["cases"]
    assert written.keys() <= SENSES.keys()
    for sense, cases in coinage_of(CREW.dialect).cases.items():
        assert len(cases) == len(written[sense].strip().splitlines()), sense


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Move the anvil", "give tool"),
        ("Show him the gem", "give valuable"),
        ("We lost four men", "i not see civilian 4"),
        ("Get closer", "come"),
        ("Make camp here", "make here"),
        ("Our archers are ready", "guard ready"),
        ("Stop the shaman", "wait them"),
        ("You said too much", "you talk"),
        ("Kill the leader first", "attack boss"),
        ("That is no deer", "animal 0"),
        ("We struck coal", "i attack consumable"),
        ("Lift on three", "tool / later"),
        ("You are too close", "you"),
        ("Chase them down", "follow them down"),
        ("It is coming your way", "them come"),
        ("Troll tracks", "guard follow"),
        ("Don't mention the king", "not talk them"),
        ("Pack up the stall", "animal"),
        ("Man down", "civilian down"),
        ("Shields down", "tool down"),
        ("Move up", "go up"),
        ("Bring the van around", "take animal"),
        ("Release the hounds", "take animal"),
        ("Rock's too hard here", "junk here"),
        ("We've been here before", "i here"),
        ("An assassin is after the queen", "them / later"),
        ("I've slipped my shackles", "i give lock"),
    ],
)
def test_a_coined_word_is_not_used_in_another_sense(text, wrong):
    assert tiptap.translate(text, source="english", glossary=CREW).gloss != wrong


@pytest.mark.parametrize("crew_first", [True, False])
def test_a_word_of_ones_own_takes_a_sense_from_the_crew(crew_first):
    own = tiptap.Glossary({"dragon": "person ⚏⚍𝌂𝌅"})
    both = CREW + own if crew_first else own + CREW
    assert tiptap.translate("Two dragons on the left", glossary=both).gloss == "dragon 2 left"
    assert tiptap.translate("Two wolves on the left", glossary=both).gloss == "animal 2 left"


def test_a_denied_name_is_read_back():
    names = tiptap.Glossary({"dragon": "guard red"})
    result = tiptap.translate("not guard red", source="gloss", glossary=names)
    assert result.names.english == "Not the dragon."


@pytest.mark.parametrize("text", ["Wait at the door", "Attack the guard"])
def test_listening_without_the_glossary_says_that_one_may_be_missing(run, tmp_path, text):
    path = tmp_path / "taps.csv"
    assert run("play", "--glossary", "crew", "-o", path, text).exit_code == 0
    assert "a glossary may be missing" in run("listen", path).stderr
    assert "may be missing" not in run("listen", "--glossary", "crew", path).stderr


def test_the_crew_is_mentioned_beside_other_words_unless_they_clash():
    def mentioned(entries):
        glossary = tiptap.Glossary(entries)
        return tiptap.translate("Can you see the ladder?", glossary=glossary).crew_can_say

    assert mentioned({"ladder": "item ⚍⚍𝌁"})
    assert not mentioned({"ladder": f"item {CREW.dialect.taps['trap']}"})


def test_a_long_file_has_the_hint_only_at_first(run):
    lines = run("translate", "--json", stdin="Are you hurt?\n" * 501).stdout.splitlines()
    assert ["crew_can_say" in line for line in lines[-2:]] == [True, False]
