"""Sounds that are not ours, in poor recordings."""

import numpy as np
import pytest
import soundfile

from tiptap.listening.listener import Listener, calibration_from
from tiptap.rhythm.timeline import Pace, Tap, timeline_of

RATE = 16_000
MESSAGE = "civilian red take tool"
TAPS = timeline_of([MESSAGE.split()], Pace(90)).taps()


def tone(pitches, decay):
    moments = np.arange(int(6 * decay * RATE)) / RATE
    waves = [np.sin(2 * np.pi * pitch * moments) for pitch in pitches]
    return 0.3 * np.mean(waves, axis=0) * np.exp(-moments / decay)


THUDS = tone([70, 110], 0.04), tone([120, 190], 0.04)
CLACKS = tone([1500, 2300], 0.006), tone([2000, 2600], 0.006)
METAL = tone([520, 1430, 2750], 0.35), tone([700, 1900, 3900], 0.35)
LIKE_THE_CLICK = tone([3100], 0.01), tone([3300], 0.01)


def tapped(sounds, taps=TAPS):
    audio = np.zeros((int((taps[-1].time + 3) * RATE), 2))
    for tap in taps:
        side = "LR".index(tap.foot)
        audio[int(tap.time * RATE) :, side][: len(sounds[side])] += sounds[side]
    return audio


def reverberant(audio):
    tail = np.random.default_rng(1).normal(size=(RATE, 2))
    tail *= np.exp(-np.arange(RATE) / RATE / 0.12)[:, None]
    tail *= 0.4 / np.linalg.norm(tail, axis=0)
    room = np.fft.rfft(tail, len(audio), axis=0) * np.fft.rfft(audio.sum(axis=1))[:, None]
    return audio + np.fft.irfft(room, len(audio), axis=0)


FAULTS = {
    "offset": lambda audio: 0.2 * audio + 0.3,
    "hum": lambda audio: (
        audio + 0.1 * np.sin(2 * np.pi * 50 * np.arange(len(audio)) / RATE)[:, None]
    ),
    "late crosstalk": lambda audio: audio + 0.3 * np.roll(audio[:, ::-1], RATE // 100, axis=0),
    "reverb": reverberant,
    "a soft foot": lambda audio: audio * [1, 0.25],
}


@pytest.fixture
def saved(tmp_path):
    def save(audio):
        soundfile.write(tmp_path / "a.wav", audio, RATE)
        return tmp_path / "a.wav"

    return save


@pytest.mark.parametrize("sounds", [THUDS, CLACKS], ids=["thuds", "clacks"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_poor_stereo_recording(saved, sounds, fault):
    assert Listener().to_file(saved(FAULTS[fault](tapped(sounds))), "a").gloss == MESSAGE


@pytest.mark.parametrize("sounds", [METAL, LIKE_THE_CLICK], ids=["metal", "like the click"])
def test_odd_sounds_in_stereo(saved, sounds):
    assert Listener().to_file(saved(tapped(sounds)), "a").gloss == MESSAGE


@pytest.mark.parametrize("sounds", [THUDS, METAL], ids=["thuds", "metal"])
def test_odd_sounds_in_calibrated_mono(saved, sounds):
    examples = [Tap(0.5 + 0.8 * index, "LR"[index // 4]) for index in range(8)]
    listener = Listener(calibration=calibration_from(saved(tapped(sounds, examples).mean(axis=1))))
    assert listener.to_file(saved(tapped(sounds).mean(axis=1)), "a").gloss == MESSAGE


def test_a_plucked_tune_is_no_message_whatever_its_rhythm(saved):
    notes = [tone([220 * 2 ** (5 * index % 31 / 12)], 0.05) for index in range(len(TAPS))]
    audio = np.zeros_like(tapped(THUDS))
    for tap, note in zip(TAPS, notes, strict=True):
        audio[int(tap.time * RATE) :, "LR".index(tap.foot)][: len(note)] += note
    assert Listener().to_file(saved(audio), "a").notes[0].message == "no Tip Tap found"


@pytest.mark.parametrize("word", ["colleague", "many", "1"])
def test_feet_that_mostly_land_together(saved, word):
    audio = tapped(CLACKS, timeline_of([[word]]).taps()) * [1, 0.9]
    assert Listener().to_file(saved(audio), "a").gloss == word
