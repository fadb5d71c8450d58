"""Lessons that lead with the ear, review, the final test, and what is saved of them."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiptap.drills import schedule
from tiptap.drills.exercises import KINDS
from tiptap.drills.profiles import profile_path
from tiptap.drills.rounds import start_round
from tiptap.drills.standing import passed_lessons
from tiptap.drills.store import Store
from tiptap.rhythm.timeline import Pace

START = datetime(2026, 1, 1, tzinfo=UTC)


def play(practice, store, knows=lambda question: True, *, hinted=False):
    asked = []
    while not practice.finished:
        asked.append(question := practice.ask(store))
        question = practice.hint(question) if hinted else question
        exercise, right = question.exercise, knows(question)
        if exercise.tapped:
            practice.answer_taps(store, question, exercise.timeline(question.pace).taps() * right)
        else:
            practice.answer_text(store, question, exercise.taps if right else "nonsense")
    return asked


@pytest.mark.parametrize("feet", [True, False])
@pytest.mark.parametrize("number", range(1, 13))
def test_a_third_of_each_lesson_is_by_ear_without_hints(store, number, feet):
    asked = play(start_round(store, lesson=number, seed=number, feet=feet), store)
    heard = [question for question in asked if question.exercise.by_ear]
    assert 3 * len(heard) >= len(asked) == 20
    assert not any(question.hints for question in heard)


def test_passing_needs_most_of_them_right_without_hints(store):
    play(start_round(store, seed=1), store, hinted=True)
    misses = iter([False] * 4)
    deaf = start_round(store, seed=1, count=20)
    play(deaf, store, lambda question: not question.exercise.by_ear or next(misses, True))
    assert deaf.tally.right >= deaf.pass_mark
    assert "By ear, 3 of 7" in deaf.outcome
    assert passed_lessons(store) == []


@pytest.mark.parametrize("missed", range(20))
def test_a_missed_item_comes_back_within_the_round(store, missed):
    practice = start_round(store, seed=missed)
    asked = play(practice, store, lambda question: practice.tally.asked != missed)
    (again,) = [question for question in asked[missed + 1 :] if question.again]
    assert again.exercise == asked[missed].exercise
    assert len(asked) <= 21
    assert passed_lessons(store) == [1]


def test_review_covers_all_that_is_due_and_follows_the_course(store, run):
    assert "nothing to review" in run("practice", "--review", stdin="").stderr
    for number in range(1, 13):
        practice = start_round(store, lesson=number, seed=1)
        practice.clock = lambda: START
        play(practice, store)
    due = set(store.cards())
    review = start_round(store, seed=1)
    asked = play(review, store)
    assert review.heading == "Review"
    assert {word for question in asked for word in question.exercise.word_ids} >= due
    assert run("practice", "--no-sound", stdin="").stdout.startswith("Review")
    for kind in KINDS:
        drill = start_round(store, kinds=[kind], seed=3)
        assert {question.exercise.kind for question in play(drill, store)} == {kind}
        assert (drill.heading == "Review") == (kind != "money")
    assert "someone behind me" in run("progress").stdout


def test_the_final_test_reports_both_tempos(store, run):
    test = start_round(store, "test", seed=1)
    asked = play(
        test, store, lambda q: q.pace.bpm <= (70 if q.exercise.by_ear else 100), hinted=True
    )
    assert all(len(q.exercise.word_ids) > 2 and not q.hints and not q.guided for q in asked)
    assert test.outcome == "You follow whole messages at 70 bpm. You tap whole messages at 100 bpm."
    saved = json.loads(run("progress", "--json").stdout)
    assert [(each["follows"], each["taps"]) for each in saved["tests"]] == [(70, 100)]
    assert saved["history"][0]["mastery"] > 0
    assert "70 bpm ####" in run("progress").stdout


def test_only_what_was_measured_is_recorded(store, run):
    play(start_round(store, "test", seed=1, count=2), store)
    assert store.tests() == []
    play(start_round(store, "test", seed=1, feet=False), store, lambda question: False)
    shown = run("progress").stdout
    assert "follows not reached" in shown
    assert " taps " not in shown.partition("Final tests:")[2]


def test_a_slow_tapper_is_credited_with_their_own_tempo(store):
    test = start_round(store, "test", seed=1)
    while not test.finished:
        if (question := test.ask(store)).exercise.tapped:
            test.answer_taps(store, question, question.exercise.timeline(Pace(45)).taps())
        else:
            test.answer_text(store, question, "nonsense")
    assert store.tests()[0][1:] == (0, 45)


@pytest.mark.parametrize("options", ["--review --test", "--test --lesson 2", "--test --kind tap"])
def test_options_that_cannot_go_together_are_refused(run, options):
    assert run("practice", *options.split(), stdin="").exit_code == 2


def mastery_after(answers):
    card = None
    for hours, right, hinted in sorted(answers):
        now = START + timedelta(hours=hours)
        card = schedule.reviewed("guard", card, now, right=right, hinted=hinted)
    return schedule.mastery(card)


@pytest.mark.parametrize("gap", [1, 12, 25])
def test_two_weeks_of_right_answers_master_a_word(gap):
    assert mastery_after((hours, True, False) for hours in range(0, 14 * 24, gap)) == 1


@given(st.dictionaries(st.integers(0, 400), st.tuples(*[st.booleans()] * 3), max_size=12))
def test_more_right_answers_never_give_less(answers):
    every = [(hours, right, hinted) for hours, (right, hinted, _) in answers.items()]
    fewer = [each for each in every if not each[1] or answers[each[0]][2]]
    assert mastery_after(every) >= mastery_after(fewer) - 1e-9


@pytest.mark.parametrize("name", ["D'Arcy", "J.R.", "राम", "Who?", "李"])
def test_real_names_name_a_profile(run, name):
    run("practice", "--profile", name, "--no-sound", "--count", 1, stdin="L\n")
    saved = run("progress", "--json", "--profile", name.upper().replace("'", "’"))
    assert json.loads(saved.stdout)["answers"] == 1


@pytest.fixture
def released_file():
    with closing(sqlite3.connect(path := profile_path("default"))) as database:
        database.executescript((Path(__file__).parent / "progress-v1.sql").read_text())
        database.executescript("UPDATE settings SET value = 6 WHERE name = 'lesson'")
    return path


def test_schema_1_is_migrated_whole_and_not_by_looking(released_file, run):
    before = released_file.read_bytes()
    seen = json.loads(run("progress", "--json").stdout)
    assert (seen["passed"], released_file.read_bytes()) == ([1, 2, 3, 4, 5], before)
    Store().close()
    assert released_file.read_bytes() != before
    assert json.loads(run("progress", "--json").stdout) == seen


KILLED = """
import os, sqlite3
from tiptap.drills.store import Store
connect = sqlite3.connect
def dying(*args, **options):
    database = connect(*args, **options)
    # With no cache to speak of, half a migration is really on the disk.
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(lambda statement: statement == "COMMIT" and os._exit(9))
    return database
sqlite3.connect = dying
Store()
"""


def test_a_kill_during_migration_loses_nothing(released_file, run):
    before = run("progress", "--json").stdout
    assert subprocess.run([sys.executable, "-c", KILLED]).returncode == 9
    assert run("progress", "--json").stdout == before
    Store().close()
    assert run("progress", "--json").stdout == before
