"""No offer, first or last, may say the opposite of its message."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap


def offered(text):
    english, criminal = text.removeprefix("$"), text.startswith("$")
    result = tiptap.translate(english, source="english", criminal=criminal)
    return " | ".join(offer.gloss for offer in result.offers)


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    $Offer twenty => few.15 | 1
    $Don't pay more than twenty => few.15 | take few.15
    $Don't go above eighty => few.15 | take few.15
    $Don't sell below twenty => 1 | take 1
    $No less than forty => 1
    $No higher than 38 => few.15
    $Offer him forty, no more => few.15
    $At most ninety => few.15
    $Go up by five => many
    $Knock ten off => few
    $Not a copper more => not store many | not store valuable
    """),
)
def test_an_offered_price_stays_within_the_limit(text, expected):
    assert offered(text) == expected


@pytest.mark.parametrize(
    ("text", "wrong"),
    rows("""
    Don't go alone => go front
    I'm going back for him => flee
    Stay hidden until they leave => flee
    Leave one alive => flee
    Head back before dark => not go
    Open the crate but don't break the glass => not work
    Gems only, no coin => valuable 0
    The chest is too heavy, leave it => take valuable / store
    We lost three warriors => safety
    Never whistle in the mine => safety
    Two hundred orcs camp to the west => relax
    Only six blades are ready => take
    They took our captain away => guard take boss safety
    They're not my enemies => not colleague
    The ranger is not on our side => colleague / not colleague
    They're running away => guard 0
    There are two ways out => not go front
    One left => guard 1 go
    The key is in his left pocket => tool front
    We attack from both sides => i go front
    Destroy the bridge behind us => go behind
    Watch your left => go left
    On your left => go left
    Shoot the messenger => work colleague
    Hostiles eliminated => guard
    Two guards, right at the gate => guard 2 right
    Something is moving below us => someone.front
    Dogs are out => guard 0
    $We've only got sixty gold => i take 1
    $We only have eighty silver => i take 1
    Cut the horses loose => not work
    The birds have gone silent => guard 0
    Hide the file, inspection! => store tool / store guard
    Just the jewels, leave the silver => valuable / store valuable
    Get up here => not relax
    No guards, right by the door => guard 0 right
    The key, under the bed => tool / go safety
    Take the rest => relax
    Cover the rear => guard behind
    Light a fire, a big one => red / guard
    """),
)
def test_no_offer_turns_the_message_round(text, wrong):
    assert wrong not in [outcome(text), *offered(text).split(" | ")]


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The village is deserted, be careful => guard 0 / see / not safety
    Get up on the catwalk => ? go front
    Second wave, go in now => ? guard many / go inside
    The scales are rigged => not take
    There's no keyhole => ?
    Pry the lid off => open
    We have wounded => help
    Did he take the bait? => ?
    Take the bait => take consumable
    Rock and stone! => ?
    Kill the sentry quietly => attack guard / quiet
    Back away slowly => go behind / not fast
    Up that ladder! => ? go up
    Nobody poisoned the ale => ?
    The camp is guarded => ? not go safety
    Another crew is in the building => ? civilian inside
    We need another crew => i take colleague
    Big boar, right by the stream => ? animal
    Run quickly => flee
    Can you still fight? => ? you attack / question
    Stay on the walkway => ? go path
    Can't do it - Over => not
    Don't bunch up => go left / go right
    See you at the hideout => go safety
    Two of you stay with the ponies => ? colleague 2
    """),
)
def test_the_crews_words_tell_nothing_false(text, expected):
    assert outcome(text, CREW) == expected
