"""Sheets and pictures with a glossary."""

import pytest
from pypdf import PdfReader

import tiptap
from tiptap.typeset.booklet import PAPERS
from tiptap.typeset.cards import flash_cards
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.drawing import Taps, Text, taps_width
from tiptap.typeset.lettering import width_of

CAMPAIGN = """
dragon = "guard red"
"Змей" = "guard green"
ladder = { class = "item", taps = "⚍⚍⚏" }
"""


@pytest.fixture
def printed(run, tmp_path):
    (glossary := tmp_path / "campaign.toml").write_text(CAMPAIGN, "utf-8")

    def pages(*args):
        result = run(*args, "--glossary", glossary, "-o", tmp_path / "a.pdf")
        assert result.exit_code == 0, result.stderr
        return [page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages]

    return pages


@pytest.mark.parametrize("paper", PAPERS)
def test_a_few_words_fit_on_the_cheat_sheet(printed, paper):
    (page,) = printed("sheet", "cheat", "--paper", paper)
    assert all(part in page for part in ("dragon", "Змей", "ladder", "⚍⚍⚏", "NOT CANON"))


def test_cards_are_added_and_marked(printed):
    *_, fronts, backs = printed("sheet", "cards")
    assert "⚍⚍⚏" in fronts
    assert all(part in backs for part in ("dragon", "Змей", "ladder", "ITEM, NOT CANON"))


def test_keys_and_captions_show_names_but_the_players_see_none(printed):
    strips, key = printed("sheet", "handout", "guard red take ladder", "--from", "gloss")
    assert "⚍⚍⚏" in strips
    assert "dragon" not in strips
    assert all(part in key for part in ("dragon", "Not canon: ladder"))
    assert "dragon" not in printed("render", "dragon")[0]
    assert "dragon" in printed("render", "dragon", "--style", "gloss")[0]
    assert "guard is red" in printed("render", "dragon", "--meaning")[0]


def test_the_phrases_use_coined_words(printed):
    assert "not canon: " in "".join(printed("sheet", "phrases", "--glossary", "crew"))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sheet", [cheat_sheet, flash_cards])
def test_hundreds_of_entries_all_appear_within_the_margins(paper, sheet):
    names = {f"Борин{n}": "boss dark" for n in range(300)}
    names |= {"W" * 400: "guard", "the long plan": " / ".join(["i go left"] * 40)}
    pages = sheet(paper, tiptap.Glossary(names).dialect)
    marks = [(page, mark) for page in pages for mark in page.marks if isinstance(mark, Text | Taps)]
    assert {f"Борин{n}" for n in range(300)} <= {m.text for _, m in marks if isinstance(m, Text)}
    for page, mark in marks:
        width = (width_of if isinstance(mark, Text) else taps_width)(mark[3], mark.size)
        assert 25 < mark.x < mark.x + width < page.width - 25
        assert 25 < mark.y < page.height - 25


@pytest.mark.parametrize(
    "given",
    [
        *(f"sheet cheat --{flag}" for flag in ("criminal", "round", "strict", "json")),
        "sheet cards --from gloss",
        "render guard --style score",
        "render guard --width 500",
    ],
)
def test_an_option_with_no_use_gets_a_warning(run, tmp_path, given):
    path = tmp_path / ("a.html" if "render" in given else "a.pdf")
    result = run(*given.split(), "-o", path)
    assert (result.exit_code, path.exists()) == (0, True)
    assert "warning: there is no use for --" in result.stderr
