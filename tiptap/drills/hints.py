"""What a hint shows of a word. It shows less as the word is learned."""

from typing import NamedTuple

from tiptap.drills.exercises import Exercise
from tiptap.drills.meanings import word_meanings
from tiptap.drills.subjects import is_canon, label_of, taps_of
from tiptap.drills.trainer import FULL_HINT, Question
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import SENTENCE_BREAK

_CLUES = {
    "quick": "a quick message",
    "signal": "a signal",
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
    canon: bool = True


def hints(question: Question) -> list[Hint]:
    exercise = question.exercise
    producing = exercise.shown is None or exercise.kind == "error"
    dialect, found = exercise.dialect, []
    for word, level in question.hints.items():
        subject = exercise.name or word
        taps, canon = taps_of(subject, dialect), is_canon(subject, dialect)
        if level == FULL_HINT:
            found.append(Hint(meaning_in(exercise, word), taps, canon=canon))
        elif len(taps) == 1:
            # Any clue to a word of one beat is the answer.
            continue
        elif producing:
            found.append(Hint(meaning_in(exercise, word), taps[0], whole=False, canon=canon))
        else:
            clue = (
                f"a name that begins {word[0]}" if exercise.name else _CLUES[dialect.classes[word]]
            )
            found.append(Hint(clue, taps, canon=canon))
    return found


def meaning_in(exercise: Exercise, word: str) -> str:
    """The English of a word, where it first stands in the exercise. A name is its own."""
    if exercise.name and word == label_of(exercise.name):
        return word
    for gloss in (exercise.gloss or "").split(SENTENCE_BREAK):
        if word in (ids := gloss.split()):
            return word_meanings(build_sentence(ids, exercise.dialect), exercise.dialect)[
                ids.index(word)
            ]
    raise ValueError(f"{word} is not in the exercise")
