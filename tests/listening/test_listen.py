"""`tiptap listen` on files, keys and the microphone."""

import json
import os
import re
import sys
import time

import miniaudio
import numpy as np
import pytest
import soundfile

import tiptap
from tiptap.rhythm import devices
from tiptap.rhythm.timeline import Pace, Tap, timeline_of

MESSAGE = "guard 3 not go left / flee"
RATE = 22_050


@pytest.fixture
def listen(run):
    def decode(*args, code=0):
        result = run("listen", "--json", *args)
        assert result.exit_code == code, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    return decode


@pytest.fixture
def played(run, tmp_path):
    def play(name, *options):
        assert run("play", MESSAGE, *options, "-o", tmp_path / name).exit_code == 0
        return tmp_path / name

    return play


def knocks(path, taps, pitches, *, mono):
    """Taps with sounds that are not ours, with crosstalk and an echo."""
    audio = np.zeros((int((taps[-1].time + 1) * RATE), 2))
    moments = np.arange(RATE // 5) / RATE
    for tap in taps:
        side = "LR".index(tap.foot)
        sound = 0.3 * np.sin(2 * np.pi * pitches[side] * moments) * np.exp(-moments / 0.03)
        audio[int(tap.time * RATE) :, side][: len(sound)] += sound
    audio += 0.1 * audio[:, ::-1]
    audio += 0.3 * np.roll(audio, RATE // 11, axis=0)
    soundfile.write(path, audio.mean(axis=1) if mono else audio, RATE)
    return path


STRANGER = timeline_of([["guard", "3", "not", "go", "left"]], Pace(70)).taps()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.csv", ""),
        ("a.wav", "--bpm 30 --count-in 4"),
        ("a.flac", "--bpm 120 --count-in 4 --click"),
        ("a.ogg", "--bpm 75 --gap 2.5"),
    ],
)
def test_what_play_writes_is_decoded(listen, played, name, options):
    (heard,) = listen(played(name, *options.split()))
    assert (heard["status"], heard["gloss"]) == ("exact", MESSAGE)
    assert heard["english"] == "Three guards don't go to my left. Save yourself!"


@pytest.mark.parametrize(
    ("name", "rate"), [("m.mp3", 44_100), ("m.wav", 8_000), ("m.flac", 96_000)]
)
def test_our_sounds_in_mono_at_any_rate(listen, played, tmp_path, name, rate):
    audio, old_rate = soundfile.read(played("a.wav", "--count-in", 2))
    moments = np.arange(int(len(audio) / old_rate * rate)) / rate
    soundfile.write(
        tmp_path / name,
        np.interp(moments, np.arange(len(audio)) / old_rate, audio.mean(axis=1)),
        rate,
    )
    (heard,) = listen(tmp_path / name)
    assert heard["gloss"] == MESSAGE
    assert heard["words"][0]["start"] == pytest.approx(2.5, abs=0.04)


def test_in_stereo_the_channel_gives_the_foot(listen, tmp_path):
    assert (
        listen(knocks(tmp_path / "a.wav", STRANGER, (500, 500), mono=False))[0]["gloss"]
        == "guard 3 not go left"
    )


def test_in_mono_other_sounds_need_a_calibration(listen, tmp_path):
    take = knocks(tmp_path / "a.wav", STRANGER, (300, 620), mono=True)
    examples = [Tap(0.5 + 0.7 * index, "LLLRRRR"[index]) for index in range(7)]
    (unaided,) = listen(take, code=1)
    assert (unaided["gloss"], unaided["notes"][0]["code"]) == (None, "feet-unknown")
    assert len(unaided["candidates"]) > 1
    feet = knocks(tmp_path / "feet.wav", examples, (300, 620), mono=True)
    assert listen("--calibrate", feet, take)[0]["gloss"] == "guard 3 not go left"
    alike = knocks(tmp_path / "alike.wav", examples, (300, 300), mono=True)
    assert listen("--calibrate", alike, take, code=1)[0]["notes"][0]["code"] == "feet-unknown"


def melody():
    moments = np.arange(RATE // 2) / RATE
    pitches = 220 * 2 ** (np.random.default_rng(1).integers(0, 24, 40) / 12)
    return np.concatenate(
        [0.3 * np.sin(2 * np.pi * pitch * moments) * np.exp(-moments * 6) for pitch in pitches]
    )


@pytest.mark.parametrize(
    "audio",
    [
        np.zeros((RATE * 3, 2)),
        np.random.default_rng(1).normal(0, 0.1, (RATE * 9, 2)),
        melody(),
        np.ones(3),
    ],
    ids=["silence", "noise", "music", "three samples"],
)
def test_nothing_is_invented(listen, tmp_path, audio):
    soundfile.write(tmp_path / "a.wav", audio, RATE)
    (heard,) = listen(tmp_path / "a.wav", code=1)
    assert (heard["status"], heard["gloss"], heard["bpm"]) == ("refused", None, None)
    assert heard["notes"][0]["message"] == "no Tip Tap found"


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg"])
def test_a_cut_off_file_is_named_and_the_others_are_decoded(listen, played, name):
    broken = played(name)
    broken.write_bytes(broken.read_bytes()[: broken.stat().st_size * 3 // 4])
    first, second = listen(broken, played("b.csv"), code=2)
    assert name in first["notes"][0]["message"]
    assert "cut off" in first["notes"][0]["message"]
    assert second["gloss"] == MESSAGE


@pytest.mark.parametrize("name", ["a.mp3", "a.aiff", "a.rf64"])
def test_a_file_that_lacks_only_its_last_word_is_cut_off(listen, played, tmp_path, name):
    path = tmp_path / name
    soundfile.write(path, *soundfile.read(played("a.wav")))
    assert listen(path)[0]["gloss"] == MESSAGE
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * 0.93)])
    assert "cut off" in listen(path, code=2)[0]["notes"][0]["message"]


@pytest.mark.parametrize("word", ["valuable", "left", "take", "someone.left"])
def test_a_word_too_short_for_its_sounds_to_recur(run, listen, tmp_path, word):
    run("play", word, "--from", "gloss", "-o", tmp_path / "a.wav")
    assert listen(tmp_path / "a.wav")[0]["gloss"] == word


def test_many_clicks_do_not_drown_a_lone_word(run, listen, tmp_path):
    options = ["--from", "gloss", "--bpm", 120, "--count-in", 16, "--click"]
    run("play", "0", *options, "-o", tmp_path / "a.wav")
    assert listen(tmp_path / "a.wav")[0]["gloss"] == "0"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "no timing CSV"),
        (b"hello\n", 'the header "time,foot"'),
        (b"time,foot\n0.5,L\n1.5,X\n", 'line 3: the foot "x"'),
        (b"time,foot\n0.5,L\nnan,R\n", "line 3: the time"),
        (b"time,foot\n0.5,L\n1.", "line 3: the row is cut off"),
        (b"time,foot\n0,5,L\n", "decimal comma"),
        (b"time,foot\n500,L\n1500,R\n", "milliseconds"),
    ],
)
def test_a_bad_file_names_the_cause(listen, tmp_path, data, cause):
    (tmp_path / "a.csv").write_bytes(data)
    assert cause in listen(tmp_path / "a.csv", code=2)[0]["notes"][0]["message"]


@pytest.mark.parametrize(
    "data",
    [
        "Take 3;;\r\n\r\nTime;Foot\r\n0,5;l\r\n;\r\n0,5;r\r\n1,5;l\r\n".encode("utf-16"),
        b'\xef\xbb\xbfFOOT,TIME (ms)\nleft,1500\nboth,"500,0"\n',
        b"0.5\tL\n0.5\tR\n1.5\tL",
    ],
)
def test_timing_files_read_the_same_however_they_were_saved(listen, tmp_path, data):
    (tmp_path / "a.csv").write_bytes(data)
    assert listen(tmp_path / "a.csv")[0]["gloss"] == "guard"


def test_a_pipe_is_read_and_the_report_has_each_word(run, played):
    shown = run("listen", stdin=played("a.wav").read_bytes()).stdout
    assert shown.startswith(MESSAGE)
    assert "60 bpm" in shown
    assert re.search(r"0\.5\d +guard +(99|100)%", shown)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_two_keys(spawn):
    ours, theirs = os.openpty()
    process = spawn("listen", "--json", stdin=theirs)
    assert b"left foot" in process.stderr.readline()
    os.write(ours, b"fj")
    time.sleep(1)
    os.write(ours, b"f\n")
    assert json.loads(process.stdout.readline())["gloss"] == "guard"
    os.close(ours)
    os.close(theirs)


def test_the_microphone(run, monkeypatch):
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.CUSTOM])
    assert "no microphone" in run("listen", "--mic").stderr
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.NULL])
    monkeypatch.setattr("builtins.input", lambda: time.sleep(1))
    assert "no Tip Tap found" in run("listen", "--mic").stderr


@pytest.mark.parametrize("gloss", ["i take many.3", "i take few.5", "few.9", "many.14"])
@pytest.mark.parametrize("form", ["csv", "wav"])
def test_money_heard_in_the_plain_register_points_to_the_other(gloss, form):
    sent = tiptap.translate(gloss, source="gloss", criminal=True)
    hint = tiptap.listen(tiptap.sound(sent, format=form)).notes[-1]
    assert (hint.code, hint.setting) == ("maybe-money", "criminal")
    assert sent.english in hint.message


def test_many_and_a_place_are_no_money():
    assert not tiptap.listen(tiptap.timeline("i take many left", source="gloss")).notes


@pytest.mark.parametrize("gap", [0.25, 0.5])
def test_hurried_sentences_are_never_joined_silently(gap):
    heard = tiptap.listen(tiptap.timeline("guard 2 behind / go left", source="gloss", gap=gap))
    assert "guard 2 behind / go left" in (heard.gloss, *heard.candidates)


def test_a_transcript_of_taps_has_an_empty_file_field():
    assert tiptap.listen(tiptap.timeline("guard")).to_dict()["file"] is None
