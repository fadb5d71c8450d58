"""Says in words what an offer loses."""

from collections.abc import Iterable

from tiptap.english.meaning import Detail
from tiptap.english.transfer.notes import fill
from tiptap.english.words.wording import WORDING

_LOSSES: dict[str, str] = WORDING["losses"]


def describe_losses(text: str, lost: Iterable[Detail]) -> str:
    """Such as: the exact sense of "attack"; the time, "at dawn"."""
    ordered = sorted(lost, key=lambda detail: detail.span)
    described = (fill(_LOSSES.get(d.role, "{}"), text, d.span) for d in ordered)
    return "; ".join(dict.fromkeys(described))
