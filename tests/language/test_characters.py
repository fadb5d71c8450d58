"""Where a word ends, among characters that `re` alone would class wrongly."""

import pytest

import tiptap


@pytest.mark.parametrize(
    ("text", "code", "cited"),
    [
        ("guard 2½", "unknown-character", "½"),
        ("guard\x1f2", "unknown-character", "\x1f"),
        ("guarde\u0301 2", "unknown-id", "guarde\u0301"),
        ("guardⓐ 2", "unknown-id", "guardⓐ"),
        ("guard =\u0338", "unknown-character", "=\u0338"),
    ],
)
def test_a_note_cites_the_whole_fault(text, code, cited):
    note = tiptap.validate(text, source="gloss").notes[0]
    assert (note.code, text[note.start : note.end]) == (code, cited)
