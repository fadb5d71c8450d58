"""Finds the refusal for a line that takes a word back, as "go left, sorry, right" does.

Its taps would send the withdrawn side or number, with or without the one that replaces it.
"""

from tiptap.english.parse.tokens import PAUSES, Token
from tiptap.english.refusals import Edit, Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import SIDES
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.vocabulary import is_likely_plain_verb

_CORRECTING = Phrases(dict.fromkeys(cues.CORRECTING, True))
_WITHDRAWING = Phrases(dict.fromkeys(cues.WITHDRAWING, True))
# A corrected number is within this factor of the old one.
_SAME_SCALE = 20
# A correction ends its line, and has at most this many words and commas.
_LONGEST = 8
_CORRECTS = "{} corrects what comes before, which taps cannot; send only what you mean"
_OPENERS = frozenset([*_CORRECTING.by_first, *_WITHDRAWING.by_first])


def correction_in(text: str, tokens: list[Token]) -> Refusal | None:
    words = [token.word for token in tokens]
    if _OPENERS.isdisjoint(words[1:]):
        return None
    while words[-1] in PAUSES:
        words.pop()
    size = len(words)
    words.append("")
    for at in range(max(1, size - _LONGEST), size):
        span = tokens[at].start, tokens[size - 1].end
        withdrawn = _WITHDRAWING.match(words, at)
        if withdrawn and withdrawn[1] == size and words[at - 1] in PAUSES:
            return Refusal("denial-scope", span, "{} takes the message back")
        if old := _corrected(tokens[:size], words, at):
            return Refusal("denial-scope", span, _CORRECTS, *_edits(text, tokens[:size], old, at))
        if new := _restated(tokens[:size], words, at):
            # Only a line of one clause is sure to be replaced whole.
            whole = PAUSES.isdisjoint(words[: at - 1]) and cues.CLAUSE_BREAKS.isdisjoint(words)
            edits = [((tokens[0].start, new.start), "")] if whole else []
            return Refusal("denial-scope", span, _CORRECTS, *edits)
    return None


def _restated(tokens: list[Token], words: list[str], at: int) -> Token | None:
    """The first word of a message that replaces the one before, as in "run, I mean wait"."""
    cue = _CORRECTING.match(words, at)
    if not cue or words[at : cue[1]] in cues.CORRECTING_OR_ORDER:
        return None
    start = cue[1] + (words[cue[1]] == ",")
    rest = words[start : len(tokens)]
    if not rest or set(rest) <= set(words[:at]):
        return None
    first, new = tokens[0], tokens[start]
    if words[at] in cues.SPEAKERS:
        alike = new.word == first.word or _are_alternatives(first, new)
        return new if alike or is_likely_plain_verb(new.entry) else None
    # "Sorry" may only apologise, as in "I fell, sorry, go on", unless it parts two orders.
    parted = words[at - 1] in PAUSES and PAUSES.isdisjoint(words[: at - 1])
    return (
        new
        if parted and is_likely_plain_verb(first.entry) and is_likely_plain_verb(new.entry)
        else None
    )


def _corrected(tokens: list[Token], words: list[str], at: int) -> Token | None:
    """The earlier word that the line's last one replaces, if only words like "sorry" part them."""
    end = at
    while cue := _CORRECTING.match(words, end):
        end = cue[1] + (words[cue[1]] == ",")
    if end == at or end != len(tokens) - 1:
        return None
    # With no comma after it, as in "wait one" or "wait left", this is an order.
    if words[at:end] in cues.CORRECTING_OR_ORDER:
        return None
    return next(
        (each for each in tokens[at - 1 :: -1] if _are_alternatives(each, tokens[-1])), None
    )


def _edits(text: str, tokens: list[Token], old: Token, at: int) -> list[Edit]:
    """The edit that puts the new word in place of the old, unless the result would be doubtful."""
    new, kept = tokens[-1], tokens[: at - (tokens[at - 1].word in PAUSES)]
    # "Not left, actually right" must not become "not right".
    if any(each.word in cues.ANY_DENIALS for each in kept):
        return []
    # In "two hundred, sorry, three", the new number may lean on the old one's hundreds.
    if old.value and new.value and not 1 / _SAME_SCALE < old.value / new.value < _SAME_SCALE:
        return []
    return [((old.start, new.end), text[new.start : new.end] + text[old.end : kept[-1].end])]


def _are_alternatives(old: Token, new: Token) -> bool:
    sides = old.word in SIDES and new.word in SIDES and old.word != new.word
    return sides or (old.value is not None and new.value is not None and old.value != new.value)
