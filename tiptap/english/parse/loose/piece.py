"""One piece of a clause: a verb, a thing, a place and so on."""

from dataclasses import dataclass
from typing import Literal

from tiptap.english.meaning import Detail, Place, Term, Thing, Verb
from tiptap.english.words.small_words import HelperKind

# A "whole predicate" is a verb with its object inside it, or a call that takes none.
PieceKind = Literal[
    "helper", "frame", "thing", "verb", "whole predicate", "quality", "adjunct", "unknown", "break"
]


@dataclass(slots=True, eq=False)
class Piece:
    kind: PieceKind
    start: int
    end: int
    cost: float = 1
    helper: HelperKind | None = None
    thing: Thing | None = None
    verb: Verb | None = None
    place: Place | None = None
    qualities: tuple[Term, ...] = ()
    details: tuple[Detail, ...] = ()
