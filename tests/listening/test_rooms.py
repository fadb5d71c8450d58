"""Sounds that are not ours, in poor recordings."""

import re
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from tiptap.listening.listener import Listener, calibration_from
from tiptap.rhythm.timeline import Pace, Tap, timeline_of
from tiptap.rhythm.voices import mono_voice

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


OURS = mono_voice("left", RATE), mono_voice("right", RATE)
TWO_SENTENCES = "civilian red take tool / go left"
LONGER = timeline_of([each.split() for each in TWO_SENTENCES.split("/")], Pace(70)).taps()
CALIBRATION = [Tap(0.5 + 0.8 * index, "LR"[index // 4]) for index in range(8)]


def cough():
    moments = np.arange(RATE // 3) / RATE
    burst = np.random.default_rng(2).normal(size=len(moments)) * np.exp(-moments / 0.08)
    return np.tile(burst, 2)


def knocks():
    return np.tile(np.pad(tone([310, 470], 0.02), (0, RATE // 5)), 3)


def talk(seconds=1.2):
    """Syllables of a voice whose pitch wanders."""
    moments = np.arange(int(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(150 + 40 * np.sin(5 * moments)) / RATE
    voice = sum(np.sin(n * phase) * (1.2 + np.sin(n + 7 * moments)) for n in range(1, 14))
    return voice * np.sin(11 * moments) ** 2


def with_sound(audio, sound, seconds, peak):
    start = int(seconds * RATE)
    audio = np.pad(audio, ((0, max(start + len(sound) + RATE - len(audio), 0)), (0, 0)))
    audio[start : start + len(sound)] += np.outer(sound * peak / abs(sound).max(), [1, 0.8])
    return audio


def codes(heard):
    return [note.code for note in heard.notes]


@pytest.fixture(scope="module")
def calibrated(tmp_path_factory):
    path = tmp_path_factory.mktemp("feet") / "feet.wav"
    soundfile.write(path, tapped(THUDS, CALIBRATION).mean(axis=1), RATE)
    return Listener(calibration=calibration_from(path))


@pytest.fixture(params=["our stereo", "our mono", "stereo", "calibrated mono"])
def setup(request, saved, calibrated):
    """The sounds of the feet, and a function that hears a stereo recording of them."""
    listener = calibrated if "calibrated" in request.param else Listener()

    def hear(audio):
        return listener.to_file(
            saved(audio.mean(axis=1) if "mono" in request.param else audio), "a"
        )

    return OURS if "our" in request.param else THUDS, hear


@pytest.mark.parametrize("stray", [cough, knocks, talk])
@pytest.mark.parametrize("place", ["before", "between", "after"])
def test_a_stray_sound_is_set_aside_with_its_time(setup, stray, place):
    sounds, hear = setup
    taps = [tap._replace(time=tap.time + 3) for tap in LONGER]
    pause = max(pairwise(taps), key=lambda pair: pair[1].time - pair[0].time)[0].time
    start = {"before": 0.5, "between": pause + 0.8, "after": taps[-1].time + 3}[place]
    audio = tapped(sounds, taps)
    heard = hear(with_sound(audio, stray(), start, abs(audio).max()))
    assert (heard.gloss, heard.status, codes(heard)) == (
        TWO_SENTENCES,
        "approximate",
        ["set-aside"],
    )
    assert float(re.search(r"[\d.]+", heard.notes[0].message)[0]) == pytest.approx(start, abs=0.3)


def test_a_quiet_room_gets_no_note(setup):
    sounds, hear = setup
    heard = hear(tapped(sounds, LONGER))
    assert (heard.gloss, heard.notes) == (TWO_SENTENCES, [])


def test_soft_talk_underneath(setup):
    sounds, hear = setup
    audio = tapped(sounds, LONGER)
    heard = hear(with_sound(audio, talk(len(audio) / RATE), 0, 0.1 * abs(audio).max()))
    assert heard.gloss == TWO_SENTENCES


@pytest.mark.parametrize("channels", [1, 2])
def test_our_sounds_over_louder_talk(saved, channels):
    audio = tapped(OURS, LONGER)
    audio = with_sound(audio, talk(len(audio) / RATE), 0, 0.25 * abs(audio).max())
    heard = Listener().to_file(saved(audio if channels == 2 else audio.mean(axis=1)), "a")
    assert heard.gloss == TWO_SENTENCES


def test_knocks_with_the_very_sound_of_a_foot_are_set_aside(saved):
    taps = timeline_of([["guard", "go"]], Pace(80)).taps()
    knocking = [Tap(taps[-1].time + 3 + 0.26 * index, "L") for index in range(5)]
    heard = Listener().to_file(saved(tapped(OURS, taps + knocking)), "a")
    assert (heard.gloss, codes(heard)) == ("guard go", ["set-aside"])


@pytest.mark.parametrize("stray", [cough, knocks, talk])
def test_other_sounds_alone_are_no_message(setup, stray):
    heard = setup[1](with_sound(np.zeros((RATE, 2)), np.tile(stray(), 3), 0.5, 0.5))
    assert heard.gloss is None


def test_a_drum_in_a_tune_is_no_danger_signal(saved, calibrated):
    beats = tapped(THUDS, timeline_of([["flee"], ["flee"]], Pace(80)).taps())
    assert calibrated.to_file(saved(beats.mean(axis=1)), "a").gloss == "flee / flee"
    tune = [tone([500 * 2 ** (5 * index % 24 / 12)], 0.06) for index in range(24)]
    music = with_sound(beats, np.concatenate(tune), 0.2, 0.3)
    assert calibrated.to_file(saved(music.mean(axis=1)), "a").gloss is None


def test_a_word_of_a_few_knocks_is_never_exact(saved):
    heard = Listener().to_file(saved(tapped(CLACKS, timeline_of([["guard"]]).taps())), "a")
    assert (heard.gloss, codes(heard)) == ("guard", ["maybe-chance"])


def test_a_word_under_a_loud_sound_is_not_sure(saved):
    audio = with_sound(tapped(OURS, LONGER), cough()[: RATE // 8], LONGER[1].time + 0.3, 1)
    covered, *clear = Listener().to_file(saved(audio), "a").words
    assert covered.confidence < 0.9 < min(word.confidence for word in clear)


def too_loud(decibels):
    audio = tapped(OURS, LONGER)
    return ((audio + 0.2 * audio[:, ::-1]) * 10 ** (decibels / 20)).clip(-1, 1)


@pytest.mark.parametrize("decibels", [22, 25, 30])
@pytest.mark.parametrize("ending", ["wav", "mp3"])
def test_clipped_stereo_is_decoded_and_called_clipped(tmp_path, decibels, ending):
    soundfile.write(tmp_path / f"a.{ending}", too_loud(decibels), RATE)
    heard = Listener().to_file(tmp_path / f"a.{ending}", "a")
    assert heard.gloss == TWO_SENTENCES
    assert "clipped" in codes(heard)


@pytest.mark.parametrize("gain", [0.8, 0.4, 0.1])
def test_clipped_audio_that_was_then_turned_down(saved, gain):
    heard = Listener().to_file(saved(gain * too_loud(22)), "a")
    assert heard.gloss == TWO_SENTENCES
    assert "clipped" in codes(heard)


@pytest.mark.parametrize("decibels", [40, 60])
@pytest.mark.parametrize("channels", [1, 2])
def test_hopeless_clipping_is_named_as_the_cause(saved, decibels, channels):
    heard = Listener().to_file(saved(too_loud(decibels)[:, :channels]), "a")
    assert "clipped" in codes(heard)
    assert "feet-unknown" not in codes(heard)
    assert all(word.confidence < 0.9 for word in heard.words)


def test_a_deep_drum_is_not_clipped(saved):
    drums = tone([45], 0.08), tone([75], 0.08)
    heard = Listener().to_file(saved(np.tanh(5 * tapped(drums, LONGER)) / 4), "a")
    assert heard.gloss == TWO_SENTENCES
    assert "clipped" not in codes(heard)


def test_audio_at_full_scale_is_not_clipped(saved):
    audio = tapped(OURS, LONGER)
    assert Listener().to_file(saved(audio / abs(audio).max()), "a").status == "exact"


def test_steps_that_never_sound_the_same_are_heard_in_a_quiet_room(saved):
    random = np.random.default_rng(3)
    audio = np.zeros_like(tapped(THUDS, LONGER))
    for tap in LONGER:
        lowest = random.uniform(200, 2500)
        crunch = tone(random.uniform(lowest, 2.5 * lowest, 30), 0.02)
        audio[int(tap.time * RATE) :, "LR".index(tap.foot)][: len(crunch)] += crunch
    assert Listener().to_file(saved(audio), "a").gloss == TWO_SENTENCES
