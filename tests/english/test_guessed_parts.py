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
"""

TWO_USES = """
hell take the key => ? someone.front take tool
ur being followed => ? someone.behind
ur sword is broken => tool not work
the ill guard => ? guard
take the key on the way back => ? take tool
Patrol's on its way back => guard
got it in the leg => ?
Left side's wide open => guard 0 left
back up real slow => go behind
grab the left gauntlet => ? take tool
guard stopped right outside => ? guard not go
down to four arrows => i take consumable 4
put the powder keg under the tower => ? store consumable
barrel is empty => ? 0
Hurry up, child! => ? go
higher => ?
$higher => ? take many
Go and die => ?
"""

PARTS_TOGETHER = """
Roadblock ahead, take the alley => ? not go front
guard left, all clear => ? guard left / guard 0
the guard left, all clear => guard go / guard 0
guard behind, no guards ahead => guard behind / guard 0 front
Eggs! Don't touch them => food / not take food
Trap! Don't touch it => not go front / not take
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


@pytest.mark.parametrize(
    ("text", "canon", "crew"),
    [
        ("guard down ahead", "? guard 0 front", "guard hurt front"),
        ("guard down behind us", "? guard 0 behind", "guard hurt behind"),
        ("guard down on the roof", "? guard 0", "guard hurt up"),
        ("guard down the hall", "guard", "guard"),
    ],
)
def test_a_fallen_guard_is_not_reported_as_standing_or_below(text, canon, crew):
    assert (outcome(text), outcome(text, CREW)) == (canon, crew)
