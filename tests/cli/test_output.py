"""What is printed and saved: rows that line up, notes that do not flood, and spreadsheets."""

import codecs
import json

import pytest

import tiptap
from tiptap.api.faults import notes_to_show


@pytest.mark.parametrize(
    ("command", "good", "for_refused"),
    [
        ("translate", "Go left", ""),
        ("validate", "B-L", "invalid"),
        ("number", "11", ""),
        ("garble --seed 1 --severity 0", "Go left", ""),
        ("goblin check", "ptshkr", ""),
        ("elvish check", "Avurai", ""),
    ],
)
def test_kept_rows_line_up_with_the_input(run, command, good, for_refused):
    result = run(*command.split(), good).stdout.removesuffix("\n")
    kept = run(*command.split(), "--keep-rows", stdin=f"\n{good}\nqqq7\n \n{good}\n\n")
    assert kept.stdout.splitlines() == ["", result, for_refused, "", result, ""]
    assert kept.exit_code == 1


@pytest.mark.parametrize("other", ["--json", "--all", "--explain"])
def test_rows_are_not_kept_where_they_cannot_be(run, other):
    assert run("translate", "--keep-rows", other, "guard").exit_code == 2


def test_a_line_shows_twenty_notes_and_counts_the_rest(run):
    line = "⚏⚍𝌅⚎⚍" * 100
    every = json.loads(run("validate", "--json", line).stdout)["notes"]
    told = run("validate", line).stderr
    assert told.count("error[") == 20
    assert told.endswith(f"1: and {len(every) - 20} more; --json lists every note\n")


@pytest.mark.parametrize(
    ("command", "marked"), [("drill", True), ("progress", True), ("play guard", False)]
)
def test_a_spreadsheet_has_the_mark_that_excel_needs(run, tmp_path, command, marked):
    run(*command.split(), "-o", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(codecs.BOM_UTF8) == marked


def test_printed_csv_has_no_mark(run):
    assert run("progress", "--format", "csv").stdout.startswith("word,")


def test_a_long_mended_line_is_suggested_once():
    notes = tiptap.translate("⚏⚍𝌅⚎⚍" * 200).notes
    shown, _ = notes_to_show(notes)
    assert sum(note.suggestion is not None for note in notes) > 1
    assert sum(note.suggestion is not None for note in shown) == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "drill --glossary own.csv -o own.csv",
        "drill -o ./own.csv -i own.csv",
        "play -i own.csv -o own.csv",
        "progress -o own.csv --glossary own.csv",
    ],
)
def test_an_input_is_never_replaced_by_the_output(run, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.csv").write_text("Borin,boss\n")
    result = run(*arguments.split())
    assert (result.exit_code, (tmp_path / "own.csv").read_text()) == (2, "Borin,boss\n")
    assert "-o would replace this input" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "flag"),
    [
        ("phrasebook lock --json --format csv", "--format"),
        ("lexicon lock --json --format csv", "--format"),
        ("drill --kind numbers --class place", "--class"),
        ("drill --kind rhythm --kind money --class place", "--class"),
        ("listen take.csv --calibrate feet.wav", "--calibrate"),
        ("number --round 17", "--round"),
        ("translate --round guard", "--round"),
        ("garble --round guard", "--round"),
        ("drill --criminal --kind rhythm", "--criminal"),
        ("drill --criminal --lesson 2", "--criminal"),
    ],
)
def test_an_option_with_no_effect_is_warned_of(run, arguments, flag):
    assert f"no use for {flag}" in run(*arguments.split()).stderr


def test_a_very_slow_message_points_to_its_tempo(run, tmp_path):
    run("play", "two guards behind me", "--bpm", "20", "-o", path := tmp_path / "slow.csv")
    assert "if its tempo is given (--bpm N)" in run("listen", path).stderr
    assert run("listen", path, "--bpm", "20").stdout.startswith("guard 2 behind\n")
