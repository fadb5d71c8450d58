"""Reading a line leaves nothing behind that would pile up over a long file."""

import gc

import pytest

import tiptap


@pytest.mark.parametrize(
    "english", ["You are old", "Take the gem to buy food zorp", "To floop the floop"]
)
def test_a_refusal_leaves_no_cycles_to_fill_memory(english):
    tiptap.translate(english)
    gc.collect()
    gc.disable()
    try:
        tiptap.translate(english)
        assert gc.collect() == 0
    finally:
        gc.enable()
