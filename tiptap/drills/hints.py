"""What a hint shows of a word. It shows less as the word is learned."""

from typing import NamedTuple

from tiptap.drills.exercises import Exercise, in_credits
from tiptap.drills.trainer import Question
from tiptap.english.writer import word_in_english
from tiptap.language.lexicon import CLASS, TAPS

_CLUES = {
    "quick": "a quick message",
    "person": "a person",
    "item": "a thing",
    "place": "a place",
    "adjective": "an adjective",
    "action": "an action",
    "number": "a number",
    "money": "an amount",
}


class Hint(NamedTuple):
    """`taps` may be only the word's start, in which case it is not `whole`."""

    meaning: str
    taps: str
    whole: bool = True


def hints(question: Question, *, asked_for: bool = False) -> list[Hint]:
    exercise = question.exercise
    levels = dict.fromkeys(exercise.word_ids, 2) if asked_for else question.hints
    producing = exercise.shown is None or exercise.kind == "error"
    found = []
    for word, level in levels.items():
        if level == 2:
            found.append(Hint(meaning_in(exercise, word), TAPS[word]))
        elif len(TAPS[word]) == 1:
            # Any clue to a word of one beat is the answer.
            continue
        elif producing:
            found.append(Hint(meaning_in(exercise, word), TAPS[word][0], whole=False))
        else:
            found.append(Hint(_CLUES[CLASS[word]], TAPS[word]))
    return found


def meaning_in(exercise: Exercise, word: str) -> str:
    """A word's English here: among criminals a number is money, unless it counts something."""
    ids = exercise.word_ids
    at = ids.index(word)
    counts = at > 0 and CLASS[ids[at - 1]] in ("person", "item", "adjective")
    if CLASS[word] == "money" or (exercise.criminal and word.isdigit() and not counts):
        return in_credits([word])
    return word_in_english(word)
