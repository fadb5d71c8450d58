from random import Random

import pytest

from tiptap.drills.attempts import judge_attempt
from tiptap.language.dialect import CANON
from tiptap.rhythm.timeline import Pace, timeline_of

MESSAGES = ["left", "guard", "go", "guard behind", "guard take food red", "not go"]


def timeline(gloss, bpm=50, dialect=CANON):
    return timeline_of([gloss.split()], Pace(bpm), dialect)


def jittered(taps, seed):
    random = Random(seed)
    return [tap._replace(time=5 + tap.time + random.gauss(0, 0.03)) for tap in taps]


def with_wrong_foot(taps, at):
    return [*taps[:at], taps[at]._replace(foot="LR".replace(taps[at].foot, "")), *taps[at + 1 :]]


@pytest.mark.parametrize("gloss", ["left", "right", "lock", "junk", "guard", "guard left"])
def test_a_wrong_foot_is_one_slip(gloss):
    target = timeline(gloss)
    for seed in range(40):
        at = seed % len(target.landings)
        found, _ = judge_attempt(target, jittered(with_wrong_foot(target.taps(), at), seed))
        assert [m.outcome for m in found.marks if m.outcome != "good"] == ["wrong foot"], seed


@pytest.mark.parametrize("gloss", MESSAGES)
@pytest.mark.parametrize(("bpm", "fault"), [(100, "too fast"), (25, "too slow")])
def test_another_tempo_gets_one_remark(gloss, bpm, fault):
    found, remarks = judge_attempt(timeline(gloss), timeline(gloss, bpm).taps())
    assert remarks == [f"{fault}: you tapped at {bpm} bpm; the target is 50"]
    assert found.passed


def test_a_tempo_that_makes_another_word_fails():
    found, (remark,) = judge_attempt(timeline("i"), timeline("i", 100).taps())
    assert remark.startswith("too fast")
    assert remark.endswith('you tapped "zero" instead')
    assert not found.passed


def test_a_pass_reports_the_tempo_tapped():
    found, remarks = judge_attempt(timeline("guard"), timeline("guard", 57).taps())
    assert (round(found.bpm), remarks) == (57, [])


@pytest.mark.parametrize(
    ("gloss", "name"),
    [("someone.behind", "someone behind me"), ("many.3", "30,000 credits"), ("7", "700 credits")],
)
def test_remarks_are_in_english(gloss, name):
    target = timeline(gloss, dialect=CANON.in_register(criminal=True))
    assert {remark.partition(":")[0] for remark in judge_attempt(target, [])[1]} == {name}
