"""Kinds of English that a word-for-word reading would get wrong, with their near neighbours."""

import pytest
from case_tables import rows
from hypothesis import given, settings
from support import sentences

import tiptap


def english(text, **options):
    return tiptap.translate(text, source="english", **options)


def outcome(text, **options):
    result = english(text, **options)
    return result.gloss or result.notes[0].code


def codes(text, **options):
    return [note.code for note in english(text, **options).notes]


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    We leave in ten minutes => later
    We go at midnight => later
    At dawn, we go home => later
    We leave in the morning => later
    I'll eat later => later
    The guards are leaving tomorrow => later
    The boss is at home tonight => later
    We don't work tomorrow => denial-scope
    One more patrol, then I can head home => later
    One more patrol and I can head home => later
    One last ale and we go => later
    Another guard, then go left => later
    Lunch, then we work => later
    We left at midnight => i go
    My boss sleeps at night => boss relax
    I always go home at six => i go home
    I need the key tomorrow => i take tool
    Two more guards, go left => guard 2 / go left
    No food, so I go home => food 0 / i go home
    """),
)
def test_a_plan_is_refused_but_a_habit_or_a_report_is_not(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "shown"),
    rows("""
    I have the key => I keep the tool. (or: take, want)
    We have no gold => I keep no valuables. (or: take, want)
    hide the letter => Store the document. (or: drop, don't want)
    I took the key => I take the tool. (or: keep, want)
    I dropped the key => I drop the tool. (or: store, don't want)
    The guard needs a key => The guard wants the tool. (or: take, keep)
    The guard doesn't want the key => The guard doesn't want the tool. (or: store, drop)
    The guard is hungry => The guard wants food. (or: take, keep)
    I want to keep the key => I want to keep the tool. (or: take)
    Keep the key and take the gem => Keep the tool. Take the valuable. (or: want)
    The tool is wet => The tool is wet. (or: cold)
    The gem is ancient => The valuable is old. (or: dark)
    Go away => Go away! (or: save yourself, leave)
    I am in danger => I am in danger! (or: help me, come here)
    """),
)
def test_the_typed_sense_is_shown_first(text, shown):
    assert english(text).english_with_senses == shown


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Throw down the rope => go tool
    Throw the rope down => go tool
    Toss over the key => go tool
    Don't throw down the rope => not go tool
    Throw the rope down the shaft => go tool
    Throw under the table => no-concept
    I'm working on the lock => i work lock
    Work on the map => work document
    I work with the pickaxe => i work tool
    The boss works on a farm => boss work workplace
    """),
)
def test_an_object_is_not_taken_for_a_place(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    left is not safe => not go left
    The right side is unsafe => not go right
    It isn't safe ahead => not go front
    On the left, it's not safe => not go left
    It is not safe in the mine => not go workplace
    """),
)
def test_an_unsafe_way_is_one_not_to_go(text, gloss):
    assert outcome(text) == gloss
    assert "paraphrase" in codes(text)


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    Come, go and get the jewels => go / take valuable
    Come, let's eat => eat
    Run and fetch the rope => take tool
    Come! => help
    Come, quick! => help
    Come, help me => help
    Run, take the gold => flee / take valuable
    """),
)
def test_a_verb_that_only_urges_is_no_alarm(text, gloss):
    assert outcome(text) == gloss


@pytest.mark.parametrize("criminal", [False, True])
@pytest.mark.parametrize(
    ("text", "gloss", "both_named"),
    [
        ("Need a file for the bars", "i take tool", False),
        ("Take the file and the hammer", "take tool / take tool", False),
        ("Take the secret file", "take document", False),
        ("Take five", "relax", True),
        ("Let's take five", "relax", True),
        ("Take five keys", "take tool 5", False),
    ],
)
def test_a_word_with_two_senses(text, gloss, both_named, criminal):
    assert outcome(text, criminal=criminal) == gloss
    assert ("two-readings" in codes(text, criminal=criminal)) == both_named


@pytest.mark.parametrize(
    ("text", "gloss", "notes"),
    [
        ("4\tThe guard eats", "guard eat", []),
        ('1204\t"go left"', "go left", []),
        ("4\t2 guards ahead", "guard 2 front", []),
        ("4\tGuards ahead", "guard front", ["two-readings"]),
        ("4\told guards", "guard dark 4", ["two-readings"]),
        ("4\tGuards\tahead", "guard 4 front", []),
    ],
)
def test_a_row_number_is_no_count(text, gloss, notes):
    assert (outcome(text), codes(text)) == (gloss, notes)


@pytest.mark.parametrize("coins", ["gold", "gp", "coins", "crowns", "gold pieces", "gold coins"])
def test_counted_coins_are_money(coins):
    assert outcome(f"I want 500 {coins}", criminal=True) == "i take 5"
    plain = english(f"I want 500 {coins}")
    assert plain.gloss == "i take valuable many"
    assert any(note.setting == "criminal" for note in plain.notes)


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    Take the gold => take valuable
    No gold => valuable 0
    3 bags of gold => valuable 3
    3 coins on the left => valuable 3 left
    """),
)
def test_other_gold_is_a_thing_even_to_criminals(text, gloss):
    assert outcome(text, criminal=True) == gloss


@pytest.mark.parametrize("criminal", [False, True])
@pytest.mark.parametrize("text", ["many.3", "i take 2 few.5", "someone.behind", "Pay me many.3!"])
def test_a_gloss_with_a_dot_is_not_read_as_english(text, criminal):
    result = tiptap.translate(text, criminal=criminal)
    assert result.status == "refused"
    assert result.notes[0].setting == "from-gloss"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The guard takes the tool. (or: keep, want) => guard take tool
    "Drop the old tool. (drop, or: store, don’t want; old, or: dark)" => store tool dark
    Help me! (or: come here, I am in danger) => help
    Take five. (or: keep, want) => take 5
    Take the tool. (or: go left) => condition
    """),
)
def test_our_own_list_of_senses_is_skipped(text, expected):
    assert outcome(text) == expected


@settings(derandomize=True, deadline=None)
@given(sentences())
def test_listing_the_senses_changes_no_reading(ids):
    shown = tiptap.translate(" ".join(ids), source="gloss")
    if ids != ["take", "5"]:
        assert outcome(shown.english_with_senses) == outcome(shown.english)


@pytest.mark.parametrize(
    ("text", "reason"),
    rows("""
    Go to the east door => no place like "to the east door"
    Run into the north tunnel => no place like "into the north tunnel"
    Don't let the guard eat => no verb "let"
    Make the guard sleep => no verb "Make"
    """),
)
def test_plain_english_is_not_called_an_idiom(text, reason):
    (note,) = english(text).notes
    assert (note.code, reason in note.message) == ("no-concept", True)


@pytest.mark.parametrize("text", ["Aye aye.", "aye aye", "Aye.", "oy oy", "heh heh"])
def test_a_cry_is_not_mended_into_nonsense(text):
    (note,) = english(text).notes
    assert note.suggestion is None
    assert "did you mean" not in note.message


@pytest.mark.parametrize("text", ["Tom isn't home", "Tom's at home", "Paul had been working"])
def test_a_short_name_is_not_mended_into_a_noun(text):
    (note,) = english(text).notes
    assert (note.suggestion, "did you mean" in note.message) == (None, False)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("watter", "water"), ("take tge key", "take the key"), ("Tkae the key", "Take the key")],
)
def test_a_slip_is_still_mended(text, meant):
    assert english(text).notes[0].suggestion == meant


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Guards at the hideout => no-concept
    guards in the tavern => no-concept
    no guards at the camp => guard 0 safety
    The guard is safe => guard safety
    Careful, oil => nothing-left
    Watch out, knife => not safety / tool
    Careful, guard => guard
    Thanks boss => no-concept
    Hello friend => nothing-left
    ok guard ahead => guard front
    oh, the boss => boss
    The guard walks too slowly => nothing-left
    The guard walks slowly => guard go
    open chest => work lock
    an open chest => lock 0
    open gate on left => lock 0 left
    """),
)
def test_a_few_words_are_not_turned_into_other_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    guards right outside => guard
    Guard right above us => guard
    orcs right by the door => guard
    enemy right at the gate => guard
    two guards right => guard 2 right
    turn right at the fork => go right
    go left, then right at the well => go left / go right
    """),
)
def test_right_before_a_place_is_a_direction_only_after_a_verb_of_motion(text, gloss):
    assert outcome(text) == gloss


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    Water, please => i take beverage
    two beers please => i take beverage 2
    no ale please => i store beverage
    please, the guard => guard
    please take the key => take tool
    No food. No water. Please. => food 0 / beverage 0
    too much water please => beverage many
    """),
)
def test_please_beside_a_bare_noun_asks_for_it(text, gloss):
    assert outcome(text) == gloss


@pytest.mark.parametrize(
    ("text", "unfit"),
    rows("""
    Yes boss => boss
    You work too much => work
    You are going too fast => go
    I am afraid => i hurt
    You go left I'll go round the back => flee / i go behind
    """),
)
@pytest.mark.parametrize("glossary", [None, "crew"])
def test_a_message_is_not_offered_as_what_it_does_not_say(text, unfit, glossary):
    result = english(text, glossary=glossary and tiptap.Glossary.load(glossary))
    assert result.gloss is None
    assert unfit not in [offer.gloss for offer in result.offers]
