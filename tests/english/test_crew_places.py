"""With the crew's words, a small word of place is tapped as that place and no other."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    go in => go inside
    he went out => them go outside
    the guard is coming in => guard come inside
    leave the room => go outside
    it's quiet inside => inside quiet
    go down a level => go down
    look down => see down
    """),
)
def test_in_and_out_are_kept(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    stay outside the building => wait outside
    don't go outside the room => not go outside
    keep watch outside the room => see outside
    gas in the cellar => not go down
    """),
)
def test_outside_a_place_is_not_that_place(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    open up the gate => open door
    seal off the tunnel => close path
    fix up the axe => make tool
    chase down the guard => follow guard
    take the guard on the left out => ? take guard left
    """),
)
def test_a_particle_does_not_swallow_the_object(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    come here and eat => come here / eat
    come here, I found gold => come here / valuable
    come as soon as you can => come / fast
    come here => help
    """),
)
def test_a_calm_summons_is_no_alarm(text, expected):
    assert outcome(text, CREW) == expected
