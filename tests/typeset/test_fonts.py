import sys
from io import BytesIO, StringIO
from unittest.mock import MagicMock

import ots
import pytest
import uharfbuzz
from fontTools.ttLib import TTFont

from tiptap.language.beats import BEATS
from tiptap.language.data import data_path
from tiptap.language.lexicon import TAPS
from tiptap.typeset.font_building import build_fonts
from tiptap.typeset.font_files import REGULAR, TYPE, font_path, install_fonts

FILES = [f"{stem}.{ending}" for stem in (REGULAR, TYPE) for ending in ("ttf", "woff2")]


@pytest.fixture(scope="module")
def built():
    return build_fonts()


@pytest.fixture(scope="module")
def shape():
    font = uharfbuzz.Font(uharfbuzz.Face(font_path(TYPE).read_bytes()))

    def glyphs(text, **features):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, features)
        return [info.codepoint for info in buffer.glyph_infos]

    return glyphs


def test_a_build_is_repeatable(run, tmp_path, built):
    assert run("font", "build", "-o", tmp_path / "new").exit_code == 0
    assert {path.name: path.read_bytes() for path in (tmp_path / "new").iterdir()} == built


@pytest.mark.parametrize("name", FILES)
def test_the_shipped_fonts_are_current_and_sound(built, name):
    def contents(data):
        # Compared table by table, since another version of fontTools may pack them differently.
        out = StringIO()
        TTFont(BytesIO(data)).saveXML(out, skipTables=["head"])
        return out.getvalue()

    path = data_path(f"fonts/{name}")
    assert path.read_bytes() == built[name] or contents(path.read_bytes()) == contents(built[name])
    assert ots.sanitize(str(path), capture_output=True).returncode == 0


def test_coverage_names_and_level_lines():
    font = TTFont(font_path(REGULAR))
    glyphs = font.getBestCmap()
    assert {*range(0x268A, 0x2690), *range(0x1D300, 0x1D357)} <= set(glyphs)
    assert [font["name"].getDebugName(n) for n in (1, 2, 6)] == ["TipTap", "Regular", REGULAR]
    digrams = [glyphs[ord(char)] for char in "⚌⚍⚎⚏𝌁𝌂𝌃𝌄𝌅"]
    assert len({font["hmtx"][name] for name in digrams}) == 1
    assert len({frozenset(y for _, y in font["glyf"][name].coordinates) for name in digrams}) == 1


@pytest.mark.parametrize(
    ("char", "pieces"),
    [
        ("⚍", [2, 1]),
        ("⚎", [1, 2]),
        ("𝌂", [2, 3]),
        ("𝌃", [3, 1]),
        ("𝌀", [3]),
        ("𝌪", [2, 2, 1, 1]),
        ("𝌇", [1, 1, 1, 2]),
    ],
)
def test_each_line_has_its_gaps(char, pieces):
    font = TTFont(font_path(REGULAR))
    bottoms = [y for _, y in font["glyf"][font.getBestCmap()[ord(char)]].coordinates][::4]
    assert [bottoms.count(y) for y in sorted(set(bottoms), reverse=True)] == pieces


def test_edges_fall_on_whole_pixels_at_14():
    font = TTFont(font_path(REGULAR))
    glyphs = font.getBestCmap()
    lengths = [font["hmtx"][name][0] for name in glyphs.values()]
    for char in BEATS:
        lengths += [n for point in font["glyf"][glyphs[ord(char)]].coordinates for n in point]
    assert all(abs(n * 0.014 - round(n * 0.014)) < 0.01 for n in lengths)


@pytest.mark.parametrize("word", TAPS)
def test_every_id_types_its_taps(shape, word):
    assert shape(f"({word}) {word}.") == shape(f"({TAPS[word]}) {TAPS[word]}.")


def test_a_sentence_as_a_word_processor_types_it(shape):
    assert shape("Guard 11 work") == shape("⚏⚍ 𝌅𝌂⚎⚍ 𝌂𝌂")
    assert 0 not in shape("Guard 11 work")


@pytest.mark.parametrize(
    "text",
    [
        "homework",
        "guards",
        "guard's",
        "égo",
        "left-hand",
        "16",
        "1.5",
        "1,000",
        "many.16",
        "i.e.",
        "$5",
        "10%",
    ],
)
def test_only_whole_words_change(shape, text):
    assert shape(text) == shape(text, liga=False)
    assert 0 not in shape(text)


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("linux", ".local/share/fonts"),
        ("darwin", "Library/Fonts"),
        ("win32", "Microsoft/Windows/Fonts"),
    ],
)
def test_install(tmp_path, monkeypatch, platform, folder):
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    registry = MagicMock()
    monkeypatch.setitem(sys.modules, "winreg", registry)
    install_fonts(platform)
    assert (tmp_path / folder / f"{TYPE}.ttf").read_bytes() == font_path(TYPE).read_bytes()
    assert registry.SetValueEx.call_count == (2 if platform == "win32" else 0)


def test_check(run, tmp_path):
    assert run("font", "check", font_path(REGULAR, "woff2")).exit_code == 0
    lacking = run("font", "check", data_path("fonts/NotoSans-Subset.ttf"))
    assert lacking.exit_code == 1
    assert "U+1D302  RLR" in lacking.stdout
    (tmp_path / "cut.ttf").write_bytes(font_path(TYPE).read_bytes()[:200])
    assert run("font", "check", tmp_path / "cut.ttf").exit_code == 2
