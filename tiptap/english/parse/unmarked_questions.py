"""Tells the questions that have neither a question mark nor a question's word order.

Read as statements, "all clear yet" would give the all-clear, and "seen any guards" the alarm.
"""

from tiptap.english.words import cues
from tiptap.english.words.vocabulary import look_up

_SIGNS = cues.ASKING_AT_END.union(
    cues.ASKING_AMOUNT, cues.ASKED_AROUND, cues.LISTENERS, cues.SIDE_OR_FILLER
)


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
    # "It's safe right" asks for agreement, and tells of no side.
    if words[-1] in cues.SIDE_OR_FILLER and words[-2] in cues.CHECKED_STATES:
        # It is a side after all in "left is blocked but it's clear right".
        contrasted = words[0] in cues.SIDES and not cues.CLAUSE_BREAKS.isdisjoint(words)
        return not (contrasted or cues.BE_PRESENT.isdisjoint(words))
    if words[0] in cues.ASKED_AROUND:
        return words[1] in cues.HAVING
    verb, *rest = words[1:] if words[0] in cues.LISTENERS else words
    if not rest:
        return verb in cues.ASKED_STATES
    return verb in cues.ASKED_VERBS and rest[0] in cues.ASKING_AMOUNT
