"""Warnings, corrections and threats, whose words taken one by one would tell something else."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Guard on my six => guard behind
    Guard behind you => ? guard behind
    Patrol on my six => guard behind
    Guard the left => ? work left
    Guard ahead, asleep => guard front / guard relax
    Guard ahead, eating => guard front / guard eat
    Guard ahead, not moving => ? guard front / guard not go
    Guard ahead, hiding => ? guard front / i go safety
    Guard ahead left => ? guard left
    Guard at three o'clock => ? guard right
    one guard left two behind => guard 1 left / guard 2 behind
    too many guards fall back => guard many / go behind
    I got 2 on the left => ? guard 2 left
    Got two left => i take 2
    Boss with 2 guards ahead => ? boss front
    """),
)
def test_a_sighting_stays_news_of_the_guard(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The guard sleeps at night => ? dark / guard relax
    The guard will be asleep => ? guard relax
    The guard should be asleep => ? guard relax
    The guard is not coming => ? guard not go
    A guard is gone => ? guard go
    A gem is missing => ?
    The gem is missing => valuable 0
    all clear yet => ?
    guard asleep yet => ?
    no guards yet => guard 0
    is that clear => ?
    is there a trap ahead => ?
    """),
)
def test_no_all_clear_is_sent_that_was_not_given(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Go left, sorry, right => ? go right
    Go left, no wait, right => ? go right
    Guard on the left, I mean right => ? guard right
    Take 2 gems, actually 3 => ? take valuable 3
    Take the gem, just kidding => ?
    """),
)
@pytest.mark.parametrize("glossary", [None, CREW])
def test_only_the_corrected_message_is_offered(text, expected, glossary):
    assert outcome(text, glossary=glossary) == expected


@pytest.mark.parametrize(
    "text",
    ["Take the gem and the guards come", "Drink it and you die", "Move and I shoot", "Go and die"],
)
@pytest.mark.parametrize("glossary", [None, CREW])
def test_the_deed_in_a_threat_is_never_ordered(text, glossary):
    assert outcome(text, glossary=glossary) == "?"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    We gotta run => flee
    We need to get out of here => flee
    We should leave => i go
    Boss run => ? flee
    Miners run => ? flee
    You and the boss go left => go left / boss go left
    Have the key => i take tool
    Want water => i take beverage
    Have some ale => drink beverage
    I have an arrow in my leg => help
    The guard is under attack => ? guard not safety
    """),
)
def test_the_right_one_is_told_to_act(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Go in a minute => ? not go
    Go in => go
    Go left at the third tunnel => ? go left
    Take the key on your way out => ? take tool
    Throw it left => ? go tool left
    Throw the lever => work tool
    Trap upstairs => ? not safety
    Trap on the chest => ? not work lock
    The fire is not out => ? red
    Don't lose the guard => ? go front
    dont drink the water its drugged => not drink beverage
    """),
)
def test_nobody_is_sent_the_wrong_way_or_too_soon(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Don't talk and follow me => not talk / follow i
    Don't stop and keep digging => not wait / work
    Take the guard down => attack guard
    guard asleep yet => guard relax / question
    Is it ready yet? => ready / question
    """),
)
def test_the_crew_gets_the_order_or_question_that_was_meant(text, expected):
    assert outcome(text, glossary=CREW) == expected


def test_a_price_is_not_turned_into_a_bid_or_a_count():
    assert outcome("$300 is too much") == "? not take 3"
    assert outcome("$Two keys, 300 each") == "? tool 2 / 3"
    assert outcome("$300, no more") == "3"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Tunnel on the left => ? go left
    Tunnel on the left, blocked => not go left
    Tunnel on the left, dead end => not go left
    Tunnel on the left, don't go => not go left
    Tunnel on the right, gas => not go right
    Tunnel on the left, clear => guard 0 left
    Tunnel through the wall on the left => work left
    Door on the left, locked => lock left
    Guard at the front gate => guard front
    Guard down on the left => ? guard 0 left
    2 guards left upstairs => guard 2
    Looks safe => ? safety
    seen any guards => ?
    you going in => ?
    there coming => ?
    """),
)
def test_a_noun_or_a_question_is_not_taken_for_a_deed(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Target inside => them inside
    Barricade ahead => not go front
    Fighting upstairs => them up
    Building on fire => flee
    Guard killed upstairs => guard dead up
    No guards left inside => guard 0 inside
    don't see him => i not see them
    Don't see them. => not see them
    see 2 guards => i see guard 2
    you ready => you ready / question
    seen any guards => guard / question
    You hit me => you attack i
    Guard coming, can't talk => guard come / i not talk
    Come here, it's safe => come here / safety
    Come here => help
    Too slow => ? fast
    The food is finished => ? food 0
    """),
)
def test_the_crew_names_the_right_actor_and_mood(text, expected):
    assert outcome(text, glossary=CREW) == expected


def test_a_chat_word_made_of_beats_is_english():
    assert tiptap.translate("brb").offers[0].gloss == "i go"
    assert tiptap.translate("BB").gloss == "0"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I have a sword at my hip => i take tool
    I see guards down on the right => guard right
    Have the last ale => drink beverage
    Have the key with you => take tool
    Don't try and follow me => ? not go
    Guard my six => ? work behind
    The boss is sleeping, can't work => boss relax / boss not work
    Bring in a few logs => take consumable few
    eat the bread it's poisoned => ? eat food / not eat
    The guard is not left, actually right => ?
    Two guards ahead, wait one => guard 2 front / not go
    $Two hundred, sorry, three => ?
    go left, sorry, right, => ? go right
    Tunnel on the right, don't enter => not go right
    Tunnel on the left, guards => ? guard
    Sneak past it on the left => go left
    Go left and hang a right => go left / go right
    A door is open on the left => lock 0 left
    Only two guards yet => guard 2
    """),
)
def test_a_line_that_only_resembles_those_keeps_its_plain_sense(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize("text", ["Drink it and you die", "touch it and you die"])
def test_a_threat_is_refused_for_its_true_reason(text):
    (note,) = tiptap.translate(text).notes
    assert "makes the order before it a warning" in note.message


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    brake brake brake => not go
    duck duck duck => ? go safety
    Guard coming your way => guard
    dont touch that its cursed => not take
    we are so lost => help
    anyone got a rope => ? i take tool
    Stay off the ice, it won't bear your weight => ? not go front
    dont look now but we're being followed => someone.behind
    Rope secured => ? tool safety
    Bag is full => ? i not take
    $Done => ? take
    """),
)
def test_a_hurried_line_keeps_its_point(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    He was right behind me a minute ago => ?
    It's circling overhead => ? them up
    Something big is moving under us => ? them down
    """),
)
def test_the_crew_does_not_turn_a_place_into_a_deed_or_into_news_of_now(text, expected):
    assert outcome(text, glossary=CREW) == expected


def test_a_campaign_can_still_coin_a_word_for_finished(tmp_path):
    (path := tmp_path / "forge.toml").write_text(
        'finished = { class = "adjective", taps = "RR-RR-L" }', "utf-8"
    )
    assert outcome("The sword is finished", tiptap.Glossary.load(path)) == "tool finished"
