"""The shortcut for plain words gives the tokens that the full pattern would."""

from hypothesis import given
from hypothesis import strategies as st

from tiptap.english.parse import tokens

WORDS = ["The", "guard", "guard's", "dont", "were", "well", "a", "dozen", "two", "3", "-"]
MARKS = [" ", " ", " ", "  ", ". ", ", ", "? ", "!", "... ", ".", ",", " / ", '" ']


@given(st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(MARKS)), min_size=1, max_size=6))
def test_the_shortcut_changes_nothing(pairs):
    text = "".join(word + mark for word, mark in pairs)
    # The shortcut parts words at plain spaces only.
    assert tokens.tokenize(text) == tokens.tokenize(text.replace(" ", "\u00a0"))
