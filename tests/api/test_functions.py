"""The public functions give what their commands give, and name the cause of a fault."""

import io
import json
import pickle
import sys
from decimal import Decimal

import numpy
import pytest

import tiptap

MESSAGE = "Two guards are behind me"
GLOSS = "guard 2 behind"
CREW = tiptap.Glossary.load("crew")
OF_TEXT = [tiptap.picture, tiptap.sound, tiptap.timeline, tiptap.garble]


@pytest.mark.parametrize(
    ("function", "keywords", "command"),
    [
        ("picture", {}, "render -o a.png"),
        (
            "picture",
            {"format": "SVG", "style": "score", "background": "dark", "width": 420},
            "render -o a.svg --style score --background dark --width 420",
        ),
        (
            "picture",
            {"format": "svg", "title": "Clue", "meaning": True},
            "render -o a.svg --title Clue --meaning",
        ),
        ("sound", {}, "play -o a.wav"),
        (
            "sound",
            {"format": "mid", "bpm": 90, "gap": 2, "count_in": 3, "repeat": 2, "click": True},
            "play -o a.mid --bpm 90 --gap 2 --count-in 3 --repeat 2 --click",
        ),
        ("sound", {"format": "csv"}, "play -o a.csv"),
    ],
)
def test_the_bytes_are_the_commands_file(run, tmp_path, monkeypatch, function, keywords, command):
    monkeypatch.chdir(tmp_path)
    text = f"{MESSAGE}\n\nB-L RLR-RLR"
    assert run(*command.split(), text).exit_code == 0
    assert getattr(tiptap, function)(text, **keywords) == next(tmp_path.iterdir()).read_bytes()


@pytest.mark.parametrize(
    ("text", "keywords", "ids"),
    [
        ("Is it all clear?", {"glossary": CREW}, "guard 0 question"),
        ("I want 300 credits", {"criminal": True}, "i take 3"),
        ("90 credits", {"criminal": True, "round_amounts": True}, "1"),
        ("take 5", {"criminal": True, "source": "gloss"}, "take 5"),
        (tiptap.translate("Is it all clear?", glossary=CREW), {}, "guard 0 question"),
    ],
)
def test_the_text_is_read_as_asked(text, keywords, ids):
    assert [word.id for word in tiptap.timeline(text, **keywords).words] == ids.split()


@pytest.mark.parametrize("function", OF_TEXT)
def test_a_refusal_carries_its_offers(function):
    with pytest.raises(tiptap.RefusedError) as caught:
        function("guard\nattack the guard")
    error, refused = pickle.loads(pickle.dumps(caught.value)), tiptap.translate("attack the guard")
    assert (error.input, error.notes, error.offers) == (
        refused.input,
        refused.notes,
        refused.offers,
    )
    assert function(error.offers[0].taps)


@pytest.mark.parametrize("function", OF_TEXT)
def test_strict_refuses_a_loss(function):
    assert function(MESSAGE, strict=True)
    with pytest.raises(tiptap.RefusedError, match='"took" becomes the present'):
        function("The guard took food", strict=True)


def test_listening_to_a_path_gives_the_commands_json(run, tmp_path):
    path = tmp_path / "take.wav"
    path.write_bytes(tiptap.sound(MESSAGE, bpm=90))
    heard, printed = tiptap.listen(path), json.loads(run("listen", "--json", path).stdout)
    assert heard.to_dict() == printed
    assert (heard.file, heard.gloss, round(heard.bpm)) == (str(path), GLOSS, 90)
    assert all(hasattr(heard, name) for name in printed)


def test_listening_to_bytes_and_taps():
    played = tiptap.timeline(MESSAGE)
    taps = played.taps()
    sources = [
        *(tiptap.sound(MESSAGE, format=each) for each in ("wav", "flac", "ogg", "csv")),
        played,
        taps,
        ((1.7e9 + tap.time, tap.foot.lower()) for tap in reversed(taps)),
        [[tap.time, tap.foot, "toe"] for tap in taps],
        [tap._asdict() for tap in taps],
    ]
    assert [tiptap.listen(source).gloss for source in sources] == [GLOSS] * len(sources)
    assert tiptap.listen([]).status == "refused"


def test_listening_in_a_dialect():
    speech = {"glossary": CREW, "criminal": True}
    played = tiptap.timeline("i take many.3 / question", source="gloss", **speech)
    assert tiptap.listen(played, **speech).gloss == "i take many.3 / question"


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({}, ""),
        ({"kind": "listen", "lesson": 3}, "--kind listen --lesson 3"),
        ({"kind": ["tap", "money"], "criminal": True}, "--kind tap --kind money --criminal"),
        ({"word_class": "signal", "glossary": CREW}, "--class signal --glossary crew"),
        ({"words": ["guard", "gold"]}, "--words guard --words gold"),
    ],
)
def test_a_drill_is_the_commands(run, keywords, options):
    printed = run("drill", "--json", "--count", 6, "--seed", 4, *options.split()).stdout
    made = [each.to_dict() for each in tiptap.drill(count=6, seed=4, **keywords)]
    assert len(made) == 6
    assert made == list(map(json.loads, printed.splitlines()))


def test_garbling_is_the_commands(run):
    printed = run("garble", "--json", "--seed", 2, "--severity", "heavy", "--to", "ascii", MESSAGE)
    heard = tiptap.garble(MESSAGE, seed=2, severity="heavy", target="ascii")
    assert {"line": 1, **heard.to_dict()} == json.loads(printed.stdout)
    assert (heard.message.gloss, len(heard.slips)) == (GLOSS, 3)


def test_what_is_left_out_is_warned_of():
    with pytest.warns(UserWarning, match="no letters for"):
        tiptap.picture(MESSAGE, format="svg", title="龍")
    with pytest.warns(UserWarning, match="xyzzy"):
        tiptap.drill(words=["guard", "xyzzy"])


@pytest.mark.parametrize(
    ("function", "given", "keywords", "cause"),
    [
        ("picture", [None], {}, "the text must be a str"),
        ("picture", [" \n"], {}, "empty"),
        ("picture", ["guard\n" * 5001], {}, "at most 5,000 lines"),
        ("picture", ["guard"], {"format": "bmp"}, 'one of svg, png, pdf, mp4, gif, not "bmp"'),
        ("picture", ["guard"], {"style": None}, "style must be"),
        ("picture", ["guard"], {"background": []}, "background must be"),
        ("picture", ["guard"], {"width": 10}, "width must be"),
        ("picture", ["guard"], {"title": 3}, "title must be a str"),
        ("picture", ["guard"], {"title": "x" * 201}, "at most 200"),
        ("picture", ["guard"], {"glossary": "crew"}, "must be a Glossary"),
        ("picture", [tiptap.translate("guard")], {"criminal": True}, "read already"),
        ("sound", ["guard"], {"format": "aac"}, "format must be"),
        ("sound", ["guard"], {"format": "csv", "click": True}, "cannot click"),
        ("sound", ["guard"], {"repeat": 1000}, "10 minutes"),
        ("timeline", ["guard"], {"bpm": "90"}, "bpm must be a number"),
        ("timeline", ["guard"], {"bpm": 10**5000}, "bpm must be a number"),
        ("timeline", ["guard"], {"gap": float("nan")}, "gap must be"),
        ("timeline", ["guard"], {"count_in": 1.5}, "count_in must be a whole"),
        ("timeline", ["guard"], {"repeat": 0}, "repeat must be"),
        ("timeline", ["guard"], {"source": "morse"}, "morse"),
        ("listen", ["no-such.wav"], {}, "no-such.wav"),
        ("listen", ["time,foot\n0,L"], {}, "as bytes"),
        ("listen", [b""], {}, "empty"),
        ("listen", [b"RIFF0000"], {}, "the bytes: this is no"),
        ("listen", [7], {}, "a path, bytes or a list"),
        ("listen", [io.BytesIO(b"x")], {}, "a path, bytes or a list"),
        ("listen", [[0.5]], {}, "tap 1 must be"),
        ("listen", [[(0, "L"), (1, "X")]], {}, "foot of tap 2"),
        ("listen", [[(float("inf"), "L")]], {}, "time of tap 1"),
        ("listen", [[(0, "L", 3)]], {}, "stomp of tap 1"),
        ("listen", [[]], {"bpm": 0}, "bpm must be"),
        ("listen", [[]], {"calibrate": b"x"}, "calibrate is for audio"),
        ("listen", [b"x"], {"calibrate": b"x"}, "calibrate: this is no"),
        ("drill", [], {"count": 0}, "count must be"),
        ("drill", [], {"seed": "a"}, "seed must be"),
        ("drill", [], {"kind": "dance"}, "kind must be one of"),
        ("drill", [], {"word_class": [3]}, "word_class must be"),
        ("drill", [], {"lesson": 99}, "lesson must be"),
        ("drill", [], {"words": ""}, "nothing in words"),
        ("garble", ["guard"], {"severity": 2}, "severity must be"),
        ("garble", ["guard"], {"target": "english"}, "target must be"),
        ("garble", ["guard\nboss"], {}, "one line"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_bad_argument_is_named(function, given, keywords, cause):
    with pytest.raises(tiptap.TipTapError, match=cause):
        getattr(tiptap, function)(*given, **keywords)


@pytest.mark.parametrize(
    ("function", "package", "extra"),
    [(tiptap.picture, "resvg_py", "print"), (tiptap.sound, "soundfile", "sound")],
)
def test_a_missing_extra_is_named(monkeypatch, function, package, extra):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(tiptap.TipTapError, match=rf'pip install ".\[{extra}\]"'):
        function("guard")


def test_a_notebook_gets_the_font_and_the_offers():
    html = tiptap.translate("attack the guard")._repr_html_()
    assert "data:font/woff2;base64,d09GMg" in html
    assert "RLR-RLR B-L" in html


def test_in_a_notebook_text_stays_text():
    glossary = tiptap.Glossary({"Borin <b>": "boss"})
    for text in ("<b>guard</b> \ud800", "Borin <b> works", "the boss works"):
        html = tiptap.translate(text, glossary=glossary)._repr_html_().encode()
        assert b"<b>" not in html
        assert b"&lt;b&gt;" in html


@pytest.mark.parametrize("three", [Decimal("3"), numpy.int64(3), numpy.float32(3)])
def test_any_kind_of_number_is_encoded(three):
    assert tiptap.encode_number(three).gloss == "3"


def test_a_list_of_glossary_paths_is_a_named_mistake():
    with pytest.raises(tiptap.TipTapError, match="not as a list"):
        tiptap.Glossary.load(["crew"])
