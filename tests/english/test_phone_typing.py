"""Messages as they are typed on a phone: with chatter around them, and with no commas."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

import tiptap

MESSAGES = [
    "don't drink the water",
    "grab the rope",
    "the door is locked",
    "I need a torch",
    "two guards are asleep on the stairs",
]
CHATTER = [
    "guys {}", "ok lads, {}", "alright boys {}", "btw {}", "oh shit {}", "😱 {}",
    "{} guys", "{} boss", "{} mate", "{} lol", "{} rn", "{}... lads", "{} 😱😱", "hey {} dude!",
]  # fmt: skip


@pytest.mark.parametrize("message", MESSAGES)
def test_chatter_changes_nothing(message):
    assert {outcome(frame.format(message)) for frame in CHATTER} == {outcome(message)}


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    guys ahead => civilian front
    guys are asleep => civilian relax
    two big guys => civilian 2
    I see guys => civilian
    take this guys => take
    boss go left => boss go left
    boss I need water => i take beverage
    I see the orc boss => guard
    turn left boss => go left
    it's still hot boss => red
    open the damn door => work lock
    there r 3 guards & 2 dwarves comin => guard 3 / civilian 2
    go ⬅️ => ? go
    guys => civilian
    guys want our gold => civilian take valuable
    lads have no food => civilian take food 0
    guys still coming => civilian
    guys coming => civilian
    lads can't move => civilian not go
    guys can you dig left => work left
    behind me boss => boss behind
    a couple guys => civilian 2
    guys everywhere => civilian
    lads asleep => civilian relax
    boss there on the left => boss left
    boss don't want the gem => boss store valuable
    i see lots of guys => civilian many
    i see the pit boss => boss
    here comes boss => boss
    behind me bad guys => guard behind
    not boss => not boss
    ok boss => ? boss
    this food 🤮 => ?
    grab the rope 💪 => take tool
    I need 🔑 => ?
    🐺 ahead => ?
    @Borin go left => go left
    @Borin is trapped => ?
    @midnight pick the lock => ?
    🚱 drink => ?
    stop 👮 => ? not go
    😈 ahead => ?
    Thorin hold the lamp => ? take tool
    stand back im pouring => ? go behind
    Is the coast clear => ?
    two uniforms ahead => ? tool 2 front
    it is freezing in here sir => cold
    """),
)
def test_a_word_for_people_stays_where_the_line_is_about_them(text, expected):
    assert outcome(text) == expected


def test_a_note_names_the_chatter():
    result = tiptap.translate("ok guys go left 😱")
    assert [note.message for note in result.notes] == ['"ok guys" is left out', '"😱" is left out']


@pytest.mark.parametrize(
    ("entry", "gloss"),
    [('lads = "colleague"', "colleague go left"), ('W = "boss"', "boss go left")],
)
def test_a_campaigns_name_is_never_chatter(tmp_path, entry, gloss):
    path = tmp_path / "campaign.toml"
    path.write_text(f"[names]\n{entry}\n", encoding="utf-8")
    glossary = tiptap.Glossary.load(path)
    assert outcome(f"{entry.split()[0]} go left", glossary) == gloss
    assert outcome("come with me", glossary) == outcome("come with me")


@pytest.mark.parametrize(
    "text",
    [
        "the door is open, go in",
        "wait here, I'll go left",
        "the roof is coming down, get out",
        "don't touch it, its hot",
        "guards coming, hide",
        "lava ahead, turn back",
        "got the jewels, let's go",
        "leave the ore, take the axe",
        "put out the lamp, I smell gas",
        "we've been spotted, scatter",
        "help, I'm down",
        "you go left, ill go right",
        "dead end, turn back",
        "stop digging, i hear water",
    ],
)
def test_a_missing_comma_changes_nothing(text):
    result = tiptap.translate(text.replace(",", ""))
    assert result.valid
    assert result.gloss == tiptap.translate(text).gloss
    assert any("a second message is taken to begin" in note.message for note in result.notes)


@pytest.mark.parametrize(
    "text",
    [
        "I would rather not go",
        "I won't buy that",
        "That's all I saw",
        "That is useless to me",
        "I'm a good cook",
        "We're in charge",
        "I'm glad I could help",
        "I'm watching the guard run",
        "The guard is watching us dig",
        "Half the guards are gone",
        "Nice shot",
        "the guard lets us go",
        "don't you dare leave",
        "no way the guard is asleep",
        "the boss is leaving work",
        "the archers ahead hold fire",
        "help fix the pick",
        "not yet wait",
        "the window is open not yet",
        "no guards at the back nvm",
        "archers on the roof jk",
        "I'm fixing the radio I found on my way home",
        "pit trap on the path keep right",
        "two guards at the gate one on the wall",
    ],
)
def test_one_sentence_is_not_cut_in_two(text):
    assert outcome(text).startswith("?")
    assert outcome(text, CREW).count("/") == 0 or outcome(text, CREW).startswith("?")


@pytest.mark.parametrize("text", ["you ok", "you sure", "everyone ok"])
def test_a_check_on_someone_is_not_the_reply_yes(text):
    assert outcome("ok", CREW) == "yes"
    assert "yes" not in outcome(text, CREW)


def test_a_name_with_no_comma_is_told_both_remedies():
    note = tiptap.translate("Thorin hold the lamp").notes[0]
    assert "put a comma after it; a glossary can" in note.message
    assert (note.suggestion, note.setting) == ("Thorin, hold the lamp", "glossary")


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    guards at the door go left => guard / go left
    someone's at the door hide => civilian / go safety
    out of bolts fall back => consumable 0 / go behind
    no water here lets go back => beverage 0 / go behind
    too dark go back => dark / go behind
    ill go left u go right => i go left / go right
    stop digging roof is cracking => ? not work / flee
    no rope cant go => ? tool 0 / i not go
    the guard shouted help => ? guard
    I doubt there are guards => ?
    I almost got the key => ?
    """),
)
def test_an_order_after_a_place_or_a_lack_is_a_message_of_its_own(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    trap at the next turn => not go front
    guards ahead move closer => guard front
    archers at the wall fall back => ? go behind
    the guard is on leave => ?
    ok boss says go left => go left
    im caught, run, hide the gold => flee / store valuable
    im slipping on the ladder => help
    someone listening in => ? civilian
    """),
)
def test_no_order_is_found_in_a_place_or_in_what_the_guards_do(text, expected):
    assert outcome(text) == expected
