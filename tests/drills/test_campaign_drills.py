"""Drills, lessons and progress with a glossary."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import tiptap
from tiptap.api.translation import validate_in
from tiptap.drills.exercises import name_exercise
from tiptap.drills.hints import hints
from tiptap.drills.judging import judge, unfit_answer
from tiptap.drills.lessons import lessons
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.overview import overview
from tiptap.drills.rounds import lesson_for, start_round
from tiptap.drills.standing import current_lesson, passed_lessons
from tiptap.drills.stock import stock_of
from tiptap.drills.store import Store, profile_path

CAMPAIGN = """
dragon = "guard red"
wyrm = "guard red"
"Old <b>Borin" = "boss dark"
"the usual" = "take valuable / flee"
crowns = "credits"
ladder = { class = "item", taps = "⚍⚍⚏", senses = "rope ladder" }
ogre = { class = "person", taps = "⚏⚍⚍" }
ledge = { class = "place", taps = "⚎⚍⚍" }
tall = { class = "adjective", taps = "𝌁⚍⚍" }
climb = { class = "action", taps = "𝌂⚎⚎" }
hurrah = { class = "signal", taps = "𝌅⚏𝌅" }
"""


def dialect_from(text):
    return tiptap.Glossary.from_bytes(text.encode(), "a.toml").dialect


OURS, CREW = dialect_from(CAMPAIGN), tiptap.Glossary.load("crew").dialect


@pytest.fixture
def campaign(tmp_path):
    (path := tmp_path / "campaign.toml").write_text(CAMPAIGN, "utf-8")
    return path


def play(store, number, dialect):
    practice = start_round(store, lesson=number, seed=number, feet=False, dialect=dialect)
    while not practice.finished:
        question = practice.ask(store)
        exercise = question.exercise
        hints(question)
        text = exercise.taps if exercise.kind in ("write", "error") else exercise.answer
        assert practice.answer_text(store, question, text).right, exercise
    assert practice.tally.passed


def drilled(run, *args):
    return [json.loads(line) for line in run("drill", "--json", *args).stdout.splitlines()]


@pytest.mark.parametrize("dialect", [OURS, CREW], ids=["ours", "crew"])
@pytest.mark.parametrize("kind", ["read", "write", "listen", "tap", "error", "pairs", "rhythm"])
def test_every_coined_word_is_drilled_in_every_kind(dialect, kind):
    maker = ExerciseMaker(stock_of(dialect=dialect), Random(1))
    for word in dialect.coined:
        made = [maker.make(kind, word.id) for _ in range(4)]
        for each in made:
            assert word.taps in each.taps.split() or word.id in each.task
            assert each.gloss is None or validate_in(dialect, each.taps).valid
            assert judge(each, each.taps)[0]
        if kind == "read" and word.word_class != "signal":
            assert any(len(each.word_ids) > 1 for each in made)


@pytest.mark.parametrize("typed", ["dragon", "Dragons", "the dragon", "a dragon"])
def test_a_name_is_drilled_as_a_name(run, campaign, typed):
    for each in drilled(run, "--glossary", campaign, "--words", typed, "--kind", "write"):
        assert (each["prompt"], each["answer"], each["canon"]) == ("dragon", "⚏⚍ 𝌁⚎", False)


def test_a_list_may_mix_names_and_words(run, campaign):
    made = drilled(run, "--glossary", campaign, "--words", "the usual, ladder", "--count", "20")
    assert {each["name"] for each in made} == {"the usual", None}
    assert all(each["name"] or "ladder" in each["gloss"] for each in made)


def test_a_name_is_judged_as_a_name():
    read, write = (name_exercise(kind, OURS.names[0], OURS) for kind in ("read", "write"))
    assert all(judge(read, text)[0] for text in ("The dragon.", "wyrm"))
    assert not any(judge(read, text)[0] for text in ("the hot guard", "guard", "?!"))
    assert judge(write, "B-L RR-R")[0]
    assert not judge(write, "B-L")[0]
    assert unfit_answer(write, "the dragon")


def test_money_is_drilled_under_its_name():
    maker = ExerciseMaker(stock_of(dialect=OURS), Random(1))
    for each in maker.series(["money"], 10):
        assert "crown" in each.prompt + each.answer
        assert judge(each, each.answer)[0]


def test_a_deck_holds_names_and_coined_words_as_text(run, campaign, tmp_path):
    words = "Old <b>Borin, hurrah"
    run("drill", "--glossary", campaign, "--words", words, "-o", tmp_path / "a.apkg")
    with zipfile.ZipFile(tmp_path / "a.apkg") as deck:
        path = deck.extract("collection.anki2", tmp_path)
    with closing(sqlite3.connect(path)) as notes:
        rows = notes.execute("SELECT flds, tags FROM notes").fetchall()
    assert all("not-canon" in tags and "<b>" not in fields for fields, tags in rows)
    assert all(any(word in fields for fields, _ in rows) for word in ("Borin", "hurrah"))


def test_the_crew_has_a_written_lesson_for_every_word():
    own = lessons(CREW)[len(lessons()) :]
    assert sorted(word for each in own for word in each.new) == sorted(m.id for m in CREW.coined)
    for each in own:
        assert not each.title.startswith("Coined")
        assert set(each.goal.split()) <= {*lessons()[-1].known, *each.new, "/"}


@pytest.mark.parametrize("dialect", [OURS, CREW], ids=["ours", "crew"])
def test_a_glossarys_lessons_can_be_passed_in_turn(store, dialect):
    numbers = [each.number for each in lessons(dialect) if not each.canon]
    for number in numbers:
        assert current_lesson(store, dialect).number == (1 if number == 13 else number)
        play(store, number, dialect)
    assert passed_lessons(store, dialect) == numbers
    assert current_lesson(store).number == 1
    assert lesson_for(store, ["money"], dialect).criminal
    learned = {word["word"] for word in overview(store, dialect)["words"] if not word["canon"]}
    assert learned == {m.id for m in dialect.coined} | {
        name.term for name in dialect.names if not name.is_money
    }


def test_glossaries_keep_their_progress_apart(store):
    other = dialect_from(CAMPAIGN.replace("⚍⚍⚏", "⚍⚍⚎"))
    play(store, 13, OURS)
    before = [word for word in overview(store, OURS)["words"] if not word["canon"]]
    assert passed_lessons(store, CREW) == passed_lessons(store, other) == []
    assert "ladder" not in [word["word"] for word in overview(store, other)["words"]]
    play(store, 1, tiptap.Glossary().dialect)
    assert overview(store)["other_words"] == len(before)
    assert [word for word in overview(store, OURS)["words"] if not word["canon"]] == before


def test_an_old_progress_file_takes_a_glossary():
    with closing(sqlite3.connect(profile_path("default"))) as old:
        old.executescript(Path(__file__).with_name("progress-v1.sql").read_text("utf-8"))
    with closing(Store()) as store:
        before = overview(store)
        assert overview(store, CREW)["words"] == before["words"]
        play(store, 13, CREW)
        assert overview(store)["passed"] == before["passed"]


def test_practice_and_progress_mark_what_is_not_canon(run, campaign):
    args = ("--glossary", campaign, "--no-sound", "--count", "2", "--lesson", "14")
    assert "A new name, not canon" in run("practice", *args, stdin="B-L RR-R\n").stdout
    table = run("progress", "--glossary", campaign).stdout
    assert all(part in table for part in ("dragon *", "* not canon", "0 of 14"))
    assert "other glossaries: 1" in run("progress").stdout


@pytest.mark.parametrize(
    "given", ["drill --lesson 13", "drill --class signal", "practice --lesson 18 --glossary crew"]
)
def test_what_the_dialect_lacks_is_refused(run, given):
    assert run(*given.split()).exit_code == 2


@pytest.mark.parametrize(
    "given",
    [
        "drill --paper letter",
        "drill --bpm 90",
        "practice --lesson 2 --criminal",
        "progress --json --format csv",
    ],
)
def test_an_option_with_no_use_gets_a_warning(run, given):
    result = run(*given.split())
    assert result.exit_code == 0
    assert "warning: there is no use for --" in result.stderr
