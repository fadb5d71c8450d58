"""A game master's own scene files, and the command that plays them."""

import os
import sys

import pytest

from tiptap import TipTapError
from tiptap.api.scenes import read_scene

GATE = '''format = 1
title = "Björn's gate"

[steps.gate]
story = """
He looks. # [not.a.heading]
hear = nothing"""
hear = "guard left"

[steps.gate.answers]
"go right" = "away"
"go left" = "gate"

[steps.away]
story = "Free."
ending = "good"
'''


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format = 1", "", 1, "format = 1"),
        ("format = 1", "format = 2\nmusic = 1", 1, "reads format 1"),
        ('"guard left"', "guard left", 8, "not TOML"),
        ('nothing"""', "nothing", 5, "not TOML"),
        ('"Free."', '"Free.', 15, "not TOML"),
        ("[steps.away]", "[steps.away", 14, "not TOML"),
        ("[steps.away]", "[[steps.away]]", 14, "single square brackets"),
        ("[steps.away]", "[steps.Gate]", 14, "on line 4 already"),
        ("[steps.away]", "[steps.gate.hear]", 14, "on line 8 already"),
        ("[steps.away]", "a." * 5000 + "a = 1", 14, "too many dots"),
        ('"Free."', "[" * 5000, 15, "not TOML"),
        ('"guard left"', '"xyzzy plugh"', 8, "cannot be tapped"),
        ('"guard left"', '"follow the animal"', 8, '"crew"'),
        ('"guard left"', '"' + "guard. " * 21 + '"', 8, "too long"),
        ('"guard left"', '" "', 8, "empty"),
        ('"guard left"', "true", 8, "text in quotes"),
        ('"go left"', '"⚌⚍"', 12, "cannot be tapped"),
        ('"go left"', '"RLR-R R-R"', 12, 'same taps as "go right" on line 11'),
        ('"go left" = "gate"', 'ask = "Well?"', 12, "belongs above"),
        ('= "gate"', '= "gaet"', 12, 'no step "gaet"; did you mean "gate"'),
        ('= "away"', '= "gate"', 14, "never reached"),
        ('ending = "good"', "", 14, "no answers and no ending"),
        ('ending = "good"', 'answers = { relax = "gate" }', 4, "no ending can be reached"),
        ('ending = "good"', 'ending = "fine"', 16, "one of"),
        ('ending = "good"', 'ending = "good"\nask = "Why?"', 17, "is an ending"),
        ('hear = "guard', 'haer = "guard', 8, 'did you mean "hear"'),
        ("title", "colour", 2, "no key"),
        ('story = "Free."', "", 14, "no story"),
        ('"Free."', '"Free\nat last."', 15, 'several lines between """'),
        ('"Free."', '"He says "run" and goes."', 15, "has quotes in it"),
        ("[steps.gate.answers]", "[steps.gat.answers]", 10, 'did you mean "gate"'),
        ('"go left"', '"500 credits" = "gate"\n"900 credits"', 13, "add criminal = true"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_file_and_line(old, new, line, cause):
    for line_end in ("\n", "\r\n"):
        text = GATE.replace(old, new).replace("\n", line_end)
        with pytest.raises(TipTapError, match=rf"^gate\.toml, line {line}: ") as caught:
            read_scene(text.encode(), "gate.toml")
        assert cause in str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        *(GATE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        GATE.replace("\n", "\r\n").encode(),
        GATE.replace("\n", "\r").encode(),
        GATE.replace("[steps.gate]", "[Steps.GATE]").replace("title", "Title").encode(),
        GATE.replace('"away"', '"Away"').replace('"good"', '"Good"').encode(),
        GATE.replace('"go right" = "away"', "“go right” = “away”").encode(),
    ],
    ids=range(9),
)
def test_files_as_people_save_them_read_the_same(data):
    assert read_scene(data, "gate") == read_scene(GATE.encode(), "gate")


def test_a_copy_plays_and_is_never_written_over(run, tmp_path):
    copy = tmp_path / "mine.toml"
    assert run("scene", "Heist", "-o", copy).exit_code == 0
    assert run("scene", "hunt", "--copy", copy).exit_code == 2
    told = run("scene", copy, "--no-sound", "--no-sight", stdin="?\n\neat\n2\ngo left\n1\n").stdout
    before, after = told.split("The guard is on my left.")
    assert "both, left; pause; right, left" in before
    assert "You tap: Eat. Brann freezes" in after
    assert after.endswith("The end: a good one.\n")
    assert "⚏" not in told


def test_a_glossary_is_used_and_text_cannot_drive_the_terminal(run, tmp_path):
    path = tmp_path / "gate.toml"
    path.write_text(
        GATE.replace("go right", "follow animal").replace("Free", "\\u001b[2J"), "utf-8"
    )
    assert run("scene", path, "--check").exit_code == 2
    told = run("scene", path, "--glossary", "crew", "--no-sound", stdin="chase the wolf\n").stdout
    assert "\\x1b[2J." in told
    assert "\x1b" not in told


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("chosen", "left"), [("fj", b"f"), ("th", b"t")])
def test_keys_pick_and_tap_in_a_terminal(spawn, chosen, left):
    ours, theirs = os.openpty()
    options = "--no-sound", "--no-sight", "--foot-keys", chosen
    process = spawn("scene", "heist", *options, stdin=theirs)
    told = ""
    for pressed in (left + b"\n", b"?", b"1", b"1"):
        while (line := process.stdout.readline().decode()) and "Tap or pick" not in line:
            told += line
        os.write(ours, pressed)
    told += process.communicate(timeout=60)[0].decode()
    os.close(ours)
    os.close(theirs)
    assert "Your taps make no words." in told
    assert "The guard is on my left." in told
    assert told.endswith("The end: a mixed one.\n")


def test_a_number_that_may_mean_two_answers_is_asked_again(run, tmp_path):
    counting = GATE.replace('"go right"', "2").replace('"go left"', "3")
    (path := tmp_path / "count.toml").write_text(counting, encoding="utf-8")
    told = run("scene", path, "--no-sound", stdin="3\n2\n1.\n").stdout
    assert told.count("That may mean two answers") == 1
    assert 'Type "1." for "Two" or "2." for "Three".' in told
    assert told.index("You tap: Three.") < told.index("You tap: Two.") < told.index("Free.")
