"""The course in `lexicon/lessons.toml`, and the words that each lesson has unlocked."""

from functools import cache
from typing import NamedTuple

from tiptap.dictionary import morphemes_of
from tiptap.language.data import read_toml
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError

# Exercises in a round: about ten minutes.
ROUND = 20


class Lesson(NamedTuple):
    """`known` holds every word id that may be used, and `new` those that this lesson adds."""

    number: int
    title: str
    text: str
    goal: str
    morphemes: tuple[str, ...]
    known: tuple[str, ...]
    new: tuple[str, ...]

    @property
    def criminal(self) -> bool:
        return "money" in self.morphemes


@cache
def lessons() -> list[Lesson]:
    course: list[Lesson] = []
    taught: set[str] = set()
    for number, row in enumerate(read_toml("lexicon/lessons.toml")["lessons"], 1):
        taught.update(row["words"])
        known = tuple(
            word_id
            for word_id, word_class in CLASS.items()
            if all(part.id in taught for part in morphemes_of(word_id))
            and (word_class != "money" or "money" in taught)
        )
        new = [word_id for word_id in known if not course or word_id not in course[-1].known]
        new.sort(key=[*row["words"], *new].index)
        course.append(
            Lesson(
                number,
                row["title"],
                row["text"],
                row["goal"],
                tuple(row["words"]),
                known,
                tuple(new),
            )
        )
    return course


def lesson(number: int) -> Lesson:
    if not 1 <= number <= len(lessons()):
        raise TipTapError(f"the lessons are 1 to {len(lessons())}")
    return lessons()[number - 1]
