"""Words that tell how many, how much, how far or which one, and that taps must not hide."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    $I want 100 more => ? i take many
    $give me another 100 => ?
    $offer 100 less => ?
    $I'll take two => ?
    $three guards, 100 each => ? guard 3 / 1
    $too much => not take
    $deal at 300 => 3
    $how about 300 => ? 3
    $not 300 => ? not take 3
    """),
)
def test_a_change_to_a_price_is_not_sent_as_the_price(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    most guards are asleep => ? guard many relax
    some of the guards left => ? guard few go
    two or three guards ahead => ? guard few front
    more than ten guards ahead => ? guard many front
    more than one guard => ? guard many
    two guards, no, three => ? guard 3
    """),
)
def test_a_share_or_a_range_is_only_offered(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    guard 10 feet ahead => guard front
    trap ten feet ahead => not go front
    guard 5 meters left => guard left
    go ten feet forward => ? go front
    """),
)
def test_a_sighting_can_do_without_its_distance_but_an_order_cannot(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    take the other key => ? take tool
    drink the second potion => ? drink consumable
    open the middle door => ? open door
    take a second key => take tool
    """),
)
def test_an_order_for_one_of_several_is_only_offered(text, expected):
    assert outcome(text, CREW) == expected
