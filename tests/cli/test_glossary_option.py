"""Each command that reads or writes words honours `--glossary`."""

import json

import pytest

import tiptap

CAMPAIGN = """
dragon = "guard red"
crowns = "credits"
squad = "12"
ladder = { class = "item", taps = "⚍⚎𝌁" }
"""


@pytest.fixture
def ours(run, tmp_path):
    path = tmp_path / "campaign.toml"
    path.write_text(CAMPAIGN, encoding="utf-8")
    return lambda command, *args: run(command, "--glossary", path, *args)


@pytest.mark.parametrize(
    ("args", "printed"),
    [
        (["validate", "RLR-B L-R-RR"], "valid: take ladder"),
        (["translate", "⚏⚍ 𝌁⚎ 𝌅⚎"], "(two dragons)"),
        (["translate", "--explain", "take the ladder"], "ladder (not canon)"),
        (["translate", "--all", "⚏⚍𝌅⚎⚍𝌂⚏⚍⚎𝌁"], "guard 3 take ladder"),
        (["number", "--criminal", "--to", "gloss", "500 crowns"], "5"),
        (["number", "--criminal", "--to", "gloss", "1 crown"], "few.1"),
        (["number", "--to", "gloss", "Squad"], "12"),
        (["garble", "--severity", "0", "take LADDER"], "𝌂⚏ ⚍⚎𝌁"),
        (["play", "--no-sound", "take the ladder"], "ladder"),
    ],
)
def test_a_command_uses_the_campaigns_words(ours, args, printed):
    result = ours(*args)
    assert result.exit_code == 0
    assert printed in result.stdout


@pytest.mark.parametrize("form", ["table", "csv", "markdown"])
def test_the_lexicon_marks_what_is_not_canon(ours, form):
    rows = ours("lexicon", "--format", form).stdout.splitlines()
    marked = [row.strip("| ").replace(",", " ").split()[0] for row in rows if "not canon" in row]
    assert sorted(marked) == ["crowns", "dragon", "ladder", "squad"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Ladders", {"ladder": False}),
        ("l-r-rr", {"ladder": False}),
        ("dragon", {"guard": True, "red": True, "dragon": False}),
        ("⚏⚍ 𝌁⚎", {"guard": True, "red": True, "dragon": False}),
    ],
)
def test_the_lexicon_finds_coined_words_and_names(ours, query, found):
    entries = map(json.loads, ours("lexicon", "--json", query).stdout.splitlines())
    assert {each["id"]: each["canon"] for each in entries} == found


def test_listen_hears_coined_words_and_shows_names(ours, tmp_path):
    take = tmp_path / "take.csv"
    ours("play", "The dragon takes the ladder", "-o", take)
    heard = json.loads(ours("listen", "--json", take).stdout)
    assert (heard["gloss"], heard["names"]["terms"]) == ("guard red take ladder", ["dragon"])
    assert "(the dragon takes the ladder)" in ours("listen", take).stdout


def test_the_phrasebook_uses_the_crews_words(run):
    def words(*args):
        needs = json.loads(run("phrasebook", "--format", "json", *args).stdout)
        return {word for need in needs for word in need["gloss"].split()}

    assert "attack" in words("--glossary", "crew") - words()


@pytest.mark.parametrize("notation", ["glyphs", "ascii", "gloss"])
def test_the_crews_words_without_it_name_it(run, notation):
    crew = tiptap.Glossary.load("crew")
    said = tiptap.translate("i see guard", source="gloss", target=notation, glossary=crew).output
    result = run("validate", said)
    assert result.exit_code == 1
    assert 'a glossary may be missing: the glossary "crew" can read this' in result.stderr
