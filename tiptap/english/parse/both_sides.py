"""Writes "guards on both sides" out as two places, so that neither side is left out."""

from tiptap.english.parse.tokens import PAUSES, Token
from tiptap.english.words import cues
from tiptap.english.words.vocabulary import look_up

_ENDINGS = frozenset(phrase[-1] for phrase in cues.BOTH_SIDES)
_SIZE = len(cues.EACH_SIDE)


def with_both_sides(tokens: list[Token]) -> list[Token]:
    """The tokens, with "on the left and on the right" in place of such a phrase after a noun."""
    words = [token.word for token in tokens]
    if _ENDINGS.isdisjoint(words):
        return tokens
    for at in range(1, len(tokens) - _SIZE + 1):
        end = at + _SIZE
        closes = end == len(tokens) or words[end] in PAUSES
        if closes and words[at:end] in cues.BOTH_SIDES and tokens[at - 1].entry.noun:
            written = [
                Token(word, typed.start, typed.end, look_up(word))
                for typed, phrase in zip(tokens[at:end], cues.EACH_SIDE, strict=True)
                for word in phrase
            ]
            return tokens[:at] + written + tokens[end:]
    return tokens
