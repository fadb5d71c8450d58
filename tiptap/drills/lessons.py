"""The course in `lexicon/lessons.toml`, then a glossary's lessons, and what each unlocks."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from random import Random
from typing import Any, NamedTuple, TypeVar

from tiptap.api.dictionary import morphemes_of
from tiptap.api.translation import validate_in
from tiptap.drills.sentences import SentenceMaker
from tiptap.drills.subjects import LONGEST_MESSAGE, Subject, gloss_of, ids_in, label_of, names_of
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect, Name, per_dialect
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError

# A round has this many exercises, which take about ten minutes.
ROUND = 20
MOST_INTRODUCED = 6
_IN_TITLE = 3
_WORDS_TEXT = (
    "Your campaign has coined these words, so they are not canon. Each begins as its class does "
    "and takes that class's place in a sentence. A signal is a sentence by itself."
)
_NAMES_TEXT = (
    "These are your campaign's names, and are not canon. Their taps are ordinary words, so an "
    "outsider feels only the plain meaning."
)

_T = TypeVar("_T")


class Lesson(NamedTuple):
    """One lesson of the course.

    `known` holds every word id that may be used, and `new` those that this lesson adds. A
    glossary's lesson is not `canon`, and may teach `names` in place of words.
    """

    number: int
    title: str
    text: str
    goal: str
    morphemes: tuple[str, ...]
    known: tuple[str, ...]
    new: tuple[str, ...]
    names: tuple[Name, ...] = ()
    canon: bool = True

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return (*self.new, *self.names)

    @property
    def criminal(self) -> bool:
        return "money" in self.morphemes


def lessons(dialect: Dialect = CANON) -> list[Lesson]:
    return _course(dialect.in_register(criminal=False))


def lesson(number: int, dialect: Dialect = CANON) -> Lesson:
    course = lessons(dialect)
    if not 1 <= number <= len(course):
        raise TipTapError(f"the lessons are 1 to {len(course)}")
    return course[number - 1]


def names_known(last: Lesson, dialect: Dialect) -> tuple[Name, ...]:
    """The names that this lesson and those before it teach."""
    return tuple(name for each in lessons(dialect)[: last.number] for name in each.names)


@cache
def _rows() -> dict[str, Any]:
    return read_toml("lexicon/lessons.toml")


@cache
def _canon_course() -> list[Lesson]:
    course: list[Lesson] = []
    taught: set[str] = set()
    for number, row in enumerate(_rows()["lessons"], 1):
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


@per_dialect
def _course(dialect: Dialect) -> list[Lesson]:
    course = list(_canon_course())
    for row in _coined_rows(dialect):
        new = tuple(row["words"])
        words = new, course[-1].known + new, new
        course.append(
            Lesson(len(course) + 1, row["title"], row["text"], row["goal"], *words, canon=False)
        )
    known = course[-1].known
    short = [name for name in names_of(dialect) if len(ids_in(name)) <= LONGEST_MESSAGE]
    for names in _in_groups(short):
        heading = len(course) + 1, _title("Names", names), _NAMES_TEXT, gloss_of(names[0])
        course.append(Lesson(*heading, (), known, (), names, canon=False))
    return course


def _coined_rows(dialect: Dialect) -> Iterator[dict[str, Any]]:
    """The written lessons that fit the dialect, then made-up ones for the rest of its words."""
    left = dict.fromkeys(each.id for each in dialect.coined)
    for row in _rows()["coined"] if left else ():
        if left.keys() >= set(row["words"]) and validate_in(dialect, row["goal"]).valid:
            left = {word: None for word in left if word not in row["words"]}
            yield row
    for words in _in_groups(list(left)):
        goal = SentenceMaker((*CLASS, *words), Random(0), dialect).sentence(words[0])
        title = _title("Coined words", words)
        yield {"title": title, "words": words, "goal": " ".join(goal), "text": _WORDS_TEXT}


def _in_groups(items: Sequence[_T]) -> list[tuple[_T, ...]]:
    """Divide the items into as few lessons as will hold them, of nearly equal size."""
    count = ceil(len(items) / MOST_INTRODUCED)
    return [
        tuple(items[len(items) * n // count : len(items) * (n + 1) // count]) for n in range(count)
    ]


def _title(kind: str, subjects: Sequence[Subject]) -> str:
    more = " and more" if len(subjects) > _IN_TITLE else ""
    return f"{kind}: {', '.join(map(label_of, subjects[:_IN_TITLE]))}{more}"
