"""What importing costs, and the module names that earlier programs import."""

import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

import tiptap

RELEASED = {
    "counting": "encode_number decode_number notation_of_number",
    "dictionary": "lookup lookup_in names_like name_entry entry morphemes_of",
    "garbling": "SEVERITIES Slip Garbled garble seeming",
    "messages": "read_message take_offer word_ids",
    "phrases": "Scene Need phrasebook phrasebook_in by_scene scenes notice",
    "results": "Status Reading Offer Translation Number",
    "translation": "FORMS dialect_of translate translate_in validate validate_in parse",
}
HEAVY = {
    "PIL",
    "av",
    "click",
    "fontTools",
    "fpdf",
    "mido",
    "numpy",
    "platformdirs",
    "regex",
    "resvg_py",
    "soundfile",
}


def loaded_by(code):
    listing = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    return set(listing.split())


@pytest.mark.parametrize("name", RELEASED)
def test_an_earlier_module_name_holds_its_names(name):
    module = import_module(f"tiptap.{name}")
    assert [each for each in RELEASED[name].split() if not hasattr(module, each)] == []


def test_every_public_name_loads_and_no_module_hides_one():
    assert all(callable(getattr(tiptap, name)) for name in tiptap.__all__)
    assert set(tiptap.__all__) <= set(dir(tiptap))
    assert {each.name for each in pkgutil.iter_modules(tiptap.__path__)}.isdisjoint(tiptap.__all__)


def test_translating_loads_no_other_topic():
    others = {f"tiptap.{each}" for each in ("drills", "listening", "rhythm", "sisters", "typeset")}
    assert loaded_by("import tiptap") & (HEAVY | others) == set()
    assert loaded_by("import tiptap.cli.translate") & (HEAVY | others) == {"click"}


def test_what_a_browser_needs_loads_nothing_heavy():
    topics = (
        "campaign dictionary drilling fixes fonts language learning listening phrases playing text"
    )
    code = "; ".join(f"import tiptap.api.{each}" for each in topics.split())
    assert loaded_by(code) & HEAVY == set()
    assert loaded_by("import tiptap.api.pictures") & HEAVY == {"fontTools"}
