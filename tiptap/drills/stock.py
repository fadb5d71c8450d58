"""The words and messages that a drill draws on: by lesson, by word class, or the user's own."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tiptap.dictionary import lookup
from tiptap.drills.lessons import lesson as find_lesson
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import TipTapError
from tiptap.messages import read_message

if TYPE_CHECKING:
    from tiptap.english.glossary import Glossary

WORD_CLASSES = tuple(
    word_class for word_class in dict.fromkeys(CLASS.values()) if word_class != "money"
)
MAX_OWN_PARTS = 10_000
_PARTS = re.compile(r"(?<=[.!?])\s+|[;\t]")


class Stock(NamedTuple):
    """Exercises use only `words`. Each is built round one of `focus`, or is one of `messages`."""

    words: tuple[str, ...]
    focus: tuple[str, ...]
    messages: tuple[str, ...] = ()
    criminal: bool = False
    # The parts of the user's text that gave nothing.
    skipped: tuple[str, ...] = ()


def stock_of(
    lesson: int | None = None,
    word_classes: Sequence[str] = (),
    own_text: Iterable[str] = (),
    *,
    criminal: bool = False,
    glossary: "Glossary | None" = None,
) -> Stock:
    words = focus = tuple(CLASS)
    if lesson is not None:
        words, focus = find_lesson(lesson).known, find_lesson(lesson).new
    own_words, messages, skipped = _own(own_text, criminal, glossary)
    if own_words or messages or skipped:
        messages = [gloss for gloss in messages if set(gloss.split()) <= {*words, "/"}]
        focus = tuple(word for word in words if word in own_words)
        words = tuple(
            word
            for word in words
            if word in own_words or any(word in gloss.split() for gloss in messages)
        )
    if word_classes:
        in_class = tuple(word for word in words if CLASS[word] in word_classes)
        focus = tuple(word for word in focus if word in in_class) or (() if messages else in_class)
        messages = [gloss for gloss in messages if set(gloss.split()) & set(in_class)]
    if not focus and not messages:
        raise TipTapError(
            "no word of Tip Tap is left to drill; widen the lesson, class or word list"
        )
    return Stock(words, focus, tuple(messages), criminal, tuple(skipped))


def _own(
    lines: Iterable[str], criminal: bool, glossary: "Glossary | None"
) -> tuple[set[str], list[str], list[str]]:
    """Whole messages where the text translates, and elsewhere the words that it mentions."""
    words: set[str] = set()
    messages, skipped = [], []
    parts = (part.strip() for line in lines for part in _PARTS.split(line) if part.strip())
    for number, part in enumerate(parts):
        if number == MAX_OWN_PARTS:
            raise TipTapError(f"a word list or text holds at most {MAX_OWN_PARTS:,} entries")
        gloss = read_message(part, criminal=criminal, glossary=glossary).gloss or ""
        is_list = all(len(item.split()) <= 1 for item in part.split(","))
        if " " in gloss and not is_list:
            messages.append(gloss)
            continue
        found = set(gloss.split()) - {"/"} if "," not in part else set()
        for word in () if found else dict.fromkeys(re.findall(r"[^\s,]+", part)[:200]):
            single = read_message(word, glossary=glossary).gloss
            found |= (
                set(single.split()) if single else {m.id for m in lookup(word) if m.id in CLASS}
            )
        words |= found
        if not found:
            skipped.append(part)
    return words, list(dict.fromkeys(messages)), skipped
