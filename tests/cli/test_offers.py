"""Offers under a refusal, in each command that reads messages."""

import json
import re

import pytest

import tiptap

REFUSED, TAPS = "attack the guard", "𝌂𝌂 ⚏⚍"


@pytest.mark.parametrize(
    ("form", "taps"),
    [("glyphs", TAPS), ("english", TAPS), ("gloss", "work guard"), ("ascii", "RLR-RLR B-L")],
)
def test_translate_numbers_the_offers_under_the_refusal(run, form, taps):
    result = run("translate", "--to", form, REFUSED)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.index("error[") < result.stderr.index(f"offer 1: {taps}\n")
    for number, offer in enumerate(tiptap.translate(REFUSED).offers, 1):
        shown = result.stderr.partition(f"offer {number}: ")[2].splitlines()
        assert shown[1].endswith(offer.english)
        assert shown[2].endswith(offer.loses)


def test_an_offer_of_money_is_written_in_its_register(run):
    assert ": many.1\n" in run("translate", "--criminal", "--to", "gloss", "I offer 5,000").stderr


def test_a_piped_number_picks_nothing(run):
    assert run("translate", "--to", "gloss", stdin=f"{REFUSED}\n1\n").stdout == "1\n"


def test_a_refusal_without_offers_mentions_none(run):
    assert "offer" not in run("play", "--no-sound", "I love you").stderr


COMMANDS = ["play -o a.csv", "render -o a.svg", "sheet handout -o a.pdf", "garble"]


@pytest.mark.parametrize("command", [*COMMANDS, "drill --words"])
def test_other_commands_say_how_to_use_an_offer(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    told = run(*command.split(), REFUSED).stderr
    assert f"offer 1: {TAPS}" in told
    result = run(*command.split(), re.search(r'as in "(.+)"', told)[1])
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("command", [*COMMANDS, "translate"])
def test_json_carries_the_offers_and_prints_nothing_else(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = run(*command.split(), "--json", REFUSED)
    assert json.loads(result.stdout)["offers"][0]["taps"] == TAPS
    assert result.stderr == ""


def test_a_drill_of_a_long_text_prints_only_a_few_offers(run):
    text = "".join(f"attack {count} guards\n" for count in range(2, 12))
    assert run("drill", "-i", "-", stdin=text).stderr.count("offer 1:") == 5
