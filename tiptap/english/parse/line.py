"""The parser's entry: from a line's tokens to its clauses."""

from tiptap.english.meaning import Clause
from tiptap.english.parse.coordination import read_clauses
from tiptap.english.parse.pleas import with_pleas
from tiptap.english.parse.segments import cut_sentences
from tiptap.english.parse.tokens import Token
from tiptap.english.refusals import Refusal


def parse_line(text: str, tokens: list[Token]) -> list[Clause]:
    """The meaning tree of tokens that `screen` has let through. Raises Refusal if there is none."""
    sentences = cut_sentences(text, tokens)
    if not sentences:
        raise Refusal("empty", (0, len(text)), "there are no words to translate")
    return with_pleas(read_clauses(sentences), tokens)
