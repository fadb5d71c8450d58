"""Finds the cheapest ways to cover a stretch with pieces, in an order that English allows."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Literal

from tiptap.english.parse.loose.piece import Piece, PieceKind
from tiptap.english.parse.loose.pieces import LEAST_COST, Pieces

# How far a clause has got.
_Stage = Literal["open", "subject", "verb", "whole"]
_Path = tuple[Piece, ...]

# For each stage, the pieces that may come next: the stage that they lead to, and the extra cost.
_MOVES: dict[_Stage, dict[PieceKind, tuple[_Stage, float]]] = {
    "open": {
        "helper": ("open", 0.2),
        "frame": ("open", 0),
        "thing": ("subject", 0),
        "verb": ("verb", 0),
        "whole predicate": ("whole", 0),
        "quality": ("whole", 0),
        "adjunct": ("open", 0.1),
    },
    "subject": {
        "helper": ("subject", 0),
        "thing": ("whole", 2),
        "verb": ("verb", 0),
        "whole predicate": ("whole", 0),
        "quality": ("whole", 0),
        "adjunct": ("subject", 0),
    },
    "verb": {"thing": ("whole", 0), "adjunct": ("verb", 0), "unknown": ("whole", 0)},
    "whole": {"adjunct": ("whole", 0), "unknown": ("whole", 0)},
}
# People leave out the comma between short clauses. These are the cost of assuming one, and the most
# words that a stretch may have for that to be tried at every word.
_BREAK, _MAX_RUN_ON = 2.5, 7
# A reading that costs this much more than the best is too unlikely to try.
_MARGIN = 2.0
# One that costs this much has skipped too many words to be trusted.
_MAX_COST = 14.0
_MAX_READINGS = 6


def cheapest_paths(pieces: Pieces) -> Iterator[_Path]:
    """The readings, cheapest first."""
    size, order = pieces.stretch.size, count()
    waiting: list[tuple[float, int, int, _Stage, _Path]] = [(0, 0, 0, "open", ())]
    visits: dict[tuple[int, _Stage], int] = {}
    limit, given = _MAX_COST, 0
    while waiting and given < _MAX_READINGS:
        cost, _, at, stage, path = heappop(waiting)
        if cost > limit:
            return
        if at == size:
            limit, given = min(limit, cost + _MARGIN), given + 1
            yield path
            continue
        if cost + LEAST_COST > limit:
            continue
        visits[at, stage] = seen = visits.get((at, stage), 0) + 1
        if seen > 3:
            continue
        moves = _MOVES[stage]
        for piece in pieces.at(at, after_verb="verb" not in moves, things="thing" in moves):
            if move := moves.get(piece.kind):
                step = cost + piece.cost + move[1]
                if step <= limit:
                    heappush(waiting, (step, next(order), piece.end, move[0], (*path, piece)))
        may_break = stage != "open" and cost + _BREAK <= limit
        if may_break and (size <= _MAX_RUN_ON or pieces.stretch.opens_clause(at)):
            parted = (*path, Piece("break", at, at))
            heappush(waiting, (cost + _BREAK, next(order), at, "open", parted))
