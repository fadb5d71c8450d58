"""Lines whose parts must be guessed: a missing comma, an inner clause, or a word with two uses."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap

HALVES = """
found gold dont tell the foreman => ? valuable / not go document
found gems dont touch them => ? valuable / not take valuable
ill follow him you stay here => ? i go front / not go
you take the front ill go round back => ? go front / i go behind
"""

INNER_CLAUSES = """
ask where he went => ? take document
Find out who is paying the bandits => ? take document
don't say we have the key => ? not go document
dont tell him i cracked it => ? not go document
the priest who left => ?
he knows how to swim => ?
I want the guard who left => ?
kill the guard who is behind you => ? work guard behind
drink whatever is not poisoned => ?
leave whatever is heavy => ?
"""

TWO_USES = """
oh hell run => ?
hes badly ill get help => help
ur being followed => ? someone.behind
ur sword is broken => tool not work
the ill guard => ? guard
take the key on the way back => ? take tool
Patrol's on its way back => guard
got it in the leg => ?
right flank wide open => ? guard 0 right
back up real slow => go behind
grab the left gauntlet => ? take tool
guard stopped right outside => ? guard not go
down to four arrows => i take consumable 4
put the powder keg under the tower => ? store consumable
barrel is empty => ? 0
keep clear of the pit => not go front
no blades => tool 0
water reserves are low => ? beverage few
higher => ?
$higher => ? take many
Go and die => ?
we should leave separately => ? go safety
leave casually => ? go safety
eighty tops => ? many
ten tops => 10
twenty guards tops => guard many
Your lookout has run off => ? colleague go
your archers are on the left => ? colleague left
$we can get it cheaper next door => ? not take
"""

PARTS_TOGETHER = """
Roadblock ahead, take the alley => ? not go front
guard left, all clear => ? guard left / guard 0
the guard left, all clear => guard go / guard 0
guard behind, no guards ahead => guard behind / guard 0 front
Eggs! Don't touch them => food / not take food
Trap! Don't touch it => not go front / not take
Crossbows! Kill them => ? tool / work guard
we are out of food, there is food ahead => food 0 / food front
Guards at the front. Take the roof => ? guard front
guards ahead, follow them => ? guard front / go front
$We really need this, just pay => ? i take / store valuable
I need this, just work => i take / work
Armor here, come and get it! => ? tool / eat
the code is seven, two, nine => 7 / 2 / 9
Turn the dial to seven, two, nine => ? work
"""


@pytest.mark.parametrize(("text", "expected"), rows(HALVES))
def test_a_guess_at_a_missing_comma_is_only_offered(text, expected):
    assert outcome(text) == expected
    assert all(offer.loses for offer in tiptap.translate(text, source="english").offers)


@pytest.mark.parametrize(
    "text",
    [
        "don't keep your head down",
        "don't pry it open the door",
        "the others don't know",
        "I told him you go left",
        "go left youll die",
    ],
)
def test_no_comma_is_guessed_inside_one_message(text):
    assert outcome(text) == outcome(text, CREW) == "?"


@pytest.mark.parametrize(("text", "expected"), rows(INNER_CLAUSES))
def test_an_inner_clause_is_left_unread_only_after_a_verb_that_takes_one(text, expected):
    assert outcome(text) == expected


def test_an_offer_names_the_inner_clause_that_it_loses():
    offer = tiptap.translate("ask where he went", source="english").offers[0]
    assert '"where he went"' in offer.loses


@pytest.mark.parametrize(("text", "expected"), rows(TWO_USES))
def test_a_word_with_two_uses_gets_the_one_that_was_meant(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(("text", "expected"), rows(PARTS_TOGETHER))
def test_each_part_is_read_in_the_light_of_the_other(text, expected):
    assert outcome(text) == expected


def test_no_later_offer_orders_what_the_line_forbids():
    offers = tiptap.translate("copy the letter, don't take it", source="english").offers
    assert offers[0].gloss == "work document / not take"
    assert [offer.gloss for offer in offers if offer.gloss.startswith("take")] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("guard down on the roof", "guard hurt up"),
        ("guard down below", "guard down"),
        ("Seal it up", "close"),
        ("Those are our allies don't shoot", "colleague / not attack"),
        ("down to four arrows", "i take consumable 4"),
    ],
)
def test_the_crew_says_what_was_meant(text, expected):
    assert outcome(text, CREW) == expected
