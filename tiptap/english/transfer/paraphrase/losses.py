"""Says in words what an offer loses."""

from collections.abc import Iterable

from tiptap.english.meaning import Detail
from tiptap.english.parse.tokens import contains
from tiptap.english.transfer.notes import fill
from tiptap.english.words.wording import WORDING

_LOSSES: dict[str, str] = WORDING["losses"]


def describe_losses(text: str, lost: Iterable[Detail]) -> str:
    """Such as: the exact sense of "attack"; the time, "at dawn"."""
    ordered = sorted(lost, key=lambda detail: detail.span)
    ordered = [each for each in ordered if not any(_covers(other, each) for other in ordered)]
    described = (fill(_LOSSES.get(d.role, "{}"), text, d.span) for d in ordered)
    return "; ".join(dict.fromkeys(described))


def _covers(whole: Detail, part: Detail) -> bool:
    """Whether a loss of the same kind already names these words among its own."""
    return whole.role == part.role and whole.span != part.span and contains(whole.span, part.span)
