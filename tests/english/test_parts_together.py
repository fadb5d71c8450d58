"""Paraphrased lines of two parts, where one part changes what the other may be tapped as."""

import pytest
from case_tables import rows
from outcomes import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Bring more timber, the wall is cracking => ? take consumable / flee
    Drop the gold, the roof is coming down => store valuable / flee
    We are lost, turn back => ? help / go behind
    I'm hurt, bring a bandage => help / take consumable
    I'm trapped, don't move => help / not go
    The floor is loose, tread lightly => ? not go front / not safety
    Pit ahead, watch your step => not go front
    Breach and clear => ? work lock / guard 0
    Open the door, all clear => work lock / guard 0
    Touch nothing but the ring => ?
    Eat so we can go => eat
    I've got the necklace, let's go => i take valuable / go
    """),
)
def test_parts_are_translated_unless_they_pull_two_ways(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The axe is blunt, sharpen it => tool not work / work tool
    The axes are blunt, sharpen them => tool not work / work tool
    Two axes are blunt, don't use them => tool 2 not work / not work tool
    I have the sword, hit it => ? i take tool / work guard
    The message is a forgery, ignore it => junk / not take document
    The door is locked, pick it => lock / work lock
    The guard has the key, steal it => guard take tool / take
    The axe is blunt. Sharpen it => ? tool not work / work
    """),
)
def test_an_object_pronoun_stands_for_the_one_thing_named_before(text, expected):
    assert outcome(text) == expected
