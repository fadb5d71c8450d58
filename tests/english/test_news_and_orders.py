"""Lines whose words read well one by one, but whose taps would then tell something else."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I wouldn't drink that => ? not drink
    I'd not touch it => ? not take
    I wouldn't mind an ale => ? i take beverage
    The guard wouldn't eat => guard not eat
    Archers go left => ? go left
    Archers fall back => ? go behind
    Mages stay at the back => ? go behind
    The archers go left => guard go left
    Archers are moving left => guard go left
    Orcs go left => guard go left
    The guard is alert, stay frozen => ? guard not relax
    Ladder team, move up => colleague / go
    Well fought => ?
    Well poisoned => not drink
    Gas people! => not go front
    Soldiers keep coming => guard
    Well guarded => guard many
    """),
)
def test_advice_orders_and_praise_are_not_sent_as_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Only take the necklace => ? take valuable
    Take the ring only => ? take valuable
    Only drink water => ? beverage
    Take only the gold => take valuable
    Take only two => take 2
    Take the only key => take tool
    I'm hit twice => help
    I'm fine, come over here => i safety / help
    Just take the ring => take valuable
    Go left twice => ? go left
    Stop their catapult => ? not work tool
    Stop the pump => not work tool
    I'm hit, I'm fine => ? help / i safety
    """),
)
def test_a_limit_or_an_owner_is_not_lost_in_silence(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Taste the wine => drink beverage
    The edge is too thin => ? tool not work
    Don't cross the swamp => not go front
    Duck on the left => ? food left
    The ice is too thin => not go front
    Giants run this forge => ? guard work workplace
    Tin on the left, lead on the right => ? consumable left / go right
    The guards are running out => ? guard go
    The food is running out => food few
    Clear the room => ? flee
    White flag on the tower => ? guard not work
    Crawl through the gap => ? go front
    Take out that catapult => ? work tool
    Take out the key => take tool
    The bait is out => ? i store food
    Head for the exit => go safety
    The army marches in nine days => ? guard many go
    Duck left => go left
    """),
)
def test_a_word_with_two_senses_gets_the_right_one_or_is_only_offered(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Leave this room => go outside
    Take this tunnel => go path
    Search this room => see inside
    Rope bridge => ? go path
    Sniper roof => guard up
    I see a door ahead => ? door / front
    Open door ahead => lock 0 front
    Guards above us => guard up
    Anybody below me? => civilian down / question
    Back to the surface => go up
    Not the lift, the stairs => ? not tool / path
    Two orcs at nine o'clock => ? guard 2 left
    We leave at nine o'clock => i go / later
    We're running late => ? i go
    Deer tracks => animal go path
    Wagon tracks => ? animal go path
    Our tracks => ? animal go path
    Footprints => ? them go path
    $He paid in fake gold => ? them give valuable
    $The healer doesn't charge => ? civilian not take valuable
    Well fought, everyone => ?
    """),
)
def test_the_crew_keeps_a_place_whole_and_invents_no_time_or_animal(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Give me room => go behind
    Close behind => behind
    Too close => ?
    Down tools => not work
    Ready weapons => take tool
    Wait one => wait
    He made me => them see i
    It hurts => i hurt
    Look inside => see inside
    Sneak up on the guard => ? go
    Come back down => come down
    """),
)
def test_the_crew_does_not_take_a_set_phrase_apart(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Enemy killed => guard dead
    Three guards killed => guard dead 3
    Friend shot => colleague hurt
    Archers shot back => guard attack
    Orcs attacked the mine => guard attack workplace
    Guard distracted => guard not see
    Boss warned => ?
    Horse sold => ?
    The guard attacked => guard attack
    They attacked => them attack
    Guards attacked us => guard attack i
    Guard shot at us => guard attack i
    Chasing us => ?
    Orcs behind, chasing us => guard behind / guard follow i
    Coming from the left => ?
    Attacking the guard => i attack guard
    """),
)
def test_a_terse_report_does_not_swap_who_acts(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Run over here => ? help
    Hurry, run in here => ? go safety
    Sneak over here => ? go
    Leave here => flee
    Get out of here => flee
    Run and get help => ? go / take colleague
    Got three left => i take 3
    Got two arrows left => i take consumable 2
    Left the door open => ?
    Guards front and back => guard front / guard behind
    """),
)
def test_here_and_left_do_not_send_the_listener_the_wrong_way(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    guards ahead go left => guard front / go left
    guards ahead go back => guard front / go behind
    two orcs behind run! => guard 2 behind / flee
    guard ahead don't move => guard front / not go
    trap ahead stop => not go front / not go
    no rope go back => tool 0 / go behind
    no guards go => guard 0 / go
    no guards open the door => ? guard not work lock
    nobody here take the gold => not take valuable
    no strangers get in => civilian not go
    guards ahead fall asleep => guard front relax
    door ahead open => lock 0 front
    stop guards ahead => not go / guard front
    hide guards coming => go safety / guard
    no the door is locked => not / lock
    No guards go left. => guard 0 go left
    the guards ahead go left => guard front go left
    guard left go home => guard left go home
    """),
)
def test_an_order_that_runs_on_from_a_sighting_stays_an_order(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Door open => lock 0 door
    Gate closing, run => flee
    Don't leave the door open => close door
    Don't have a rope => i not take tool
    Have no food => i take food 0
    Have some food => eat food
    Don't see any guards => guard 0
    Doesn't see us => ? them not see i
    Mustn't go left => ? not go left
    Trying to pick the lock => i work lock
    Stopped digging => i not work
    Guard is asleep, taking the key => ? guard relax / i take tool
    Guard is dead, got the key => guard dead / i take tool
    Too many guards, falling back => ? guard many / i go behind
    The guard is awake and has a sword => guard not relax / guard take tool
    The guard took the key and left => guard take tool / guard go
    Borin follow me => ? follow i
    Two guards ahead, boss => guard 2 front
    Guard is asleep, can't see => guard relax / guard not see
    Orcs outside, trying to open the door => guard outside / guard open door
    Find the guard and kill him => see guard / attack them
    Axes ready, lads. Here they come. => tool ready / them come here
    Volley! Heads down! => ? go safety
    The horn is broken => ? tool not work
    Guards close => ? guard
    Guard is asleep, right? => guard relax / question
    Can you run? => you go / question
    I see it => i see
    They left => them go
    Both guards left => guard 2 go
    Some food left => food
    I killed the guard => guard dead
    I killed them all => them dead
    Guard hit => guard hurt
    Got out safe => i safety
    I'm out => ? i outside
    The guard is lying on the floor => ? guard false
    He's lying => them false
    Shooting at us => ?
    $Sell at 500 => 5
    $Two coming => ?
    """),
)
def test_a_clipped_line_keeps_its_subject_and_its_mood(text, expected):
    assert outcome(text, CREW) == expected


def test_a_sighting_of_one_guard_is_kept_beside_an_order():
    assert outcome("I see a guard, go left") == "guard / go left"


@pytest.mark.parametrize(
    ("text", "quoted"), [("over above help", "above help"), ("is they and boss", "is they")]
)
def test_a_refusal_quotes_words_that_stand_out_of_their_usual_order(text, quoted):
    note = tiptap.translate(text, glossary=CREW).notes[0]
    assert text[note.start : note.end] == quoted
