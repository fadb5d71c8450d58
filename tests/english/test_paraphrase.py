"""Saying the point: what is translated, what is only offered, and what gets no offer."""

import csv
from pathlib import Path

import pytest
from case_tables import rows

import tiptap


def english(text, **options):
    """A leading `$` selects the criminal register."""
    return tiptap.translate(text.lstrip("$"), source="english", criminal=text[0] == "$", **options)


TRANSLATED = """
All clear => guard 0
Goblins in the left tunnel => guard left
Clear the rubble => work junk
Scatter! => flee
Medic! => help
I'm hurt => help
Wait => not go
Look out! => not safety
we're out of rope => tool 0
the gold is gone => valuable 0
it's locked => lock
the gem is a fake => junk
the stew is poisoned => not eat
gas ahead => not go front
Cave-in! => flee
Enemy ahead => guard front
The dwarf eats => civilian eat
spotted three orcs on my left => guard 3 left
I see 2 guards ahead => guard 2 front
force the door => work lock
don't pick the lock => not work lock
the door isn't locked => lock 0
I don't see any orcs => guard 0
we're out of food and water => food 0 / beverage 0
Borin, pick the lock => work lock
scatter scatter => flee
Trap on the left, go right => not go left / go right
we have enough coal => consumable many
we ran out of food => food 0
leave the gold alone => not take valuable
the key and the map are gone => tool 0 / document 0
tea break => relax
can someone help me? => help
Cancel that, stay put => not / not go
Climb a tree, now => go safety
Thirty orcs behind the palisade => guard many
Archers on the far wall => guard
Sniper up in the bell tower => guard
Orc hunters ahead => guard front
The way back has collapsed => not go behind
Barred from the inside => lock
the boss is tied up => help
two guards, heading back => guard 2 / guard 2 go
Gems in the wall => valuable
Supplies are here => consumable
Ten sacks so far => tool 10
I'm slipping => help
The axe is cursed, don't pick it up => not take tool / not take
$offer 300 => 3
$it costs 10,205 credits => many.1 2 few.5
$no deal => not take
"""

OFFERED = """
follow me => go behind
in position => i workplace
I think I heard a guard => guard
the fire is dying => cold
two boars on the left => food 2 left
he is behind me => someone.behind
distract the guard => work guard
who has the key? => i take tool
We go at midnight => dark / i go
We leave in ten minutes => 10 / i go
take the gold, I love you => take valuable
two traps ahead => not go front
wait on the left => go left / not go
On my signal, run => not go
Quiet, someone's coming => not work / civilian
Can you walk? => go
the watter is cold => beverage cold
two goblins behind the cart, keep quiet => guard 2 / not work
I'll draw them off, you get inside => i work guard / go safety
Archers to the wall => guard
They took my boots => guard take tool
Put the cup down => store tool
The key under the mat => tool
go right through the door => go
Two pushing left => guard 2 go left
Three on the bridge => guard 3
Skeletons rising behind us => guard behind
I need something sharp => i take tool yellow
Our lads are ahead => colleague front
I dug a pit there => not go front
$Ask for ten more => many
$offer 90 => 1
"""

# Any part of these would mislead without the rest.
NOT_OFFERED = """
I love you
Why did the chicken cross the road?
is it all clear?
pick the lock if the guard sleeps
everyone but the boss is sleeping
no orcs ahead but behind
take the ruby, not the emerald
open the door, but not yet
retreat from the left
take the fake gold
Tom likes tea
take a shower
many.3
move and you die
I almost dropped the gem
you should have gone left
I want the guard to leave
is there a trap ahead?
should the guard wake, flee
any guards ahead
wind just changed
is this safe to eat
"""


@pytest.mark.parametrize(("text", "gloss"), rows(TRANSLATED))
def test_the_point_is_translated_with_a_note(text, gloss):
    result = english(text)
    assert (result.gloss, result.status, result.offers) == (gloss, "approximate", ())
    assert "paraphrase" in [note.code for note in result.notes]


@pytest.mark.parametrize(("text", "gloss"), rows(OFFERED))
def test_a_guess_is_only_offered(text, gloss):
    result = english(text)
    assert (result.status, result.offers[0].gloss) == ("refused", gloss)
    assert len(result.offers) <= 3
    assert all(offer.loses and offer.english for offer in result.offers)


@pytest.mark.parametrize("text", NOT_OFFERED.strip().splitlines())
def test_nothing_is_offered_where_nothing_carries_the_point(text):
    result = english(text)
    assert (result.status, result.offers) == ("refused", ())


@pytest.mark.parametrize(
    ("text", "lost"),
    rows("""
    We go at midnight => the time "at midnight"
    take the gold, I love you => the part "I love you"
    two traps ahead => the count "two"
    who has the key? => that it is a question
    trap on your left => "on your left" is not seen from the tapper
    """),
)
def test_an_offer_says_what_it_loses(text, lost):
    assert lost in english(text).offers[0].loses


def test_no_offer_does_what_the_writer_forbade():
    offers = english("don't run, hide from him").offers
    assert offers
    assert all("not go" in offer.gloss and "flee" not in offer.gloss for offer in offers)


def test_a_sum_that_cannot_be_said_is_named_and_rounded_only_on_request():
    refused = english("$offer 90")
    assert refused.notes[0].code == "amount-unsayable"
    assert [offer.gloss for offer in refused.offers] == ["1", "few.15"]
    rounded = english("$offer 90", round_amounts=True)
    assert rounded.gloss == "1"
    assert "amount-rounded" in [note.code for note in rounded.notes]


def test_a_glossary_name_can_be_paraphrased():
    glossary = tiptap.Glossary({"dragon": "guard red"})
    assert english("spotted two dragons ahead", glossary=glossary).gloss == "guard red 2 front"


def test_the_labelled_messages_meet_their_targets():
    """`messages.tsv` is model-written and model-labelled, and the data was tuned on it."""
    with Path(__file__).with_name("messages.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    said, reached, unlisted = [], [], []
    for case in cases:
        result = english("$" * (case["register"] == "criminal") + case["sentence"])
        accepted = {gloss.strip() for gloss in case["gloss"].split("|")}
        right = result.gloss in accepted
        unlisted.append(result.valid and not right)
        if case["verdict"] == "say":
            said.append(right)
        if case["verdict"] != "refuse":
            reached.append(right or any(offer.gloss in accepted for offer in result.offers))
    assert sum(said) >= 0.85 * len(said)
    assert sum(reached) >= 0.85 * len(reached)
    assert sum(unlisted) <= 0.025 * len(unlisted)


@pytest.mark.parametrize(
    ("text", "opposite"),
    rows("""
    guards leaving the mine => go workplace
    the guard is behind the boss => front
    two guards are dead => 0
    the guard is hurt => 0
    keep the food dry => 0
    get off the right side => go right
    take three steps back => front
    one enemy left => left
    more coal on the fire => flee
    pretend to run => flee
    pretend to drink => drink
    I am dying for a drink => help
    leave quietly => flee
    stay low and keep quiet => flee
    gas in the left tunnel, stay out => front
    take the red key, not the green one => go
    the cart is full of rubble => go
    half the food is gone => 0
    I can't see the guard => 0
    no more digging => guard
    the guard is off duty => 0
    the maid is awake => subordinate
    keep an eye on the guard => work
    don't lock the door => work
    the sword is finished => 0
    $I won't go below 500 => store 5
    """),
)
def test_nothing_says_the_opposite(text, opposite):
    result = english(text)
    assert not any(opposite in each.gloss for each in (result, *result.offers) if each.gloss)


@pytest.mark.parametrize(
    "text",
    [
        "The mine is empty",
        "Hold off on the ale",
        "Don't step on the green tiles",
        "Get away from the door",
        "That stair creaks",
        "Those goods are stolen",
        "Boost me up",
        "Wait for me downstairs",
        "The warden is away",
        "Dig more quietly",
        "Pick his pocket",
        "Cut off its escape",
        "Hide the broken one",
        "Count their ships",
        "The cart is empty",
        "Water is coming in",
        "Cross one at a time",
        "Leave the lamp on",
        "Cover the hole",
        "Watch out for the oil",
        "Try the other door",
        "Our guys are behind me",
    ],
)
def test_what_has_two_likely_points_is_not_translated(text):
    assert english(text).status == "refused"


def test_pairs_of_people_are_counted():
    assert english("two pairs of guards").gloss == "guard 4"
