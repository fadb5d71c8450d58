import pytest

import tiptap
from tiptap.campaign.coining import coin

WORDS = {
    "Borin": "boss",
    "Will": "colleague",
    "vault": "workplace",
    "blasting powder": "consumable red",
    "gold": "junk",
    "north": "front",
    "bail": "go home",
    "spooky": "dark cold",
    "away": "not home",
    "outsider": "not colleague",
    "trio": "guard 3",
    "plan b": "store tool / flee",
}


@pytest.mark.parametrize(
    ("text", "gloss"),
    [
        ("borin is in the vault", "boss workplace"),
        ("don't take Borin's blasting powders", "not take consumable red"),
        ("drop the gold", "store junk"),
        ("I will go north", "i go front"),
        ("Will bailed", "colleague go home"),
        ("don't bail", "not go home"),
        ("the key is spooky", "tool dark cold"),
        ("the boss is not away", "boss home"),
        ("the boss is north and away", "boss front / boss not home"),
        ("it is an outsider", "not colleague"),
        ("not an outsider", "colleague"),
        ("no outsiders", None),
        ("2 trios", None),
        ("Plan B!", "store tool / flee"),
    ],
)
def test_terms_take_the_part_of_speech_of_their_gloss(text, gloss):
    assert tiptap.translate(text, glossary=tiptap.Glossary(WORDS)).gloss == gloss


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("g.toml", 'Borin = "boss"\n[things]\n"épée" = "tool yellow"\n'.encode()),
        ("g.toml", 'Borin = “boss”\r\n"épée" = "TOOL yellow"'.encode("utf-16")),
        ("g.csv", "Borin,boss\népée,tool yellow\n".encode("utf-8-sig")),
        ("g.csv", "Word;Gloss\r\nBorin;boss\r\n;\r\népée;tool yellow\r\n".encode("cp1252")),
        (
            "g.csv",
            "Our campaign,,\n\nGLOSS,notes,English\nboss,a dwarf,Borin\ntool yellow,,épée".encode(),
        ),
        ("g.csv", "```csv\nboss,Borin\ntool yellow,épée\n```\n".encode()),
        ("g.txt", "word\tgloss\nBorin\tboss\népée\ttool yellow\n".encode("utf-16")),
        ("g.csv", "id,word,meaning\n1,Borin,boss\n2,épée,tool yellow".encode()),
        ("g.csv", "#,word,gloss\n1,Borin,boss\n2,épée,tool yellow".encode()),
        ("g.csv", "No,Our word,gloss,Notes\n1,Borin,boss\n2,épée,tool yellow".encode()),
        ("g.csv", "1,Borin,boss\n2,épée,tool yellow".encode()),
        ("g.csv", "word,meaning,id\nBorin,a dwarf,boss\népée,a sword,tool yellow".encode()),
        ("g.csv", "Glossary,\nBorin,boss\népée,tool yellow".encode()),
        ("g.csv", "Our words,Tip Tap\nword,gloss\nBorin,boss\népée,tool yellow".encode()),
        ("g.toml", "Borin\u200b = ‘boss’\n‘épée’ = ‘tool yellow’".encode()),
        ("g.toml", "Borin = boss # a dwarf\n[things]\népée=tool yellow\n".encode()),
        ("g.toml", 'Borin = boss\r\népée = "tool yellow"'.encode()),
        ("g.txt", "# Ours\nBorin = boss\népée = ⚍𝌂 𝌁⚍\n".encode()),
        ("g.csv", "Borin = boss\népée = tool yellow\n".encode()),
        ("g.csv", "No,Name,Stands for\n1,Borin,boss\n2,épée,tool yellow".encode()),
        ("g.csv", "Part,2\nCampaign,Dark Home\nword,gloss\nBorin,boss\népée,tool yellow".encode()),
        ("g.csv", "Part two: home\nBorin,boss\népée,tool yellow".encode()),
        ("g.txt", "Our names\nWord: Gloss\nBorin:boss # a dwarf\népée - tool yellow".encode()),
        ("g.txt", "Borin -> boss\népée: ⚍𝌂 𝌁⚍".encode()),
        (
            "g.md",
            "| word | gloss |\n|---|:---:|\n| Borin | boss |\n| épée | tool yellow |".encode(),
        ),
        ("g.csv", "Key,L-R\n*,red\nBorin,guard\nword,gloss\nBorin,boss\népée,tool yellow".encode()),
        ("g.csv", "pole,,item,\nword,gloss,class,taps\nBorin,boss\népée,tool yellow".encode()),
        ("g.csv", "sep=;\nBorin;boss\népée;⚍𝌂 𝌁⚍\n".encode()),
    ],
)
def test_files_read_the_same_however_they_were_saved(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    glossary = tiptap.Glossary.load(tmp_path / name)
    result = tiptap.translate("Borin takes the épée", glossary=glossary)
    assert (len(glossary), result.gloss, result.status) == (2, "boss take tool yellow", "exact")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("g.csv", "word,gloss\nBorin,bos\n", "line 2: .*did you mean boss"),
        ("g.csv", "Borin,boss\nborin,guard\n", "line 2: .*in line 1"),
        ("g.csv", "Borin,boss\nvault,\n", "line 2: .*has no gloss"),
        ("g.csv", 'Borin,boss\n"vault,workplace\n', "line 2: a quote is not closed"),
        ("g.csv", "blasting powder,\nBorin,boss", "line 1: .*has no gloss"),
        ("g.csv", "Sort,Codeword,Gloss\nPerson,Borin,boss", 'line 1: .*"Sort" or "Codeword"'),
        ("g.csv", "id,word,signs\n1,Borin,boss", "line 1: head the column of glosses"),
        (
            "g.csv",
            "word,gloss,,word,gloss\na,boss,,b,home",
            'line 1: two columns are headed "word"',
        ),
        ("g.txt", "Borin: boss\ndragon: gard red", "line 2: .*did you mean guard"),
        ("g.txt", "Borin: bos\ndragon: guard red", "line 1: .*did you mean boss"),
        ("g.txt", "Borin boss\nMira: guard", 'line 1: "Borin boss" has no gloss'),
        ("g.txt", "Borin: boss\nMira: guard\nHall door", '^g.txt, line 3: "Hall door" has no'),
        ("g.csv", "Borin,boss\nword,gloss", 'line 1: "Borin" is above the header'),
        ("g.csv", "Campaign,Iron Hall\nword,gloss", "no entries"),
        ("g.toml", 'Our names\na = "boss"', "line 1: .*begin a title with #"),
        ("g.csv", "1,Borin\n2,Tom", "line 1: .*made of word ids"),
        ("g.toml", 'Björn = "boss', "line 1: .*put each side in quotes"),
        ("g.csv", "", "no entries"),
        ("g.toml", "Borin = boss\nSt. Mary's inn = hom", "line 2: .*Mary's inn.*did you mean home"),
        ("g.toml", "Borin = boss\nvault =\n", "line 2: .*has no gloss"),
        ("g.toml", 'a = "boss"\n\nb = "red boss"\n', "line 3: .*adjective follows"),
        ("g.toml", 'a = "boss"\na = "guard"\n', "line 2: a word is given twice"),
        ("g.toml", 'a = "boss"\nblasting powder: junk\n', "line 2: not TOML"),
        ("g.toml", 'a = ["boss"]\n', "line 1: .*must be text"),
    ],
)
def test_errors_give_their_line(name, text, message):
    with pytest.raises(tiptap.TipTapError, match=message):
        tiptap.Glossary.from_bytes(text.encode(), name)


def test_a_word_is_coined_into_a_file_without_quotes():
    made = coin("ladder", "item", data=b"Old Borin = boss\n", name="g.txt")
    assert made.data.startswith(b"Old Borin = boss\nladder = {")
    read = tiptap.Glossary.from_bytes(made.data, "g.txt")
    assert tiptap.translate("Old Borin takes the ladder", glossary=read).gloss == "boss take ladder"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(tiptap.TipTapError, match=r"absent\.csv"):
        tiptap.Glossary.load(tmp_path / "absent.csv")


def test_an_argument_of_the_wrong_kind_is_named():
    with pytest.raises(tiptap.TipTapError, match="must be a dict"):
        tiptap.Glossary("campaign.toml")
    with pytest.raises(tiptap.TipTapError, match="as bytes"):
        tiptap.Glossary.from_bytes("Borin = boss")


def test_a_coined_word_of_two_words_is_exact_without_its_hyphen():
    glossary = tiptap.Glossary({"rope ladder": "item L-L-R"})
    result = tiptap.translate("take the rope ladder", glossary=glossary)
    assert (result.gloss, result.status) == ("take rope-ladder", "exact")


def test_a_name_in_a_gloss_is_replaced_and_not_dropped():
    result = tiptap.validate("Borin take tool", glossary=tiptap.Glossary({"Borin": "boss red"}))
    assert [note.suggestion for note in result.notes] == ["boss red take tool"]


@pytest.mark.parametrize(
    ("text", "coined", "names"),
    [
        ("Name,Stands for,IDs\nBorin,a dwarf,boss", [], 1),
        ("Key: item list,boss\nMira: chief,guard", [], 2),
        ("```\nBorin:\u00a0boss\n```", [], 1),
        ("rope,,item,L-L-R\nword,gloss,class,taps\nnet,,item,L-L-R", ["net"], 0),
        ("name,rope\nrope,item L-L-R", ["rope"], 1),
        ("Names: ours\nBorin - the smith,boss\nMira: the cook,guard", [], 2),
        ("crowns: credits\nrope: item L-L-R: cord, line", ["rope"], 1),
    ],
)
def test_entries_are_told_from_titles(text, coined, names):
    dialect = tiptap.Glossary.from_bytes(text.encode(), "g.csv").dialect
    assert ([word.id for word in dialect.coined], len(dialect.names)) == (coined, names)


def test_an_entry_above_the_header_is_warned_of(run, tmp_path):
    path = tmp_path / "g.csv"
    path.write_text("Part,2\nCampaign,Iron Hall\nAnna,guard\nrope,item L-L-R\nword,gloss\nZed,boss")
    lines = [warning.partition(" is ")[0] for warning in tiptap.Glossary.load(path).warnings]
    assert lines == [f'{path}, line 3: "Anna"', f'{path}, line 4: "rope"']
    for command in (["translate", "Zed eats"], ["coin", "net", "--class", "item"]):
        result = run(*command, "--glossary", path)
        assert result.exit_code == 0
        assert '"Anna" is above the header, so it is not read' in result.stderr
