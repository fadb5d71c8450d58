"""Coining leaves a file as its owner had it, and released glossaries read as they did."""

import os
from pathlib import Path

import pytest

import tiptap
from tiptap.campaign.coining import coin, coin_into
from tiptap.campaign.entries import CLASSES
from tiptap.campaign.glossary import CREW_PATH

LADDER = {"word": "ladder", "word_class": "item", "taps": "L-L-R"}


def test_a_glossary_of_format_1_reads_the_same():
    glossary = tiptap.Glossary.load(Path(__file__).with_name("format-1.toml"))
    assert not glossary.dialect.coined
    assert {n.term: " / ".join(s.gloss for s in n.sentences) for n in glossary.dialect.names} == {
        "Borin": "boss",
        "plan b": "store tool / flee",
        "dozen": "12",
        "class": "guard red",
        "taps": "go home / flee",
        "senses": "boss",
    }


def test_a_comment_stays_with_its_table():
    before, after = '# Ours\nBorin = "boss" # chief\n', '\n# Places\n[places]\nvault = "home"\n'
    entry = 'ladder = {class = "item", taps = "⚍⚍⚎"}\n'
    assert coin(**LADDER, data=(before + after).encode()).data.decode() == before + entry + after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_spreadsheet_keeps_its_form_and_gains_columns(encoding, end):
    data = f"\ufeffword;gloss{end}Björn;boss;a note{end}".encode(encoding)
    longer = coin(**LADDER, senses=["rungs"], data=data, name="a.csv").data
    rows = [
        "\ufeffword;gloss;;class;taps;senses",
        "Björn;boss;a note",
        "ladder;;;item;⚍⚍⚎;rungs",
    ]
    assert longer.decode(encoding) == end.join(rows) + end


def test_a_coined_word_may_be_its_own_gloss():
    data = "word,gloss,class,taps\nladder,ladder,item,⚍⚍⚎\nguard,guard,person,⚏⚍\n".encode()
    assert [w.id for w in tiptap.Glossary.from_bytes(data, "a.csv").dialect.coined] == ["ladder"]


@pytest.mark.parametrize("word_class", CLASSES)
def test_the_crew_can_be_added_after_coining(word_class):
    data = b""
    for word in ("zib", "zob", "zub"):
        data = coin(word, word_class, data=data).data
    crew = tiptap.Glossary.load("crew")
    assert len(tiptap.Glossary.from_bytes(data, "a.toml", beside=crew)) == len(crew) + 3


def test_chosen_taps_are_warned_of():
    trap = tiptap.Glossary.load("crew").dialect.taps["trap"]
    assert 'the crew\'s "trap"' in " ".join(coin("zib", "item", taps=trap).warnings)
    # After a zero, these beats are the addends of a number.
    addends = tiptap.encode_number(7).taps[1:]
    word_class = "item" if addends[0] == "⚍" else "adjective"
    assert ("7", "𝌅" + addends, "a dropped pause") in coin("zib", word_class, taps=addends).nearest


def test_the_shipped_file_is_never_the_one_written(monkeypatch):
    monkeypatch.setattr("tiptap.campaign.coining.write_file", pytest.fail)
    with pytest.raises(tiptap.TipTapError, match="cannot be changed"):
        coin_into([CREW_PATH], "zib", "item")


def test_a_refusal_leaves_the_file_alone(run, tmp_path):
    path = tmp_path / "a.toml"
    path.write_text(text := '# ladder\n\n[gear.ladder]\nclass = "item"\n')
    result = run("coin", "zib", "--class", "item", "--glossary", path)
    assert (result.exit_code, path.read_text()) == (2, text)
    assert "line 3" in result.output


def test_an_empty_part_of_the_variable_is_skipped(run, monkeypatch):
    monkeypatch.setenv("TIPTAP_GLOSSARY", "crew" + os.pathsep)
    assert run("translate", "--to", "gloss", "yes").stdout == "yes\n"


def test_a_sense_cannot_drive_a_terminal():
    with pytest.raises(tiptap.TipTapError, match="control character"):
        coin(**LADDER, senses=["\x1b[32mrungs"])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Björn", "cp1252"), ("Борин Ѓ", "cp1251"), ("Łucja", "cp1250"), ("Dáin", "mac-roman")],
)
@pytest.mark.parametrize(
    ("file", "entry", "added"),
    [
        ("a.csv", "Borin,boss,{}\r\n", "ladder,item L-L-R\r\n"),
        ("a.toml", 'Borin = "boss" # {}\n', 'ladder = {class = "item", taps = "L-L-R"}\n'),
    ],
)
def test_a_file_in_an_old_encoding_keeps_its_bytes(name, encoding, file, entry, added):
    data = entry.format(name).encode(encoding)
    assert coin(**LADDER, data=data, name=file).data == data + added.encode()


def test_a_word_that_an_old_encoding_lacks_is_refused():
    with pytest.raises(tiptap.TipTapError, match='has no "ł"; save it as UTF-8'):
        coin(**LADDER, senses=["słup"], data="Björn,boss\n".encode("cp1252"), name="a.csv")


def test_the_crew_is_named_in_any_letter_case(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("translate", "--to", "gloss", "--glossary", "Crew", "yes").stdout == "yes\n"
    assert "cannot be changed" in run("coin", "zib", "--class", "item", "--glossary", "CREW").output


@pytest.mark.parametrize(
    ("before", "added"),
    [
        ("Borin: boss\n", "ladder: item ⚍⚍⚎: rungs, steps\n"),
        (
            "| word | gloss |\n| :-- | :-: |\n| Borin | boss |\n",
            "|ladder|item ⚍⚍⚎: rungs, steps\n",
        ),
    ],
)
def test_a_list_or_a_markdown_table_gains_only_a_line(before, added):
    made = coin(**LADDER, senses=["rungs", "steps"], data=before.encode(), name="a.txt")
    assert made.data.decode("utf-8-sig") == before + added
