"""Words that only finish or frame another part are no message of their own."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    make sure it's clear => ?
    make sure the guard is asleep => ?
    make sure the door is locked => ? work lock
    """),
)
def test_what_is_to_be_ensured_is_not_offered_as_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    dig no further => not work
    turn the wheel the other way => ?
    keep the elf out of this => ? civilian not go
    my apprentice ran off with the plans => subordinate take document / subordinate go
    ring for the cage => ? i take tool
    need something to cut the rope => ? i take tool
    stand on the plate => ? go front
    the door has two locks => lock 2
    the door has a lock => lock
    """),
)
def test_a_verb_keeps_the_words_that_finish_it(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    can we pick the lock => ? i work lock
    $can we agree on 300 => ? 3
    can we trust him => ?
    do we have guards? => ?
    """),
)
def test_a_proposal_is_offered_as_the_speakers_deed_and_never_answered(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    finished eating => ? i not eat
    finished digging => ? i not work
    neither guard has the key => ?
    down to two torches => ? tool 2
    ran into two guards => ? guard 2
    $down to 300 => ? 3
    $we lost 500 => ?
    I finished packing the gold => ?
    just stopped eating => i not eat
    I've had enough ale => ? i not take beverage
    I can barely walk => ?
    no way it's safe => ?
    no longer safe ahead => not go front
    the guards are not on the move => ? guard not go
    give up on the lock => ? not work
    """),
)
def test_an_end_or_a_lack_is_not_its_opposite(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    hasn't come out => ? someone.front not go
    should hold => ?
    should run => flee
    thats only quartz => ?
    """),
)
def test_a_remark_with_no_subject_is_no_order_or_find(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    he's mine => ?
    drug the dog => ? attack animal
    he lives alone => ? them
    you're standing on the trapdoor => ? not safety
    """),
)
def test_the_crew_has_no_false_order_or_news(text, expected):
    assert outcome(text, CREW) == expected
