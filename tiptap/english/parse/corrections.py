"""Finds the refusal for a line that takes a word back, as "go left, sorry, right" does.

Its taps would send the withdrawn side or number, with or without the one that replaces it.
"""

from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.refusals import Edit, Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES
from tiptap.english.words.phrases import Phrases

_CORRECTING = Phrases(dict.fromkeys(cues.CORRECTING, True))
_WITHDRAWING = Phrases(dict.fromkeys(cues.WITHDRAWING, True))
_PAUSES = STOPS | {","}
_OPENERS = frozenset([*_CORRECTING.by_first, *_WITHDRAWING.by_first])


def correction_in(text: str, tokens: list[Token]) -> Refusal | None:
    words = [token.word for token in tokens]
    if _OPENERS.isdisjoint(words[1:]):
        return None
    while words[-1] in STOPS:
        words.pop()
    size = len(words)
    words.append("")
    for at in range(1, size):
        span = tokens[at].start, tokens[size - 1].end
        withdrawn = _WITHDRAWING.match(words, at)
        if withdrawn and withdrawn[1] == size and words[at - 1] in _PAUSES:
            return Refusal("denial-scope", span, "{} takes the message back")
        if edit := _mended(text, tokens[:size], words, at):
            message = "{} corrects what comes before, which taps cannot; send only what you mean"
            return Refusal("denial-scope", span, message, edit)
    return None


def _mended(text: str, tokens: list[Token], words: list[str], at: int) -> Edit | None:
    """The edit that puts the line's last word in place of the one that it corrects."""
    end, new = at, tokens[-1]
    while cue := _CORRECTING.match(words, end):
        end = cue[1] + (words[cue[1]] == ",")
    if end == at or end != len(tokens) - 1:
        return None
    before = tokens[: at - (words[at - 1] in _PAUSES)]
    old = next((each for each in reversed(before) if _are_alternatives(each, new)), None)
    if old is None:
        return None
    return (old.start, new.end), text[new.start : new.end] + text[old.end : before[-1].end]


def _are_alternatives(old: Token, new: Token) -> bool:
    sides = old.word in SIDES and new.word in SIDES and old.word != new.word
    return sides or (old.value is not None and new.value is not None and old.value != new.value)
