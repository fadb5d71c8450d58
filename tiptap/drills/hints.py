"""What a hint shows of a word. It shows less as the word is learned."""

from typing import NamedTuple

from tiptap.drills.exercises import Exercise
from tiptap.drills.meanings import word_meanings
from tiptap.drills.trainer import FULL_HINT, Question
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import SENTENCE_BREAK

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


def hints(question: Question) -> list[Hint]:
    exercise = question.exercise
    producing = exercise.shown is None or exercise.kind == "error"
    found = []
    for word, level in question.hints.items():
        if level == FULL_HINT:
            found.append(Hint(meaning_in(exercise, word), exercise.dialect.taps[word]))
        elif len(exercise.dialect.taps[word]) == 1:
            # Any clue to a word of one beat is the answer.
            continue
        elif producing:
            found.append(
                Hint(meaning_in(exercise, word), exercise.dialect.taps[word][0], whole=False)
            )
        else:
            found.append(Hint(_CLUES[exercise.dialect.classes[word]], exercise.dialect.taps[word]))
    return found


def meaning_in(exercise: Exercise, word: str) -> str:
    """The English of a word, where it first stands in the exercise."""
    for gloss in (exercise.gloss or "").split(SENTENCE_BREAK):
        if word in (ids := gloss.split()):
            return word_meanings(build_sentence(ids, exercise.dialect), exercise.dialect)[
                ids.index(word)
            ]
    raise ValueError(f"{word} is not in the exercise")
