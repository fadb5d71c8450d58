"""English to taps, one kind of construction at a time."""

import pytest
from case_tables import rows
from hypothesis import given, settings
from hypothesis import strategies as st

import tiptap
from tiptap.english.words.function_words import KNOWN
from tiptap.english.words.verbs import FORMS


def english(text, **options):
    return tiptap.translate(text, source="english", **options)


EXACT = """
The guard eats food => guard eat food
Two old guards are behind me => guard dark 2 behind
the guards are eating and drinking => guard eat / guard drink
Please keep the tools => take tool
It's hot => red
I don't want the junk => i store junk
i dont want to work => i store work
I don’t want to eat => i store eat
no guards => guard 0
nobody behind me => not someone.behind
there isn't any food => food 0
On the left, two guards => guard 2 left
a dozen guards ahead => guard 12 front
go left not right => go left / not go right
the boss is not at home => boss not home
the water isn't cold => beverage not cold
its dark in front of me => front dark
Help me! => help
Save yourself! => flee
drink water => drink beverage
the guard drinks => guard drink
one guard left, two right => guard 1 left / guard 2 right
no guards left and right => guard 0 left / guard 0 right
two guards ahead, none behind => guard 2 front / guard 0 behind
guards on the left, not the right => guard left / guard not right
guards left, not right, not behind => guard left / guard not right / guard not behind
the guard is not behind me but in front => guard not behind / guard front
left not right => left / not right
go left dont go right => go left / not go right
left: 2 guards, right: 3 civilians => guard 2 left / civilian 3 right
behind me 2 guards and a civilian => guard 2 behind / civilian behind
at home, eat and drink => eat home / drink home
go home. on the left, please => go home / left
the water is not hot, cold => beverage not red cold
the guard isn't eating but drinking => guard not eat / guard drink
I want to eat, not drink => i take eat / i take not drink
I want food not water => i take food / i store beverage
I don't eat. Please, drink => i not eat / drink
the left is dark => left dark
not a single guard => guard 0
eat three => eat 3
I go, but not home => i go not home
"""

APPROXIMATE = """
Two guards took the pickaxe. => guard 2 take tool
dont take the red gem => not take valuable red
grab the rubies and the letter => take valuable / take document
store the gold and the map at home => store valuable home / store document home
take the gem on the left and the key on the right => take valuable left / take tool right
take the gold, not the junk => take valuable / not take junk
don't eat and drink => not eat / not drink
don't take the gem, go home => not take valuable / go home
stop eating and go home => not eat / go home
don't stop working => work
don't forget to eat => eat
the guard doesn't eat and sleeps => guard not eat / guard relax
the guard and the boss are sleeping => guard relax / boss relax
I'm leaving, take the gold => i go / take valuable
I have food but no water => i take food / i take beverage 0
let's have tea and biscuits => drink beverage / eat food
I no longer work => i not work
I eat nothing => i not eat
never drink the water => not drink beverage
we can't go right => i not go right
were going left => i go left
pick up the key => take tool
put the key down => store tool
take a nap => relax
get some sleep => relax
I need some sleep => i take relax
go to bed => relax
could you please bring me a mug of ale? => i take beverage
I need something to eat => i take food
the gold was taken by the guard => guard take valuable
take the guard's iron key => take tool
you must go home => go home
you go right => go right
twenty-one guards => guard many
1,500 coins => valuable many
half a ration => food few
there is little wine left => beverage few
Take it => take
I'm hungry => i take food
I'm not tired => i not take relax
we are safe => i safety
run! => flee
come here => help
guards, run! => guard / flee
Borin, go home => go home
guards are coming from the left => guard left
there's a guard right behind me => guard behind
take the left tunnel => go left
no people => not civilian
2 guards left => guard 2 left
no guards left => guard 0
the guard left => guard go
I have 2 rations left => i take food 2
I'm eating soup in the kitchen => i eat food
guard not left => guard not left
nobody left => not civilian
no gold left, gems right => valuable 0 left / valuable right
turn right now => go right
someone grab the key => take tool
nobody move => not go
i never eat and never drink => i not eat / i not drink
the guard is awake and hungry => guard not relax / guard take food
take the gem, not the key, not the map => take valuable / not take tool / not take document
take both the gem and the key => take valuable / take tool
I don't have a single key => i not take tool
one and a half rations => food few
too many guards => guard many
boss, guards ahead => guard front
I'm going to work here => i work
take a little lamp oil => take consumable few
I have no keys with me => i take tool 0
snack ahead => food front
it's not silver => not valuable
grab the gadget => take tool
the liquid is green => beverage green
I want the ruby back => i take valuable
toss me the lantern => go tool
we could use a ladder => i take tool
I'd like a lantern => i take tool
the boss works on a farm => boss work workplace
fetch dried mushrooms => take food
drink something warm => drink beverage red
the guard sleeps six hours a day => guard relax
rest a while => relax
the guard had stew for supper => guard eat food
we had mead last night => i drink beverage
the boss has had some ale => boss drink beverage
we always have ale at dusk => i drink beverage
the boss had a turnip => boss eat food
oi, get back here => help
okay, lads, go left => go left
tonight is freezing => cold
it's a scalding afternoon => red
I didn't borrow them => i not take
"""

REFUSED = """
the dragon eats gold => no-concept
I love gold => no-concept
take a shower => no-concept
go to the park => no-concept
keep quiet => no-concept
give me three weeks => idiom
take notes => idiom
take it slowly => idiom
he is eating => third-person
Grimnir eats food => unknown-word
you dropped the key => about-you
who has the key => question
where is the key => question
when do we go => question
when the guard sleeps, go left => condition
when I whistle run => condition
is the guard asleep? => question
guards behind me? => question
if the guard sleeps, run => condition
take everything but the key => condition
go at midnight => later
go home, tomorrow => later
behind you => not-my-direction
go to your left => not-my-direction
give the key to the guard => receiver
go to the boss => receiver
take the fake gold => reversing-word
the water is almost cold => reversing-word
drink the unpoisoned wine => reversing-word
don't help me => denied-quick
don't eat quickly => denial-scope
don't take all the gold => denial-scope
the guard is not far behind => denial-scope
don't go straight home => denial-scope
go anywhere but left => condition
guards everywhere but behind me => condition
everyone but the boss => condition
too tired to work => no-concept
everyone but the boss is sleeping => condition
every guard but the old guard eats => condition
I don't have to go => denial-scope
go left, no, right => denial-scope
I don't want no junk => double-denial
I should have gone home => unreal
the guard is right => two-readings
take the right key => two-readings
I am a guard => identity
the book is on the shelf => nothing-left
take the ruby, not the emerald => denial-scope
I want the key, not the hammer => denial-scope
take the gem, not the key and the map => denial-scope
don't take both the gem and the key => denial-scope
no armed guards => denial-scope
no food, water => denial-scope
no guards ahead but behind => denial-scope
I don't want to go left but right => denial-scope
no eating, drinking => denial-scope
not hot, wet and old => denial-scope
not the boss and the guard => denial-scope
it's safe on the left, not on the right => unreadable
3 guards, hungry => unreadable
keep the gold safe => unreadable
one of 5 keys => unreadable
I was going to leave => unreal
the guard is awake at home but not at work => denial-scope
the guard's boss is asleep => no-concept
in the mine, run => no-concept
3-4 guards => no-concept
lock the door => no-concept
go home. tomorrow, please => later
give me 10, 000 coins => no-concept
you look cold => about-you
ok, right => two-readings
don't eat with us => denial-scope
we don't like rubies => no-concept
here we walk => idiom
we like rubies => no-concept
we can't take this any longer => idiom
we don't buy that => idiom
we have had it => idiom
I flung it into the pit => no-concept
dig more slowly => unreadable
why don't you want the ruby? => question
would you buy this? => idiom
the guards are in that hut => nothing-left
us too => nothing-left
once inside, we are safe => unreadable
hey, come again => idiom
it's a new morning => unreadable
"""


@pytest.mark.parametrize(("text", "gloss"), rows(EXACT))
def test_exact_results_have_no_notes(text, gloss):
    result = english(text)
    assert (result.gloss, result.status, result.notes) == (gloss, "exact", ())


@pytest.mark.parametrize(("text", "gloss"), rows(APPROXIMATE))
def test_approximate_results_note_their_losses(text, gloss):
    result = english(text)
    assert (result.gloss, result.status) == (gloss, "approximate")
    assert result.notes


@pytest.mark.parametrize(("text", "code"), rows(REFUSED))
def test_refusals_name_their_cause(text, code):
    result = english(text)
    assert (result.status, result.gloss) == ("refused", None)
    assert [(note.code, note.severity) for note in result.notes] == [(code, "error")]


@pytest.mark.parametrize(
    "text",
    [
        "Guards love gold",
        "The phone rings",
        "I have lost money",
        "the gold's all mine",
        "bring the dog water",
    ],
)
def test_an_unknown_verb_is_not_taken_for_a_modifier(text):
    assert english(text).status == "refused"


@pytest.mark.parametrize("morpheme", tiptap.lookup(), ids=lambda morpheme: morpheme.id)
def test_every_canon_sense_translates(morpheme):
    for sense in morpheme.senses:
        if morpheme.id == "someone.<place>":
            assert english(f"{sense} behind me").gloss == "someone.behind"
        elif morpheme.word_class == "item":
            assert english(f"the {sense}").gloss == morpheme.id
        else:
            assert english(sense).gloss == morpheme.id


@pytest.mark.parametrize(
    ("verb", "action"),
    [
        ("keeps", "take"),
        ("kept", "take"),
        ("is storing", "store"),
        ("has dropped", "store"),
        ("threw", "go"),
    ],
)
def test_any_inflection(verb, action):
    assert english(f"the guard {verb} the tools").gloss == f"guard {action} tool"


@pytest.mark.parametrize(
    ("text", "gloss"),
    rows("""
    30k credits => many.3
    I want 10,205 credits => i take many.1 2 few.5
    10.000 credits => many.1
    pay me 10 000 credits => i take many.1
    a hundred and fifty thousand credits => many.15
    two hundred and five credits => 2 few.5
    3 guards want 300 credits => guard 3 take 3
    """),
)
def test_money(text, gloss):
    assert english(text, criminal=True).gloss == gloss


@pytest.mark.parametrize(
    "text", ["take both", "2 bags of credits", "half of 200 credits", "100 and 5 credits"]
)
def test_a_count_of_something_else_is_not_money(text):
    assert english(text, criminal=True).status == "refused"


@pytest.mark.parametrize(
    "text", ["take everything except the key", "don't go until dawn", "I don't see guards"]
)
def test_no_rewrite_says_the_opposite(text):
    assert english(text).notes[0].suggestion is None


@pytest.mark.parametrize("words", ["the key and ", "all ", "someone other than "])
def test_an_endless_sentence_is_refused(words):
    assert "120 words" in english("take " + words * 1000 + "gold").notes[0].message


def test_an_unsayable_amount_is_rounded_only_on_request():
    refused = english("I want 90 credits", criminal=True)
    assert "15 and 100" in refused.notes[0].message
    assert english("I want 90 credits", criminal=True, round_amounts=True).gloss == "i take 1"


def test_credits_point_to_the_criminal_register():
    result = english("5 credits")
    assert result.gloss == "valuable 5"
    assert result.notes[0].setting == "criminal"


@pytest.mark.parametrize(
    ("text", "suggestion"),
    rows("""
    the watter is cold => the water is cold
    i ned fod => i need food
    He is eating => Someone is eating
    guard behind you => guard behind me
    go home at midnight => go home
    I don't eat or drink => I don't eat and drink
    """),
)
def test_a_refusal_offers_a_rewrite_that_translates(text, suggestion):
    assert english(text).notes[0].suggestion == suggestion
    assert english(suggestion).valid


def test_notes_point_at_their_words():
    text = "Two guards took the pickaxe."
    found = [(note.code, text[note.start : note.end]) for note in english(text).notes]
    assert found == [("tense-lost", "took"), ("narrower-noun", "pickaxe")]


def test_two_likely_readings_are_both_given():
    (note,) = english("2 guards left").notes
    assert note.code == "two-readings"
    assert "remaining" in note.message


WORDS = sorted({*KNOWN, *FORMS, "guard", "guards", "key", "gold", "red", "old", "2", "hungry", "?"})


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(WORDS + ["guard", "the", "take", "and", "not", "food"] * 60),
        min_size=1,
        max_size=7,
    ),
    st.booleans(),
)
def test_word_salad_is_refused_or_becomes_valid_taps(words, criminal):
    text = " ".join(words)
    result = english(text, criminal=criminal)
    if result.valid:
        assert tiptap.validate(result.taps, criminal=criminal).gloss == result.gloss
    for note in result.notes:
        assert 0 <= note.start <= note.end <= len(text)
        assert note.suggestion is None or english(note.suggestion, criminal=criminal).valid


@pytest.mark.parametrize(
    ("text", "gloss"),
    [
        ("Someone on my right drinks.", "someone.right drink"),
        ("The guards on the left drink", "guard left drink"),
        ("Someone at home drops a little hot food", "someone.home store food red few"),
        ("Take a little gold key", "take tool"),
    ],
)
def test_what_follows_settles_a_side_or_a_little(text, gloss):
    assert tiptap.translate(text).gloss == gloss


@pytest.mark.parametrize("number", ["1" * 61, "-" + "9" * 5000, "1" + ",000" * 20, "0." + "3" * 60])
def test_a_number_with_too_many_digits_is_refused_with_the_limit(number):
    (note,) = tiptap.translate(f"take {number} tools").notes
    assert note.message.endswith("has more than 60 digits")
    assert (note.severity, note.start, note.end) == ("error", 5, 5 + len(number))


def test_the_longest_number_is_read():
    assert tiptap.translate(f"take {'1' * 60} tools").gloss == "take tool many"
