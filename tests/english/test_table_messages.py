"""Scores `english-table.tsv`: messages as typed at a game table, model-written and model-labelled.

A `say` row must become one of the glosses parted by `|`, an `either` row that or a refusal, and a
`refuse` row a refusal.
"""

import csv
from pathlib import Path

import pytest

import tiptap

with Path(__file__).with_name("english-table.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["sentence"])
def test_a_message_gets_its_verdict(case):
    accepted = {" ".join(gloss.split()) or None for gloss in case["gloss"].split("|")}
    if case["verdict"] != "say":
        accepted.add(None)
    criminal = case["register"] == "criminal"
    assert tiptap.translate(case["sentence"], source="english", criminal=criminal).gloss in accepted
