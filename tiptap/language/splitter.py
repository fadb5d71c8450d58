"""Splits runs of beats into words, and finds the grammatical splits without listing them all."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from tiptap.language.dialect import CANON, Dialect, per_dialect
from tiptap.language.grammar import State, start_state, word_kinds
from tiptap.language.lexicon import SOMEONE, ids_of
from tiptap.language.numbers import split_number
from tiptap.language.plausibility import typical_heads, weigher

# This limit serves every dialect, since no coined word is longer than the longest canon word.
LONGEST_WORD = max(map(len, CANON.taps.values()))
# For each beat, the words that can begin there: (the beat after the word, its id).
Lattice = list[list[tuple[int, str]]]
# A split as a linked list, last word first, so that extending it costs nothing.
_Trail = tuple[str, "_Trail"] | None
_Costed = list[tuple[int, _Trail]]
_CANON_PLACES = frozenset(ids_of("place"))
_COST = itemgetter(0)


class Readings(NamedTuple):
    best: list[list[str]]
    total: int


@per_dialect
def vocabulary(dialect: Dialect) -> dict[str, str]:
    """The id of each word by its taps, leaving out the quick messages, which are stomped."""
    return {taps: i for taps, i in dialect.in_use.items() if dialect.classes[i] != "quick"}


@per_dialect
def _trie(dialect: Dialect) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for taps, word_id in vocabulary(dialect).items():
        node = root
        for glyph in taps:
            node = node.setdefault(glyph, {})
        node[""] = word_id
    return root


def build_lattice(runs: Sequence[str], dialect: Dialect) -> Lattice:
    """Find every word in the runs. Only `someone.<place>` may have a pause inside it."""
    words, trie = vocabulary(dialect), _trie(dialect)
    lattice: Lattice = []
    someone_may_open = False
    for run in runs:
        start = len(lattice)
        unsplit = run in words or split_number(run) is not None
        if unsplit:
            lattice += [[] for _ in run]
            if run in words:
                lattice[start].append((start + len(run), words[run]))
        else:
            lattice += _words_within(run, start, trie)
        if someone_may_open:
            lattice[start - 1] += [
                (end, f"someone.{i}") for end, i in lattice[start] if i in _CANON_PLACES
            ]
        someone_may_open = not unsplit and run.endswith(SOMEONE.taps)
    return lattice


def _words_within(run: str, start: int, trie: dict[str, Any]) -> Lattice:
    # A word can begin only at the start of the run or where another word has ended.
    reached = {0}
    lattice: Lattice = [[] for _ in run]
    # No word holds the closing space, so every walk down the trie stops there at the latest.
    glyphs = [*run, " "]
    for first, found in enumerate(lattice):
        if first in reached:
            node, end = trie, first
            while glyphs[end] in node:
                node = node[glyphs[end]]
                end += 1
                if "" in node:
                    found.append((start + end, node[""]))
                    reached.add(end)
    return lattice


class _Context(dict[str, "tuple[int, _Context] | None"]):
    """A parser state with the last noun or action. Maps a word to its cost and the next context."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, dialect: Dialect, state: State, head: str) -> None:
        super().__init__()
        self._dialect = dialect
        self._state, self._head, self.complete = state, head, state.complete

    def __missing__(self, word_id: str) -> "tuple[int, _Context] | None":
        move, dialect = None, self._dialect
        if (following := self._state[word_kinds(dialect)[word_id]]) is not None:
            cost, head = weigher(dialect)(self._head, word_id)
            move = cost, _context(dialect, following, typical_heads(dialect)[head])
        self[word_id] = move
        return move


@per_dialect
def _contexts(dialect: Dialect) -> dict[tuple[State, str], _Context]:
    return {}


def _context(dialect: Dialect, state: State, head: str) -> _Context:
    return _contexts(dialect).setdefault((state, head), _Context(dialect, state, head))


@per_dialect
def _first_context(dialect: Dialect) -> _Context:
    return _context(dialect, start_state(), "")


def find_readings(lattice: Lattice, limit: int, dialect: Dialect) -> Readings:
    """The `limit` likeliest grammatical splits, and the exact number of them all."""
    size, start = len(lattice), _first_context(dialect)
    # By beat and context: how many splits arrive there, and the best of them with their costs.
    chart: dict[int, dict[_Context, tuple[int, _Costed]]] = {0: {start: (1, [(0, None)])}}
    for beat, words in enumerate(lattice):
        if beat not in chart:
            continue
        for context, (count, trails) in chart.pop(beat).items():
            if len(trails) > limit:
                trails = sorted(trails, key=_COST)[:limit]
            for end, word_id in words:
                # Most words are dead ends, because no other word begins where they end.
                if (end < size and not lattice[end]) or not (move := context[word_id]):
                    continue
                cost, following = move
                longer: _Costed = []
                for so_far, trail in trails:
                    longer.append((so_far + cost, (word_id, trail)))
                if end not in chart:
                    chart[end] = {following: (count, longer)}
                elif known := chart[end].get(following):
                    chart[end][following] = known[0] + count, known[1] + longer
                else:
                    chart[end][following] = count, longer
    total, finished = 0, []
    for context, (count, trails) in chart.get(size, {}).items():
        if context.complete:
            total += count
            finished += trails
    finished.sort(key=_COST)
    return Readings([_unwind(trail) for _, trail in finished[:limit]], total)


def any_split(lattice: Lattice, dialect: Dialect) -> list[str] | None:
    """The likeliest split into words, grammatical or not."""
    weigh = weigher(dialect)
    best: dict[int, tuple[int, str, _Trail]] = {0: (0, "", None)}
    for position, words in enumerate(lattice):
        if position in best:
            total, head, trail = best[position]
            for end, word_id in words:
                cost, new_head = weigh(head, word_id)
                if end not in best or total + cost < best[end][0]:
                    best[end] = (total + cost, new_head, (word_id, trail))
    return _unwind(best[len(lattice)][2]) if len(lattice) in best else None


def beat_ranges(ids: Sequence[str], dialect: Dialect) -> list[tuple[int, int]]:
    """The first beat of each word, and the beat after it."""
    ranges, start, taps = [], 0, dialect.taps
    for word_id in ids:
        ranges.append((start, start + len(taps[word_id])))
        start = ranges[-1][1]
    return ranges


def _unwind(trail: _Trail) -> list[str]:
    ids = []
    while trail:
        word_id, trail = trail
        ids.append(word_id)
    return ids[::-1]
