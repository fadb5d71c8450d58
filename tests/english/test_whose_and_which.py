"""Whose side someone is on, which thing is meant, and whether a danger still holds."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Enemy wizard ahead => guard front
    The enemy leader is behind me => guard behind
    enemy healer on the left => guard left
    Enemy backup is coming => guard
    Their backup is coming => ? guard
    Rival crew ahead => ? guard front
    My lookout is on the left => colleague left
    The guard called for help => ? guard many
    The boss took an arrow => ? help
    The boss took an arrow from the quiver => boss take consumable
    Hand over the gold to the guard => ? guard take valuable
    """),
)
def test_a_foe_is_not_tapped_as_a_friend_nor_a_friend_as_a_foe(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The red gem is fake => junk red
    the red gem is real => valuable red
    the red door is locked => lock red
    the green door is not locked => lock green 0
    the red chest is empty => valuable red 0
    the red chest is trapped => not take valuable red
    the red berries are poisonous => not eat food red
    the green mushrooms are edible => eat food green
    the berries are poisonous => not eat
    the red bridge is broken => ? not go front
    """),
)
def test_a_colour_that_tells_which_is_kept(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the cave-in is over => ? safety
    The gas has cleared => ? go front
    the gas hasn't cleared => ? not safety
    the smoke is clearing, move => ? go
    the flood has stopped => ? safety
    I heard it's all clear => ? guard 0
    I heard the water is safe => ? drink beverage
    Apparently there are no guards => ? guard 0
    I heard the guard snoring => guard relax
    we never noticed those guards => ?
    I haven't noticed the guard => ?
    """),
)
def test_an_ended_danger_is_no_alarm_and_a_rumour_is_no_all_clear(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    $Two for 500 => ? 5
    $500 up front => ? 5
    $200 down => ? 2
    $Take 100 off => ? few
    $Go 100 higher => ?
    $Half of 600 => ?
    $Already sold => valuable 0
    """),
)
def test_a_price_is_not_confused_with_a_count_or_a_discount(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Come from the left => ? go left / come
    don't come from the left => not come left
    I noticed the guard left => ? guard go
    I heard the guards left => ? guard go
    Their backup is coming => ? guard come
    Boss fight ahead => ? attack front
    """),
)
def test_the_crew_does_not_invent_a_direction(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    watch your step I put a trap there => ? not go front
    Placing a trap! => i store tool
    theres fur on this branch => ? food front
    the big guy runs this block => ? civilian work
    shh pickaxes up ahead => ? not work / tool front
    The orc chief is ahead => guard front
    the coins are marked => ? not take valuable
    Pressure's building! => ? not safety
    guard hide your weapons => ?
    the guard put your key away => guard store tool
    we're behind schedule => ?
    ten more feet and we're through => ?
    """),
)
def test_news_that_warns_is_not_tapped_as_harmless(text, expected):
    assert outcome(text) == expected


def test_no_offer_uses_what_was_ruled_out():
    offers = tiptap.translate("Quench it in oil, not water").offers
    assert [offer.gloss for offer in offers] == ["cold"]
