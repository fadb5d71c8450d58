"""From timed taps to words."""

from random import Random

import pytest

from tiptap.language.dialect import CANON
from tiptap.language.lexicon import CLASS
from tiptap.listening.listener import Listener
from tiptap.rhythm.timeline import Pace, Tap, timeline_of

MESSAGE = "guard dark 2 not take tool left / help / i store go home"


def taps_of(gloss, **pace):
    return timeline_of([sentence.split() for sentence in gloss.split("/")], Pace(**pace)).taps()


def hear(taps, **options):
    return Listener(**options).to_taps(taps)


@pytest.mark.parametrize("bpm", [30, 47, 60, 95, 120])
@pytest.mark.parametrize("gap", [0, 1, 1.5, 2, 3, 8])
def test_a_clean_performance_at_any_pace(bpm, gap):
    gloss = MESSAGE if gap else "guard eat food"
    heard = hear(taps_of(gloss, bpm=bpm, gap=gap))
    assert heard.gloss == gloss
    assert heard.bpm == pytest.approx(bpm, rel=0.03)


@pytest.mark.parametrize("word", [word for word in CLASS if CLASS[word] != "money"])
def test_every_lone_word(word):
    assert hear(taps_of(word)).gloss == word


@pytest.mark.parametrize(("word", "twin"), [("i", "0"), ("0", "i"), ("lock", "not")])
def test_messages_with_the_same_rhythm_are_both_given(word, twin):
    assert {word, twin} <= set(hear(taps_of(word, bpm=80)).candidates)
    given = hear(taps_of(word, bpm=80), bpm=80)
    assert (given.gloss, given.candidates) == (word, [])


def test_money_needs_the_criminal_register():
    taps = taps_of("i take many.3 5 few.12")
    assert hear(taps, dialect=CANON.in_register(criminal=True)).english == "I want 30,512 credits."
    assert hear(taps).status != "exact"


@pytest.mark.parametrize("seed", range(8))
def test_jitter_drift_and_slips_are_survived_and_reported(seed):
    random = Random(seed)
    taps = [
        tap._replace(time=tap.time * (1 + tap.time / 900) + random.gauss(0, 0.03))
        for tap in taps_of(MESSAGE)
    ]
    del taps[7]
    taps.append(Tap(taps[-4].time + 0.12, "L", False))
    heard = hear(taps)
    assert (heard.gloss, heard.status) == (MESSAGE, "approximate")


def test_a_doubtful_word_shows_its_rival():
    taps = taps_of("guard safety")
    # Halfway between R, RR and RR, R.
    taps[-3:] = [Tap(time, "R", False) for time in (3.375, 4.0, 4.625)]
    guard, doubtful = hear(taps, bpm=60).words
    assert {doubtful.id, doubtful.rival} == {"safety", "red"}
    assert doubtful.confidence < 0.9 < guard.confidence


def test_another_tapper_after_a_long_silence():
    later = [tap._replace(time=tap.time + 100) for tap in taps_of("boss take tool", bpm=110)]
    assert (
        hear(taps_of("guard eat food", bpm=45) + later).gloss == "guard eat food / boss take tool"
    )


@pytest.mark.parametrize("seed", range(10))
def test_random_taps_are_no_message(seed):
    random = Random(seed)
    heard = hear([Tap(random.uniform(0, 15), random.choice("LR")) for _ in range(30)])
    assert (heard.status, heard.notes[0].message) == ("refused", "no Tip Tap found")


@pytest.mark.parametrize("pattern", ["L", "LR", "LLR", "LRRR"])
def test_a_steady_beat_is_no_message(pattern):
    assert hear([Tap(beat / 2, pattern[beat % len(pattern)]) for beat in range(32)]).gloss is None


def test_a_repeated_word_keeps_its_twin():
    gloss = " / ".join(["lock"] * 4)
    assert gloss in hear(taps_of(gloss, gap=2)).candidates


def test_a_clean_reading_wins_a_tie_with_one_that_needs_a_missed_tap():
    assert hear(taps_of("i 0", bpm=30, gap=2)).gloss == "i 0"


def test_an_adjective_over_and_over_must_be_flawless():
    gloss = " ".join(["not bright"] * 4)
    assert hear(taps_of(gloss)).gloss == gloss
    assert hear(taps_of(gloss, gap=0)).gloss is None
