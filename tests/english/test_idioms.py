"""Words that mean something else together than apart keep that meaning, or are only offered."""

import pytest

import tiptap

CREW = tiptap.Glossary.load("crew")


def first_offer(english, **options):
    result = tiptap.translate(english, **options)
    assert result.gloss is None
    return result.offers[0].gloss if result.offers else None


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("four of us in here", "colleague 4"),
        ("More workers!", "i take colleague"),
        ("wait up guys", "not go"),
        ("go without me", "go"),
        ("I'm locked in the vault", "help"),
        ("I picked the steward's pocket", "i take valuable"),
        ("get the money up front", "take valuable"),
        ("Clear the rubble from the door", "work junk"),
        ("hide the knife in the straw", "store tool"),
        ("The door closed", "lock"),
        ("The tunnel's flooding!", "flee"),
        ("Company, halt!", "not go"),
        ("Weapons down", "store tool"),
        ("Back to work lads", "work"),
        ("No way sir", "not"),
        ("All safe down here", "safety"),
        ("take the deer meat", "take food"),
        ("torch out", "dark"),
        ("run to cover", "go safety"),
        ("run okay", "flee"),
        ("light on arrows", "consumable few"),
        ("row left", "go left"),
        ("shovel more on the left side", "work left"),
        ("hands off the anvil", "not take tool"),
    ],
)
def test_canon_translates_it(english, gloss):
    assert tiptap.translate(english).gloss == gloss


@pytest.mark.parametrize(
    ("english", "offer"),
    [
        ("Wait for dark, then move", "not go"),
        ("something's wrong, it's too quiet", "not safety"),
        ("trap on the way back", "not safety"),
        ("the barmaid works for us", "colleague"),
        ("hold it over a flame", "take"),
        ("Just one, and he's hurt", "1 / someone.front red"),
        ("They're flanking us!", "guard many"),
        ("meet me at the docks", "go safety"),
        ("Come back", "go behind"),
        ("Take the axes to the captain", "boss take tool"),
        ("don't give the guard the wine", "guard not take beverage"),
        ("seven horses in the stable", "tool 7"),
        ("He is reading a book", "someone.front work document"),
        ("Both of them are armed", "guard 2 take tool"),
        ("pack up", "take valuable many"),
        ("water is rising fast", "flee"),
        ("The owner's home early, get out", "civilian home / flee"),
        ("They knew we were coming, fall back", "flee / go behind"),
        ("keep this seam quiet", "not go document"),
        ("the young guard feels sorry for us", None),
        ("She changed the subject", None),
    ],
)
def test_canon_only_offers_it(english, offer):
    assert first_offer(english) == offer


@pytest.mark.parametrize(
    "english",
    [
        "hello friends",
        "keep me in sight",
        "post lookouts on the hill",
        "room's clear, next one",
        "pick it up on our way back",
        "five loaves for one silver",
        "need a smaller pair of hands",
        "Put an arrow in it",
        "Need something, boss?",
        "rope down",
        "team up",
        "beef up the breastplate",
        "piece of cake",
        "keep some back for food",
        "his boots are too fine",
        "don't cross the warden",
        "no stay hidden",
        "Someone's been here",
        "Only thirty silver left",
        "I spotted only twenty guards",
        "Not yet, keep crawling",
        "The ranger hasn't come back",
        "alarm on the door",
        "magic ahead",
        "I'm locked out",
        "two of you wait",
        "not yet patrol's passing",
        "rear guard gone",
        "yes about the money",
    ],
)
def test_canon_does_not_translate_it(english):
    assert tiptap.translate(english).gloss is None


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("it's looking right at us", "them see"),
        ("I'll check the map", "i see document"),
        ("we need timber for the roof", "i take consumable"),
        ("assassin's up in the gallery", "them path"),
        ("I'm down to two arrows", "i take consumable 2"),
        ("Mine, don't shoot", "i take / not attack"),
        ("he has more in the back", None),
        ("has to be cold iron", None),
        ("he's too drunk to work", None),
        ("wait for the guard to turn", None),
        ("the butler's in on it", None),
        ("the ransom's gone up", None),
        ("punch it out", None),
        ("the bishop burned the papers", None),
        ("nobody entered after midnight", None),
        ("they've sold out of lanterns", "them take tool 0"),
        ("keep them off the mage", None),
        ("she said yes", None),
        ("wolf riders on our flank", None),
        ("they're going to kill the king", None),
        ("it's too fast for us", None),
        ("the sword will be ready", None),
        ("sword ready by morning", None),
        ("Pickpocket the priest", None),
        ("All safe down here", "safety"),
        ("Shrine here, heal up", None),
        ("Looking for a healer", "help"),
        ("Idle villagers at the mill", "civilian not work workplace"),
        ("turn out more nails", None),
        ("throw them off the trail", None),
        ("pull the rope up after you", None),
    ],
)
def test_the_crew_keeps_the_point_or_refuses(english, gloss):
    assert tiptap.translate(english, glossary=CREW).gloss == gloss


def test_a_price_is_not_offered_as_a_count_of_guards():
    assert first_offer("sixteen gold for the crossbow", criminal=True) == "few.15"


def test_a_ban_on_speaking_is_not_offered_as_an_order_to_speak():
    result = tiptap.translate("say nothing useful", glossary=CREW)
    assert not any(offer.gloss.startswith("talk") for offer in result.offers)


@pytest.mark.parametrize("english", ["don't stop then run", "not safe turn back"])
def test_a_missing_comma_is_not_offered_as_a_ban_on_going(english):
    offered = [offer.gloss for offer in tiptap.translate(english).offers]
    assert {"not go", "not go behind"}.isdisjoint(offered)
