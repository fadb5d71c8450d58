"""Telling the feet apart in mono, with made-up shoes whose every step is fresh noise."""

import numpy as np
import pytest
import soundfile

from tiptap.listening.footfalls import landings
from tiptap.listening.listener import Listener, calibration_from
from tiptap.listening.spectra import analyse
from tiptap.rhythm.timeline import Pace, Tap, timeline_of

RATE = 16_000
MESSAGE = "guard 3 not go left / civilian red take tool"
TAPS = timeline_of([each.split() for each in MESSAGE.split("/")], Pace(80)).taps()


def scuff(random, pitch, decay):
    noise = random.normal(size=RATE // 4) * np.exp(-np.arange(RATE // 4) / RATE / decay)
    octaves = np.log2((np.fft.rfftfreq(len(noise), 1 / RATE) + 1) / pitch)
    sound = np.fft.irfft(np.fft.rfft(noise) / (1 + (octaves + random.normal(0, 0.1)) ** 2))
    return 0.2 * random.uniform(0.7, 1) * sound / np.abs(sound).max()


def slipper(random):
    return scuff(random, 500, 0.012)


def boot(random):
    """A heel, and then a louder toe."""
    toe = np.roll(scuff(random, 900, 0.025), int(random.uniform(0.06, 0.09) * RATE))
    return 0.3 * scuff(random, 900, 0.025) + 0.5 * toe


def walked(taps, shoes=(slipper, boot), seed=1):
    random = np.random.default_rng(seed)
    audio = random.normal(0, 0.0005, int((taps[-1].time + 2) * RATE))
    for tap in taps:
        step = shoes["LR".index(tap.foot)](random)
        audio[int((tap.time + 0.5) * RATE) :][: len(step)] += step
    return audio


def examples(feet):
    return [Tap(0.8 * index, foot) for index, foot in enumerate(feet)]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(audio):
        path = tmp_path_factory.mktemp("feet") / "a.wav"
        soundfile.write(path, audio, RATE)
        return path

    return save


@pytest.fixture(scope="module")
def calibration(saved):
    return calibration_from(saved(walked(examples("LLLLLRRRRRR"), seed=0)))


def test_a_heel_and_its_toe_are_one_example(calibration):
    assert calibration.feet == (0,) * 5 + (1,) * 6


def test_each_foot_is_heard_once_where_it_lands(calibration):
    taps = sorted([*examples("LRRLRL"), Tap(1.62, "L"), Tap(3.98, "R")])
    audio = walked(taps).astype(np.float32)
    heard = landings(analyse([np.column_stack([audio, audio])], RATE), calibration.footfalls)
    for foot in "LR":
        times = [tap.time - 0.5 for tap in heard if tap.foot == foot and tap.strength > 0.5]
        assert times == pytest.approx([tap.time for tap in taps if tap.foot == foot], abs=0.04)


@pytest.mark.parametrize(
    "fault",
    [
        lambda audio: audio,
        lambda audio: 0.1 * audio,
        lambda audio: audio + 0.02 * np.sin(2 * np.pi * 50 * np.arange(len(audio)) / RATE),
    ],
    ids=["none", "quieter", "hum"],
)
def test_steps_that_the_calibration_never_heard(saved, calibration, fault):
    heard = Listener(calibration=calibration).to_file(saved(fault(walked(TAPS))), "a")
    assert heard.gloss == MESSAGE


def test_a_word_in_which_one_foot_drowns_the_other_is_right_or_doubtful(saved):
    shoes = (slipper, lambda random: 2 * boot(random))
    feet = calibration_from(saved(walked(examples("LLLLLRRRRRR"), shoes, seed=0)))
    words = Listener(calibration=feet).to_file(saved(walked(TAPS, shoes)), "a").words
    for word, meant in zip(words, MESSAGE.replace("/", "").split(), strict=True):
        assert word.id == meant or word.confidence < 0.9


def test_the_same_shoe_on_both_feet_is_refused(saved):
    shoes = (slipper, slipper)
    listener = Listener(calibration=calibration_from(saved(walked(examples("LLLLLRRRRR"), shoes))))
    assert listener.to_file(saved(walked(TAPS, shoes)), "a").notes[0].code == "feet-unknown"


def test_no_word_is_sure_if_the_feet_hardly_differ(saved):
    shoes = (slipper, lambda random: scuff(random, 800, 0.012))
    listener = Listener(calibration=calibration_from(saved(walked(examples("LLLLLRRRRR"), shoes))))
    heard = listener.to_file(saved(walked(TAPS, shoes, seed=2)), "a")
    assert (heard.status, heard.notes[0].code) == ("approximate", "feet-alike")
    assert max(word.confidence for word in heard.words) < 0.9
