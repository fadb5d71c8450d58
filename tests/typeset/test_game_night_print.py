"""Numbered strips, their QR codes and dictionary, and the cheat sheet on a screen."""

import re

import pytest
import segno
from PIL import Image
from pypdf import PdfReader

import tiptap
from tiptap.api.sheets import PAPERS, cheat_sheet, handout, qr_code, site_address
from tiptap.language.notation import spell
from tiptap.typeset.drawing import Taps, Text, taps_width
from tiptap.typeset.qr_codes import QUIET_ZONE
from tiptap.web.links import link_fragment

SITE = "https://example.org/mine/"
MODULE = QUIET_ZONE / 4


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def dark_squares(path):
    """The (row, column) of each dark square of the one code on a PDF's first page."""
    operations = PdfReader(path).pages[0].get_contents().operations
    boxes = [[float(n) for n in numbers] for numbers, name in operations if name == b"re"]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return {
        (round((y - top) / MODULE), round((x - left) / MODULE) + step)
        for x, y, width, _ in boxes
        for step in range(round(width / MODULE))
    }


def test_strips_and_key_are_numbered_by_input_line(run, tmp_path):
    run("sheet", "handout", "-o", tmp_path / "a.pdf", stdin="go home\ndragon\n\ntake the gem\n")
    numbers = [re.findall(r"(?m)^(\d+)\.", text) for text in texts(tmp_path / "a.pdf")]
    assert numbers == [["1", "4"], ["1", "4"]]


def test_a_code_holds_the_link_at_the_chosen_pace(run, tmp_path):
    given = ("--site", "https://example.org/mine#old", "--bpm", 90, "--gap", 2, "--count-in", 4)
    assert run("sheet", "handout", "go home", *given, "-o", tmp_path / "a.pdf").exit_code == 0
    link = SITE + link_fragment(tiptap.timeline("go home", bpm=90.0, gap=2.0, count_in=4))
    rows = segno.make_qr(link, error="M").matrix
    wanted = {(y, x) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
    assert dark_squares(tmp_path / "a.pdf") == wanted


@pytest.mark.parametrize("lanes", [False, True])
@pytest.mark.parametrize("sentences", [1, 4, 30])
def test_taps_keep_clear_of_a_code(lanes, sentences):
    message = tiptap.translate("Fifteen guards take the red gem. " * sentences)
    code = qr_code("x" * 990)
    page = handout([message], "letter", lanes=lanes, codes=[code])[0]
    left, bottom = page.boxes[0].x, page.boxes[0].y + code.side
    for mark in (mark for mark in page.marks if isinstance(mark, Taps)):
        is_left = mark.x + taps_width(mark.glyphs, mark.size) <= left - QUIET_ZONE
        assert is_left or mark.y - mark.size >= bottom + QUIET_ZONE / 2


def test_a_message_too_long_for_a_code_keeps_its_strip(run, tmp_path):
    lines = "go home\n" + "Two guards are behind me. " * 30
    result = run("sheet", "handout", "--site", SITE, "-o", tmp_path / "a.pdf", stdin=lines)
    assert result.exit_code == 0
    assert "line 2 is too long for a QR code" in result.stderr
    assert "".join(texts(tmp_path / "a.pdf")).count("too long for a code") == 1


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" HTTPS://example.org/mine ", SITE),
        (f"{SITE}#play?m=old", SITE),
        (f"{SITE}index.html#learn", f"{SITE}index.html"),
        ("http://example.org:8000", "http://example.org:8000/"),
        ("https://example.org/v1.2?x=1", "https://example.org/v1.2/?x=1"),
        ("https://zoë.example/our mine", "https://xn--zo-ija.example/our%20mine/"),
    ],
)
def test_an_address_is_tidied(typed, address):
    assert site_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "example.org",
        "site/index.html",
        "ftp://example.org",
        "https://",
        "http://[",
        "http://a:b",
    ],
)
def test_what_is_no_web_address_is_refused(run, tmp_path, typed):
    result = run("sheet", "handout", "go home", "--site", typed, "-o", tmp_path / "a.pdf")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "not a web address" in result.stderr


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("handout guard --bpm 90 -o a.pdf", "no use for --bpm"),
        ("handout guard --site http://localhost:8000 -o a.pdf", "only on this computer"),
        ("handout guard --site https://me:pw@example.org -o a.pdf", "name or password"),
        ("cheat --paper letter -o a.html", "no use for --paper"),
        (f"cheat --site {SITE} -o a.pdf", "does not take --site"),
        ("phrases --dictionary -o a.pdf", "does not take --dictionary"),
        ("cards -o a.png", "must end in"),
    ],
)
def test_an_option_that_cannot_do_its_job_says_so(run, tmp_path, given, said):
    *options, name = given.split()
    assert said in run("sheet", *options, tmp_path / name).stderr


def test_the_dictionary_tells_nothing_of_the_messages():
    glossary = tiptap.Glossary.load("crew") + tiptap.Glossary({"Zoë": "boss"})
    middles = []
    for text in ("Zoë is at home", "take the gem"):
        message = tiptap.translate(text, glossary=glossary)
        _, *middle, key = handout([message], "a4", dictionary=True)
        assert text in key.all_text
        middles.append("".join(page.all_text for page in middle))
    assert middles[0] == middles[1]
    assert "door" in middles[0]
    assert "Zoë" not in middles[0]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_cheat_sheet_spells_each_word_and_ends_above_its_credit(paper):
    (page,) = cheat_sheet(paper)
    *lines, credit = (mark for mark in page.marks if isinstance(mark, Text))
    spellings = {spell(word.taps, "ascii") for word in tiptap.lookup()}
    assert spellings <= {line.text for line in lines}
    assert "first beat gives its class" in page.all_text
    assert max(line.y for line in lines) < credit.y - 2 * credit.size


def test_a_png_holds_every_page_on_opaque_paper(run, tmp_path):
    run("sheet", "cheat", "--glossary", "crew", "-o", tmp_path / "a.png")
    image = Image.open(tmp_path / "a.png").convert("RGBA")
    assert image.size == (2 * 595, 2 * 2 * 842)
    assert image.getextrema()[3] == (255, 255)
    assert image.crop((0, 1800, 1190, 3368)).convert("L").getextrema()[0] < 60


def test_a_glossary_too_large_for_a_png_fits_html_as_text(run, tmp_path):
    names = "\n".join(f'"Zoë <b>{n}" = "boss dark"' for n in range(900))
    (glossary := tmp_path / "g.toml").write_text(names, "utf-8")
    result = run("sheet", "cheat", "--glossary", glossary, "-o", tmp_path / "a.png")
    assert result.exit_code == 2
    assert "write HTML or PDF" in result.stderr
    run("sheet", "cheat", "--glossary", glossary, "-o", tmp_path / "a.html")
    html = (tmp_path / "a.html").read_text("utf-8")
    assert html.count("Zoë &lt;b&gt;") == 900
    assert re.findall(r"url\((\w+):", html) == ["data"]
