"""The list of words as HTML."""

import subprocess
import sys
from xml.etree import ElementTree

import tiptap
from tiptap.api.dictionary_page import dictionary_html
from tiptap.language.dialect import CANON

NAME = "Zoë <b> & co"


def rows(fragment):
    found = ElementTree.fromstring(fragment).iterfind(".//dl/div")
    return {dd.text.strip(): (dt[0].text, dt[1].text) for dt, dd in found}


def test_every_word_has_its_taps_and_letters():
    found = rows(dictionary_html(CANON))
    for word in tiptap.lookup():
        assert word.id.isdigit() or found[", ".join(word.senses)][0] == word.taps
    assert found["guard, protector, security"] == ("⚏⚍", "B-L")
    assert found["11"] == ("𝌅𝌂⚎⚍", "BB-RLR-R-L")


def test_the_rule_of_the_first_beat_names_its_exception_only_where_there_is_one():
    canon = " ".join(dictionary_html(CANON).split())
    assert "⚏ person, ⚍ thing, ⚎ place, 𝌁 adjective, 𝌂 action, 𝌅 number or money" in canon
    assert "exception" not in canon
    signals = tiptap.Glossary.load("crew")
    assert "signals are the exception" in dictionary_html(signals.dialect)


def test_names_are_listed_only_when_asked_for_and_stay_text(tmp_path):
    entries = f'"{NAME}" = "boss"\nladder = {{ class = "item", taps = "⚍⚍⚏" }}'
    (tmp_path / "g.toml").write_text(entries, "utf-8")
    dialect = tiptap.Glossary.load(tmp_path / "g.toml").dialect
    assert rows(dictionary_html(dialect))["ladder"] == ("⚍⚍⚏", "L-L-B")
    assert "Zoë" not in dictionary_html(dialect)
    assert rows(dictionary_html(dialect, names=True))[NAME] == ("⚏𝌁", "B-RR")


def test_it_needs_nothing_that_a_browser_lacks():
    code = (
        "import sys; sys.modules.update(fontTools=None, numpy=None, regex=None);"
        "import tiptap, tiptap.api.dictionary_page as page;"
        "print(page.dictionary_html(tiptap.Glossary.load('crew').dialect)[:4])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "<div\n"
