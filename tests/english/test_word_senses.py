"""Short calls, and words with several uses, are read in the sense that was meant."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The guard is behind cover => ? guard
    Take out the torches => ? dark
    Take out your torches => take tool
    The blade is forged => ? tool work
    The letter is forged => junk
    Hold off on the gold => ? not take valuable
    The guard has his back to me => ? guard not work
    Taking fire, fall back => ? help / go behind
    I'm pinned, stay put => ? help / not go
    """),
)
def test_a_word_with_two_uses_gives_no_false_order(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    bucket of water quick => i take beverage
    a bit more tin => i take consumable
    cut me down pls => help
    too heavy, need a second pair of hands => help
    Let's get back on the road => go
    Bring it down! => ? work guard
    $Bring it down => ? few
    I'm behind the curtain => ? i safety
    """),
)
def test_a_request_is_not_tapped_as_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the workers are about to strike => ? colleague not work
    Hit me hard so it looks real => ? attack i
    make a noise in the garden => ? work guard outside
    don't make a noise => quiet
    I have drugged the hounds => ? animal not work
    Pressure's building! => ? not safety
    Breaching! => i open
    can you stand => ? you go / question
    look up slowly => see up / not fast
    """),
)
def test_the_crew_does_not_take_a_word_in_its_wrong_sense(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Sharp left => go left
    Sharp right turn! => go right
    Guard taken out => ? guard 0
    Guards dealt with => ? guard 0
    Left flank is open => ? lock 0 left
    Fire up the forge => ? red
    Off to the mine => ? go workplace
    Okay to move => ? go
    I made it home => i home
    Lights are off => ? dark
    Can't find the key => ? tool 0
    There's a well ahead => ? beverage front
    $Best I can do is 300 => 3
    """),
)
def test_a_terse_call_is_not_read_word_by_word(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Guard taken out => ? guard 0
    Both guards down => guard hurt 2
    Here come the guards => guard
    I made it home => i home
    Eyes left => see left
    """),
)
def test_the_crew_does_not_turn_a_terse_call_round(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    gas stop => ? not go front
    cave-in stop => ? flee
    the gas must clear first => ? not go front
    $500 now, 500 on delivery => ? 5 / 5
    it's dark, take out the lanterns => ? dark
    there's a bit more gold => valuable
    gold here quick => valuable
    enemy banner ahead => ? guard / valuable front
    no water, quick => beverage 0
    take the orc arrows => ? take consumable
    a bit more rubble => junk
    the red tunnel is collapsing => flee
    the lava stopped ahead => ?
    I put the trap in my bag => ? i store tool
    the old vault is empty => valuable 0
    the green gas is ahead => not go front
    I put the trap away => i store tool
    we need their help => help
    I never saw the trap => ?
    the key is forged => junk
    don't lose the key => not store tool
    """),
)
def test_a_rule_for_one_wording_leaves_its_neighbours_alone(text, expected):
    assert outcome(text) == expected
