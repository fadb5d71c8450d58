"""Splits runs of beats into words, and finds the grammatical splits without listing them all."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from tiptap.language.grammar import KIND, State, start_state
from tiptap.language.lexicon import CLASS, ID_OF_TAPS, SOMEONE, TAPS
from tiptap.language.numbers import split_number
from tiptap.language.plausibility import typical, weigh

LONGEST_WORD = max(map(len, TAPS.values()))
# For each beat, the words that can begin there: (the beat after the word, its id).
Lattice = list[list[tuple[int, str]]]
# A split as a linked list, last word first, so that extending it costs nothing.
_Trail = tuple[str, "_Trail"] | None
_COST = itemgetter(0)


class Readings(NamedTuple):
    best: list[list[str]]
    total: int


@cache
def vocabulary(criminal: bool) -> dict[str, str]:
    """The words that toes can tap, by their taps."""
    left_out = ("quick",) if criminal else ("quick", "money")
    return {taps: i for taps, i in ID_OF_TAPS.items() if CLASS[i] not in left_out}


@cache
def _trie(criminal: bool) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for taps, word_id in vocabulary(criminal).items():
        node = root
        for glyph in taps:
            node = node.setdefault(glyph, {})
        node[""] = word_id
    return root


def build_lattice(runs: Sequence[str], criminal: bool) -> Lattice:
    """Every word in the runs. No word crosses a pause, but for the one in `someone.<place>`."""
    words, trie = vocabulary(criminal), _trie(criminal)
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
                (end, f"someone.{i}") for end, i in lattice[start] if CLASS[i] == "place"
            ]
        someone_may_open = not unsplit and run.endswith(SOMEONE.taps)
    return lattice


def _words_within(run: str, start: int, trie: dict[str, Any]) -> Lattice:
    # No word is looked for where none has ended.
    reached = {0}
    lattice: Lattice = []
    for first in range(len(run)):
        found: list[tuple[int, str]] = []
        lattice.append(found)
        if first in reached:
            node, end = trie, first
            for glyph in run[first : first + LONGEST_WORD]:
                if glyph not in node:
                    break
                node = node[glyph]
                end += 1
                if "" in node:
                    found.append((start + end, node[""]))
                    reached.add(end)
    return lattice


class _Context(dict[str, "tuple[int, _Context] | None"]):
    """A parser state with the last noun or action. Maps a word to its cost and the next context."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, state: State, head: str) -> None:
        super().__init__()
        self._state, self._head, self.complete = state, head, state.complete

    def __missing__(self, word_id: str) -> "tuple[int, _Context] | None":
        move = None
        if (following := self._state[KIND[word_id]]) is not None:
            cost, head = weigh(self._head, word_id)
            move = cost, _context(following, typical(head))
        self[word_id] = move
        return move


_context = cache(_Context)


def find_readings(lattice: Lattice, limit: int) -> Readings:
    """The `limit` likeliest grammatical splits, and the exact number of them all."""
    size, start = len(lattice), _context(start_state(), "")
    # By beat and context: how many splits arrive there, and the best of them with their costs.
    chart: dict[int, dict[_Context, list[Any]]] = {0: {start: [1, [(0, None)]]}}
    for beat, words in enumerate(lattice):
        if beat not in chart:
            continue
        for context, (count, trails) in chart.pop(beat).items():
            if len(trails) > limit:
                trails = sorted(trails, key=_COST)[:limit]
            for end, word_id in words:
                # Most words lead nowhere: no other begins where they end.
                if (end < size and not lattice[end]) or not (move := context[word_id]):
                    continue
                cost, following = move
                cell = chart.setdefault(end, {}).setdefault(following, [0, []])
                cell[0] += count
                for so_far, trail in trails:
                    cell[1].append((so_far + cost, (word_id, trail)))
    total, finished = 0, []
    for context, (count, trails) in chart.get(size, {}).items():
        if context.complete:
            total += count
            finished += trails
    finished.sort(key=_COST)
    return Readings([_unwind(trail) for _, trail in finished[:limit]], total)


def any_split(lattice: Lattice) -> list[str] | None:
    """The likeliest split into words, grammatical or not."""
    best: dict[int, tuple[int, str, _Trail]] = {0: (0, "", None)}
    for position, words in enumerate(lattice):
        if position in best:
            total, head, trail = best[position]
            for end, word_id in words:
                cost, new_head = weigh(head, word_id)
                if end not in best or total + cost < best[end][0]:
                    best[end] = (total + cost, new_head, (word_id, trail))
    return _unwind(best[len(lattice)][2]) if len(lattice) in best else None


def beat_ranges(ids: Sequence[str]) -> list[tuple[int, int]]:
    """The first beat of each word, and the beat after it."""
    ranges, start = [], 0
    for word_id in ids:
        ranges.append((start, start + len(TAPS[word_id])))
        start = ranges[-1][1]
    return ranges


def _unwind(trail: _Trail) -> list[str]:
    ids = []
    while trail:
        word_id, trail = trail
        ids.append(word_id)
    return ids[::-1]
