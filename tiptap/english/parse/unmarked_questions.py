"""Tells the questions that have neither a question mark nor a question's word order.

Read as statements, "all clear yet" would give the all-clear, and "seen any guards" the alarm.
"""

from tiptap.english.parse.tokens import PAUSES, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import PLACES
from tiptap.english.words.vocabulary import look_up

_SIGNS = cues.ASKING_AT_END.union(cues.ASKING_AMOUNT, cues.ASKED_AROUND, cues.LISTENERS)


def with_checks_marked(tokens: list[Token]) -> list[Token]:
    """The tokens, with a question mark for the "right" of "it's safe right", which is no side."""
    words = [token.word for token in tokens]
    if cues.CHECKED_STATES.isdisjoint(words) or cues.SIDE_OR_FILLER.isdisjoint(words):
        return tokens
    marked: list[Token] = []
    start = 0
    for end in (at for at, word in enumerate([*words, "."]) if word in PAUSES):
        sentence = tokens[start : end + 1]
        if _asks_for_agreement(words[start:end]):
            mark = Token("?", tokens[end - 1].start, sentence[-1].end, look_up("?"))
            sentence = [*tokens[start : end - 1], mark]
        marked += sentence
        start = end + 1
    return marked


def _asks_for_agreement(words: list[str]) -> bool:
    if len(words) < 3 or not (
        words[-1] in cues.SIDE_OR_FILLER and words[-2] in cues.CHECKED_STATES
    ):
        return False
    start = max((at + 1 for at, word in enumerate(words) if word in cues.CLAUSE_BREAKS), default=0)
    # It is a side after all in "left is blocked but it's clear right".
    contrasted = any(PLACES.match([word, ""], 0) for word in words[:start])
    clause = words[start:]
    stated = not cues.BE_PRESENT.isdisjoint(clause) and cues.NEGATIVES.isdisjoint(clause)
    return stated and not contrasted


def may_ask_unmarked(words: list[str]) -> bool:
    """A quick test of a whole line, which spares most lines the closer look."""
    return not _SIGNS.isdisjoint(words)


def asks_unmarked(words: list[str]) -> bool:
    """Whether the words of one sentence ask."""
    if len(words) < 2 or not cues.NEGATIVES.isdisjoint(words):
        return False
    if words[-1] in cues.ASKING_AT_END:
        # A superlative shows a statement, as in "the richest vein yet".
        return not any(word.endswith("est") and look_up(word).noun is None for word in words)
    if words[0] in cues.ASKED_AROUND:
        return words[1] in cues.HAVING
    verb, *rest = words[1:] if words[0] in cues.LISTENERS else words
    if not rest:
        return verb in cues.ASKED_STATES
    return verb in cues.ASKED_VERBS and rest[0] in cues.ASKING_AMOUNT
