"""Chooses which refusal to report when every reading of some words has failed."""

from tiptap.english.parse.segments import Segment
from tiptap.english.refusals import Refusal


class Attempts:
    """Keeps the most telling refusal among the readings that were tried."""

    def __init__(self) -> None:
        self.best: Refusal | None = None

    def failed(self, refusal: Refusal) -> None:
        best = self.best
        if (
            best is None
            or refusal.rank > best.rank
            or (refusal.rank == best.rank == 0 and refusal.span[0] > best.span[0])
        ):
            self.best = refusal.detached()

    def refusal(self, segment: Segment, at: int) -> Refusal:
        """The refusal to raise. It is forgotten here, so that raising it makes no cycle."""
        best, self.best = self.best, None
        return best or segment.unreadable(at)
