"""Exercises to take away, and the choices that the trainer shares with them."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from tiptap.api import checks
from tiptap.api.translation import dialect_of
from tiptap.drills.exercises import DEFAULT_KINDS, KINDS, MAX_COUNT, Exercise
from tiptap.drills.export import DRILL_FORMATS, save_drill
from tiptap.drills.lessons import ROUND, lessons
from tiptap.drills.maker import ExerciseMaker
from tiptap.drills.profiles import DEFAULT_PROFILE
from tiptap.drills.sheets import sheet_text
from tiptap.drills.stock import WORD_CLASSES, Stock, stock_of
from tiptap.language.notes import TipTapError
from tiptap.language.text import is_blank, quote

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

__all__ = [
    "DEFAULT_PROFILE",
    "DRILL_FORMATS",
    "KINDS",
    "MAX_COUNT",
    "ROUND",
    "WORD_CLASSES",
    "Exercise",
    "drill",
    "exercises_from",
    "save_drill",
    "sheet_text",
    "skipped_entries",
    "stock_of",
]

_MOST_NAMED = 5


def drill(
    *,
    count: int = 10,
    seed: int | None = None,
    kind: str | Iterable[str] | None = None,
    lesson: int | None = None,
    word_class: str | Iterable[str] | None = None,
    words: str | Iterable[str] | None = None,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> list[Exercise]:
    """Exercises with their answers: by default read and write ones, over the whole language.

    `kind` and `word_class` each take one name or several. `words` is your own words or messages.
    """
    dialect = dialect_of(glossary, criminal=criminal)
    checks.whole("count", count, 1, MAX_COUNT)
    kinds = [checks.choice("kind", each, KINDS) for each in checks.texts("kind", kind)]
    classes = [
        checks.choice("word_class", each, WORD_CLASSES)
        for each in checks.texts("word_class", word_class)
    ]
    if lesson is not None:
        checks.whole("lesson", lesson, 1, len(lessons(dialect)))
    lines = "\n".join(checks.texts("words", words)).splitlines()
    if words is not None and all(map(is_blank, lines)):
        raise TipTapError("there is nothing in words")
    stock = stock_of(lesson, classes, lines, dialect=dialect)
    if warning := skipped_entries(stock):
        warnings.warn(warning, stacklevel=2)
    return list(exercises_from(stock, kinds, count, checks.seed(seed)))


def exercises_from(
    stock: Stock, kinds: Sequence[str], count: int, seed: int | None
) -> Iterator[Exercise]:
    return ExerciseMaker(stock, Random(seed)).series(kinds or DEFAULT_KINDS, count)


def skipped_entries(stock: Stock) -> str | None:
    """A warning, if some of the user's own entries gave nothing to drill."""
    if not stock.skipped:
        return None
    some = ", ".join(map(quote, stock.skipped[:_MOST_NAMED]))
    return f"Tip Tap has no word for {len(stock.skipped)} of your entries: {some}"
