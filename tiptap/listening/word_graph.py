"""Every word's landings as one trie, which the decoder walks a tap at a time."""

from collections.abc import Iterator
from itertools import groupby, permutations
from typing import NamedTuple

from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.grammar import State, word_kinds
from tiptap.rhythm.timeline import word_landings

# The foot of a tap when the feet cannot be told apart. Two together are then one tap.
ANY_FOOT = "?"


class Move(NamedTuple):
    """A way to take the next tap, `beats` after the last, passing over `missed` landings."""

    beats: float
    node: "Node"
    missed: int
    stomp: bool


class Ending(NamedTuple):
    """A word that may end here, `beats` after the last tap, and the grammar's state after it."""

    word: str
    beats: float
    missed: int
    state: State


class Node:
    """The landings so far of some words. `offset` is the last one's beat within the word."""

    def __init__(self, offset: float) -> None:
        self.offset = offset
        self.edges: list[tuple[str, bool, Node]] = []
        # Each word that ends here with its length and kind, and the kinds of all that pass through.
        self.words: list[tuple[str, int, str]] = []
        self.kinds: set[str] = set()
        self._children: dict[tuple[float, str, bool], list[Node]] = {}
        self._moves: dict[tuple[State, str], list[Move]] = {}
        self._endings: dict[State, list[Ending]] = {}

    def grow(self, offset: float, feet: str, stomp: bool, kind: str) -> "Node":
        """The node after a landing. Two feet together may be heard in either order."""
        if (offset, feet, stomp) not in self._children:
            child = Node(offset)
            path = [child]
            if len(feet) == 1:
                self.edges.append((feet, stomp, child))
            for first, second in permutations(feet, 2):
                path.append(Node(offset))
                self.edges.append((first, stomp, path[-1]))
                path[-1].edges.append((second, stomp, child))
            self._children[offset, feet, stomp] = path
        path = self._children[offset, feet, stomp]
        for node in path:
            node.kinds.add(kind)
        return path[0]

    def _near(self) -> Iterator[tuple["Node", int]]:
        yield self, 0
        yield from ((node, 1) for _, _, node in self.edges)

    def moves(self, state: State, foot: str) -> list[Move]:
        """Where a tap of this foot can lead, among the words that the grammar allows here."""
        if (state, foot) not in self._moves:
            found = {
                node: Move(node.offset - self.offset, node, missed, stomp)
                for before, missed in reversed(list(self._near()))
                for edge_foot, stomp, node in before.edges
                if edge_foot == foot and any(state[kind] is not None for kind in node.kinds)
            }
            self._moves[state, foot] = list(found.values())
        return self._moves[state, foot]

    def endings(self, state: State) -> list[Ending]:
        if state not in self._endings:
            self._endings[state] = [
                Ending(word, length - self.offset, missed, after)
                for node, missed in self._near()
                for word, length, kind in node.words
                if (after := state[kind]) is not None
            ]
        return self._endings[state]


def word_graph(dialect: Dialect, *, blind: bool) -> Node:
    graphs = _graphs(dialect)
    return graphs.get(blind) or graphs.setdefault(blind, _grown(dialect, blind))


@per_dialect
def _graphs(dialect: Dialect) -> dict[bool, Node]:
    return {}


def _grown(dialect: Dialect, blind: bool) -> Node:
    root = Node(0)
    for taps, word in dialect.in_use.items():
        node, kind = root, word_kinds(dialect)[word]
        for beat, together in groupby(word_landings(taps), key=lambda landing: landing.beat):
            landings = list(together)
            feet = ANY_FOOT if blind else "".join(landing.foot for landing in landings)
            node = node.grow(beat, feet, landings[0].stomp and not blind, kind)
        if (word, len(taps), kind) not in node.words:
            node.words.append((word, len(taps), kind))
    return root


def rhythm_of(taps: str) -> tuple[float, ...]:
    """When a word's landings fall, counted from its first, whichever the feet."""
    beats = sorted({landing.beat for landing in word_landings(taps)})
    return tuple(beat - beats[0] for beat in beats)
