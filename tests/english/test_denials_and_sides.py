"""How far a denial reaches, and that every side of a line is tapped."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    don't take the big gem => ? not take valuable
    don't take the last torch => ? not take tool
    don't take the other key => ? not take tool
    don't drink it all => ? not drink
    don't drink the dirty water => not drink beverage
    don't take the gem => not take valuable
    """),
)
def test_a_ban_on_one_thing_among_others_is_not_sent_as_a_ban_on_all(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    turn left then right => go left / go right
    turn left then right then left => go left / go right / go left
    I have the key, go left then right => i take tool / go left / go right
    the guard went left then right => guard go left / guard go right
    keep going, then right => go / right
    go straight then right at the forge => ? go front
    """),
)
def test_a_second_turn_to_the_right_is_not_taken_for_ok(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    don't move and don't make a sound => not go / quiet
    no key and traps ahead => tool 0 / trap front
    no traps and guards ahead => ?
    three guards down by the river => guard 3 down
    two orcs down behind us => ? guard hurt 2 behind
    I hear guards but don't see them => i see guard / i not see them
    don't let the guard go left => ? guard not go left
    just in case, take the rope => take tool
    before you go, take the key => ? take tool
    I'll go left but don't follow me => ? i go left / not follow i
    I have food but feel sick => i take food / i hurt
    go left so guard can't see you => ?
    """),
)
def test_with_the_crews_words_a_denial_covers_only_its_own_part(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    two guards on each side => guard 2 left / guard 2 right
    a trap on each side => not go left / not go right
    no guards on either side => guard 0 left / guard 0 right
    orcs on both sides, run => guard left / guard right / flee
    guards on the left and on the right? => ?
    they are on both sides => guard left / guard right
    """),
)
def test_both_sides_are_tapped_as_left_and_right(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    not safe go left => not safety / go left
    not the gem take the key => not valuable / take tool
    not yet keep digging => not go / work
    no water drink ale => beverage 0 / drink beverage
    no key pick the lock => tool 0 / work lock
    not many guards go left => guard few go left
    not safe to go left => not go left
    not my work => ?
    no keys work => tool 0 work
    """),
)
def test_a_denial_with_no_comma_does_not_reach_the_order_after_it(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    don't move and drop the knife => not go / store tool
    don't open the door and wait for me => not work lock / not go
    don't eat and drink => not eat / not drink
    don't move and trigger the trap => ? not go / not work tool
    """),
)
def test_a_ban_does_not_cover_an_order_of_its_own(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    don't go left or right => not go left / not go right
    don't eat or drink => not eat / not drink
    no food or water => food 0 / beverage 0
    go left instead of right => go left / not go right
    don't move or die => ? not go
    don't move or I shoot => ? not go
    go left or right => ?
    don't move or guard wakes up => ? not go
    no noise or guards will come => ? not work
    don't forget to eat or sleep => ?
    no food or water left => food 0 / beverage 0
    """),
)
def test_a_denial_covers_both_of_two_alternatives(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the map is backwards => document not work
    the plans are in his left boot => ? document
    don't go outside right now => not go outside
    the guard is asleep right => guard relax / question
    the guard is asleep right, go => guard relax / question / go
    no noise or guards attack => ? quiet
    it's locked right. go left => lock / question / go left
    """),
)
def test_a_word_that_only_looks_like_a_side_is_not_tapped_as_one(text, expected):
    assert outcome(text, CREW) == expected
