"""Sorts word ids into a Sentence's fields by their classes, for English, which never loads Lark.

A test holds this to `grammar/tiptap.lark`.
"""

import re
from functools import lru_cache

from tiptap.language.lexicon import CLASS, WISHES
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
}
# One letter for each word with its `not`. W is an action that can be a wish.
_SHAPE = re.compile(
    r"(?P<subject>TQ*(?:NQ*)?)?(?:(?(subject)(?P<subject_place>PQ*)?)"
    r"(?P<wish>W)?(?P<verb>[AW])(?:(?P<object>TQ*(?:NQ*)?)|(?P<amount>[NM]+))?)?(?P<place>PQ*)?"
)


@lru_cache(maxsize=4096)
def sentence_of(ids: tuple[str, ...]) -> Sentence | None:
    """The sentence that these ids make, or None if they make none."""
    if len(ids) == 1 and CLASS[ids[0]] in ("quick", "negation"):
        return Sentence(signal=ids[0])
    words = _words(ids)
    if not words:
        return None
    shape = "".join(["W" if word.id in WISHES else _LETTERS[CLASS[word.id]] for word in words])
    if not shape.strip("Q"):
        return Sentence(qualities=words)
    if not shape.strip("NM"):
        return Sentence(amount=ids) if _is_amount(words) else None
    match = _SHAPE.fullmatch(shape)
    if match is None:
        return None
    found = {name: words[slice(*match.span(name))] for name in _SHAPE.groupindex}
    if found["amount"] and not _is_amount(found["amount"]):
        return None
    return Sentence(
        subject=_phrase(found["subject"]),
        subject_place=_phrase(found["subject_place"]),
        wish=next(iter(found["wish"]), None),
        verb=next(iter(found["verb"]), None),
        object=_phrase(found["object"]),
        amount=tuple(word.id for word in found["amount"]),
        place=_phrase(found["place"]),
    )


def _words(ids: tuple[str, ...]) -> tuple[Word, ...]:
    """The words with their denials, or none if a `not` stands where it cannot."""
    words = []
    for before, word_id in zip(("", *ids), (*ids, ""), strict=True):
        if before == "not" and CLASS.get(word_id) in (None, "negation", "number", "money", "quick"):
            return ()
        if word_id not in ("not", ""):
            words.append(Word(word_id, before == "not"))
    return tuple(words)


def _is_amount(words: tuple[Word, ...]) -> bool:
    """Whether these are one number, or money with at most a term for each scale, largest first."""
    scales = " ".join(word.id.rstrip("0123456789") or "0" for word in words) + " "
    return len(words) == 1 or bool(re.fullmatch(r"(many\. )?(0 )?(few\. )?", scales))


def _phrase(words: tuple[Word, ...]) -> Phrase | None:
    if not words:
        return None
    for at, word in enumerate(words):
        if CLASS[word.id] == "number":
            return Phrase(words[0], words[1:at], word.id, words[at + 1 :])
    return Phrase(words[0], words[1:])
