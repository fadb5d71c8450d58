"""Taps to English."""

import pytest

import tiptap
from tiptap.english.writer import word_in_english

PLAIN = """
flee                         | Save yourself!
help                         | Help me!
not                          | No.
guard eat food               | The guard eats food.
guard 2 eat food             | Two guards eat food.
guard 1 go home              | One guard goes home.
guard relax                  | The guard relaxes.
i eat                        | I eat.
guard not eat                | The guard doesn't eat.
guard many not eat           | Many guards don't eat.
not take tool                | Don't take the tool.
take                         | Take it.
guard dark 2 behind          | Two old guards are behind me.
guard 0 behind               | No guards are behind me.
boss 2 work                  | Two of my bosses work.
i cold                       | I am cold.
i not safety                 | I am not safe.
beverage cold                | The drink is cold.
tool yellow                  | The tool is sharp.
food many cold               | A lot of cold food.
junk dark 3                  | Three pieces of old junk.
i take food                  | I want food.
i store junk                 | I don't want the junk.
guard take eat               | The guard wants to eat.
guard store work             | The guard doesn't want to work.
go left                      | Go to my left.
go junk left                 | Throw the junk to my left.
store tool home              | Store the tool at home.
store tool                   | Drop the tool.
drink beverage               | Drink the beverage.
someone.left 2               | Two people are on my left.
not someone.behind           | Nobody is behind me.
not guard eat                | Someone other than the guard eats.
take tool not cold           | Take the tool that is not cold.
guard front eat              | The guard in front of me eats.
guard eat not home           | The guard eats, but not at home.
not go not left              | Don't go, except to my left.
i store work not home        | I don't want to work, except at home.
front dark                   | It is dark in front of me.
red                          | It is hot.
11                           | Eleven.
take 0                       | Take none.
guard behind / flee          | The guard is behind me. Save yourself!
"""
CRIMINAL = """
many.1 2 few.5               | 10,205 credits.
few.1                        | 1 credit.
i take 11                    | I want 1,100 credits.
guard 11                     | Eleven guards.
take many                    | Take many.
"""


def rows(table):
    return [tuple(map(str.strip, line.split("|"))) for line in table.strip().splitlines()]


@pytest.mark.parametrize(("gloss", "english"), rows(PLAIN))
def test_plain_wording(gloss, english):
    assert tiptap.translate(gloss, source="gloss").english == english


@pytest.mark.parametrize(("gloss", "english"), rows(CRIMINAL))
def test_criminal_wording(gloss, english):
    assert tiptap.translate(gloss, source="gloss", criminal=True).english == english


def test_the_other_senses_are_shown():
    result = tiptap.translate("⚏⚏𝌂⚍⚍⚎")
    assert result.english_with_senses == "I don't want the junk. (or: store, drop)"
    assert result.senses == {"store": ["store", "drop"]}


def test_senses_of_several_words_are_kept_apart():
    result = tiptap.translate("take beverage cold", source="gloss")
    assert result.english_with_senses.endswith("(take, or: keep, want; cold, or: wet)")


def test_one_credit_is_singular_by_itself_too():
    assert [word_in_english(i) for i in ("few.1", "few.2")] == ["1 credit", "2 credits"]
