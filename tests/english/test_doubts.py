"""English that leaves a receiver in doubt is offered at most, and never translated."""

import pytest

import tiptap

CREW = tiptap.Glossary.load("crew")


@pytest.mark.parametrize(
    "english",
    [
        "Leave that one locked up",
        "Cut the horses loose",
        "Quiet blades only",
        "Dagger up his left sleeve",
        "Antidote's in my left pocket",
        "No payment up front",
        "No credit here",
        "pulling in 5",
        "Yes, that's the one",
        "There's a second burrow",
        "Hold fire, that's our ranger",
        "Tracks split, you go right",
        "Get off the tracks, now",
        "Two, maybe three",
        "Arrows incoming",
        "Four coppers each",
        "no threats!",
        "Lighter blows",
        "Take the second passage on the right",
        "The left fork slopes down",
        "Four dead, seven hurt",
        "Take the jewels, leave the silverware",
        "Take the chief alive",
        "Take mine",
        "Poachers have been here",
        "The guard leaves every night",
        "My cell is filling with water",
        "He's charging us more because we're dwarves",
        "No credit",
    ],
)
def test_canon_does_not_translate_it(english):
    assert tiptap.translate(english).gloss is None


@pytest.mark.parametrize(
    "english",
    [
        "The portcullis is coming down!",
        "Third door on the right",
        "Cover the parrot's cage",
        "Someone cut the cable",
        "Two riders after our quarry",
        "Step only on the black tiles",
        "Bring the wagon under the balcony",
        "That should keep them busy",
        "Hit them from behind",
        "Keep him out of the back",
        "Our thief is dead",
        "We shouldn't be here",
        "She's about to cave",
        "That's an insult",
        "Stay on the carpet",
        "Search every hut",
        "They all wear the same ring",
        "Leave the doe, take the stag",
        "Behind you",
        "Someone's missing",
        "Send the halfling through the vent",
        "Get a plank across that trench",
        "We've already been here",
        "They took the bait",
    ],
)
def test_the_crew_does_not_translate_it(english):
    assert tiptap.translate(english, glossary=CREW).gloss is None


@pytest.mark.parametrize(
    ("english", "glossary", "gloss"),
    [
        ("Just fool's gold", None, "junk"),
        ("Hide the file in your boot", None, "store tool"),
        ("My lamp is out", None, "dark"),
        ("Stay awake", CREW, "not relax"),
        ("Fall back to the ford", CREW, "go behind"),
        ("The cook is still up", CREW, "civilian not relax"),
        ("Not even close", CREW, "not"),
    ],
)
def test_it_has_its_true_sense(english, glossary, gloss):
    assert tiptap.translate(english, glossary=glossary).gloss == gloss


@pytest.mark.parametrize("english", ["Get behind the big rock", "Aim behind the front leg"])
def test_a_landmarks_side_is_never_offered_as_the_tappers(english):
    result = tiptap.translate(english)
    glosses = [result.gloss or "", *(offer.gloss for offer in result.offers)]
    assert {"behind", "front"}.isdisjoint(" ".join(glosses).split())


def test_a_paraphrase_is_shown_back_in_the_senses_that_were_typed():
    assert (
        tiptap.translate("spotted hot water on my left").english == "The hot water is on my left."
    )


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("Man down at the stairs", "help"),
        ("Weapons, lots of them", "tool many"),
        ("Rats, lots of them", "animal many"),
        ("I found the missing key", "tool"),
        ("Use the chimney", "go path"),
        ("Just the ledger, leave the rest", None),
        ("Last offer, then we leave", None),
        ("We have meat for a week", None),
        ("I smell sulfur", None),
        ("Report every evening", None),
        ("Don't stand so close together", None),
        ("Attack from behind", None),
        ("Keep your head down and work", None),
        ("Two men watching the inn", None),
        ("guards in the second room", "guard"),
        ("the guards are not dug in", None),
        ("two guards ahead, that is all of them", "guard 2 front"),
        ("we will get caught, run", "flee"),
        ("send everyone outside", None),
        ("I can take a beating", None),
        ("the guard has gone, run", "guard go / flee"),
        ("Don't stand in the fire", None),
        ("Bring the cart down", None),
        ("Five more carts and we're done", None),
        ("He comes every hour", None),
        ("We already paid", None),
        ("Any traps?", "trap / question"),
        ("The old man is dying", "civilian dark hurt"),
        ("The dragon left its cave", None),
        ("Take the stairs down", "go down"),
        ("Target eliminated", None),
        ("Destroy the tower", None),
        ("Attack their base", None),
        ("Is this the right potion?", None),
        ("You're too far left", None),
        ("Blood on the floor", None),
        ("Bear with two cubs", None),
        ("Only one man on watch", None),
        ("The prince leaves alone every night", None),
    ],
)
def test_the_crew_keeps_the_point_or_refuses(english, gloss):
    assert tiptap.translate(english, glossary=CREW).gloss == gloss


def test_the_crew_keeps_a_manner_that_stands_beside_news():
    result = tiptap.translate("hurry up, the patrol is back", glossary=CREW)
    assert result.gloss == "fast / guard"


def test_a_noun_with_two_senses_offers_both():
    offers = tiptap.translate("Pass me the file").offers
    assert [offer.gloss for offer in offers[:2]] == ["i take document", "i take tool"]


def test_a_passive_after_a_modal_is_not_read_as_active():
    assert "give" not in (tiptap.translate("He can't be bribed", glossary=CREW).gloss or "")


def test_things_that_are_bought_are_not_counted_as_money():
    assert tiptap.translate("Just buy two", criminal=True).gloss is None


def test_half_of_a_contrast_is_not_offered():
    assert tiptap.translate("Walk, don't run").offers == ()


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("More coming up from the cellar", "guard"),
        ("I'm down", "help"),
        ("Hide in the laundry cart", "go safety"),
        ("How many guards?", "guard / question"),
        ("Take him alive", "take them"),
        ("Does anyone have a rope?", "tool / question"),
        ("Drop the pick and grab the sword", "store tool / take tool"),
        ("Shut it down", "not work"),
    ],
)
def test_the_crew_finds_the_right_subject_and_object(english, gloss):
    assert tiptap.translate(english, glossary=CREW).gloss == gloss


@pytest.mark.parametrize(
    ("english", "offers"),
    [
        ("Our spy is dead", ["colleague dead"]),
        ("Bolted to the floor", ["lock"]),
        ("Flip it over", ["work"]),
        ("Broken glass on top of the wall", []),
        ("They've got reinforcements coming", []),
        ("How much does he want?", []),
    ],
)
def test_the_first_offer_keeps_who_does_what(english, offers):
    found = tiptap.translate(english, glossary=CREW).offers
    assert [offer.gloss for offer in found[:1]] == offers


@pytest.mark.parametrize(
    ("english", "glosses"),
    [
        ("Ask for five hundred and settle for three", []),
        ("Ask for five hundred and settle for three hundred", ["5 / 3"]),
    ],
)
def test_a_price_that_leans_on_the_one_before_is_not_read_as_credits(english, glosses):
    result = tiptap.translate(english, criminal=True)
    assert ([result.gloss] if result.valid else [each.gloss for each in result.offers]) == glosses
