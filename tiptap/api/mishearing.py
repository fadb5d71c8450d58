"""The public `garble`, and its result: what was sent, what was caught, and what that says."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from tiptap.api import checks, garbling
from tiptap.api.garbling import SEVERITIES, Garbled, Slip
from tiptap.api.messages import messages_of
from tiptap.api.results import Translation
from tiptap.language.notation import Notation
from tiptap.language.notes import TipTapError

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

TARGETS: tuple[Notation, ...] = ("glyphs", "ascii", "monograms")
# A listener may see through a slip, and a missed tap may silence a short message altogether.
# Such slips are drawn again, up to this many times.
_MOST_TRIES = 20


class Seeming(NamedTuple):
    """What garbled taps say. Unless `valid`, they say it only by a listener's best guess."""

    gloss: str | None
    english: str | None
    valid: bool


@dataclass(frozen=True)
class Misheard:
    """A garbled message. Show players only `output`, since the rest gives the truth away."""

    message: Translation
    output: str | None = None
    slips: tuple[Slip, ...] = ()
    _heard: Garbled | None = field(default=None, repr=False, compare=False)

    @cached_property
    def seems(self) -> Seeming | None:
        """What the garbled taps seem to say, or None if a listener could make nothing out."""
        if self._heard is None:
            return None
        seems, valid = garbling.seeming(self._heard, self.message.dialect)
        return Seeming(seems.gloss, seems.english, valid) if seems else None

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.message.to_dict(),
            "output": self.output,
            "slips": [slip._asdict() for slip in self.slips],
            "seems": self.seems._asdict() if self.seems else None,
        }


def garble(
    text: str | Translation,
    *,
    severity: str | float = "medium",
    seed: int | None = None,
    target: str = "glyphs",
    source: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
    strict: bool = False,
) -> Misheard:
    """One line, in English or any notation, as a poor listener would catch it.

    `severity` is "light", "medium", "heavy", or the share of words that slip. `target` is
    "glyphs", "ascii" or "monograms". Text that cannot be tapped raises RefusedError.
    """
    share, notation = share_of(severity), checks.choice("target", target, TARGETS)
    random = Random(checks.seed(seed))
    message, *more = messages_of(
        text,
        source=source,
        criminal=criminal,
        round_amounts=round_amounts,
        glossary=glossary,
        strict=strict,
    )
    if more:
        raise TipTapError("garble takes one line; give each line by itself")
    return mishear(message, share, random, notation)


def share_of(severity: str | float) -> float:
    if isinstance(severity, str):
        return SEVERITIES[checks.choice("severity", severity, SEVERITIES)]
    return checks.number("severity", severity, 0, 1)


def mishear(message: Translation, share: float, random: Random, target: Notation) -> Misheard:
    """Garble a translated message. If the message was refused, the result has no `output`."""
    if not message.valid:
        return Misheard(message)
    tried = []
    for _ in range(_MOST_TRIES):
        garbled = garbling.garble(message, share, random)
        heard = Misheard(message, garbled.written(target), tuple(garbled.slips), garbled)
        intact = heard.seems and heard.seems.gloss == message.gloss
        if not share or (heard.output and not intact):
            return heard
        tried.append(heard)
    # A listener can guess a quick message from any part of it, so broken taps have to do.
    return min(tried, key=lambda each: not each.seems or each.seems.valid)
