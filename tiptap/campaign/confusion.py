"""How taps could be mistaken for another word, and which free taps are hardest to mistake."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, product
from typing import Literal, NamedTuple

from tiptap.campaign.coined_words import FIRST_BEATS
from tiptap.language.beats import TOE_BEATS, foot_order, one_lift_away, swap_feet
from tiptap.language.coinage import has_coined_shape
from tiptap.language.dialect import Dialect
from tiptap.language.notes import TipTapError

Slip = Literal["timing alone", "swapped feet", "one lift", "a dropped pause", "several slips"]
# A slip's risk is higher the likelier it is to happen and to go unnoticed.
_RISKS: dict[Slip, int] = {
    "timing alone": 8,
    "swapped feet": 4,
    "one lift": 3,
    "a dropped pause": 5,
}
# A fourth beat takes time to tap, so it adds this much to the risk of the taps.
_EXTRA_BEAT = 2
_MOST_NAMED = 5


class Neighbour(NamedTuple):
    """A word, or two words without their pause, that some taps could be mistaken for."""

    id: str
    taps: str
    slip: Slip


class Neighbours:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect, self._words = dialect, dialect.id_of_taps
        self._by_order: dict[str, list[str]] = {}
        for taps in self._words:
            self._by_order.setdefault(foot_order(taps), []).append(taps)

    def nearest(self, taps: str) -> list[Neighbour]:
        """The words one slip away from these taps, likeliest first, or else the two most alike."""
        found = sorted(self._one_slip_from(taps), key=lambda each: -_RISKS[each.slip])
        if found:
            return found[:_MOST_NAMED]
        order = foot_order(taps)
        alike = sorted(
            self._dialect.taps.values(),
            key=lambda other: -_likeness(other, taps) - _likeness(foot_order(other), order),
        )
        return [self._word(other, "several slips") for other in alike[:2]]

    def safest(self, word_class: str) -> str:
        risks = {taps: self._risk(taps) for taps in _shapes(word_class) if taps not in self._words}
        if not risks:
            raise TipTapError(f"no taps are left for another {word_class}")
        least = min(risks.values())
        return min((taps for taps in risks if risks[taps] == least), key=self._tie_breaker)

    def _risk(self, taps: str) -> int:
        slips = sum(_RISKS[each.slip] for each in self._one_slip_from(taps))
        return slips + _EXTRA_BEAT * (len(taps) > 3)

    def _tie_breaker(self, taps: str) -> tuple[float, int]:
        order = foot_order(taps)
        return max(_likeness(other, order) for other in self._by_order), len(order)

    def _one_slip_from(self, taps: str) -> list[Neighbour]:
        found: dict[str, Neighbour] = {}
        for other, slip in self._slips(taps):
            if other != taps and other in self._words:
                found.setdefault(other, self._word(other, slip))
        return [*found.values(), *self._run_together(taps), *islice(self._joined(taps), 1)]

    def _slips(self, taps: str) -> Iterator[tuple[str, Slip]]:
        for other in self._by_order.get(foot_order(taps), ()):
            yield other, "timing alone"
        yield swap_feet(taps), "swapped feet"
        for at, glyph in enumerate(taps):
            yield taps[:at] + swap_feet(glyph) + taps[at + 1 :], "swapped feet"
            for near in one_lift_away(glyph):
                yield taps[:at] + near + taps[at + 1 :], "one lift"

    def _run_together(self, taps: str) -> Iterator[Neighbour]:
        for at in range(1, len(taps)):
            first, second = taps[:at], taps[at:]
            if first in self._words and second in self._words:
                ids = f"{self._words[first]} {self._words[second]}"
                yield Neighbour(ids, f"{first} {second}", "a dropped pause")

    def _joined(self, taps: str) -> Iterator[Neighbour]:
        """Words that these taps become when they run into a word before or after them."""
        for other in self._words:
            rests = other.removeprefix(taps), other.removesuffix(taps)
            if any(rest != other and rest in self._words for rest in rests):
                yield self._word(other, "a dropped pause")

    def _word(self, taps: str, slip: Slip) -> Neighbour:
        return Neighbour(self._words[taps], taps, slip)


def _shapes(word_class: str) -> Iterator[str]:
    for size in (2, 3):
        every = (
            FIRST_BEATS[word_class] + "".join(rest) for rest in product(TOE_BEATS, repeat=size)
        )
        yield from filter(has_coined_shape, every)


def _likeness(order: str, other: str) -> float:
    return SequenceMatcher(None, order, other).ratio()
