"""Finds out why good words make no sentence, and puts them in an order that does."""

from collections.abc import Sequence
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.language.grammar import first_misfit, is_sentence, start_state, word_kinds
from tiptap.language.plausibility import surprise

_NOUNS = ("person", "item", "place")
_MODIFIED = {"adjective": _NOUNS, "number": ("person", "item")}
_MAX_MOVABLE = 10
# This gives the fault's code for the class of the word that had to move. When two moves are equally
# good, the class listed earlier is blamed.
_MOVE_CODES = {
    "negation": "misplaced-not",
    "place": "misplaced-place",
    "money": "money-order",
    "adjective": "adjective-before-noun",
    "number": "count-before-noun",
    "action": "word-order",
    "person": "word-order",
    "item": "word-order",
}


class Fault(NamedTuple):
    """A broken rule, and the range that breaks it.

    `first` and `after` count words in this module, and beats once `repair.py` has converted them.
    """

    code: str
    first: int
    after: int
    detail: str = ""


class Repair(NamedTuple):
    sentences: list[list[str]]
    faults: list[Fault]


class _Group(NamedTuple):
    """Words that move together: a word with its `not` and modifiers, as indexes into the ids."""

    word_class: str
    positions: list[int]


def reorder(ids: Sequence[str], dialect: Dialect, *, or_split: bool = False) -> Repair | None:
    """Put the words in an order that makes a sentence, and list the faults that this mends.

    If no order works, return None, or with `or_split` cut the words into several sentences.
    """
    groups, faults = _group(ids, dialect)
    order = _flatten(groups)
    if not is_sentence([ids[at] for at in order], dialect):
        if moved := _best_move(ids, groups, dialect):
            order, fault = moved
            faults.append(fault)
        elif or_split:
            sentences, misfits = _split([ids[at] for at in order], dialect)
            faults += [_misfit(ids, order[misfit], dialect) for misfit in misfits]
            return Repair(sentences, faults)
        else:
            return None
    if not faults and (misfit := first_misfit(ids, dialect)) is not None:
        faults.append(_misfit(ids, misfit, dialect))
    return Repair([[ids[at] for at in order]], faults)


def _group(ids: Sequence[str], dialect: Dialect) -> tuple[list[_Group], list[Fault]]:
    """Gather modifiers to their noun, also those that stand before it as in English."""
    groups: list[_Group] = []
    faults = []
    for word in _with_denials(ids, dialect):
        last = groups[-1].word_class if groups else None
        if last in _MODIFIED.get(word.word_class, ()):
            groups[-1].positions.extend(word.positions)
        else:
            early = ("adjective",) if word.word_class == "place" else ("adjective", "number")
            modifiers: list[_Group] = []
            while word.word_class in _NOUNS and groups and groups[-1].word_class in early:
                modifiers.insert(0, groups.pop())
            for word_class in early:
                if at := _flatten([m for m in modifiers if m.word_class == word_class]):
                    faults.append(Fault(_MOVE_CODES[word_class], at[0], at[-1] + 1))
                    word.positions.extend(at)
            groups.append(word)
    return groups, faults


def _with_denials(ids: Sequence[str], dialect: Dialect) -> list[_Group]:
    words: list[_Group] = []
    for at, word_id in enumerate(ids):
        word = _Group(dialect.classes[word_id], [at])
        deniable = word.word_class in (*_NOUNS, "adjective", "action")
        if deniable and words and words[-1].word_class == "negation":
            word.positions.insert(0, words.pop().positions[0])
        words.append(word)
    return words


def _flatten(groups: Sequence[_Group]) -> list[int]:
    return [at for group in groups for at in group.positions]


def _best_move(
    ids: Sequence[str], groups: list[_Group], dialect: Dialect
) -> tuple[list[int], Fault] | None:
    if len(groups) > _MAX_MOVABLE:
        return None
    moves = []
    for source, group in enumerate(groups):
        others = groups[:source] + groups[source + 1 :]
        for target in range(len(groups)):
            order = _flatten([*others[:target], group, *others[target:]])
            moved = [ids[at] for at in order]
            if is_sentence(moved, dialect):
                blame = list(_MOVE_CODES).index(group.word_class)
                moves.append((surprise(moved, dialect), blame, abs(target - source), order, group))
    if not moves:
        return None
    *_, order, group = min(moves, key=lambda move: move[:3])
    code = _MOVE_CODES[group.word_class]
    if code in ("money-order", "count-before-noun") and not _stays_by_its_kind(
        ids, order, group, dialect
    ):
        code = "word-order"
    return order, Fault(code, min(group.positions), max(group.positions) + 1)


def _stays_by_its_kind(
    ids: Sequence[str], order: list[int], group: _Group, dialect: Dialect
) -> bool:
    """False when a number was moved to be a verb's only object."""
    numbers = sum(dialect.classes[word_id] in ("number", "money") for word_id in ids)
    at = order.index(group.positions[0])
    return numbers > 1 or dialect.classes[ids[order[at - 1]]] != "action"


def _split(ids: list[str], dialect: Dialect) -> tuple[list[list[str]], list[int]]:
    """Cut into the longest sentences that will parse, and list where each cut was forced."""
    sentences, misfits, start = [], [], 0
    while start < len(ids):
        state, end = start_state(), start + 1
        for at in range(start, len(ids)):
            if (following := state[word_kinds(dialect)[ids[at]]]) is None:
                break
            state = following
            if state.complete:
                end = at + 1
        if start:
            misfits.append(start - 1 if ids[start - 1] == "not" else start)
        # A `not` left by itself would say "no", which nobody meant.
        if ids[start:end] != ["not"]:
            sentences.append(ids[start:end])
        start = end
    return sentences or [["not"]], list(dict.fromkeys(misfits))


def _misfit(ids: Sequence[str], at: int, dialect: Dialect) -> Fault:
    word_class, before = dialect.classes[ids[at]], dialect.classes[ids[at - 1]] if at else None
    if word_class == "negation":
        return Fault("misplaced-not", at, at + 1)
    if "money" in (word_class, before) and {word_class, before} <= {"money", "number"}:
        return Fault("money-order", at, at + 1)
    if word_class == "money" and before in ("person", "item", "adjective"):
        return Fault("money-as-count", at, at + 1)
    return Fault("extra-word", at, at + 1, f"{ids[at]} does not fit here")
