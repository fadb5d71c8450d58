"""What a hint shows of a word. It shows less as the word is learned."""

from typing import NamedTuple

from tiptap.drills.exercises import Exercise, short_english
from tiptap.drills.questions import FULL_HINT, Question
from tiptap.drills.subjects import is_canon, label_of, taps_of
from tiptap.english.word_meanings import word_meanings
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import SENTENCE_BREAK
from tiptap.rhythm.speech import spoken_run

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
    """A hint on one word. Unless it is `whole`, `taps` is only the word's first beat."""

    meaning: str
    taps: str
    whole: bool = True
    canon: bool = True


def hints(question: Question) -> list[Hint]:
    exercise = question.exercise
    if exercise.gloss is None:
        # A rhythm means nothing, so its hint says which feet tap.
        return [Hint(spoken_run(run), run) for run in question.hints]
    dialect, found = exercise.dialect, []
    if exercise.pair and question.hints:
        # The taps of both words show what to listen for, and leave the answer to the ear.
        return [
            Hint(short_english(word, dialect), dialect.taps[word], canon=is_canon(word, dialect))
            for word in exercise.pair
        ]
    for word, level in question.hints.items():
        subject = exercise.name or word
        taps, canon = taps_of(subject, dialect), is_canon(subject, dialect)
        if level == FULL_HINT:
            found.append(Hint(meaning_in(exercise, word), taps, canon=canon))
        elif len(taps) == 1:
            # Any clue to a word of one beat is the answer.
            continue
        elif exercise.wants_taps:
            found.append(Hint(meaning_in(exercise, word), taps[0], whole=False, canon=canon))
        else:
            clue = (
                f"a name that begins {word[0]}" if exercise.name else _CLUES[dialect.classes[word]]
            )
            found.append(Hint(clue, taps, canon=canon))
    return found


def can_hint(question: Question) -> bool:
    """Whether asking for a hint would show more. A new word is shown whole already."""
    shown = hints(question)
    return not question.new_word and any(
        hint not in shown for hint in hints(question.with_full_hints())
    )


def meaning_in(exercise: Exercise, word: str) -> str:
    """The English that a word has where it first stands in the exercise. A name is unchanged."""
    if exercise.name and word == label_of(exercise.name):
        return word
    for gloss in (exercise.gloss or "").split(SENTENCE_BREAK):
        if word in (ids := gloss.split()):
            return word_meanings(build_sentence(ids, exercise.dialect), exercise.dialect)[
                ids.index(word)
            ]
    raise ValueError(f"{word} is not in the exercise")
