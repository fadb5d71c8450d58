"""Lines whose point tappers would agree on, beside the neighbours that must stay offers."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Lie low for a week => go safety
    Don't hide for a week => ? not go safety
    Take cover in an hour => ? not go
    $Ten coins for the knife => few.10
    $Ten coins for three knives => ? few.10
    Take his uniform => take tool
    Get me a doctor => help
    Lend me thine axe => i take tool
    There be six foes yonder => guard 6
    The game's up => flee
    The danger has passed => safety
    The danger has not passed => ? not safety
    The danger is over there => not safety
    The game's up in the trees => ? food
    The food is here => food
    Two for the rope => ? 2
    Don't worry => relax
    Don't worry, run => flee
    There's danger about => not safety
    Danger at the gate => not go front
    Take off your boots => store tool
    Our archers are behind me => colleague behind
    Our thief is behind me => ? colleague behind
    Stop the wheel => not work tool
    Stay by the pump => ? not go
    I lost a torch => ? tool 0
    Need help on the left flank => help / left
    What a haul! => valuable many
    $What a steal! => take
    $Don't pay him => not store valuable
    $dont bid over sixty => ? few.15
    $Don't pay above 600 => ? 6
    """),
)
def test_a_loss_that_does_no_harm_is_translated(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Hold it steady => take
    Dig straight down => ? work
    Dig straight ahead => work front
    I smell gas, no torches => ? not go front / tool 0
    Two guards, no torches => guard 2 / tool 0
    More charcoal is on its way => ? consumable many
    Watch for falling rocks => ? flee
    Nearly dead, keep going => go
    I twisted my ankle, go on without me => go
    Fetch a healer, go without me => ? help / go
    The richest vein lies beneath the lake => ? valuable
    A boat will wait under the wall => ? tool
    The north wall is poorly guarded => ? guard few
    Took an arrow in the shoulder => help
    Take an arrow from the quiver => take consumable
    anyone hurt => ?
    The props are giving way => flee
    Leave off digging => not work
    Cheers, mate => ? drink
    gimme a sec boss => not go
    Ready your spears => take tool
    Leave the lamp on at home => ? home bright
    Tank incoming! => guard
    Our tank needs food => colleague take food
    Ready the catapult => work tool
    The vault is collapsing => flee
    $I paid 300 for the sword => ? 3
    $Don't pay them more => ?
    The roof is leaking => ?
    Took an arrow from the quiver => ? i take consumable
    I see their banner => ? guard
    Their armory is on fire => ? red
    No help is coming => colleague not go
    We need more men on the wall => ? i take colleague
    $Stop bidding, let them have it => not take
    """),
)
def test_a_second_sense_is_not_sent_in_silence(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    It's wounded => them hurt
    Wounded to the rear => ? colleague red behind
    We've taken the tower => ? guard 0 up
    I'll take the tower => i go up
    We've passed this rock twice already => ? i go
    Strike harder => ? attack
    Strike the guard => attack guard
    Land ahead! => ? safety / front
    Mind the shaft => not go path
    $Pay in silver, not gold => ? give valuable / not valuable
    The water is falling => ? flee
    Watch the shaft => see path
    Lower your sword => ? go tool
    Hold the lamp up => take tool up
    Shut down the pump => not work tool
    What a steal! => take
    We're inside => i inside
    Lower the bucket => give tool down
    Raise the drawbridge => close door
    Lower the drawbridge => open door
    The water is rising => beverage come up
    Where did it go? => them go path / question
    Our informant is dead => colleague dead
    All quiet on the wall => guard 0
    He's not going to make it => ? them hurt
    Did she make it? => ? them safety / question
    Make it => make
    Shut that wizard up => ? attack civilian
    Shut your trap => quiet
    Bear with me => wait
    $Open at twenty => ? few.15
    Open at dawn => open / later
    Keep sawing => work
    Have the net ready => ? take trap
    Ten more crystals and we're done => ?
    Dig straight down => work down
    You've got a tail => them follow you
    Picked up the trail => ? food go path
    You all right? => you safety / question
    anyone hurt => civilian hurt / question
    anyone ready, attack => ?
    Take him down => attack them
    Guard coming your way => guard
    I need planks => i take consumable
    Seek out the key => see tool
    Loose your arrows! => ? attack
    Watch yourselves => see / not safety
    Ready to work => yes / i work
    """),
)
def test_the_crew_says_the_point_and_not_the_words(text, expected):
    assert outcome(text, CREW) == expected
