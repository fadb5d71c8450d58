"""Coined words, names and money in English, both ways."""

import random
from dataclasses import replace
from itertools import product

import pytest

from tiptap.api.translation import translate_in
from tiptap.english.reader import Reader
from tiptap.english.refusals import Refusal
from tiptap.english.writer import word_in_english
from tiptap.language.dialect import Dialect, Name
from tiptap.language.fields import sentence_of
from tiptap.language.lexicon import Morpheme

WORDS = {
    "person": {"you": "", "them": "", "wolf": "hound, dire wolf", "dwarf": "", "spy": ""},
    "item": {"ladder": "coil of rope", "torch": "", "shears": "", "tooth": ""},
    "place": {"up": "roof", "down": "", "cellar": "", "door": "gate", "north": ""},
    "adjective": {"hurt": "wounded", "heavy": ""},
    "action": {
        "see": "look at",
        "wait": "",
        "come": "",
        "give": "",
        "open": "",
        "bite": "",
        "pry": "",
        "attack": "fight, knock out",
    },
    "signal": {"question": "", "later": "", "yes": "roger, that's right"},
}
FIRST_BEATS = dict(zip(WORDS, ("⚏", "⚍", "⚎", "𝌁", "𝌂", "𝌅⚏"), strict=True))


def free_taps(word_class):
    first = FIRST_BEATS[word_class]
    return (first + "".join(rest) for rest in product("⚍⚎⚏", repeat=4 - len(first)))


CREW = Dialect(
    tuple(
        Morpheme(
            word,
            word_class,
            (taps,),
            (word, *filter(None, senses.split(", "))),
            canon=False,
        )
        for word_class, words in WORDS.items()
        for (word, senses), taps in zip(words.items(), free_taps(word_class), strict=False)
    )
)


def read(text, dialect=CREW):
    return translate_in(dialect, text, source="english")


def written(gloss, dialect=CREW):
    return translate_in(dialect, gloss, source="gloss")


def with_names(**names):
    def sentences(gloss):
        return tuple(sentence_of(tuple(part.split()), CREW) for part in gloss.split("/") if part)

    found = (Name(term.replace("_", " "), sentences(gloss)) for term, gloss in names.items())
    return replace(CREW, names=tuple(found))


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("two wolves bit the dwarves", "wolf 2 bite dwarf"),
        ("the spies fought", "spy attack"),
        ("the guard knocked out the dire wolves", "guard attack wolf"),
        ("take three coils of rope", "take ladder 3"),
        ("no teeth", "tooth 0"),
        ("the wounded guard is in the cellar", "guard hurt cellar"),
        ("the ladder is not heavy", "ladder not heavy"),
        ("I don't want to wait", "i store wait"),
        ("wait for me at the door", "wait i door"),
        ("don't open the gate", "not open door"),
        ("open the left door", "open left"),
        ("guards below", "guard down"),
        ("ladder below", "ladder down"),
        ("guards on the roof", "guard up"),
        ("go up the stairs", "go up"),
        ("throw the key down", "go tool down"),
        ("someone is in the cellar", "civilian cellar"),
        ("roger", "yes"),
        ("That's right!", "yes"),
        ("yes, go left", "yes / go left"),
        # Built-in phrases
        ("put down the key", "store tool"),
        ("put the key down", "store tool"),
        ("pick up the key", "take tool"),
        ("calm down", "relax"),
        ("come here", "help"),
        ("give me the key", "i take tool"),
        ("guards up ahead", "guard front"),
        # Pronouns
        ("you dropped the key", "you store tool"),
        ("you go left", "go left"),
        ("you can see the guard", "you see guard"),
        ("he is asleep", "them relax"),
        ("don't wait for them", "not wait them"),
        ("take her key", "take tool"),
        # Questions
        ("Can you see the guard?", "you see guard / question"),
        ("is the guard asleep?", "guard relax / question"),
        ("guards behind me?", "guard behind / question"),
        ("is there a guard on the left", "guard left / question"),
        ("Guards ahead. Are you hurt?", "guard front / you hurt / question"),
        ("Can you take the key?", "take tool"),
        ("could you wait?", "wait"),
        # Times
        ("go home at midnight", "go home / later"),
        ("Later, go home", "go home / later"),
        ("we leave tomorrow", "i go / later"),
        ("at midnight take the key and go left", "take tool / later / go left / later"),
        ("it is cold tonight", "cold"),
    ],
)
def test_english_is_read(english, gloss):
    result = read(english)
    assert result.gloss == gloss
    assert all(each.sentence.dialect is CREW for each in result.sentences)


@pytest.mark.parametrize(
    ("english", "code"),
    [
        ("guard behind you", "not-my-direction"),
        ("where is the guard?", "question"),
        ("hungry?", "question"),
        ("go home before dark", "later"),
    ],
)
def test_the_literal_rules_still_refuse(english, code):
    with pytest.raises(Refusal) as raised:
        Reader(CREW).read(english)
    assert raised.value.code == code


@pytest.mark.parametrize("english", ["hurry up", "the guard sits down", "shut up"])
def test_a_particle_is_no_place(english):
    assert not {"up", "down"} & set((read(english).gloss or "").split())


@pytest.mark.parametrize(
    ("exact", "near"),
    [
        ("the wolf eats", "the hound eats"),
        ("go to the door", "go to the gate"),
        ("the guard is hurt", "the guard is wounded"),
        ("attack", "fight"),
        ("yes", "roger"),
        ("go home later", "go home tonight"),
    ],
)
def test_only_another_sense_gets_a_note(exact, near):
    assert read(exact).gloss == read(near).gloss
    assert (read(exact).status, len(read(near).notes)) == ("exact", 1)


def test_a_question_is_no_order_without_its_signal():
    dialect = Dialect(tuple(each for each in CREW.coined if each.id != "question"))
    assert read("Can you see the guard?", dialect).notes[0].code == "question"


@pytest.mark.parametrize(
    ("gloss", "english"),
    [
        ("wolf 2 bite dwarf 3", "Two wolves bite three dwarves."),
        ("spy pry torch 2", "The spy pries two torches."),
        ("shears heavy", "The shears are heavy."),
        ("you store tool", "You drop the tool."),
        ("them see them", "They see them."),
        ("them hurt 2", "Two of them are hurt."),
        ("go up", "Go up."),
        ("guard up", "The guard is above."),
        ("eat up", "Eat above."),
        ("go cellar", "Go to the cellar."),
        ("wait cellar", "Wait at the cellar."),
        ("open door", "Open the door."),
        ("you see guard / question", "Do you see the guard?"),
        ("guard hurt / question", "Is the guard hurt?"),
        ("go home / later", "Go home later."),
        ("yes", "Yes."),
    ],
)
def test_english_is_written(gloss, english):
    assert written(gloss).english == english


def random_gloss(rng):
    def maybe(choices, chance=0.4):
        return [rng.choice(choices)] if rng.random() < chance else []

    def thing(heads):
        head = rng.choice(heads)
        if head in ("you", "them"):
            return [head]
        return [head, *maybe([*WORDS["adjective"], "green"]), *maybe(["2", "7", "many"])]

    people, items = [*WORDS["person"], "guard"], [*WORDS["item"], "tool"]
    places = [*WORDS["place"], "left"]
    if rng.random() < 0.3:
        ids = [*thing(people + items), *maybe(["not"], 0.2), rng.choice(places)]
    else:
        verb = rng.choice(list(WORDS["action"]))
        subject = thing(people) if rng.random() < 0.7 else []
        before = maybe(["not", "take"] if subject else ["not"])
        target = thing(people + items) if rng.random() < 0.6 else []
        ids = [*subject, *before, verb, *target, *maybe(places)]
        ids += [] if subject else maybe(["/ later"], 0.2)
    return " ".join(ids + maybe(["/ question"], 0.2))


def test_a_gloss_survives_its_own_english():
    rng = random.Random(5)
    glosses = [random_gloss(rng) for _ in range(600)]
    found = [(gloss, written(gloss).english) for gloss in glosses]
    assert [(gloss, text) for gloss, text in found if read(text).gloss != gloss] == []


NAMED = with_names(
    dragon="guard red",
    wyrm="guard red dark",
    werewolf="wolf dark",
    Borin="boss",
    the_vault="workplace cold",
    dine="eat food",
    halt="not go",
    rusty="red dark",
    code_red="guard many / flee",
    crowns="",
)


@pytest.mark.parametrize(
    ("gloss", "terms", "english"),
    [
        ("guard red eat", ("dragon",), "The dragon eats."),
        ("guard red 2", ("dragon",), "Two dragons."),
        ("guard red 0 left", ("dragon",), "No dragons are on my left."),
        ("guard dark red go", ("wyrm", "dragon"), "The wyrm goes."),
        ("guard green red go", ("dragon",), "The green dragon goes."),
        ("wolf dark 3", ("werewolf",), "Three werewolves."),
        ("boss go workplace cold", ("Borin", "the vault"), "Borin goes to the vault."),
        ("guard not eat food", ("dine",), "The guard doesn't dine."),
        ("not go", ("halt",), "Halt."),
        ("take lock dark red", ("rusty",), "Take the rusty lock."),
        ("guard many / flee / go left", ("code red",), "Code red. Go to my left."),
    ],
)
def test_names_that_fit_are_read_back(gloss, terms, english):
    assert written(gloss, NAMED).names == (terms, english)


@pytest.mark.parametrize("gloss", ["guard not red", "guard", "go", "eat", "flee"])
def test_a_name_that_does_not_fit_is_not_shown(gloss):
    assert "names" not in written(gloss, NAMED).to_dict()


def test_the_plain_meaning_comes_first():
    result = written("guard red eat", NAMED)
    assert result.english_with_senses.startswith("The red guard eats.")
    assert result.english_with_senses.endswith(" (the dragon eats)")
    assert result.to_dict()["names"] == {"terms": ["dragon"], "english": "The dragon eats."}


def test_a_name_may_stand_for_coined_words():
    assert read("two werewolves attack Borin", NAMED).gloss == "wolf dark 2 attack boss"


def test_money_has_the_campaigns_name():
    dialect = NAMED.in_register(criminal=True)
    result = read("I want 300 crowns", dialect)
    assert (result.gloss, result.status) == (read("I want 300 credits", dialect).gloss, "exact")
    assert result.english == "I want 300 crowns."
    assert read("one crown", dialect).english == "1 crown."
    assert word_in_english("few.2", dialect) == "2 crowns"
    assert read("take the crowns", NAMED).notes[0].code == "money-as-valuable"
