"""The phrasebook, in the library and the command."""

import csv
import json
import subprocess
import sys

import pytest

import tiptap
from tiptap.api.phrases import scenes
from tiptap.language.text import MAX_LINE


def test_every_listed_need_has_the_translators_own_taps():
    assert len(tiptap.phrasebook()) >= 130
    for scene in scenes().values():
        needs = tiptap.phrasebook(scene=scene.id)
        assert [need.english for need in needs] == list(scene.needs)
        for need in needs:
            result = tiptap.translate(need.english, criminal=scene.criminal)
            said = result if result.valid else result.offers[0]
            assert (need.gloss, need.taps, need.understood) == (said.gloss, said.taps, said.english)
            assert need.loses == (None if result.valid else said.loses)
            assert (need.status == "exact") == (result.status == "exact")
            assert tiptap.validate(need.taps, criminal=scene.criminal).gloss == need.gloss


@pytest.mark.parametrize(
    ("query", "english", "gloss"),
    [
        ("ALL CLEAR!", "All clear", "guard 0"),
        ("im hur", "I'm hurt", "help"),
        ("I’m hurt", "I'm hurt", "help"),
        ("locks", "Pick the lock", "work lock"),
        ("work lock", "Pick the lock", "work lock"),
        ("𝌂𝌂 ⚍⚍", "Pick the lock", "work lock"),
        ("RLR-RLR L-L", "Pick the lock", "work lock"),
        ("freeze", "Wait", "not go"),
        ("300", "I offer 300", "3"),
    ],
)
def test_a_need_is_found_by_its_words_its_taps_or_its_meaning(query, english, gloss):
    assert (english, gloss) in [(need.english, need.gloss) for need in tiptap.phrasebook(query)]


@pytest.mark.parametrize("bad", [{"query": 3}, {"query": "a" * MAX_LINE * 2}, {"scene": ["mine"]}])
def test_bad_arguments_raise_our_error(bad):
    with pytest.raises(tiptap.TipTapError):
        tiptap.phrasebook(**bad)


def test_importing_the_package_does_not_load_it():
    check = "import sys, tiptap; sys.exit('tiptap.api.phrases' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_every_format_holds_every_need_and_marks_it_as_convention(run):
    needs = tiptap.phrasebook()
    entries = json.loads(run("phrasebook", "--format", "json").stdout)
    assert entries == [need.to_dict() for need in needs]
    assert entries == list(map(json.loads, run("phrasebook", "--json").stdout.splitlines()))
    rows = list(csv.DictReader(run("phrasebook", "--format", "csv").stdout.splitlines()))
    assert [row["taps"] for row in rows] == [need.taps for need in needs]
    assert {each["basis"] for each in [*entries, *rows]} == {"convention"}
    for form in ("table", "markdown"):
        text = run("phrasebook", "--format", form).stdout
        assert "not canon" in text
        assert all(need.english in text and (need.loses or "") in text for need in needs)


def test_a_scene_shows_only_itself(run):
    text = run("phrasebook", "--scene", "Prison", "pick").stdout
    assert "Pick the lock" in text
    assert "burglary" not in text


@pytest.mark.parametrize(("form", "printed"), [("table", ""), ("csv", ""), ("json", "[]\n")])
@pytest.mark.parametrize("query", ["zzz\x1b[2J", "?!"])
def test_no_match_exits_1_with_advice(run, form, printed, query):
    result = run("phrasebook", "--format", form, query)
    assert (result.exit_code, result.stdout) == (1, printed)
    assert "tiptap translate" in result.stderr
    assert "\x1b" not in result.stderr


def test_a_match_in_another_scene_is_pointed_to(run):
    result = run("phrasebook", "--scene", "mine", "no deal")
    assert result.exit_code == 1
    assert "haggling" in result.stderr


def test_an_unknown_scene_names_the_scenes(run):
    result = run("phrasebook", "--scene", "moon")
    assert result.exit_code == 2
    assert all(name in result.stderr for name in scenes())
    with pytest.raises(tiptap.TipTapError, match="general, mine"):
        tiptap.phrasebook(scene="moon")
