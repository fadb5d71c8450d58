from random import Random

import pytest

from tiptap.language.dialect import CANON
from tiptap.language.lexicon import TAPS
from tiptap.rhythm.scoring import score
from tiptap.rhythm.timeline import Pace, Tap, timeline_of, timeline_of_runs

TARGET = timeline_of([["guard", "eat", "food"]])


def remarks(taps, target=TARGET):
    return list(score(target, taps).remarks())


@pytest.mark.parametrize("word", TAPS)
def test_every_word_passes_with_jitter_drift_and_latency(word):
    random, target = Random(word), timeline_of([[word]], Pace(75))
    taps = [
        tap._replace(time=tap.time * 1.07 + 40.15 + random.gauss(0, 0.015)) for tap in target.taps()
    ]
    assert score(target, taps).passed


@pytest.mark.parametrize(
    ("change", "remark"),
    [
        (lambda tap: [tap._replace(time=tap.time + 0.2)], "eat: tap 8 (right) was 1"),
        (lambda tap: [tap._replace(time=tap.time - 0.2)], "ms early"),
        (lambda tap: [], "eat: tap 8 (right) was missing"),
        (lambda tap: [tap._replace(foot="L")], "eat: tap 8 was on the wrong foot"),
        (lambda tap: [tap, Tap(tap.time + 0.4, "L")], "eat: an extra left tap after tap 8"),
    ],
)
def test_one_slip_is_blamed_on_one_tap(change, remark):
    taps = TARGET.taps()
    taps[10:11] = change(taps[10])
    (found,) = remarks(taps)
    assert remark in found


@pytest.mark.parametrize(
    ("word", "twin"), [*((a, b) for a, (b,) in CANON.timing_twins.items()), ("guard", "civilian")]
)
def test_another_word_is_named(word, twin):
    assert f'{word}: you tapped "{twin}" instead' in remarks(
        timeline_of([[twin]]).taps(), timeline_of([[word]])
    )


def test_another_word_is_named_within_a_sentence():
    played = timeline_of([["guard", "red"]]).taps()
    assert score(timeline_of([["guard", "safety"]]), played).instead == {1: "red"}


def test_pauses_may_be_loose_but_not_absent():
    words = [["guard", "eat", "food"]]
    assert remarks(timeline_of(words, Pace(gap=1.7)).taps()) == []
    assert "leave a pause before eat" in remarks(timeline_of(words, Pace(gap=0)).taps())


def test_either_form_of_a_word_is_right():
    played = timeline_of_runs([[("", "𝌊⚌𝌊")], [("", "𝌄"), ("", "𝌂⚎")]]).taps()
    assert score(timeline_of([["flee"], ["not", "go"]]), played).passed


def test_the_tempo_is_fitted():
    found = score(
        TARGET, timeline_of([["guard", "eat", "food"]], Pace(100)).taps(), tempo_given=False
    )
    assert found.passed
    assert found.bpm == pytest.approx(100, abs=1)


@pytest.mark.parametrize("taps", [[], [Tap(3, "L")], [Tap(1, "L")] * 5])
def test_next_to_nothing_fails_without_an_exception(taps):
    assert not score(TARGET, taps).passed
