"""Compares finished sentences: which repeat another, and which undo one."""

from collections.abc import Sequence
from dataclasses import replace

from tiptap.english.words.wordbook import FOLLOWING_SIGNALS
from tiptap.language.sentence import Sentence, Word


def without_repeats(sentences: Sequence[Sentence]) -> tuple[Sentence, ...]:
    """Numbers may repeat, as those of a combination do, and so may `later` and `question`."""
    return tuple(
        each
        for at, each in enumerate(sentences)
        if each.amount or each.signal in FOLLOWING_SIGNALS or each not in sentences[:at]
    )


def opposite(sentence: Sentence) -> Sentence:
    verb = sentence.verb
    return replace(sentence, verb=Word(verb.id, not verb.denied)) if verb else sentence


def undoes(denial: Sentence, other: Sentence) -> bool:
    """Whether a bare denial, such as `not work` or `valuable 0`, covers the other sentence."""
    ids = denial.ids
    if len(ids) != 2 or "not" in other.ids or "0" in other.ids:
        return False
    denied = ids[1] if ids[0] == "not" else ids[0] if ids[1] == "0" else None
    return denied == other.ids[0] or bool(other.object and denied == other.object.head.id)


def contradicts(sentences: tuple[Sentence, ...]) -> bool:
    if len(sentences) < 2:
        return False
    # A word by itself, beside its own denial, says nothing at all.
    alone = [each for each in sentences if len(each.ids) == 1]
    undone = any(undoes(denial, each) for each in alone for denial in sentences)
    return undone or any(each.verb and opposite(each) in sentences for each in sentences)
