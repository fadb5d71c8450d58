"""The words and messages that a drill draws on: by lesson, by word class, or the user's own."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tiptap.dictionary import lookup_in
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import TipTapError
from tiptap.language.text import LINE_TOO_LONG, MAX_LINE, content, content_span
from tiptap.messages import read_message
from tiptap.results import Translation

WORD_CLASSES = tuple(
    word_class for word_class in dict.fromkeys(CANON.classes.values()) if word_class != "money"
)
MAX_OWN_PARTS = 10_000
# A longer sentence is too much to hold in the head, so only its words are drilled.
_LONGEST_MESSAGE = 12
_MOST_WORDS_IN_PART = 200
# The comma of 10,000 parts nothing.
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3})")
_PARTS = re.compile(r"(?<=[.!?])\s+|[;\t]")


class Stock(NamedTuple):
    """Exercises use only `words`. Each is built round one of `focus`, or is one of `messages`."""

    words: tuple[str, ...]
    focus: tuple[str, ...]
    messages: tuple[str, ...] = ()
    dialect: Dialect = CANON
    # The parts of the user's text that gave nothing.
    skipped: tuple[str, ...] = ()


def stock_of(
    lesson: int | None = None,
    word_classes: Sequence[str] = (),
    own_text: Iterable[str] = (),
    *,
    dialect: Dialect = CANON,
    on_refusal: Callable[[Translation], None] = lambda refused: None,
) -> Stock:
    """`on_refusal` is told of each message in `own_text` that cannot be drilled whole."""
    words = focus = tuple(dialect.classes)
    if lesson is not None:
        words, focus = find_lesson(lesson).known, find_lesson(lesson).new
    own_words, messages, skipped = _own(own_text, dialect, on_refusal)
    if own_words or messages or skipped:
        messages = [gloss for gloss in messages if set(gloss.split()) <= {*words, "/"}]
        focus = tuple(word for word in words if word in own_words)
        used = own_words.union(*(gloss.split() for gloss in messages))
        words = tuple(word for word in words if word in used)
    if word_classes:
        in_class = tuple(word for word in words if dialect.classes[word] in word_classes)
        focus = tuple(word for word in focus if word in in_class) or (() if messages else in_class)
        messages = [gloss for gloss in messages if set(gloss.split()) & set(in_class)]
    if not focus and not messages:
        raise TipTapError(
            "no word of Tip Tap is left to drill; widen the lesson, class or word list"
        )
    return Stock(words, focus, tuple(messages), dialect, tuple(skipped))


def _own(
    lines: Iterable[str],
    dialect: Dialect,
    on_refusal: Callable[[Translation], None],
) -> tuple[set[str], list[str], list[str]]:
    """Whole messages where the text translates, and elsewhere the words that it mentions."""

    def read(text: str) -> Translation:
        return read_message(text, dialect)

    def message_gloss(text: str) -> str:
        result = read(text)
        if not result.valid:
            on_refusal(result)
        return result.gloss or ""

    @cache
    def ids_of(word: str) -> set[str]:
        ids = set((read(word).gloss or "").split())
        return ids or {m.id for m in lookup_in(dialect, word) if m.id in dialect.classes}

    words: set[str] = set()
    messages, skipped = [], []
    for part in _distinct_parts(lines):
        items = _COMMA.split(part)
        is_list = all(len(item.split()) <= 1 for item in items)
        gloss = "" if is_list else message_gloss(part)
        found = set()
        for sentence in gloss.split(" / ") if gloss else ():
            if 1 < len(sentence.split()) <= _LONGEST_MESSAGE:
                messages.append(sentence)
            else:
                found.update(sentence.split())
        if not gloss:
            mentioned = " ".join(items).split()[:_MOST_WORDS_IN_PART]
            found = set().union(*map(ids_of, mentioned))
            if not found:
                skipped.append(part)
        words |= found
    return words, list(dict.fromkeys(messages)), skipped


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
