"""MP3 files, and a clip for each message."""

import sys
from io import BytesIO

import pytest
import soundfile

import tiptap

LINES = "guard 2 behind\n\nxyzzy plugh\nflee\n"


@pytest.mark.parametrize("ending", ["mp3", "WAV", "flac", "ogg", "mid", "csv"])
def test_clips_are_numbered_by_input_line(run, tmp_path, ending):
    result = run("play", "--each", "--bpm", 120, "-o", tmp_path / f"act.2.{ending}", stdin=LINES)
    assert result.exit_code == 1
    names = sorted(path.name for path in tmp_path.glob("act*"))
    assert names == [f"act.2-1.{ending}", f"act.2-4.{ending}"]
    if ending != "mid":
        assert [tiptap.listen(tmp_path / name).gloss for name in names] == [
            "guard 2 behind",
            "flee",
        ]


def test_a_clip_that_is_too_long_costs_no_other(run, tmp_path):
    slow = ("--bpm", 10, "--repeat", 500)
    result = run("play", "--each", *slow, "-o", tmp_path / "c.csv", stdin="guard 2 behind\nflee")
    assert result.exit_code == 1
    assert "1:1: error: this would last over 6 hours" in result.stderr
    assert [path.name for path in tmp_path.glob("*.csv")] == ["c-2.csv"]


def test_clips_need_a_file_name(run):
    result = run("play", "--each", "flee")
    assert result.exit_code == 2
    assert "-o clue.mp3" in result.stderr


def test_options_with_no_use_in_a_file_get_a_warning(run, tmp_path):
    warnings = run("play", "guard", "--click", "--no-sound", "-o", tmp_path / "a.csv").stderr
    assert "no use for --click" in warnings
    assert "no use for --no-sound" in warnings


def test_an_mp3_is_as_long_as_the_wav():
    mp3, wav = (soundfile.info(BytesIO(tiptap.sound("flee", format=f))) for f in ("mp3", "wav"))
    assert (mp3.format, mp3.channels) == ("MP3", 2)
    assert mp3.duration == pytest.approx(wav.duration, abs=0.03)


def test_a_drill_can_be_an_mp3(run, tmp_path):
    assert run("drill", "--count", 1, "--seed", 1, "-o", tmp_path / "a.mp3").exit_code == 0
    assert soundfile.info(tmp_path / "a.mp3").format == "MP3"


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "tiptap.rhythm.encoding", raising=False)
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(tiptap.TipTapError, match=r"\[sound\]"):
        tiptap.sound("flee", format="mp3")
