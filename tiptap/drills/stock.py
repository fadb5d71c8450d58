"""The words and messages that a drill draws on: by lesson, by word class, or the user's own."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tiptap.api.dictionary import lookup_in
from tiptap.api.messages import read_message
from tiptap.api.results import Translation
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.drills.lessons import names_known
from tiptap.drills.naming import name_typed
from tiptap.drills.subjects import LONGEST_MESSAGE, class_of, ids_in, names_of
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.notes import TipTapError
from tiptap.language.text import LINE_TOO_LONG, MAX_LINE, content, content_span

WORD_CLASSES = (
    *(word_class for word_class in dict.fromkeys(CANON.classes.values()) if word_class != "money"),
    "signal",
)
MAX_OWN_PARTS = 10_000
_MOST_WORDS_IN_PART = 200
# A comma separates entries, except inside a number such as 10,000.
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})")
_PARTS = re.compile(r"(?<=[.!?])\s+|[;\t]")


class Stock(NamedTuple):
    """What a drill may draw on.

    Exercises use only `words`. Each is built round a word of `focus`, or is one of `messages` or
    `names`.
    """

    words: tuple[str, ...]
    focus: tuple[str, ...]
    messages: tuple[str, ...] = ()
    dialect: Dialect = CANON
    # These are the parts of the user's text in which no word of Tip Tap was found.
    skipped: tuple[str, ...] = ()
    names: tuple[Name, ...] = ()


def stock_of(
    lesson: int | None = None,
    word_classes: Sequence[str] = (),
    own_text: Iterable[str] = (),
    *,
    dialect: Dialect = CANON,
    on_loss: Callable[[Translation], None] = lambda result: None,
) -> Stock:
    """Gather what to drill, narrowed by a lesson, word classes and the user's own text.

    `on_loss` is told of each message in `own_text` that is refused, or is not tapped exactly.
    """
    words = focus = tuple(dialect.classes)
    names: Sequence[Name] = names_of(dialect)
    known_names = names
    if lesson is not None:
        chosen = find_lesson(lesson, dialect)
        words, focus, names = chosen.known, chosen.new, chosen.names
        known_names = names_known(chosen, dialect)
    own_words, own_names, messages, skipped = _own(own_text, dialect, on_loss)
    if own_words or own_names or messages or skipped:
        known = {*words, "/"}
        messages = [part for gloss in messages for part in _taught_parts(gloss, known)]
        names = known_names = [name for name in own_names if set(ids_in(name)) <= known]
        focus = tuple(word for word in words if word in own_words)
        used = own_words.union(*(gloss.split() for gloss in messages), *map(ids_in, names))
        words = tuple(word for word in words if word in used)
    if word_classes:
        in_class = tuple(word for word in words if dialect.classes[word] in word_classes)
        names = [name for name in names if class_of(name, dialect) in word_classes]
        focus = tuple(word for word in focus if word in in_class)
        if not (focus or messages or names):
            focus = in_class
            names = [name for name in known_names if class_of(name, dialect) in word_classes]
        messages = [gloss for gloss in messages if set(gloss.split()) & set(in_class)]
    if not (focus or messages or names):
        if set(word_classes) == {"signal"}:
            raise TipTapError(
                "only a glossary has signals, and none is left to drill; try the crew's",
                setting="crew",
            )
        raise TipTapError(
            "no word of Tip Tap is left to drill; widen the lesson, class or word list"
        )
    return Stock(words, focus, tuple(messages), dialect, tuple(skipped), tuple(names))


def _own(
    lines: Iterable[str],
    dialect: Dialect,
    on_loss: Callable[[Translation], None],
) -> tuple[set[str], list[Name], list[str], list[str]]:
    """Sort the user's text into words, names, whole messages, and parts that gave nothing."""

    def read(text: str) -> Translation:
        return read_message(text, dialect)

    def message_gloss(text: str) -> str:
        result = read(text)
        if result.status != "exact":
            on_loss(result)
        return result.gloss or ""

    @cache
    def ids_of(word: str) -> set[str]:
        ids = set((read(word).gloss or "").split())
        return ids or {m.id for m in lookup_in(dialect, word) if m.id in dialect.classes}

    words: set[str] = set()
    names: list[Name] = []
    messages, skipped = [], []
    for part in _distinct_parts(lines):
        items = _COMMA.split(part) if not name_typed(part, dialect) else [part]
        # A name of several words is one entry of a list.
        listed = {item: name for item in items if (name := name_typed(item, dialect))}
        items = [item for item in items if item not in listed]
        is_list = all(len(item.split()) <= 1 for item in items)
        if not is_list and (gloss := message_gloss(part)):
            for piece in _drilled_apart(gloss):
                if 1 < len(piece.split()) <= LONGEST_MESSAGE or " / " in piece:
                    messages.append(piece)
                else:
                    words.update(piece.split())
            continue
        mentioned = " ".join(items).split()[:_MOST_WORDS_IN_PART]
        listed |= {word: name for word in mentioned if (name := name_typed(word, dialect))}
        found = {word: ids_of(word) for word in mentioned if word not in listed}
        names += listed.values()
        words.update(*found.values())
        if is_list:
            skipped += [word for word, ids in found.items() if not ids]
        elif not (listed or any(found.values())):
            skipped.append(part)
    return (
        words,
        list(dict.fromkeys(names)),
        list(dict.fromkeys(messages)),
        list(dict.fromkeys(skipped)),
    )


def _taught_parts(gloss: str, known: set[str]) -> list[str]:
    """The whole message, or else those of its sentences that need no untaught word."""
    parts = [gloss] if set(gloss.split()) <= known else gloss.split(" / ")
    return [part for part in parts if " " in part and set(part.split()) <= known]


def _drilled_apart(gloss: str) -> list[str]:
    """A message stays whole if it is short enough, since `question` or `later` belongs to it."""
    sentences = gloss.split(" / ")
    return [gloss] if len(" ".join(sentences).split()) <= LONGEST_MESSAGE else sentences


def _distinct_parts(lines: Iterable[str]) -> list[str]:
    parts: dict[str, None] = {}
    for line in lines:
        if len(line) > MAX_LINE:
            raise TipTapError(LINE_TOO_LONG)
        for part in filter(None, map(content, _PARTS.split(line[slice(*content_span(line))]))):
            parts[part] = None
        if len(parts) > MAX_OWN_PARTS:
            raise TipTapError(f"a word list or text holds at most {MAX_OWN_PARTS:,} entries")
    return list(parts)
