"""The trainer, through pipes and a real pseudo-terminal, and the progress that it saves."""

import json
import os
import select
import signal
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tiptap.drills.exercises import message_exercise
from tiptap.drills.hints import hints
from tiptap.drills.lessons import lesson
from tiptap.drills.profiles import profile_path
from tiptap.drills.questions import Question
from tiptap.drills.rounds import start_round
from tiptap.drills.standing import current_lesson, passed_lessons
from tiptap.drills.store import Store
from tiptap.language.dialect import CANON
from tiptap.rhythm.timeline import Pace

needs_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def terminal(spawn):
    ours, theirs = os.openpty()

    class Terminal:
        seen = ""

        def start(self, *args):
            self.process = spawn(
                "practice",
                "--no-sound",
                "--seed",
                "1",
                *args,
                stdin=theirs,
                stdout=theirs,
                stderr=theirs,
            )

        def until(self, text):
            while text not in self.seen:
                assert select.select([ours], [], [], 60)[0], f"no {text!r} in {self.seen!r}"
                self.seen += os.read(ours, 4096).decode(errors="replace")
            before, _, self.seen = self.seen.partition(text)
            return before

        def type(self, keys):
            os.write(ours, keys.encode())

    yield Terminal()
    os.close(ours)
    os.close(theirs)


def answer(practice, store, *, right=True):
    question = practice.ask(store)
    if question.exercise.tapped:
        practice.answer_taps(
            store, question, question.exercise.timeline(question.pace).taps() if right else []
        )
    else:
        practice.answer_text(store, question, question.exercise.taps if right else "nonsense")
    return question


def progress(run):
    return json.loads(run("progress", "--json").stdout)


@needs_terminal
def test_keys_are_feet_and_a_kill_loses_no_answer(terminal, run):
    terminal.start("--bpm", "40")
    terminal.until("ready")
    terminal.type("jjr")
    terminal.until("again:")
    terminal.type("fj")
    time.sleep(1.5)
    terminal.type("f\n")
    terminal.until("Right.")
    terminal.until("ready")
    terminal.type("j\n")
    assert "missing" in terminal.until("ready")
    terminal.process.kill()
    terminal.process.wait()
    saved = progress(run)
    assert (saved["answers"], saved["right"]) == (2, 1)


@needs_terminal
def test_ctrl_c_is_quiet(terminal):
    terminal.start("--kind", "read")
    terminal.until("> ")
    # A signal that arrives just before the read begins does not interrupt it, so press again.
    for _ in range(30):
        terminal.process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            terminal.process.wait(2)
    assert terminal.process.returncode == 130


def test_two_trainers_share_a_profile(spawn, run):
    trainers = [
        spawn("practice", "--no-sound", "--kind", "read", "--count", "15") for _ in range(2)
    ]
    for trainer in trainers:
        trainer.stdin.write(b"guard\n" * 15)
        trainer.stdin.close()
    assert [trainer.wait(120) for trainer in trainers] == [0, 0]
    assert progress(run)["answers"] == 30


def test_without_sight_there_are_no_glyphs_or_lanes(run):
    shown = run("practice", "--no-sight", "--no-sound", "--seed", 1, stdin="?\nboss\n" * 20).stdout
    assert shown.isascii()
    assert "|" not in shown
    assert "both, left" in shown


@pytest.mark.parametrize("number", range(1, 13))
def test_every_lessons_text_can_be_read_aloud(run, number):
    assert run("practice", "--no-sight", "--no-sound", "--lesson", number).stdout.isascii()


@pytest.mark.parametrize("number", [1, 10, 12])
def test_a_lesson_ends_with_its_message_and_passes_it_alone(store, number):
    practice = start_round(store, lesson=number, seed=1)
    questions = [answer(practice, store) for _ in range(practice.count)]
    assert questions[-1].exercise.gloss == lesson(number).goal
    assert (practice.tally.right, practice.finished) == (practice.count, True)
    assert passed_lessons(store) == [number]
    assert current_lesson(store).number == 1 + (number == 1)


def test_tempo_adapts_and_hints_fade(store):
    practice = start_round(store, lesson=1, count=60, seed=1)
    questions = [answer(practice, store) for _ in range(50)]
    assert questions[0].hints == {"guard": 2}
    assert questions[-1].hints == {}
    assert questions[-1].pace.bpm > questions[0].pace.bpm
    failing = start_round(store, lesson=1, kinds=["tap"], seed=1)
    first, *_, last = (answer(failing, store, right=False) for _ in range(8))
    assert last.pace.bpm < first.pace.bpm
    assert last.hints


def test_hints_on_amounts_fade_together(store):
    practice = start_round(store, lesson=12, count=99, kinds=["money"], seed=1)
    questions = [answer(practice, store) for _ in range(25)]
    assert questions[0].hints
    assert not any("." in word for question in questions[-8:] for word in question.hints)


def test_a_hint_tells_money_from_a_count():
    exercise = message_exercise("read", "guard 2 take 9 few.1", CANON.in_register(criminal=True))
    meanings = [hint.meaning for hint in hints(Question(exercise, Pace(), {}).with_full_hints())]
    assert meanings == ["guard", "two", "take/keep/want", "900 credits", "1 credit"]


def test_a_clue_is_never_the_whole_word():
    assert not hints(Question(message_exercise("write", "not go"), Pace(), {"not": 1}))


def test_a_kind_starts_at_the_lesson_that_teaches_it(run):
    assert "Lesson 10" in run("practice", "--no-sound", "--kind", "numbers", stdin="").stdout
    assert "lesson 10" in run("practice", "--kind", "numbers", "--lesson", 1, stdin="").stderr


def test_a_failed_round_tells_the_pass_mark(run):
    shown = run("practice", "--no-sound", "--count", 10, stdin=b"\xff\nL\n" * 10).stdout
    assert "7 right will pass lesson 1" in shown


def test_a_read_only_profile_is_refused_before_any_question(run, store, monkeypatch):
    # Permission bits do not bind the superuser, who often runs tests.
    monkeypatch.setattr(os, "access", lambda path, mode: path != store.path)
    result = run("practice", "--no-sound", stdin="guard\n")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "read-only" in result.stderr
    assert run("progress").exit_code == 0


def test_a_missed_word_comes_up_more_and_its_confusion_is_kept(store, run):
    practice = start_round(store, lesson=1, count=200, kinds=["read"], seed=1)
    asked = Counter()
    for _ in range(150):
        question = practice.ask(store)
        asked.update(question.exercise.word_ids)
        practice.answer_text(store, question, question.exercise.gloss.replace("left", "right"))
    assert asked["left"] > 1.5 * asked["front"]
    assert progress(run)["confusions"] == [
        {
            "word": "left",
            "mistaken_for": "right",
            "english": ["left", "right"],
            "times": asked["left"],
        }
    ]
    assert "left taken for right" in run("progress").stdout
    assert "\nleft,0.0" in run("progress", "--format", "csv").stdout


def test_profiles_are_apart(store, run):
    answer(start_round(store, lesson=1), store)
    assert "Nothing has been practised" in run("progress", "--profile", "Borin").stdout
    assert run("practice", "--profile", "../x").exit_code == 2


def edited(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (edited("PRAGMA user_version = 99"), "newer version"),
        (edited("UPDATE cards SET state = 9"), "damaged"),
        (edited("UPDATE cards SET stability = 'x'"), "damaged"),
        (edited("UPDATE cards SET due = '2020-01-01'"), "damaged"),
        (edited("INSERT INTO settings VALUES ('lesson', 1e999)"), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    ],
)
@pytest.mark.parametrize("command", ["practice", "progress"])
def test_a_bad_file_is_named_and_left_untouched(run, spoil, cause, command):
    with closing(Store()) as store:
        answer(start_round(store, lesson=1), store)
    path = profile_path("default")
    spoil(path)
    before = path.read_bytes()
    result = run(command, stdin="")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert path.read_bytes() == before


def test_progress_of_schema_1_opens_whole(run):
    with closing(sqlite3.connect(profile_path("default"))) as database:
        database.executescript((Path(__file__).parent / "progress-v1.sql").read_text())
    saved = progress(run)
    assert (saved["lesson"], saved["answers"], saved["right"]) == (2, 2, 1)
    assert [(word["word"], word["seen"], word["missed"]) for word in saved["words"]] == [
        ("guard", 2, 1)
    ]
    assert saved["confusions"] == [
        {"word": "guard", "mistaken_for": "civilian", "english": ["guard", "civilian"], "times": 1}
    ]
    assert run("practice", "--no-sound", "--count", 1, stdin="boss\n").exit_code == 0


def test_a_mistyped_profile_is_named_and_costs_no_export(run, tmp_path):
    run("practice", "--profile", "Borin", "--count", "1", "--no-sound", stdin="flee\n")
    assert 'no profile "Bron", only "borin"' in run("progress", "--profile", "Bron").stderr
    (export := tmp_path / "borin.csv").write_text("word\nguard\n")
    assert run("progress", "--profile", "Bron", "-o", export).exit_code == 2
    assert export.read_text() == "word\nguard\n"
    assert [run("progress", "-o", tmp_path / "new.csv").exit_code for _ in "12"] == [0, 0]
