"""How surprising a word is where it stands. Readings with a lower total come first."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from tiptap.language.dialect import CANON, Dialect, per_dialect
from tiptap.language.lexicon import someone_place

# Each word costs this much, so that of two sensible readings the shorter wins.
_WORD = 10
_RARE = 5
_ODD = 15
_ABSURD = 35


@per_dialect
def weigher(dialect: Dialect) -> Callable[[str, str], tuple[int, str]]:
    """A cached function from (head, word id) to the word's cost and the new head.

    The head is the latest person, item or action in the sentence, or "" before there is one.
    """
    return cache(partial(_weigh, dialect))


def _weigh(dialect: Dialect, head: str, word_id: str) -> tuple[int, str]:
    word_class, role = dialect.classes[word_id], _role(head, dialect)
    cost = _WORD
    if word_id == "0":
        cost += _ODD
    elif word_id == "not" or someone_place(word_id):
        cost += _RARE
    if word_class == "action":
        if role == "item":
            cost += _ODD if word_id == "work" else _ABSURD
        return cost, word_id
    if dialect.classes.get(role) == "action" and word_class in (
        "person",
        "item",
        "number",
        "money",
    ):
        cost += 0 if dialect.suits(role, word_id) else _ABSURD
    if role == "i" and word_class in ("number", "adjective"):
        cost += _ODD
    if word_class == "place" and role == "someone":
        cost += _ODD
    return cost, word_id if word_class in ("person", "item") else head


@per_dialect
def typical_heads(dialect: Dialect) -> dict[str, str]:
    """Map each head to one stand-in for all the heads that give every word the same cost.

    The splitter can then merge paths whose heads differ in no way that matters.
    """
    first: dict[str, str] = {}
    return {head: first.setdefault(_role(head, dialect), head) for head in ("", *dialect.classes)}


def _role(head: str, dialect: Dialect) -> str:
    if head == "i" or dialect.classes.get(head) == "action":
        return head
    return "someone" if someone_place(head) else dialect.classes.get(head, "")


def surprise(ids: Iterable[str], dialect: Dialect = CANON) -> int:
    total, head, weigh = 0, "", weigher(dialect)
    for word_id in ids:
        cost, head = weigh(head, word_id)
        total += cost
    return total
