"""Each transfer rule has a reason and an example, and a trace shows it firing."""

import json
import subprocess
import sys
from typing import get_args, get_origin

import pytest

import tiptap
from tiptap.api.translation import dialect_of, translate_in
from tiptap.english.transfer.rules import Rule, descriptions
from tiptap.english.words import function_words, kinds, nouns, verbs, vocabulary


def test_code_and_data_name_the_same_rules():
    assert sorted(get_args(Rule)) == sorted(descriptions())


@pytest.mark.parametrize("name", descriptions())
def test_a_rule_fires_on_its_example(name):
    rule = descriptions()[name]
    glossary = tiptap.Glossary.load("crew") if rule.crew else tiptap.Glossary(rule.glossary)
    dialect = dialect_of(glossary, criminal=rule.criminal)
    result = translate_in(
        dialect, rule.example, source="english", round_amounts=rule.round_amounts, trace=True
    )
    assert (result.gloss or result.notes[0].code) == rule.gives
    assert name in [fired.name for fired in result.trace.rules]
    json.dumps(result.to_dict())


def test_the_tree_holds_what_the_taps_lose():
    (clause,) = tiptap.translate("Two guards ate quickly", trace=True).trace.tree
    assert (clause["tense"], clause["subject"]["count"]) == ("past", "2")
    assert [(each["role"], each["span"]) for each in clause["details"]] == [
        ("tense", "ate"),
        ("manner", "quickly"),
    ]
    assert "denied" not in clause


def test_only_a_traced_result_has_a_trace():
    assert "trace" not in tiptap.translate("go left").to_dict()
    assert tiptap.translate("I love you", trace=True).to_dict()["trace"] == {
        "tree": [],
        "rules": [],
    }


def run(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True)


def test_the_command_traces_on_standard_error():
    done = run("-m", "tiptap", "translate", "--trace", "--to", "gloss", "Grab the key")
    assert done.stdout == "take tool\n"
    assert done.stderr.startswith('clause "Grab the key" mood=command\n')
    assert 'rule narrower-noun "key": ' in done.stderr


def test_a_translation_does_not_load_the_reasons():
    code = (
        "import tiptap; from tiptap.english.transfer.rules import descriptions;"
        "tiptap.translate('Grab the key'); print(descriptions.cache_info().misses)"
    )
    assert run("-c", code).stdout == "0\n"


def values(hint):
    """Every value that a Literal, or a union or set of them, allows."""
    if get_origin(hint) is None:
        return {None if hint is type(None) else hint}
    return {value for argument in get_args(hint) for value in values(argument)}


@pytest.mark.parametrize(
    ("table", "hint"),
    [
        (function_words.PRONOUNS, kinds.Pronoun),
        (function_words.DETERMINERS, kinds.DeterminerKind),
        (function_words.PLACES, kinds.Direction | kinds.Site),
        (function_words.ADVERBS, kinds.AdverbKind),
        (function_words.PREPOSITIONS, kinds.PrepositionKind),
        (function_words.REQUESTS, kinds.RequestKind),
        (function_words.LINKS, kinds.Link),
    ],
)
def test_the_small_words_have_only_declared_tags(table, hint):
    assert {tag for _, tag in table.items()} <= values(hint)


def test_nouns_adjectives_and_verbs_have_only_declared_tags():
    assert set(nouns.CURATED_NOUNS.values()) <= values(kinds.Kind)
    assert {each.kind for each in vocabulary.QUALITIES.values()} == values(kinds.Colour)
    for uses in (*verbs.FRAMES.values(), *verbs.HELPERS.values()):
        for use in uses:
            for name, hint in type(use).__annotations__.items():
                if "Literal" in repr(hint):
                    field = getattr(use, name)
                    assert (field if name == "objects" else {field}) <= values(hint), use
