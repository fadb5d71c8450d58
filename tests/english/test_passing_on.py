"""Orders that are repeated, passed on, or meant for someone other than the listener."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I said go left => go left
    I said don't go => not go
    I told you to wait => not go
    the boss says run => flee
    the boss said nothing => ?
    boss says go left but I say go right => ?
    I said guard ahead => ?
    the water is not safe to drink => not drink beverage
    it's not safe to go left => not go left
    no need to run => ? not go
    don't forget the key => take tool
    """),
)
def test_a_repeated_or_relayed_order_is_that_order(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    tell the boss to go left => ? boss go left
    tell the boss to wait => ? boss not go
    tell the boss not to drink the ale => ? boss not drink beverage
    don't let the guard take the key => ? guard not take tool
    don't let the guard eat => ? guard not eat
    don't let them see you => go safety
    """),
)
def test_an_order_for_someone_else_is_only_offered(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    get the guard to open the door => ? guard open door
    don't let the dog eat the meat => ? animal not eat food
    ill follow him you stay here => i follow them / wait
    """),
)
def test_the_crew_names_the_one_who_is_to_act(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the door needs closing => close door
    get the axe fixed => make tool
    I want that door opened => open door
    the lock needs to be picked => work lock
    the guard needs to be killed => attack guard
    """),
)
def test_an_order_may_name_only_its_result(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    archers, go left => ? guard / go left
    archers, take cover => guard / go safety
    """),
)
def test_troops_who_may_be_the_ones_called_are_not_sent_as_foes(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the guard is busy take the key => ? guard not work / take tool
    the guard is busy eating => guard eat
    managed to get the key => i take tool
    get the gold stash => take valuable
    feel free to help => ?
    I'm headed left => i go left
    """),
)
def test_words_that_only_look_like_an_order_are_not_sent_as_one(text, expected):
    assert outcome(text) == expected
