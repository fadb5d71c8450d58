"""Guesses what a mistyped or unfinished word was meant to be."""

from functools import cache, lru_cache
from string import ascii_lowercase

from tiptap.english.words import function_words
from tiptap.english.words.nouns import CURATED_NOUNS
from tiptap.english.words.verbs import FORMS
from tiptap.english.words.vocabulary import QUALITIES, STATES

_LONGEST = 20
_MOST = 4
_SHORT = 3
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, at) for row, keys in enumerate(_KEY_ROWS) for at, key in enumerate(keys)}


@cache
def _sayable() -> dict[str, int]:
    """The words worth suggesting, each with its rank: verbs and nouns before small words."""
    nouns = [noun for noun in reversed(CURATED_NOUNS) if noun.isalpha()]
    words = [*FORMS, *QUALITIES, *STATES.by_first, *nouns, *(noun + "s" for noun in nouns)]
    words += sorted({*function_words.KNOWN, *function_words.CONTRACTIONS})
    return {word: rank for rank, word in reversed(list(enumerate(words)))}


def completions(start: str) -> list[str]:
    """Known words that begin with these letters, shortest first and without their plurals."""
    words = [word for word in _sayable() if word.startswith(start)]
    plurals = {word + "s" for word in words}
    return sorted((word for word in words if word not in plurals), key=len)[:_MOST]


def _typed_for(key: str, word: str) -> str:
    """The letters that a key may stand for. In a short word, a distant one makes another word."""
    if len(word) > _SHORT or key not in _KEYS:
        return ascii_lowercase
    row, at = _KEYS[key]
    return "".join(k for k, (r, a) in _KEYS.items() if abs(r - row) <= 1 and abs(a - at) <= 1)


@lru_cache(maxsize=256)
def corrections(word: str) -> list[str]:
    """Known words that are one slip of the keyboard away, likeliest first."""
    if not 2 < len(word) <= _LONGEST:
        return []
    known = _sayable()
    halves = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    swapped = [a + b[1] + b[0] + b[2:] for a, b in halves if len(b) > 1]
    shorter = [a + b[1:] for a, b in halves if b]
    longer = [a + letter + b for a, b in halves for letter in ascii_lowercase]
    changed = [a + letter + b[1:] for a, b in halves if b for letter in _typed_for(b[0], word)]
    found: list[str] = []
    for slips in (swapped, longer, shorter, changed):
        found += sorted(known.keys() & slips, key=known.__getitem__)
    return list(dict.fromkeys(found))[:_MOST]
