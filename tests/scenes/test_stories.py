"""The shipped scenes, walked along every branch."""

import random

import pytest

import tiptap
from tiptap.api.playing import Pace, Tap, from_presses, spoken, timeline_of
from tiptap.api.scenes import answer_tapped, answer_typed, read_scene, scene_bytes, shipped_scenes

NAMES = [scene.name for scene in shipped_scenes()]
# What each story relies on its messages to say, step by step.
HEARD = {
    "heist": "guard left; help; junk right / valuable left; guard front",
    "cave-in": "help; beverage left; i cold; i take tool",
    "hunt": "food right; go right; left green / right not green; food drink",
    "prison-break": "guard work; guard drink / guard relax; guard 3 left / guard 1 right; "
    "lock front / i take tool",
    "spy": "guard 2 workplace; guard 0 workplace; take document red; flee",
    "haggle": "5; i go home; 9; guard behind / 10",
}


def shipped(name, *dialect):
    return read_scene(scene_bytes(name), name, *dialect)


@pytest.mark.parametrize("name", NAMES)
def test_messages_say_what_the_story_needs(name):
    scene = shipped(name)
    heard = [step.heard.translation.gloss for step in scene.steps.values() if step.heard]
    assert "; ".join(heard) == HEARD[name]
    assert {message.translation.status for message in scene.messages} == {"exact"}
    assert {"good", "bad"} <= {step.ending for step in scene.steps.values()}
    with_crew = shipped(name, tiptap.Glossary.load("crew").dialect)
    assert [each.taps for each in with_crew.messages] == [each.taps for each in scene.messages]


@pytest.mark.parametrize("name", NAMES)
def test_every_branch_is_taken_by_tapping_and_by_typing(name):
    scene, chance = shipped(name), random.Random(1)
    for step in scene.steps.values():
        for answer in step.answers:
            message, turns = answer.message, []
            for bpm in (45, 110):
                taps = [
                    tap._replace(time=tap.time + chance.gauss(0, 0.015), stomp=False)
                    for tap in message.timeline(Pace(bpm)).taps()
                ]
                turns.append(answer_tapped(scene, step, from_presses(taps)))
            for text in (message.english, message.taps, spoken(message.timeline(Pace()))):
                turns.append(answer_typed(scene, step, text))
            assert {(turn.step.name, turn.listed) for turn in turns} == {(answer.leads_to, True)}


def test_a_slip_that_makes_another_answer_takes_its_branch():
    scene = shipped("heist")
    *start, last = timeline_of([["go", "right"]]).taps()
    turn = answer_tapped(scene, scene.opening, [*start, last._replace(foot="L")])
    assert (turn.step.name, turn.told) == ("watchman", "You tap: Go to my left.")


def test_anything_else_is_told_back_and_the_story_waits():
    scene = shipped("heist")
    step = scene.opening
    turns = [
        answer_tapped(scene, step, timeline_of([["eat", "food"]]).taps()),
        answer_tapped(scene, step, [Tap(0, "L", False)]),
        answer_typed(scene, step, "xyzzy"),
    ]
    assert [(turn.step, turn.listed) for turn in turns] == [(step, False)] * 3
    assert turns[0].told == f"You tap: Eat food. {step.puzzled}"
    assert turns[1].told.startswith("Your taps make no words.")
    assert turns[2].told.startswith("That cannot be tapped")


@pytest.mark.parametrize("name", NAMES)
def test_a_glossary_cannot_change_a_shipped_story(name):
    renamed = tiptap.Glossary({"home": "workplace", "flee": "go home", "credits": "valuable"})
    plain = read_scene(scene_bytes(name), name)
    read = read_scene(scene_bytes(name), name, renamed.dialect)
    assert [each.taps for each in read.messages] == [each.taps for each in plain.messages]
