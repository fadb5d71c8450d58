"""Lines whose plainest reading would tell a receiver something untrue, with their neighbours."""

import pytest
from case_tables import rows
from outcomes import CREW, outcome

from tiptap.english.words.cues import ANYONES_PEOPLE


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The captain has the key => ? boss take tool
    My captain has the key => boss take tool
    Our captain is asleep => boss relax
    The foreman has the key => boss take tool
    Servants are still awake => ? civilian not relax
    My servant sleeps => subordinate relax
    The orc chief is ahead => guard front
    The guard captain has the key => guard take tool
    Take the chief hostage => ? take guard
    Take the captain hostage now => ? take guard
    One servant is in the courtyard => ? civilian 1
    Their leader is wounded => ? guard red
    Our lookout has run off => ? colleague go
    That's our man => ? someone.front
    """),
)
def test_a_title_is_the_tappers_own_only_if_the_line_says_so(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    The postern's been left unbarred => lock 0
    The guard's just left => ? guard
    Only two squads remain => ? colleague 2
    Two bars left to saw through => ?
    Our left has reached the market => ?
    Turn left at the stuffed bear => ? go left
    arrows from behind us => ? guard behind
    Keep the catapults back => ? store tool safety
    Keep the powder off the wet floor => ? take consumable
    Pass it over the garden wall => ? go
    Pass the rope => i take tool
    five of ours are trapped behind => help / colleague 5 behind
    Bear on the left => ? guard left
    Trapped ahead => not go front
    Guard moving left to the gate => ? guard go left
    Keep the key in your pocket => take tool
    Help needed on the right => help / right
    Two guards on the left, and on your right => ? guard 2 left / guard 2 right
    Go left, then to your right => ? go left / go right
    The guards are falling back => guard go
    The guards have moved closer => guard
    Take the east fork => ? go front
    Take the silver fork => take tool
    Raise the drawbridge => ? lock
    Raise the portcullis => work lock
    """),
)
def test_a_direction_is_neither_invented_nor_dropped(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    We only have thirty gems => ?
    We only have three gems => i take valuable 3
    We've hit water => beverage
    The water barrel is empty => beverage 0
    The glass is empty => ? 0
    The yard is empty => guard 0
    The armoury is empty => tool 0
    The trees are bare => ? valuable 0
    Their food is running low => ? food few
    Our food is running out => food few
    I found their gold => valuable
    Poison needle in the lock => not work lock
    Poison needle ahead => not go front
    Gas in the vault => not go front
    Thirty guards just arrived => guard many
    The guards are not moving closer => guard not go
    Load the gold from the wagon => ? take valuable
    Could someone have taken the key? => ?
    Bring their dog water => ? take beverage
    The king's hammer is missing => tool 0
    My lamp is out of oil => consumable 0
    Don't stop hammering => work
    It's only wounded => ? food red
    I'm going down alone => ? i go
    The young one is going to crack => ?
    Cut the power => ? not work tool
    Load the shields onto the wagon => store tool
    Give it back => ? store
    $I'll buy it for eight silver => ? few.8
    $I'll buy it for eight gold => few.8
    It's in the camp => ?
    It's safe => safety
    The tunnel's safe now => safety
    The duke's safe is open => lock 0
    Open the duke's safe => work lock
    will that work => ?
    keep coming => ? go
    Leave off the maker's mark => ? not work civilian
    I can't take much more => help
    Wagons are loaded => ? valuable many
    It's dark in the tavern => safety dark
    Lock is stuck so I need a tool => lock not work / i take tool
    Guard ahead so we wait => guard front / i not go
    Hide so they don't see us => go safety
    Can you swim? => ?
    the ice is thin, go slowly => ? not go front / go
    Lower the rope slowly => ? go tool
    Not yet, not yet... now! => ?
    I count twenty tents => ? guard many
    Bring the tent => take tool
    I'm hurt, can you help => help
    Buried under the old oak => ? help
    I'm buried under the rubble => help
    Can you climb the wall? => ? go front
    You've let me down => ?
    You've run out of alleys => ?
    Run down the stragglers => ? go front
    Run down the hall => flee
    Back to your rounds => ? go behind
    That torch was burning earlier => ?
    Turn off your flashlight => dark
    Someone has emptied our traps => ? civilian take food
    We're falling behind => ? not go
    $We only need two => ?
    $We need two credits => i take few.2
    $We need 300 => i take 3
    $You owe me 500 => ? i take 5
    """),
)
def test_canon_reports_nothing_that_was_not_said(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Watch the window => ? see
    Open the window => ? open
    Open the vents => open path
    Kill the mage => ? attack civilian
    Don't kill the priest => not attack civilian
    Fall back in 20 => go behind / later
    Kill the merchant => attack civilian
    The wolf is in the camp => ? animal safety
    The mammoth's left the herd => ? animal go
    Smash the winch so it stays open => attack tool
    Help is coming => colleague come
    have you got the key => tool / question
    do they see us => them see i / question
    can you open the door => open door
    Is it safe here? => safety / question
    Is it safe outside? => go outside / question
    Only one guard tonight => ? dark / guard 1
    Kill the shaman => ? attack them
    Kill him => attack them
    There's a hidden door here => ? door / here
    See you later => ? i go / i come / later
    Can you swim? => you go / question
    Are you alone in there? => you 1 inside / question
    Need help? => ?
    Can someone come here? => help
    Is this the right man? => ? civilian right / question
    Above you! => see up
    Up the ladder => ? go up
    Another torch over here, please => i take tool here
    Kill the lantern => store tool bright
    Take it out now => ? take
    Upstairs the guard is asleep => guard relax up
    We attack at dawn, get some sleep => ? i attack / later / relax
    At dawn, take the key and go => take tool / later / go / later
    Beware the pit beside the path => not go front
    A carriage stopped outside => ? tool outside not go
    He knows nothing about steel => ?
    He's gone into the moat => ? them go front
    """),
)
def test_the_crew_reports_nothing_that_was_not_said(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("The bait's gone and so is the hook", "question"),
        ("Nobody's emptied the bucket in days", "later"),
        ("He never left the house", "home"),
        ("I'll finish it tonight", "attack"),
        ("Where's our second wave?", "guard"),
        ("$Are we agreed on forty-eight?", "later"),
    ],
)
def test_the_crew_adds_no_word_of_its_own(text, wrong):
    assert wrong not in outcome(text, CREW).split()


def test_a_price_is_not_left_out_of_a_translation():
    assert outcome("$He'll sell the key for thirteen gold", CREW).startswith("?")


@pytest.mark.parametrize("title", sorted(ANYONES_PEOPLE))
def test_an_enemys_title_is_a_guard(title):
    assert outcome(f"I see the orc {title} on the left") == "guard left"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Hide the mithril before the guards arrive => store valuable
    Pick the lock while he sleeps => work lock
    Hide the mithril before you leave => ? store valuable
    Don't move before they come => ? not go
    Run before they come if you hear the bell => ? flee
    Escape while they sleep tonight => ? flee
    Run just before they reach the door => ? flee
    Stop before the guard house => ? not go
    Jailer's nodded off => guard relax
    All units, advance! => go
    """),
)
def test_only_words_that_change_nothing_are_left_out(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    We have guards ahead => guard front
    I have guards on my left => guard left
    We've got guards ahead => guard front
    We have two guards behind us => guard 2 behind
    I've got you => ? i behind
    Once clear, go left => ? not go
    Mostly clear => ? guard few
    Some of the gold is fake => ? junk
    $Offer a couple hundred => 2
    $I want a few hundred => ?
    a couple dozen guards => guard many
    clear the left => ? work left
    stay safe => ? go safety
    No guards, right? => ?
    Is the left clear => ?
    another guard is gone => ? guard 0
    The big guard is gone => ? guard 0
    go straight back => go behind
    go right back => go behind
    My men are ahead => ? colleague front
    Their men are ahead => ? guard front
    Their mage is on the left => ? guard left
    friendly soldiers ahead => ? colleague front
    Go to their camp => ? go
    anyone comes, run => ?
    $200 more => ? many
    $another 200 => ? many
    $The ruby, 300 => ? valuable / 3
    get out of my way => ? go safety
    get out of the cart => ? go
    you may leave => go
    I'm down in the cellar => ? i
    come quietly => ?
    far from home => ?
    guards are out => ? guard 0
    press forward => go front
    quite a few guards => guard many
    come in => go
    I don't need help => ? i safety
    $Offer a couple of hundred => 2
    a few dozen guards => guard many
    """),
)
def test_a_small_word_that_changes_the_news_is_not_dropped(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Go to the east door",
        "go past the left door",
        "Some of the guards are gone",
        "the pit is covered",
    ],
)
def test_a_line_whose_plain_taps_would_mislead_is_only_offered(text):
    assert outcome(text).startswith("?")


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    arrows, no more => ?
    stop, no more => not go
    two guards, no more => guard 2
    $offer 200 and no more => 2
    $200, no less => 2
    two of us must go left => i 2 go left
    one of us has to stay behind => ? colleague 1 behind
    heads up, rocks => not safety / junk
    $I'll pay => ? take
    should i accept => ?
    bribe him => ? store valuable
    one guard left, behind => guard 1 / behind
    Tunnel forks here, go right => ? left / right / go right
    Back off and heal => ? go behind / help
    """),
)
def test_a_stress_or_a_need_is_not_tapped_as_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    don't warn the king => not talk them
    warn the king => talk them / not safety
    come here and look at this => come here
    no killing tonight => ? not attack
    Which way? => path / question
    What do you see? => you see / question
    let me do the talking => i talk
    the stairs creak => path not quiet
    give the meat to the dog => give food / animal take food
    we need him alive => take them / them not dead
    stop him => take them
    burn the supplies => ? attack consumable / red
    no fighting tonight => ? not attack
    dont attack at dawn => not attack / later
    attack tonight => attack / later
    """),
)
def test_the_crew_says_these_without_a_false_alarm_or_delay(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I'm shot in the leg => help
    I fell in the pit => help
    I'm bleeding at the safe => help
    I'm caught up in a trap => help
    heads up, gold ahead => valuable front
    run to the light => ? go
    run to their camp => ? go
    the boss is out => boss 0
    the guard is out, take the key => ? guard 0 / take tool
    go left, yeah? => go left
    don't touch it, yeah? => not take
    hide, yeah? => go safety
    I had three torches, no more => ?
    $300, no more, no less => 3
    we had guards ahead => ? guard front
    flee the ship => flee
    friendly dwarves ahead => civilian front
    torches, 3 => tool 3
    the door is open a bit => lock 0
    guards ahead far away => guard front
    the pit is guarded => guard
    the city guards are gone => guard 0
    I'm caught up => ? i safety
    $Three gems, 200 => ? valuable 3 / 2
    """),
)
def test_a_caution_for_one_wording_spares_its_neighbours(text, expected):
    assert outcome(text) == expected


def test_a_side_asked_after_a_question_is_not_read_as_leaving():
    assert outcome("which way, left?", CREW) == "? path / question"


NOT_WHAT_THEY_SEEM = """
sorry, I didn't see the guard => ?
I haven't counted the guards => ?
I didn't see any guards => guard 0
sorry, I didn't see that guard => ?
I haven't counted guards yet => ?
I didn't find the key => tool 0
no food and guards ahead => food 0 / guard front
no guards and gold on the left => ?
no traps, guards ahead => ? safety / guard front
not that way go left => not go front / go left
no gold just junk => valuable 0 / junk
the guard is asleep right => ?
no water and two guards ahead => beverage 0 / guard 2 front
no rope and wolves ahead => ? tool 0 / guard front
no gold and guards everywhere => ?
out of food and guards ahead => food 0 / guard front
it's safe right => ?
two guards down on the left => ? guard 2 left
guard down ahead => ? guard 0 front
the guard is shouting, run! => flee
in the worst case, run => ?
at the first sign of trouble, run => ?
any trouble and you run => ?
any trouble, run => ?
you run too slow => ?
you dig too slow => ?
no food and water => food 0 / beverage 0
the guard shouted, help => ? guard / help
worst case, run => ?
run, I mean wait => ? not go
run, sorry, wait => ? not go
go left, actually go right => ? go right
two guards, I mean three guards => ? guard 3
$offer 300, I mean offer 400 => ? 4
run, I mean run => flee
backup on the way => ? colleague go
I'm surrounded by gold => ? valuable many
I'm surrounded by fire => ? help
we're outnumbered at the river => guard many
I'm drowning in gold => ? valuable many
I'm hurt near the treasure => help
I'm drowning in the water => help
two guards to go => guard 2
"""


@pytest.mark.parametrize(("text", "expected"), rows(NOT_WHAT_THEY_SEEM))
def test_no_alarm_or_all_clear_is_sent_by_mistake(text, expected):
    assert outcome(text) == expected


def test_guards_who_bar_the_way_home_are_not_reported_at_home():
    assert outcome("too many guards to go home") == "? guard many"


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Tunnel leads this way => ? go front
    Well shot, outlander => ?
    Smoke bomb out! => ? i go consumable
    Close the lantern => ? dark
    Make his sword so it breaks => ? work tool
    We want a cut of the profits => ? i take valuable
    I never saw your wagon => ?
    There's a crack in the blade => ? tool not work
    Do not eat the stew tonight => ? not eat food
    Right so go left => go left
    kobolds, like 6 of them => guard 6
    I'd like 3 gems => i take valuable 3
    """),
)
def test_a_word_with_two_uses_is_not_tapped_in_the_wrong_one(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    Aim for the catapult crew => ? attack them
    This smith is ripping us off => ? them false
    Man down by the well => help
    Keep low => ? go safety
    I'm going to lose him => ? them not follow i
    I lost him => i not see them
    Can anyone see the key? => you see tool / question
    Can anyone see us? => civilian see i / question
    """),
)
def test_the_crews_words_name_the_right_people(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    the guard was asleep earlier => ? guard relax
    I had the key earlier => ? i take tool
    it was safe => ?
    it only looks cold => ?
    no ale for me => ?
    the guard came from home => ? guard home
    the guard left the forge => ? guard go
    the left tunnel is less safe => ?
    """),
)
def test_what_is_over_or_only_seems_so_is_not_sent_as_news(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I'm caught, save yourself => flee
    they got me, run => flee
    I'm stuck, keep going => ? help / go
    I'm hurt, don't come alone => ? help
    I need help, stay there => help / not go
    I'm hurt, stay away => not go front
    I'm caught, don't come => ? not go
    """),
)
def test_an_order_to_keep_away_is_not_sent_with_a_call_for_help(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    I'm checking for traps => ? i see
    the coal is finished => ? consumable 0
    the guard came yesterday => ? guard
    attack in a bit => attack / later
    the food's gone => food 0
    report to the forge => go workplace
    can you get out? => you go / question
    a crowd of guards => guard many
    """),
)
def test_a_search_or_an_end_is_not_sent_as_a_find_or_as_readiness(text, expected):
    assert outcome(text, CREW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    rows("""
    can anyone swim => ?
    the ballista is loaded => ? tool work
    the seal on that order is false => ? junk
    snoring => ? someone.front
    mage in the back row => ? civilian
    slipping upstairs now => ? i go
    save your money => ? not take
    not yet too many guards => not go / guard many
    """),
)
def test_a_word_with_two_uses_is_not_sent_in_the_wrong_one(text, expected):
    assert outcome(text) == expected
