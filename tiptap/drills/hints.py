"""What a hint shows of a word. It shows less as the word is learned."""

from typing import NamedTuple

from tiptap.drills.trainer import Question
from tiptap.english.writer import word_in_english
from tiptap.language.lexicon import CLASS, TAPS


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
            found.append(Hint(word_in_english(word), TAPS[word]))
        elif producing:
            found.append(Hint(word_in_english(word), TAPS[word][0], whole=False))
        else:
            found.append(
                Hint(
                    f"a kind of {CLASS[word]}"
                    if CLASS[word] in ("person", "item", "place")
                    else CLASS[word],
                    TAPS[word],
                )
            )
    return found
