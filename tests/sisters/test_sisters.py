import json
import re

import mido
import numpy as np
import pytest
import soundfile

SYLLABLES = {stop + release for stop in "ptk" for release in ["", *"rsʃxf"]}


@pytest.fixture
def check(run):
    return lambda language, text: json.loads(run(language, "check", "--json", text).stdout)


def test_there_are_exactly_18_goblin_syllables(run):
    assert set(run("goblin", "generate", "--length", 1, "--count", 18).stdout.split()) == SYLLABLES
    too_many = run("goblin", "generate", "--length", 1, "--count", 19)
    assert (too_many.exit_code, too_many.stdout) == (2, "")
    assert "only 18" in too_many.stderr


@pytest.mark.parametrize(
    "typed", ["ptʃkr", "PTSHKR", "ptškr", "pts\u030ckr", "p-tʃ-kr", "`ptshkr`!"]
)
def test_goblin_spellings(check, typed):
    assert check("goblin", typed)["words"][0]["syllables"] == ["p", "tʃ", "kr"]


@pytest.mark.parametrize(
    ("language", "text", "marked", "why"),
    [
        ("goblin", "pt pak", ["a"], "vowel"),
        ("goblin", "sp", ["s"], "cannot stand here"),
        ("goblin", "prsh", ["sh"], "cannot stand here"),
        ("goblin", "pb", ["b"], "not in goblin code"),
        ("elvish", "Tavad", ["T", "d"], "stop"),
        ("elvish", "akha", ["kh"], "too harsh"),
        ("elvish", "atha", ["th"], "đ"),
        ("elvish", "amé", ["m", "é"], "not in elvish"),
    ],
)
def test_the_offending_letter_is_marked(check, run, language, text, marked, why):
    notes = check(language, text)["notes"]
    assert [text[note["start"] : note["end"]] for note in notes] == marked
    assert why in notes[0]["message"]
    assert run(language, "check", text).exit_code == 1


@pytest.mark.parametrize(
    ("text", "ipa"),
    [("Avurai", "avurai"), ("Đažuš", "θaʒuʃ"), ("θaʒuʃ", "θaʒuʃ"), ("frsl", "frsl")],
)
def test_elvish_pronunciation_with_no_rule_on_syllables(check, text, ipa):
    assert check("elvish", text)["ipa"] == ipa


@pytest.mark.parametrize("language", ["goblin", "elvish"])
def test_generated_words_are_valid_distinct_and_repeatable(run, language):
    words = run(language, "generate", "--count", 500, "--seed", 1).stdout
    assert len(set(words.split())) == 500
    assert run(language, "check", stdin=words).exit_code == 0
    assert run(language, "generate", "--count", 500, "--seed", 1).stdout == words
    assert language == "goblin" or not re.search("[^aeiou\n]{2}|[aeiou]{3}", words.lower())


def test_a_bar_has_the_length_asked_for(run):
    bars = run("goblin", "generate", "--bars", "--length", 12, "--seed", 1).stdout.splitlines()
    assert {len(re.findall("[ptk]", bar)) for bar in bars} == {12}
    assert all(" " in bar for bar in bars)


def test_beatboxing(run, tmp_path):
    for name in ("a.wav", "a.mid"):
        assert run("goblin", "play", "pts kr", "--bpm", 60, "-o", tmp_path / name).exit_code == 0
    samples, rate = soundfile.read(tmp_path / "a.wav")
    loud = np.flatnonzero(np.abs(samples[:, 0]) > 0.1) / rate
    assert loud[np.diff(loud, prepend=-1) > 0.2] == pytest.approx([0, 0.5, 1.5], abs=0.01)
    assert np.abs(samples).max() < 0.96
    assert [m.note for m in mido.MidiFile(tmp_path / "a.mid") if m.type == "note_on"] == [
        36,
        42,
        46,
        37,
        38,
    ]
    assert run("goblin", "play", "pa", "-o", tmp_path / "b.wav").exit_code == 1
    assert not (tmp_path / "b.wav").exists()
