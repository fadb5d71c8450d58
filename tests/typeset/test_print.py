"""Pictures and sheets."""

from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import tiptap
from tiptap.drills.exercises import KINDS
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.stock import stock_of
from tiptap.drills.worksheet import worksheet
from tiptap.rhythm.timeline import timeline_of
from tiptap.typeset import booklet, pdf
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.cards import flash_cards
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.drawing import Line, Taps, Text, taps_width
from tiptap.typeset.handouts import handout
from tiptap.typeset.lettering import undrawable, width_of, wrap_list
from tiptap.typeset.phrase_sheet import phrase_sheet
from tiptap.typeset.pictures import picture
from tiptap.typeset.staves import STYLES

TITLE = "Séance <b> & {nb} Łódź"
LONG = [["someone.workplace", "15", "not", "drink", "beverage", "home"]] * 6


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def assert_fits(page):
    for mark in page.marks:
        if isinstance(mark, Text | Taps):
            width = (
                width_of(mark.text, mark.size)
                if isinstance(mark, Text)
                else taps_width(mark.glyphs, mark.size)
            )
            assert 10 < mark.x < mark.x + width < page.width - 10
            assert 10 < mark.y < page.height - 10
    assert not undrawable(page.all_text)


@pytest.mark.parametrize("style", STYLES)
def test_long_messages_wrap_between_words(style):
    page = picture([timeline_of(LONG)], style, width=420, title="word " * 30)
    assert page.width <= 420
    assert_fits(page)
    assert len({mark.y for mark in page.marks if isinstance(mark, Taps)}) > 6


@pytest.mark.parametrize("style", STYLES)
def test_the_longest_word_and_pause_fit_the_narrowest_picture(style):
    assert picture([timeline_of([["help"], ["many.15"]])], style, width=420).width <= 420


@pytest.mark.parametrize("paper", PAPERS)
def test_the_phrase_sheet_holds_every_need_and_each_page_its_notice(paper):
    pages = phrase_sheet(paper, "word " * 30)
    assert len(pages) > 1
    for page in pages:
        assert_fits(page)
        assert "not canon" in page.all_text
    printed = "".join(page.all_text for page in pages)
    for need in tiptap.phrasebook():
        assert need.english in printed
        assert need.caveat in printed


def test_the_phrase_sheet_of_one_scene(run, tmp_path):
    path = tmp_path / "a.pdf"
    result = run("sheet", "phrases", "--scene", "haggling", "--title", TITLE, "-o", path)
    assert result.exit_code == 0
    (text,) = texts(path)
    assert all(part in text for part in (TITLE, "No deal", "criminal register"))
    assert "All clear" not in text


@pytest.mark.parametrize(
    "given",
    [
        "phrases guard",
        "phrases -i messages.txt",
        "phrases --from gloss",
        *(f"phrases --{flag}" for flag in ("lanes", "criminal", "round", "strict", "json")),
        "phrases --scene moon",
        "cheat --scene mine",
        "handout guard --scene mine",
    ],
)
def test_a_sheet_refuses_options_for_or_from_the_phrases(run, tmp_path, given):
    assert run("sheet", *given.split(), "-o", tmp_path / "a.pdf").exit_code == 2
    assert not (tmp_path / "a.pdf").exists()


def test_a_line_parts_messages_but_not_the_rows_of_one():
    page = picture([timeline_of(LONG)] * 2, "glyphs")
    assert sum(isinstance(mark, Line) for mark in page.marks) == 1


def test_a_sense_is_not_broken_across_lines():
    width = width_of("store, drop, don't", 10)
    assert wrap_list(["store", "drop", "don't want"], 10, width) == ["store, drop,", "don't want"]


def test_users_text_stays_text(run, tmp_path):
    for name in ("a.svg", "a.pdf"):
        run("render", "guard left", "--style", "gloss", "--title", TITLE, "-o", tmp_path / name)
    found = [
        element.text for element in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")
    ]
    assert found == [TITLE, "guard", "to my left"]
    assert "data:font/woff" in (tmp_path / "a.svg").read_text("utf-8")
    assert TITLE in texts(tmp_path / "a.pdf")[0]
    assert "⚏⚍" in texts(tmp_path / "a.pdf")[0]


def test_letters_that_the_font_lacks_are_reported(run, tmp_path):
    assert "龍" in run("render", "guard", "--title", "龍\x07", "-o", tmp_path / "a.pdf").stderr


@pytest.mark.parametrize(
    ("background", "corner"),
    [("light", (251, 247, 239, 255)), ("dark", (28, 26, 23, 255)), ("transparent", (0, 0, 0, 0))],
)
def test_png_backgrounds_and_labels(run, tmp_path, background, corner):
    run("render", "guard", "--style", "gloss", "--background", background, "-o", tmp_path / "a.png")
    image = Image.open(tmp_path / "a.png").convert("RGBA")
    assert image.getpixel((1, 1)) == corner
    assert len(image.crop((0, 105, image.width, image.height)).getcolors(9999)) > 10


@pytest.mark.parametrize("paper", PAPERS)
def test_the_cheat_sheet_is_the_whole_language_on_one_page(run, tmp_path, paper):
    run("sheet", "cheat", "--paper", paper, "-o", tmp_path / "a.pdf")
    (text,) = texts(tmp_path / "a.pdf")
    assert tuple(PdfReader(tmp_path / "a.pdf").pages[0].mediabox[2:]) == pytest.approx(
        PAPERS[paper]
    )
    for morpheme in tiptap.lookup():
        assert morpheme.taps in text
        assert morpheme.id.isdigit() or morpheme.senses[0] in text
    assert_fits(cheat_sheet(paper)[0])


@pytest.mark.parametrize("paper", PAPERS)
def test_each_card_has_its_meaning_on_its_own_back(paper):
    pages = flash_cards(paper)
    found = {}
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert_fits(front)
        assert_fits(back)
        for taps in (mark for mark in front.marks if isinstance(mark, Taps)):
            behind = front.width - (taps.x + taps_width(taps.glyphs, taps.size) / 2)
            lines = [
                m.text
                for m in back.marks
                if abs(m.x + width_of(m.text, m.size) / 2 - behind) < 1 and abs(m.y - taps.y) < 66
            ]
            found[taps.glyphs] = " ".join(lines)
    assert all(", ".join(morpheme.senses) in found[morpheme.taps] for morpheme in tiptap.lookup())


def test_a_handout_keeps_its_key_on_another_page(run, tmp_path):
    (tmp_path / "g.toml").write_text('"Zoë" = "boss"', "utf-8")
    result = run(
        "sheet",
        "handout",
        "--glossary",
        tmp_path / "g.toml",
        "-o",
        tmp_path / "a.pdf",
        stdin="Zoë is at home\ndragon\n",
    )
    players, key = texts(tmp_path / "a.pdf")
    assert result.exit_code == 1
    assert "⚏𝌁" in players
    assert "home" not in players
    assert "Zoë is at home" in key


@pytest.mark.parametrize("lanes", [False, True])
def test_a_long_handout_runs_on(lanes):
    pages = handout(
        [tiptap.translate("take the red gem. " * n) for n in (1, 25, 2, 9)],
        "letter",
        "Title " * 30,
        lanes=lanes,
    )
    assert len(pages) > 2
    for page in pages:
        assert_fits(page)


def test_a_worksheet_has_its_answers_last(run, tmp_path):
    run("drill", "--words", "guard", "--count", 2, "-o", tmp_path / "a.pdf")
    sheet, answers = texts(tmp_path / "a.pdf")
    assert "⚏" in sheet
    assert answers.startswith("Answers")


def test_every_page_of_the_key_is_marked_secret():
    pages = handout([tiptap.translate("take the red gem")] * 30, "a4")
    key = [page.all_text for page in pages if "valuable" in page.all_text]
    assert len(key) > 1
    assert all("Keep this page to yourself" in text for text in key)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_exercise_fits_a_worksheet(kind):
    exercises = list(ExerciseMaker(stock_of(None, (), ()), Random(1)).series([kind], 12))
    pages = worksheet(exercises, "letter")
    for page in pages:
        assert_fits(page)
    if kind == "listen":
        assert not any(isinstance(mark, Taps) for mark in pages[0].marks)


def test_too_many_pages_are_refused(run, tmp_path, monkeypatch):
    monkeypatch.setattr(booklet, "MAX_PAGES", 2)
    result = run("drill", "--count", 30, "-o", tmp_path / "a.pdf")
    assert result.exit_code == 2
    assert "at most 2 pages" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_failure_leaves_the_old_file(run, tmp_path, monkeypatch):
    def fail(*args):
        raise OSError(28, "No space left on device", "a.pdf")

    (tmp_path / "a.pdf").write_text("old")
    monkeypatch.setattr(pdf, "pdf_bytes", fail)
    assert run("render", "guard", "-o", tmp_path / "a.pdf").exit_code == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
