"""Sorts word ids into a Sentence's fields without Lark, so that English need not load it.

A test checks that this module agrees with `grammar/tiptap.lark`.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from tiptap.language.dialect import CANON, Dialect, per_dialect
from tiptap.language.lexicon import WISHES
from tiptap.language.sentence import Phrase, Sentence, Word

_LETTERS = {
    "person": "T",
    "item": "T",
    "place": "P",
    "adjective": "Q",
    "action": "A",
    "number": "N",
    "money": "M",
    "quick": "S",
    "signal": "S",
}
_UNDENIABLE = (None, "negation", "number", "money", "quick", "signal")
# This is the grammar as a pattern over `_LETTERS`, in which a word and its `not` are one letter. W
# is an action that can be a wish ("want to").
_SHAPE = re.compile(
    r"(?P<subject>TQ*(?:NQ*)?)?(?:(?(subject)(?P<subject_place>PQ*)?)"
    r"(?P<wish>W)?(?P<verb>[AW])(?:(?P<object>TQ*(?:NQ*)?)|(?P<amount>[NM]+))?)?(?P<place>PQ*)?"
)


def sentence_of(ids: tuple[str, ...], dialect: Dialect = CANON) -> Sentence | None:
    """The sentence that these ids make, or None if they make none."""
    return _remembered(dialect)(ids)


@per_dialect
def _remembered(dialect: Dialect) -> Callable[[tuple[str, ...]], Sentence | None]:
    return lru_cache(maxsize=1024)(partial(_sentence, dialect))


def _sentence(dialect: Dialect, ids: tuple[str, ...]) -> Sentence | None:
    if len(ids) == 1 and dialect.classes[ids[0]] in ("quick", "signal", "negation"):
        return Sentence(signal=ids[0], dialect=dialect)
    words = _words(ids, dialect)
    if not words:
        return None
    shape = "".join(
        ["W" if word.id in WISHES else _LETTERS[dialect.classes[word.id]] for word in words]
    )
    if not shape.strip("Q"):
        return Sentence(qualities=words, dialect=dialect)
    if not shape.strip("NM"):
        return Sentence(amount=ids, dialect=dialect) if _is_amount(words) else None
    match = _SHAPE.fullmatch(shape)
    if match is None:
        return None
    found = {name: words[slice(*match.span(name))] for name in _SHAPE.groupindex}
    if found["amount"] and not _is_amount(found["amount"]):
        return None
    return Sentence(
        subject=_phrase(found["subject"], dialect),
        subject_place=_phrase(found["subject_place"], dialect),
        wish=next(iter(found["wish"]), None),
        verb=next(iter(found["verb"]), None),
        object=_phrase(found["object"], dialect),
        amount=tuple(word.id for word in found["amount"]),
        place=_phrase(found["place"], dialect),
        dialect=dialect,
    )


def _words(ids: tuple[str, ...], dialect: Dialect) -> tuple[Word, ...]:
    """The words with their denials, or none if a `not` stands where it cannot."""
    words = []
    for before, word_id in zip(("", *ids), (*ids, ""), strict=True):
        if before == "not" and dialect.classes.get(word_id) in _UNDENIABLE:
            return ()
        if word_id not in ("not", ""):
            words.append(Word(word_id, before == "not"))
    return tuple(words)


def _is_amount(words: tuple[Word, ...]) -> bool:
    """Whether these are one number, or money with at most a term for each scale, largest first."""
    scales = " ".join(word.id.rstrip("0123456789") or "0" for word in words) + " "
    return len(words) == 1 or bool(re.fullmatch(r"(many\. )?(0 )?(few\. )?", scales))


def _phrase(words: tuple[Word, ...], dialect: Dialect) -> Phrase | None:
    if not words:
        return None
    for at, word in enumerate(words):
        if dialect.classes[word.id] == "number":
            return Phrase(words[0], words[1:at], word.id, words[at + 1 :])
    return Phrase(words[0], words[1:])
