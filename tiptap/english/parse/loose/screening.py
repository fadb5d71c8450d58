"""A first look at a stretch, which spares the search most English that is no message."""

from functools import lru_cache

from tiptap.english.parse.loose.stretch import Stretch
from tiptap.english.parse.tokens import Token
from tiptap.english.words import senses, small_words
from tiptap.english.words.function_words import KNOWN, QUESTION_WORDS
from tiptap.english.words.small_words import HELPERS, SEEKING, listed

# Messages are short, and one that holds a strange word must be shorter still to be trusted.
_MAX_WORDS, _MAX_WITH_STRANGE = 10, 5
_NARRATING, _PAST = listed("narrating"), listed("past")
_SMALL_WORDS = KNOWN | small_words.KNOWN


def may_be_message(stretch: Stretch) -> bool:
    words = stretch.words
    if stretch.size > _MAX_WORDS or (stretch.asks and not _may_ask_for_something(words)):
        return False
    # What someone else was or had done is a story.
    if words[0] in _NARRATING and not _PAST.isdisjoint(words):
        return False
    strange = sum(map(_is_strange, stretch.tokens[: stretch.size]))
    brief = stretch.size <= _MAX_WITH_STRANGE and words[0] not in _NARRATING
    return strange <= brief


def _may_ask_for_something(words: list[str]) -> bool:
    if SEEKING.match(words, 0):
        return True
    helper = HELPERS.match(words, 0)
    return helper[0] in ("can", "must", "request") if helper else words[0] not in QUESTION_WORDS


def _is_strange(token: Token) -> bool:
    noun = token.entry.noun
    usable = token.entry.usable and not (noun and noun.kind == "unknown")
    return not (usable or _is_listed(token.word))


@lru_cache(maxsize=10_000)
def _is_listed(word: str) -> bool:
    return word in _SMALL_WORDS or senses.is_listed(word) or word in senses.LATER_WORDS
