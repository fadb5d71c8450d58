"""The Lark grammar: what it accepts, what it yields, and that it is what really parses."""

import logging
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import lark
import pytest
import support

import tiptap
from tiptap import Phrase, Sentence, Word
from tiptap.language.data import data_path, read_text
from tiptap.language.grammar import is_sentence

GRAMMAR = read_text("grammar/tiptap.lark")


def conflicts(grammar, caplog):
    """Lark raises on reduce/reduce conflicts, but only logs the shift/reduce ones."""
    with caplog.at_level(logging.DEBUG, logger="lark"):
        lark.Lark(grammar, parser="lalr", lexer="basic", debug=True)
    return [message for message in caplog.messages if "conflict" in message.lower()]


def test_grammar_has_no_conflicts(caplog):
    assert conflicts(GRAMMAR, caplog) == []


def test_a_conflict_would_be_noticed(caplog):
    unfused = GRAMMAR.replace("NOT_ADJECTIVE\n", "NOT ADJECTIVE\n")
    assert conflicts(unfused.replace("| NOT_ACTION", "| NOT ACTION"), caplog)


def test_every_short_row_of_words_is_judged_as_the_description_does():
    kinds = ["flee", "not", "guard", "left", "cold", "eat", "take", "2", "few", "many.1", "few.5"]
    for size in range(1, 6):
        for ids in product(kinds, repeat=size):
            assert is_sentence(ids) == support.is_grammatical(ids, criminal=True), ids


def test_editing_a_rule_changes_behaviour(tmp_path):
    shutil.copytree(Path(tiptap.__file__).parent, tmp_path / "tiptap")
    root = tmp_path / "tiptap"
    for folder in ("grammar", "lexicon"):
        shutil.copytree(data_path(folder), root / folder, dirs_exist_ok=True)
    edited = GRAMMAR.replace("| place   ", "| place subject?", 1)
    assert edited != GRAMMAR
    (root / "grammar/tiptap.lark").write_text(edited, encoding="utf-8")
    command = [sys.executable, "-m", "tiptap", "validate", "front guard"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert result.stdout.strip() == b"valid: front guard"
    assert not tiptap.validate("front guard").valid


@pytest.mark.parametrize(
    ("gloss", "sentence"),
    [
        ("help", Sentence(signal="help")),
        ("not", Sentence(signal="not")),
        ("11", Sentence(amount=("11",))),
        ("cold not dark", Sentence(qualities=(Word("cold"), Word("dark", True)))),
        ("guard not eat", Sentence(subject=Phrase(Word("guard")), verb=Word("eat", True))),
        ("guard left", Sentence(subject=Phrase(Word("guard")), place=Phrase(Word("left")))),
        (
            "guard dark 2 cold left take go not junk front red",
            Sentence(
                subject=Phrase(Word("guard"), (Word("dark"),), "2", (Word("cold"),)),
                subject_place=Phrase(Word("left")),
                wish=Word("take"),
                verb=Word("go"),
                object=Phrase(Word("junk", True)),
                place=Phrase(Word("front"), (Word("red"),)),
            ),
        ),
    ],
)
def test_parse_fills_the_fields(gloss, sentence):
    assert tiptap.parse(gloss) == [sentence]


def test_parse_raises_with_the_notes():
    with pytest.raises(tiptap.TipTapError, match="an adjective follows its noun") as refusal:
        tiptap.parse("𝌁𝌅 ⚍𝌁")
    assert refusal.value.notes[0].suggestion == "⚍𝌁 𝌁𝌅"
