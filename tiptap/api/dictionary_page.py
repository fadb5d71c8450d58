"""The list of words as a fragment of HTML, with its CSS. It needs no optional package."""

from tiptap.typeset.word_list_html import DICTIONARY_CSS, dictionary_html

__all__ = ["DICTIONARY_CSS", "dictionary_html"]
