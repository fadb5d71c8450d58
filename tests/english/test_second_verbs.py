"""Who does the second verb of a line: whoever does the first, or the listener."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

SPEAKERS_PLANS = """
I'll stay and dig => i not go / i work
I'll stay then dig => i not go / i work
I'll stay and fight => ? i not go / i work guard
I'll bring up the rear and go left => i go behind / i go left
let me catch my breath and drink => i take relax / i drink
I'll go left and hold position => i go left / i not go
I have to go left and hold position => i go left / i not go
I'll take the key and stand by => i take tool / i not go
I'll handle it and run => ? i work / i go
we'll go left and hold position => i go left / i not go
I have no key so can't go => i take tool 0 / i not go
I was hungry so ate the food => i take food / i eat food
I have food but don't want it => i take food / i store
I'm not thirsty so don't want the water => i not take beverage / i store beverage
the boss was tired so just went home => boss take relax / boss go home
I eat meat but don't drink => i eat food / i not drink
I have the key but don't have food => i take tool / i not take food
took the gold and left => ? i take valuable
I need a key and keep quiet => ? i take tool / not work
go left and hold position => go left / not go
I'll go left, hold position => i go left / not go
"""

LISTENERS_ORDERS = """
I have the gold so run! => i take valuable / flee
I have the key so go left => i take tool / go left
I have the key, so please go left => i take tool / go left
I have the key so go left and open the door => i take tool / go left / work lock
I need the water so don't drink it => i take beverage / not drink
I'll go left so stay here => i go left / not go
I'll wait here so take the gold => i not go / take valuable
I'll go left then stay where you are => i go left / not go
I'll go left, you go right, then run => i go left / go right / flee
the axe is blunt so sharpen it => tool not work / work tool
I'll go left so you go right => i go left / go right
I have the key so quickly go left => i take tool / go left
I have the key so now go left => i take tool / go left
I have the gold so everyone run => i take valuable / flee
I'll drop the gold but don't take it => ? i store valuable / not take
I got water but don't drink it => ? i take beverage / not drink
I'll grab the gold, head left, run => ? i take valuable / go left / flee
I have food but don't eat it => ? i take food / not eat
I have the key but go left => ? i take tool / go left
I'll take the key, open the door, then run => ? i take tool / work lock / flee
"""

NO_ALARMS = """
I can stay and help => ?
we'll go left and get help => ? i go left
I'll stay and help => ? i not go
go left and help => ? go left
the boss will stay and help => ?
the guards will give up and leg it => ?
the boss will go left and hold position => ? boss go left
"""

ALARMS = """
come and help => help
grab a rope and help => take tool / help
grab the gem and scatter => take valuable / flee
"""


@pytest.mark.parametrize(("text", "expected"), rows(SPEAKERS_PLANS))
def test_the_speakers_plan_stays_the_speakers(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(("text", "expected"), rows(LISTENERS_ORDERS))
def test_an_order_after_a_reason_is_the_listeners(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(("text", "expected"), rows(NO_ALARMS))
def test_what_someone_will_do_is_no_alarm(text, expected):
    assert outcome(text) == expected
    assert {"help", "flee"}.isdisjoint(outcome(text, CREW).split())


@pytest.mark.parametrize(("text", "expected"), rows(ALARMS))
def test_an_alarm_after_an_order_is_still_one(text, expected):
    assert outcome(text) == expected


def test_the_crew_keeps_the_speaker_too():
    assert outcome("I'll go left and stay put", CREW) == "i go left / i wait"
    assert outcome("I'll stay and you dig", CREW) == "i wait / you work"
