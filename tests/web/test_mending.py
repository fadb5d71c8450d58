"""The faults, fixes and dictionary search that the page shows."""

import pytest

import tiptap
from tiptap.api.searching import search_in
from tiptap.web.views import translation_view


def notes_of(text, **options):
    return translation_view(tiptap.translate(text, **options))["notes"]


@pytest.mark.parametrize("criminal", [False, True])
@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("attack the guard\nthe boss eats\nkiss the boss", ["attack", "kiss"]),
        ("The guard is purple. The gaurd eats!", ["purple", "gaurd"]),
        ("Hello. Kiss the boss. Thanks!", ["Kiss"]),
        ("Kiss the boss\nTake the key and\nopen the door", ["Kiss"]),
        ("𝌁𝌅 ⚍𝌁\n𝌁𝌅 ⚍⚍", ["𝌁𝌅", "𝌁𝌅"]),
    ],
)
def test_each_faulty_sentence_is_marked(text, marked, criminal):
    notes = notes_of(text, criminal=criminal)
    assert [text[note["start"] : note["end"]] for note in notes] == marked


@pytest.mark.parametrize(
    ("text", "source", "mended"),
    [
        ("The guard𝌃", None, ["The guard"]),
        ("The guard 𝌃 eats\n⚍ Run!", None, ["The guard eats\nRun!"]),
        ("The guard⚊", None, ["The guard"]),
        ("⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎ please", None, ["⚏⚍ 𝌂𝌅⚎ ⚍𝌅⚎"]),
        ("B-L eats R-L", None, ["B-L R-L"]),
        ("guard kisses boss", "gloss", ["guard boss"]),
    ],
)
def test_a_fix_says_what_it_removes(text, source, mended):
    fixes = [fix for note in notes_of(text, source=source) for fix in note["fixes"]]
    assert [(fix["action"], fix["text"]) for fix in fixes] == [("remove", each) for each in mended]


@pytest.mark.parametrize(
    ("text", "source", "mended"),
    [
        (
            "A gaurd eats\nA bos eats",
            None,
            ["A guard eats\nA bos eats", "A gaurd eats\nA boss eats"],
        ),
        ("gaurd eats", "gloss", ["guard eats", "gaurd eat"]),
        ("BL BB-R", None, ["B-L BB-R"]),
    ],
)
def test_a_fix_leaves_the_rest_as_typed(text, source, mended):
    notes = notes_of(text, source=source)
    assert [fix["text"] for note in notes for fix in note["fixes"]] == mended


@pytest.mark.parametrize(
    ("query", "found", "guess"),
    [
        ("wat", ["beverage"], []),
        ("danger", ["not", "safety", "flee", "help"], []),
        ("pickaxe", ["tool"], []),
        ("Bor", ["Old Borin"], []),
        ("watr", [], ["water"]),
        ("picka", [], ["pickax"]),
        ("old borni", [], ["old borin"]),
        ("zzz", [], []),
    ],
)
def test_the_search_takes_unfinished_and_mistyped_words(query, found, guess):
    morphemes, names, guesses = search_in(tiptap.Glossary({"Old Borin": "boss"}).dialect, query)
    assert [each.id for each in morphemes] + [each.term for each in names] == found
    assert guesses[:1] == guess
