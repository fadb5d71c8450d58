import json
from random import Random

import pytest

import tiptap
from tiptap.api.garbling import garble, seeming
from tiptap.language.beats import BEATS
from tiptap.language.dialect import CANON

MESSAGE = "guard dark 2 not take tool left / help / i go home"


def garbled(severity, seed, gloss=MESSAGE):
    return garble(tiptap.translate(gloss, source="gloss"), severity, Random(seed))


def test_severity_is_the_share_of_words_that_slip():
    assert [len(garbled(severity, 1).slips) for severity in (0, 0.01, 0.45, 1)] == [0, 1, 5, 11]
    assert garbled(0, 1).taps == tiptap.translate(MESSAGE, source="gloss").taps


def test_every_slip_is_physical():
    slips = [slip for seed in range(50) for slip in garbled(1, seed).slips]
    assert {slip.kind for slip in slips} == {"missed lift", "wrong foot", "lost pause"}
    for slip in (slip for slip in slips if slip.beat):
        before, after = BEATS[slip.before], BEATS[slip.after or "⚌"]
        if slip.kind == "wrong foot":
            assert (after.left, after.right) == (before.right, before.left)
        else:
            assert sorted([before.left - after.left, before.right - after.right]) == [0, 1]


@pytest.mark.parametrize("gloss", ["not", "0", "flee", "lock", MESSAGE])
def test_something_is_always_left_and_always_changed(gloss):
    for seed in range(25):
        heard = garbled(1, seed, gloss)
        assert heard.taps not in ("", tiptap.translate(gloss, source="gloss").taps)
        assert seeming(heard, CANON)[1] == tiptap.validate(heard.taps).valid


def test_the_player_sees_only_taps_and_a_seed_repeats_them(run):
    plain, explained = (
        run("garble", "--seed", 3, *flags, "the sentry took a key") for flags in ([], ["--explain"])
    )
    assert (plain.stdout, plain.stderr) == (explained.stdout, "")
    assert set(plain.stdout) <= {*BEATS, " ", "\n"}
    assert "sent: The guard takes the tool." in explained.stderr
    assert (
        json.loads(run("garble", "--seed", 3, "--json", "the sentry took a key").stdout)["output"]
        == plain.stdout.strip()
    )


def test_bad_input(run):
    assert run("garble", "dragon").exit_code == 1
    assert run("garble", "guard", "--severity", "nan").exit_code == 2


@pytest.mark.parametrize("text", ["The guard eats food", "Three guards are behind me"])
def test_a_garbled_message_is_heard_and_never_means_the_same(text):
    for seed in range(40):
        heard = tiptap.garble(text, severity="light", seed=seed)
        assert heard.output
        assert not heard.seems or heard.seems.gloss != heard.message.gloss


def test_a_garbled_alarm_is_heard_and_is_never_whole():
    for seed in range(40):
        heard = tiptap.garble("flee", severity="light", seed=seed)
        assert heard.output not in ("", heard.message.taps)
