"""A place that is left, passed or shunned never becomes the place to go."""

import pytest
from case_tables import rows
from outcomes import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    run from the orcs ahead => ? not go front
    get away from the gas on the left => ? not go left
    back away from the guard on the right => ? not go right
    don't run from the guards on the left => ?
    go around the trap ahead => ? not go front
    dodge the guard ahead => ? not go front
    don't go around the pit ahead => ? not go front
    hide the gold from the guard on the left => ?
    move the gold out of the back room => ?
    don't leave the front => ?
    leave the left side => ?
    the guard left the back door => ? guard 0 behind
    two guards left the back door => ?
    the guard is out of the back room => ?
    the guard walked past the tavern => ? guard safety
    the guard was on the left, now on the right => ?
    """),
)
def test_a_side_that_is_left_or_shunned_is_no_destination(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    escape through the tunnel on the right => go right
    retreat to the boss on the left => ? go left
    go left from the door => go left
    go from the stairs to the front => go front
    dodge the guard to the left => go left
    leave the back way => go behind
    don't leave by the left => not go left
    there are no guards on the way home => guard 0 home
    leave by the back door => go behind
    leave for the mine => go workplace
    follow me home => ? go home
    the guard is on his way home => guard go home
    guards are blocking the way home => ? guard / not go home
    """),
)
def test_a_real_destination_is_kept(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    trap left => ? not go left
    gas left => ? not go left
    a few guards left and many right => guard few left / guard many right
    three traps are left => ? tool 3
    the guard was tired so left => guard take relax / guard go
    """),
)
def test_left_is_a_side_only_where_it_can_be(text, expected):
    assert outcome(text) == expected
