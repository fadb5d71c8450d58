"""What the web page runs in a browser works without the packages that a browser lacks."""

import json
import subprocess
import sys
from textwrap import dedent
from xml.etree import ElementTree

import pytest

ABSENT = ("numpy", "regex", "click", "soundfile", "mido", "platformdirs", "flask")
_SETTING_UP = f"""
import json, sys
sys.modules.update(dict.fromkeys({ABSENT}))
import tiptap
from tiptap.rhythm.timeline import Tap, timeline_of
"""


def result_of(code):
    """What the code leaves in `result`, in a process where importing one of ABSENT fails."""
    script = f"{_SETTING_UP}\n{dedent(code)}\nprint(json.dumps(result))"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-"], input=script, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("package", ABSENT)
def test_the_packages_are_really_absent(package):
    with pytest.raises(AssertionError, match="ModuleNotFoundError"):
        result_of(f"import {package}; result = None")


def test_translating_both_ways_in_every_notation():
    found = result_of("""
        result = []
        for form in ("glyphs", "ascii", "gloss", "monograms"):
            written = tiptap.translate("Two guards take the tool.", target=form).output
            result.append(tiptap.translate(written + ".", source=form, target="english").output)
    """)
    assert found == ["Two guards take the tool."] * 4


def test_validating_names_what_is_wrong():
    foreign, misspelt = result_of("""
        checked = tiptap.validate("⚏⚍ 👍🏽"), tiptap.validate("guardd 2", source="gloss")
        result = [each.notes[0].to_dict() for each in checked]
    """)
    assert (foreign["code"], foreign["start"], foreign["end"]) == ("unknown-character", 3, 5)
    assert "did you mean guard?" in misspelt["message"]


def test_the_dictionary_and_the_phrasebook():
    words, glosses = result_of("""
        words = [tiptap.lookup(query)[0].id for query in ("pickaxe", "⚏⚍", "B-L")]
        result = words, [need.gloss for need in tiptap.phrasebook("guard")]
    """)
    assert words == ["tool", "guard", "guard"]
    assert any("guard" in gloss.split() for gloss in glosses)


def test_glossaries_and_coining():
    coined, said, named = result_of("""
        from tiptap.campaign.coining import coin
        made = coin("trap-door", "item")
        own = tiptap.Glossary.from_bytes(made.data, "campaign.toml")
        sheet = tiptap.Glossary.from_bytes(b"term,gloss\\nBorin,guard 2\\n", "names.csv")
        result = (
            made.word.taps,
            tiptap.translate("take trap-door", source="gloss", glossary=own).taps,
            tiptap.translate("Borin", glossary=sheet + tiptap.Glossary.load("crew")).gloss,
        )
    """)
    assert said == f"𝌂⚏ {coined}"
    assert named == "guard 2"


def test_decoding_key_presses():
    heard = result_of("""
        from tiptap.listening.listener import Listener
        result = Listener().to_taps(timeline_of([["guard", "2", "take", "tool"]]).taps()).english
    """)
    assert heard == "Two guards take the tool."


def test_scoring_finds_a_missing_tap():
    faults = result_of("""
        from tiptap.rhythm.scoring import score
        target = timeline_of([["guard", "2", "take", "tool"]])
        marks = score(target, target.taps()[:-1]).marks
        result = [(mark.outcome, mark.word) for mark in marks if mark.outcome != "good"]
    """)
    assert faults == [["missing", 3]]


def test_passing_a_lesson_is_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("TIPTAP_HOME", str(tmp_path))
    passed, saved = result_of("""
        from tiptap.drills.hints import hints
        from tiptap.drills.lessons import lesson
        from tiptap.drills.overview import overview
        from tiptap.drills.store import Store
        from tiptap.drills.rounds import start_round

        store = Store()
        practice = start_round(store, lesson=1, seed=1)
        while not practice.finished:
            question = practice.ask(store)
            exercise = question.exercise
            list(hints(question))
            if exercise.tapped:
                practice.answer_taps(store, question, exercise.timeline(question.pace).taps())
            else:
                practice.answer_text(store, question, exercise.answer)
        store.close()
        result = practice.tally.passed, overview(Store(create=False))["passed"]
    """)
    assert passed
    assert saved == [1]


def test_svg_pictures():
    pictures = result_of("""
        from tiptap.typeset.pictures import picture, picture_bytes
        from tiptap.typeset.staves import STYLES
        pages = [picture([timeline_of([["guard", "2"]])], style) for style in STYLES]
        result = [picture_bytes(page, "svg").decode() for page in pages]
    """)
    assert len(set(pictures)) == len(pictures) > 1
    for picture in pictures:
        assert len(ElementTree.fromstring(picture)) > 1
