"""Sorting ids into fields by class agrees with the grammar."""

from itertools import product

from tiptap.language.fields import sentence_of
from tiptap.language.grammar import build_sentence, is_sentence

ONE_OF_EACH = ["flee", "not", "guard", "left", "red", "take", "eat", "3", "many", "many.2", "few.5"]


def test_every_short_run_of_words_is_read_as_the_grammar_reads_it():
    for size in range(1, 6):
        for ids in product(ONE_OF_EACH, repeat=size):
            assert sentence_of(ids) == (build_sentence(ids) if is_sentence(ids) else None), ids
