"""Lessons, generated exercises and the files that `tiptap drill` writes."""

import csv
import json
import sqlite3
import zipfile
from contextlib import closing
from random import Random

import mido
import pytest
import soundfile

import tiptap
from tiptap.drills.exercises import KINDS, message_exercise
from tiptap.drills.judging import judge, unfit_answer
from tiptap.drills.lessons import lessons
from tiptap.drills.maker import ExerciseMaker, confusable_pairs
from tiptap.drills.stock import stock_of
from tiptap.language.dialect import CANON
from tiptap.rhythm.speech import spoken
from tiptap.rhythm.timeline import Pace


@pytest.fixture
def drill(run):
    def generate(*args):
        result = run("drill", "--json", "--seed", 1, *args)
        assert result.exit_code == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return generate


def words_of(exercises):
    return {word for each in exercises for word in (each["gloss"] or "").split()} - {"/"}


def test_the_lessons_teach_every_morpheme_once():
    taught = [word for lesson in lessons() for word in lesson.morphemes]
    assert sorted(taught) == sorted(["money", *(morpheme.id for morpheme in tiptap.lookup())])


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
def test_a_lesson_uses_only_what_has_been_taught(drill, lesson):
    exercises = drill("--lesson", lesson.number, "--count", 60)
    assert set(lesson.new) <= words_of(exercises) <= set(lesson.known)
    assert set(lesson.goal.split()) <= {*lesson.known, "/"}
    assert tiptap.validate(lesson.goal, criminal=lesson.criminal).valid


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "rhythm"])
def test_every_exercise_is_valid(drill, kind):
    for each in drill("--kind", kind, "--count", 60):
        criminal = each["register"] == "criminal"
        assert tiptap.validate(each["taps"], criminal=criminal).gloss == each["gloss"]
        if kind == "error":
            assert not tiptap.validate(each["prompt"]).valid


def test_sentences_are_sensible_and_varied(drill):
    glosses = [each["gloss"] for each in drill("--count", 600)]
    assert len(set(glosses)) > 570
    for gloss in glosses:
        (sentence,) = tiptap.parse(gloss)
        assert sum(word.isdigit() for word in gloss.split()) <= 1
        if sentence.object and "not" in gloss.split():
            assert sentence.object.count is None
        if sentence.verb and sentence.subject:
            assert sentence.taps.startswith("⚏")
        if sentence.verb and sentence.object:
            fitting = {
                "eat": ["food", "consumable"],
                "drink": ["beverage", "consumable"],
                "relax": [],
                "work": [],
            }
            assert sentence.object.head.id in fitting.get(
                sentence.verb.id, [sentence.object.head.id]
            )


def test_a_seed_repeats(drill):
    assert drill() == drill() != drill("--seed", 2)


def test_rhythms_grow_harder(drill):
    first, *_, last = (each["taps"] for each in drill("--kind", "rhythm"))
    assert set(first) <= set("⚍⚎⚏")
    assert len(last) > 2 * len(first)


def test_confusable_pairs_are_those_of_the_timeline():
    pairs = {
        ("red", "safety"),
        ("colleague", "few"),
        ("boss", "someone.right"),
        ("0", "i"),
        ("lock", "not"),
    }
    assert pairs | {("civilian", "guard"), ("1", "2")} <= set(confusable_pairs(CANON))


def test_filters(drill, tmp_path):
    assert words_of(drill("--words", "sentry, gold, take", "--count", 20)) == {
        "guard",
        "valuable",
        "take",
    }
    adjectives = {morpheme.id for morpheme in tiptap.lookup() if morpheme.word_class == "adjective"}
    assert all(words_of([each]) & adjectives for each in drill("--class", "adjective"))
    (tmp_path / "own.txt").write_text("Two guards are behind me. Run home!\n")
    assert {each["gloss"] for each in drill("-i", tmp_path / "own.txt")} == {
        "guard 2 behind",
        "go home",
    }


@pytest.mark.parametrize(
    "args",
    [
        "--count 0",
        "--count 99999999",
        "--lesson 13",
        "--lesson 1 --kind money",
        "--words dragon",
        "-o x.exe",
    ],
)
def test_impossible_requests_exit_2(run, args):
    assert run("drill", *args.split()).exit_code == 2


def test_sheets_keep_the_answers_apart(run, drill, tmp_path):
    (exercise,) = drill("--count", 1)
    for name in ("a.md", "a.csv"):
        run("drill", "--seed", 1, "--count", 1, "-o", tmp_path / name)
    for sheet in (
        run("drill", "--seed", 1, "--count", 1).stdout,
        (tmp_path / "a.md").read_text("utf-8"),
    ):
        prompts, answers = sheet.split("Answers")
        assert exercise["prompt"] in prompts
        assert exercise["answer"] in answers
        assert exercise["answer"] not in prompts
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text("utf-8").splitlines())
    assert row["gloss"] == exercise["gloss"]


def test_a_track_leaves_time_to_answer(run, tmp_path):
    for name in ("a.mid", "a.flac"):
        run("drill", "--words", "guard", "--count", 1, "-o", tmp_path / name)
    song = mido.MidiFile(tmp_path / "a.mid")
    assert max(message.time for message in song) > 5
    assert soundfile.info(tmp_path / "a.flac").duration == pytest.approx(song.length, abs=0.5)


def test_anki_ids_are_stable_and_cards_have_sound(run, tmp_path):
    decks = []
    for count in (3, 2):
        run(
            "drill",
            "--words",
            "guard\nlock\nfood",
            "--kind",
            "read",
            "--seed",
            count,
            "--count",
            count,
            "-o",
            tmp_path / "d.apkg",
        )
        with zipfile.ZipFile(tmp_path / "d.apkg") as package:
            media = json.loads(package.read("media")).values()
            with closing(
                sqlite3.connect(package.extract("collection.anki2", tmp_path))
            ) as database:
                decks.append(dict(database.execute("SELECT guid, flds FROM notes")))
        assert all(
            any(f"[sound:{name}]" in fields for name in media) for fields in decks[-1].values()
        )
    assert len(decks[1]) == 2
    assert decks[1].items() < decks[0].items()


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ("the sentry keeps the hot bread", True),
        ("Guard wants burning food", True),
        ("guard take food red", True),
        ("b-l rlr-b l-bb-r rr-r", True),
        ("⚏⚍𝌂⚏⚍𝌅⚎𝌁⚎", True),
        ("[both,left] [right-left-right,both] [left,both-both,right] [right-right,right]", True),
        ("[both, left]", False),
        ("the guard doesn't take the hot food", False),
        ("the guard takes the food", False),
        ("flibble", False),
    ],
)
def test_answers_are_judged_by_meaning(answer, right):
    assert judge(message_exercise("listen", "guard take food red"), answer)[0] is right


@pytest.mark.parametrize("kind", KINDS)
def test_every_form_of_an_exercises_own_answer_is_right(kind):
    for each in ExerciseMaker(stock_of(dialect=CANON.in_register(criminal=True)), Random(1)).series(
        [kind], 50
    ):
        for text in (each.answer, each.gloss, each.taps, spoken(each.timeline(Pace()))):
            assert text is None or judge(each, text)[0], (each, text)


def test_the_prompt_in_other_spelling_is_no_answer():
    assert unfit_answer(message_exercise("read", "guard"), "both, left")
    for each in ExerciseMaker(stock_of(), Random(1)).series(["money"], 10):
        assert unfit_answer(each, each.prompt.replace(",", "").removesuffix(" credits"))


@pytest.mark.parametrize(
    ("text", "glosses"),
    [
        ("1. guard\n2) lock\n- tool", {"guard", "lock", "tool"}),
        ("guard\n" * 11_000, {"guard"}),
        ("B-L R-L / " * 50 + "B-L R-R", {"guard left", "guard right"}),
    ],
    ids=["bullets", "repeats", "long line"],
)
def test_own_texts(drill, text, glosses):
    assert {each["gloss"] for each in drill("--words", text)} == glosses


@pytest.mark.parametrize(
    ("amount", "worth"), [("1", "1 credit"), ("500", "500 credits"), ("10,000", "10,000 credits")]
)
@pytest.mark.parametrize("kind", ["read", "money"])
def test_own_amounts_are_money(drill, amount, worth, kind):
    (each,) = drill("--criminal", "--words", amount, "--kind", kind, "--count", 1)
    assert worth in (each["prompt"], each["answer"].rstrip("."))


def test_an_empty_word_list_is_not_the_whole_language(run):
    assert run("drill", "-i", "-", stdin="\n").exit_code == 2


@pytest.mark.parametrize("text", ["Kill the sentry quietly", "Can you see the guard?"])
def test_a_message_is_drilled_with_its_signal_or_manner(text):
    crew = tiptap.Glossary.load("crew")
    drilled = tiptap.drill(words=text, glossary=crew, kind=["read", "error"], count=4, seed=1)
    assert {each.gloss for each in drilled} == {tiptap.translate(text, glossary=crew).gloss}


def test_what_a_drilled_message_loses_is_told(run):
    told = run("drill", "--words", "I want 500 credits", "--words", "The guard has a key").stderr
    assert '"I want 500 credits" is tapped as: I want many valuables.' in told
    assert "--criminal" in told
    assert "guard" not in told


def test_each_unknown_word_of_a_list_is_named():
    with pytest.warns(UserWarning, match='2 of your entries: "wizardry", "zzz"'):
        tiptap.drill(words="guard, wizardry, zzz")


def test_a_lesson_keeps_the_sentences_of_a_message_that_it_has_taught():
    (drilled,) = tiptap.drill(words="Take the tool and go home", lesson=4, count=1)
    assert drilled.gloss == "go home"
