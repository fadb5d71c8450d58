"""Clauses that share a subject give valid taps or a refusal, whatever that subject is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiptap

CREW = tiptap.Glossary.load("crew")
SUBJECTS = ["it", "that", "he", "the guard", "the key", "the door", "the river", "home", "nobody"]
STATES = ["hot", "ready", "wounded", "safe", "gone", "on the left", "not cold"]
LINKS = [" and ", ", ", " but ", " then "]
DEEDS = ["running", "eats", "will go home", "can't take it", "has more", "wants to wait"]


@pytest.mark.parametrize(
    ("english", "glossary"),
    [("It's hot and running", None), ("the door is ready then eats the guard", CREW)],
)
def test_a_subject_that_cannot_act_is_refused(english, glossary):
    assert tiptap.translate(english, glossary=glossary).status == "refused"


@settings(max_examples=600, derandomize=True, deadline=None)
@given(*map(st.sampled_from, (SUBJECTS, STATES, LINKS, DEEDS, [None, CREW])))
def test_a_state_and_a_deed_give_only_valid_taps(subject, state, link, deed, glossary):
    result = tiptap.translate(f"{subject} is {state}{link}{deed}", glossary=glossary)
    for each in [result] if result.valid else result.offers:
        assert tiptap.validate(each.taps, glossary=glossary).gloss == each.gloss
