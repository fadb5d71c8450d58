"""`tiptap play`: the files that it writes, measured against the grid."""

import mido
import miniaudio
import numpy as np
import pytest
import soundfile

from tiptap.rhythm import devices
from tiptap.rhythm.lanes import lanes_text
from tiptap.rhythm.speech import spoken
from tiptap.rhythm.timeline import Pace, timeline_of

# `guard take / flee`, in beats, as the timing convention gives it.
LEFT = [0.5, 1.5, 3.5, 4.5, 8.5, 10.5]
RIGHT = [0.5, 3.25, 3.75, 4.5]
MESSAGE = "guard take / flee"


def beats(timeline, foot):
    return [landing.beat for landing in timeline.landings if landing.foot == foot]


def onsets(samples, rate, level):
    loud = np.flatnonzero(np.abs(samples) > level)
    return loud[np.diff(loud, prepend=-rate) > 0.08 * rate] / rate


def test_the_timeline_follows_the_convention():
    timeline = timeline_of([["guard", "take"], ["flee"]])
    assert (beats(timeline, "L"), beats(timeline, "R")) == (LEFT, RIGHT)
    assert timeline.landings[0].lift == 0.375
    assert [landing.stomp for landing in timeline.landings][-3:] == [False, True, True]


def test_a_long_gap_does_not_slow_the_words():
    timeline = timeline_of([["guard", "take"], ["flee"]], Pace(gap=2))
    assert beats(timeline, "L") == [0.5, 1.5, 4.5, 5.5, 12.5, 14.5]


@pytest.mark.parametrize("ending", ["wav", "flac", "ogg", "mp3"])
def test_audio_onsets_lie_on_the_grid(run, tmp_path, ending):
    path = tmp_path / f"out.{ending}"
    assert run("play", MESSAGE, "--bpm", 90, "-o", path).exit_code == 0
    samples, rate = soundfile.read(path)
    for channel, grid in enumerate((LEFT, RIGHT)):
        assert onsets(samples[:, channel], rate, 0.3) == pytest.approx(
            np.array(grid) * 60 / 90, abs=0.004
        )


def test_feet_differ_in_pitch_and_stomps_are_heavier(run, tmp_path):
    run("play", "junk / flee", "-o", tmp_path / "out.wav")
    samples, rate = soundfile.read(tmp_path / "out.wav")
    left, right, stomp = (samples[int(at * rate) :][: rate // 5] for at in (0.5, 1.5, 5.5))
    pitches = [np.abs(np.fft.rfft(hit.sum(axis=1))).argmax() * 5 for hit in (left, right)]
    assert pitches[1] > 3 * pitches[0]
    assert np.abs(left[:, 1]).max() > 0.05
    assert (stomp**2).sum() > 2 * (left**2).sum()


def test_nothing_clips_at_the_fastest_tempo(run, tmp_path):
    run(
        "play",
        "help / many / help",
        "--bpm",
        300,
        "--gap",
        0,
        "--click",
        "-o",
        tmp_path / "out.wav",
    )
    assert 0.5 < np.abs(soundfile.read(tmp_path / "out.wav")[0]).max() < 0.96


def test_midi_lies_on_the_grid_after_its_count_in(run, tmp_path):
    run("play", MESSAGE, "--bpm", 120, "--count-in", 2, "-o", tmp_path / "out.mid")
    now, notes = 0, {}
    for message in mido.MidiFile(tmp_path / "out.mid"):
        now += message.time
        if message.type == "note_on":
            notes.setdefault(message.note, []).append(now * 2 - 2)
    assert notes[37] == pytest.approx([-2, -1])
    assert notes[77] + notes[41] == pytest.approx(LEFT)
    assert notes[76] == pytest.approx(RIGHT)


def test_csv_has_a_row_for_each_landing_of_each_repeat(run, tmp_path):
    run("play", "The guard", "--repeat", 2, "-o", tmp_path / "out.csv")
    rows = ["0.5000,L", "0.5000,R", "1.5000,L", "5.5000,L", "5.5000,R", "6.5000,L"]
    assert (tmp_path / "out.csv").read_text().split() == [
        "time,foot,kind",
        *(f"{row},toe" for row in rows),
    ]


def test_lanes_and_speech():
    timeline = timeline_of([["take"]])
    assert lanes_text(timeline) == "      take\nleft  |-o-|-o-|\nright |o-o|-o-|"
    assert spoken(timeline) == "right-left-right, both"


@pytest.mark.parametrize(
    "option", ["--bpm=0", "--bpm=nan", "--bpm=1e9", "--gap=-1", "--repeat=0", "--count-in=999"]
)
def test_absurd_values_are_usage_errors(run, tmp_path, option):
    assert run("play", "guard", option, "-o", tmp_path / "out.wav").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_bad_line_costs_no_other_and_no_old_file(run, tmp_path):
    path = tmp_path / "out.csv"
    assert run("play", "-o", path, stdin="dragon\nguard\n").exit_code == 1
    written = path.read_text()
    assert run("play", "dragon", "-o", path).exit_code == 1
    assert path.read_text() == written
    assert written.count("toe") == 3


@pytest.mark.parametrize(
    ("name", "cause"), [("out.mp4", "must end in"), ("no/out.wav", "cannot be written")]
)
def test_an_unwritable_file_is_explained(run, tmp_path, name, cause):
    result = run("play", "guard", "-o", tmp_path / name)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_without_a_device_it_points_to_a_file(run, monkeypatch):
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.CUSTOM])
    result = run("play", "guard")
    assert result.exit_code == 2
    assert "no sound device" in result.stderr
    assert "-o" in result.stderr


def test_a_device_is_fed_to_the_end(run, monkeypatch):
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.NULL])
    result = run("play", "guard", "--bpm", 300)
    assert result.exit_code == 0
    assert "left  |-o-|-o-|" in result.stdout
