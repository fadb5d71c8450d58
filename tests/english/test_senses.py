"""Every paraphrased sense: its example, and what denying, asking or mirroring it does."""

import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiptap
from tiptap.english.transfer.paraphrase.cases import Flag, cases_of
from tiptap.english.words.kinds import Direction, Kind
from tiptap.english.words.phrases import items
from tiptap.english.words.senses import SENSES
from tiptap.language.data import data_path, read_toml
from tiptap.language.lexicon import CLASS

ROWS = {
    name: row
    for path in sorted(data_path("lexicon/english/paraphrase").glob("*.toml"))
    if path.stem != "small-words"
    for name, row in read_toml(f"lexicon/english/paraphrase/{path.name}").items()
}
DIRECTIONS = set(get_args(Direction))
MIRROR = {"left": "right", "right": "left"}


def listed(part):
    """Each wording as people type it, with a pronoun where an object parts it."""
    wordings = (each for row in ROWS.values() for each in items(row.get(part, "")))
    return sorted({each.replace(" 's", "'s").replace("*", "it") for each in wordings})


def glosses(text, *, criminal=False):
    """The translation, or else the offers."""
    result = tiptap.translate(text, source="english", criminal=criminal)
    return [result.gloss] if result.valid else [offer.gloss for offer in result.offers]


def translation(text):
    return tiptap.translate(text, source="english").gloss


def words(gloss):
    return gloss.replace("someone.", "").split()


# Each wording in a message of its own.
CALLS = listed("calls")
ORDERS = [f"{verb} {thing}".strip() for verb in listed("verbs") for thing in ("", "the door")]
REPORTS = [(who, state) for state in listed("states") for who in ("the guard", "the door", "it")]
MESSAGES = [*CALLS, *ORDERS, *(f"{who} is {state}" for who, state in REPORTS), *listed("nouns")]


@pytest.mark.parametrize("name", [n for n in SENSES if any(case.glosses for case in cases_of(n))])
def test_a_sense_gives_its_example(name):
    example = ROWS[name]["example"]
    text, sign, gloss = re.split(r" (=>|\?>) ", example.removeprefix("criminal: "))
    criminal = example.startswith("criminal: ")
    result = tiptap.translate(text, source="english", criminal=criminal, trace=True)
    assert (result.gloss if sign == "=>" else result.offers[0].gloss) == gloss
    assert name in [rule.name for rule in result.trace.rules]


def test_no_two_files_name_the_same_sense():
    paths = data_path("lexicon/english/paraphrase").glob("*.toml")
    files = [path.name for path in paths if path.stem not in ("small-words", "coined")]
    names = [name for file in files for name in read_toml(f"lexicon/english/paraphrase/{file}")]
    assert sorted(names) == sorted(SENSES)


def test_every_call_that_needs_no_object_gives_something():
    takes_none = [
        row
        for name, row in ROWS.items()
        if name in SENSES and any(case.glosses and "none" in case.what for case in cases_of(name))
    ]
    calls = [
        each.replace(" 's", "'s") for row in takes_none for each in items(row.get("calls", ""))
    ]
    assert len(calls) > 1000
    assert [call for call in calls if not glosses(call)] == []


def test_cases_use_only_known_words_and_conditions():
    features = {*SENSES, *CLASS, *CLASS.values(), *(tag for s in SENSES.values() for tag in s.tags)}
    features |= {kind for kinds in get_args(Kind) for kind in get_args(kinds)}
    features |= {
        "any",
        "none",
        "you",
        "me",
        "third",
        "listener",
        "my-body",
        "large-sum",
        "direction",
        "nowhere",
        "from",
        "to",
    }
    slots = {"WHO", "WHAT", "WHERE", "HOW", "WHICH", "COUNT", "NOT", "!NOT", "/"}
    for case in (case for name in SENSES for case in cases_of(name)):
        assert case.who | case.what | case.where | case.at <= features, case.line
        assert case.flags <= set(get_args(Flag)), case.line
        used = {part for gloss in case.glosses for word in gloss for part in word.split("=")}
        assert used <= slots | CLASS.keys(), case.line


def test_a_denied_message_never_gives_what_the_plain_one_does():
    pairs = [(call, f"{denial} {call}") for call in CALLS for denial in ("not", "don't")]
    pairs += [(order, f"don't {order}") for order in ORDERS]
    pairs += [(f"{who} is {state}", f"{who} is not {state}") for who, state in REPORTS]
    # Before "our man", "no" is an answer and denies nothing.
    nouns = [noun for noun in listed("nouns") if not noun.startswith("our ")]
    pairs += [(f"{noun} ahead", f"no {noun} ahead") for noun in nouns]
    same = [
        (denied, first)
        for plain, denied in pairs
        for first in glosses(plain)[:1]
        # Whatever is said of the guard, it is news that there is one.
        if first in glosses(denied) and first != "guard"
    ]
    assert same == []


def test_a_question_is_never_translated():
    asked = [f"{call}?" for call in CALLS] + [f"is {who} {state}?" for who, state in REPORTS]
    assert [text for text in asked if translation(text)] == []


def test_a_question_about_a_state_is_not_offered_as_its_answer():
    answered = [
        (who, state)
        for who, state in REPORTS
        if set(glosses(f"is {who} {state}?")) & set(glosses(f"{who} is {state}"))
    ]
    assert answered == []


def test_a_mirrored_message_gives_mirrored_taps_and_keeps_its_side():
    for message in MESSAGES:
        if DIRECTIONS.isdisjoint(message.split()):
            left, right = glosses(f"{message} on the left"), glosses(f"{message} on the right")
            mirrored = [[MIRROR.get(word, word) for word in words(gloss)] for gloss in left]
            assert mirrored == list(map(words, right)), message
            assert all("left" in words(gloss) for gloss in left), message


def test_a_count_is_kept_or_named_as_lost():
    for noun in (noun for noun in listed("nouns") if "'" not in noun):
        result = tiptap.translate(f"three {noun} ahead", source="english")
        assert result.gloss is None or "3" in result.gloss.split(), noun
        for offer in result.offers:
            assert "3" in offer.gloss.split() or "three" in offer.loses, noun


FILLERS = [
    "don't",
    "the",
    "no",
    "two",
    "300",
    "I",
    "we",
    "is",
    "and",
    "but",
    ",",
    "left",
    "?",
    "guard",
]


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(MESSAGES) | st.sampled_from(FILLERS), min_size=1, max_size=4),
    st.booleans(),
)
def test_any_mixture_gives_only_valid_taps(parts, criminal):
    text = " ".join(parts)
    result = tiptap.translate(text, source="english", criminal=criminal)
    for each in [result] if result.valid else result.offers:
        assert tiptap.validate(each.taps, criminal=criminal).gloss == each.gloss
    assert all(0 <= note.start <= note.end <= len(text) for note in result.notes)
