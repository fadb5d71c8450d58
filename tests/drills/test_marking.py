from random import Random

import pytest

from tiptap import Glossary
from tiptap.drills.exercises import KINDS, message_exercise, name_exercise, pair_exercise
from tiptap.drills.hints import can_hint, hints
from tiptap.drills.judging import WANTS_MEANING, WANTS_TAPS, given_in_english, judge, unfit_answer
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.questions import CLUE, FULL_HINT, Question
from tiptap.drills.stock import stock_of
from tiptap.language.dialect import CANON
from tiptap.rhythm.speech import spoken
from tiptap.rhythm.timeline import Pace


def series(kind):
    return ExerciseMaker(stock_of(), Random(1)).series([kind], 15)


@pytest.mark.parametrize(
    ("gloss", "text", "advice"),
    [
        ("guard right", "guard is on my right", WANTS_TAPS),
        ("guard right", "guard right", WANTS_TAPS),
        ("flee", "run", WANTS_TAPS),
        ("left", "left", WANTS_TAPS),
        ("left", "right, left", None),
        ("left", "left, left", None),
        ("guard right", "b-l r-r", None),
        ("guard right", "⚏⚎", None),
    ],
)
def test_writing_wants_taps(gloss, text, advice):
    assert unfit_answer(message_exercise("write", gloss), text) == advice


@pytest.mark.parametrize("kind", ["read", "listen"])
def test_taps_copied_back_are_no_meaning(kind):
    exercise = message_exercise(kind, "guard right")
    for copied in (exercise.taps, "B-L R-R", "both, left; pause; right, right"):
        assert unfit_answer(exercise, copied) == WANTS_MEANING
    assert unfit_answer(message_exercise(kind, "left"), "left") is None


@pytest.mark.parametrize("kind", ["write", "error", "numbers", "money"])
def test_the_right_taps_are_always_fit(kind):
    for each in series(kind):
        for text in (each.taps, spoken(each.timeline(Pace()))) if each.wants_taps else ():
            assert unfit_answer(each, text) is None
        assert unfit_answer(each, each.gloss) == (WANTS_TAPS if each.wants_taps else None)


@pytest.mark.parametrize(
    ("gloss", "text", "right"),
    [
        ("guard right", "guard is right", True),
        ("guard right", "The guard’s right.", True),
        ("guard right", "the sentry is right", True),
        ("guard not right", "the guard isn't right", True),
        ("someone.right", "someone is right", True),
        ("i take food", "I take/keep/want food", True),
        ("guard right / flee", "Guard is right. Flee!", True),
        ("guard right", "guard is left", False),
        ("guard right", "guard is not right", False),
        ("guard right", "the guard is all right", False),
        ("guard right", "the boss is right", False),
        ("guard left", "guard is right", False),
    ],
)
def test_honest_readings(gloss, text, right):
    assert judge(message_exercise("read", gloss), text)[0] is right


def test_what_was_given_is_told_in_english():
    told = given_in_english(message_exercise("read", "guard"), "someone.behind")
    assert told.startswith("Someone")
    assert told.endswith("behind me")


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_hint_adds_to_a_clue(kind):
    for each in series(kind):
        full = Question(each, Pace(), dict.fromkeys(each.hint_keys, FULL_HINT))
        assert hints(full)
        assert not can_hint(full)
        if each.subjects:
            assert can_hint(full._replace(hints={}))
            clued = full._replace(hints=dict.fromkeys(each.hint_keys, CLUE))
            # A pair has only one hint, which shows both words.
            assert can_hint(clued) == (not each.pair)


def test_a_pair_is_in_english_and_its_hint_shows_both():
    exercise = pair_exercise(("boss", "someone.right"), "someone.right", CANON)
    assert exercise.task == "Is it boss or someone on my right?"
    assert judge(exercise, exercise.answer)[0]
    shown = hints(Question(exercise, Pace(), {}).with_full_hints())
    assert [hint.meaning for hint in shown] == ["boss", "someone on my right"]


def test_either_half_of_an_answer_with_names_is_right():
    dialect = (Glossary.load("crew") + Glossary({"Borin": "boss"})).dialect
    exercise = message_exercise("read", "someone.left attack boss fast", dialect)
    plain, _, named = exercise.answer.partition(" (")
    assert "Borin" in named
    for half in (plain, named.rstrip(")")):
        assert judge(exercise, half)[0]


def test_a_name_that_is_spelt_like_feet_is_an_answer():
    dialect = Glossary({"LB": "tool dark"}).dialect
    exercise = name_exercise("listen", dialect.names[0], dialect)
    assert unfit_answer(exercise, "LB") is None
    assert judge(exercise, "LB")[0]
