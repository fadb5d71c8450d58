"""The library names a setting, and only the command names its flag."""

import ast
import json
import re
from pathlib import Path

import pytest

import tiptap

PACKAGE = Path(tiptap.__file__).parent


@pytest.mark.parametrize(
    ("text", "criminal", "setting", "ending"),
    [
        ("I want 3 credits", False, "criminal", "can give amounts (--criminal)"),
        ("𝌅𝌅⚎⚍", False, "criminal", "turn it on (--criminal)"),
        ("many.3", False, "from-gloss", "read it as one (--from gloss)"),
        ("Is it all clear?", False, "crew", "can say it (--glossary crew)"),
        ("The xyzzyq is purple", False, "glossary", "(--glossary FILE)"),
        ("90 credits", True, "round", "15 and 100 (--round takes the nearest)"),
    ],
)
def test_the_command_adds_the_flag(run, text, criminal, setting, ending):
    note = next(note for note in tiptap.translate(text, criminal=criminal).notes if note.setting)
    assert note.to_dict()["setting"] == setting
    assert "--" not in note.message
    command = ["translate", text, *["--criminal"] * criminal]
    assert ending in run(*command).stderr
    printed = json.loads(run(*command, "--json").stdout)["notes"]
    assert [each["setting"] for each in printed if each["message"].endswith(ending)] == [setting]


def test_other_notes_have_no_setting():
    assert "setting" not in tiptap.translate("The guard worked").notes[0].to_dict()


def test_an_error_has_a_setting_too(run):
    with pytest.raises(tiptap.TipTapError) as caught:
        tiptap.drill(word_class="signal")
    assert caught.value.setting == "crew"
    assert f"{caught.value} (--glossary crew)" in run("drill", "--class", "signal").stderr


def test_no_text_of_the_library_names_a_flag():
    texts = [
        (path.name, node.value)
        for path in PACKAGE.rglob("*.py")
        if path.relative_to(PACKAGE).parts[0] not in ("cli", "web")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert texts
    assert [
        each for each in texts if re.search(r"(?<!var\()--[a-z][a-z-]*\b(?!:)|\s-[io]\s", each[1])
    ] == []
