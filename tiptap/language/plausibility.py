"""How surprising a word is where it stands. Readings with a lower total come first."""

from collections.abc import Iterable
from functools import cache

from tiptap.language.lexicon import CLASS, someone_place, suits

# Each word costs this much, so that of two sensible readings the shorter wins.
_WORD = 10
_RARE = 5
_ODD = 15
_ABSURD = 35


@cache
def weigh(head: str, word_id: str) -> tuple[int, str]:
    """The cost of a word after `head`, the last noun or action ("" at first), and the new head."""
    word_class, role = CLASS[word_id], _role(head)
    cost = _WORD
    if word_id == "0":
        cost += _ODD
    elif word_id == "not" or someone_place(word_id):
        cost += _RARE
    if word_class == "action":
        if role == "item":
            cost += _ODD if word_id == "work" else _ABSURD
        return cost, word_id
    if CLASS.get(role) == "action" and word_class in ("person", "item", "number", "money"):
        cost += 0 if suits(role, word_id) else _ABSURD
    if role == "i" and word_class in ("number", "adjective"):
        cost += _ODD
    if word_class == "place" and role == "someone":
        cost += _ODD
    return cost, word_id if word_class in ("person", "item") else head


@cache
def typical(head: str) -> str:
    """The first head after which every word costs what it does after this one."""
    return next(other for other in ("", *CLASS) if _role(other) == _role(head))


def _role(head: str) -> str:
    if head == "i" or CLASS.get(head) == "action":
        return head
    return "someone" if someone_place(head) else CLASS.get(head, "")


def surprise(ids: Iterable[str]) -> int:
    total, head = 0, ""
    for word_id in ids:
        cost, head = weigh(head, word_id)
        total += cost
    return total
