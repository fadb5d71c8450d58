"""Coined words: reading them from files, and `tiptap coin`."""

import json
import os

import pytest
from click.testing import CliRunner

import tiptap
from tiptap.campaign.coining import coin, coin_into
from tiptap.campaign.confusion import Neighbours
from tiptap.campaign.entries import CLASSES
from tiptap.cli import cli
from tiptap.language.dialect import CANON

LADDER = {
    "inline.toml": 'ladder = { class = "item", taps = "⚍⚍⚎", senses = ["rungs"] }\n',
    "table.toml": '[gear.Ladder]\nClass = "Item"\ntaps = "l-l-r"\nsenses = "rungs"\n',
    "cell.toml": 'ladder = "item ⚍⚍⚎: rungs"\n',
    "columns.csv": "Our words\n\nWord;Class;Taps;Senses\nladder;item;L-L-R;rungs\n",
    "mixed.csv": "word,gloss,class,taps,senses\nladder,,item,⚍⚍⚎,rungs\n",
    "cell.csv": "ladder,item ⚍⚍⚎: rungs\n",
}


def run(*arguments, **environment):
    return CliRunner().invoke(cli, [str(each) for each in arguments], env=environment)


@pytest.mark.parametrize("name", LADDER)
def test_every_way_to_write_a_coined_word_reads_alike(name):
    (word,) = tiptap.Glossary.from_bytes(LADDER[name].encode(), name).dialect.coined
    assert (word.id, word.word_class, word.taps) == ("ladder", "item", "⚍⚍⚎")
    assert (word.senses, word.canon) == (("ladder", "rungs"), False)


def test_a_glossary_of_format_1_reads_as_it_did():
    text = '[school]\nclass = "workplace"\ntaps = "⚍⚍"\n\n[people]\nBorin = "boss"\n'
    glossary = tiptap.Glossary.from_bytes(text.encode(), "old.toml")
    assert not glossary.dialect.coined
    assert tiptap.translate("Borin takes the taps to the class", glossary=glossary).gloss == (
        "boss take lock workplace"
    )


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{ class = "item", taps = "⚍𝌅⚎" }', '"food" already'),
        ('{ class = "person", taps = "⚏⚎⚍" }', '"someone.left" already'),
        ('{ class = "item", taps = "⚍⚍⚍" }', '"pole" already'),
        ('{ class = "item", taps = "⚎⚍⚍" }', "begins with ⚍"),
        ('{ class = "signal", taps = "𝌅⚏⚍⚍" }', "and then ⚏ or 𝌅"),
        ('{ taps = "⚍⚍⚎" }', "has no class"),
        ('{ class = "noun", taps = "⚍⚍⚎" }', 'the class "noun"'),
        ('{ class = "item" }', "has no taps"),
        ('{ class = "item", taps = "⚍⚍⚎", sense = "x" }', 'has "sense"'),
    ],
)
def test_a_faulty_word_is_named_with_its_line(entry, cause):
    text = f'pole = "item ⚍⚍⚍"\nladder = {entry}\n'
    with pytest.raises(tiptap.TipTapError, match=r"bad\.toml, line 2: ") as error:
        tiptap.Glossary.from_bytes(text.encode(), "bad.toml")
    assert cause in str(error.value)


def test_two_meanings_across_files_name_both_places(tmp_path):
    (tmp_path / "a.toml").write_text('dragon = "guard red"\n')
    (tmp_path / "b.csv").write_text("Borin,boss\nDragon,food\n")
    with pytest.raises(tiptap.TipTapError, match=r"b\.csv, line 2: .* in .*a\.toml, line 1"):
        tiptap.Glossary.load(tmp_path / "a.toml", tmp_path / "b.csv")


def test_a_name_may_use_a_word_of_another_file(tmp_path):
    (tmp_path / "a.toml").write_text('dragon = "animal red"\n')
    done = run(
        "translate",
        "--to",
        "gloss",
        "the dragon eats",
        TIPTAP_GLOSSARY=f"{tmp_path / 'a.toml'}{os.pathsep}crew",
    )
    assert done.stdout == "animal red eat\n"


@pytest.mark.parametrize("word_class", CLASSES)
def test_picked_taps_are_no_single_slip_from_another_word(word_class):
    slips = {each.slip for each in coin("thing", word_class).nearest}
    assert slips <= {"several slips", "a dropped pause"}
    assert "a dropped pause" not in slips or word_class == "signal"


@pytest.mark.parametrize(
    ("taps", "word", "slip"),
    [
        ("⚍𝌅⚍", "food", "swapped feet"),
        ("⚍𝌅𝌁", "food", "one lift"),
        ("⚍⚍⚏⚍", "lock guard", "a dropped pause"),
        ("⚍⚎⚍⚎", "tool", "timing alone"),
    ],
)
def test_the_nearest_words_are_named_with_their_slip(taps, word, slip):
    assert (word, slip) in [(each.id, each.slip) for each in Neighbours(CANON).nearest(taps)]


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("a.toml", b'# Ours\r\nBorin = "boss"  # the chief\r\n\r\n[places]\r\nvault = "home"\r\n'),
        ("a.csv", "# Ours\nword;gloss;notes\nBjörn;boss;chief".encode("cp1252")),
        ("b.csv", b"Borin,boss\n"),
        ("c.tsv", "word\tclass\ttaps\tsenses\npole\titem\t⚍⚍⚍\t\n".encode("utf-16")),
        ("new.csv", None),
        ("new.toml", None),
    ],
)
def test_coining_adds_the_word_and_keeps_the_rest(tmp_path, name, before):
    path = tmp_path / name
    if before:
        path.write_bytes(before)
    old = tiptap.Glossary.load(path).dialect if before else CANON
    done = run(
        "coin", "ladder", "--class", "item", "--sense", "rungs", "--glossary", path, "--json"
    )
    new = tiptap.Glossary.load(path).dialect
    assert (new.names, new.coined[:-1]) == (old.names, old.coined)
    assert new.morphemes["ladder"].senses == ("ladder", "rungs")
    assert new.taps["ladder"] == json.loads(done.stdout)["taps"]
    assert path.read_bytes().count(b"#") == (before or b"").count(b"#")


@pytest.mark.parametrize(
    "arguments",
    [["ladder", "--taps", "⚍𝌅⚎"], ["ladder", "--taps", "hello"], ["Borin"], ["tool"], ["r2d2"]],
)
def test_a_refused_word_leaves_the_file_as_it_was(tmp_path, arguments):
    path = tmp_path / "a.toml"
    path.write_text('Borin = "boss"\n')
    done = run("coin", *arguments, "--class", "item", "--glossary", path)
    assert (done.exit_code, path.read_text()) == (2, 'Borin = "boss"\n')
    assert list(tmp_path.iterdir()) == [path]


def test_no_text_is_saved_under_the_name_of_a_workbook(tmp_path):
    with pytest.raises(tiptap.TipTapError, match="a glossary is plain text"):
        coin_into([tmp_path / "words.XLSX"], "ladder", "item")
    assert not list(tmp_path.iterdir())


def test_the_shipped_glossary_is_never_written_to():
    done = run("coin", "ladder", "--class", "item", "--glossary", "crew")
    assert (done.exit_code, "cannot be changed" in done.stderr) == (2, True)


def test_ones_own_taps_get_a_warning_when_they_are_near_another_word():
    assert '"food" only by swapped feet' in coin("ladder", "item", taps="L-BB-L").warnings[0]
