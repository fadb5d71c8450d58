"""The beats: what each glyph asks of the two feet, and when."""

from typing import Literal, NamedTuple

from tiptap.language.data import read_toml

Foot = Literal["L", "R"]

_TABLE = read_toml("lexicon/beats.toml")
TIMING = _TABLE["timing"]
MONOGRAMS: tuple[str, ...] = tuple(_TABLE["monograms"])


class Beat(NamedTuple):
    glyph: str
    left: int
    right: int
    ascii: str
    stomp: bool = False

    @property
    def monograms(self) -> str:
        return self.glyph if self.stomp else MONOGRAMS[self.left] + MONOGRAMS[self.right]

    @property
    def landings(self) -> list[tuple[float, Foot]]:
        """When each foot lands, as a fraction of the beat, in order."""
        feet: tuple[tuple[Foot, int], ...] = (("L", self.left), ("R", self.right))
        return sorted((at, foot) for foot, lifts in feet for at in TIMING["landings"][lifts])


BEATS = {row["glyph"]: Beat(**row) for row in _TABLE["beats"]}
_BY_LIFTS = {(beat.left, beat.right, beat.stomp): glyph for glyph, beat in BEATS.items()}
REST = _BY_LIFTS[0, 0, False]
STOMPS = "".join(glyph for glyph, beat in BEATS.items() if beat.stomp)
TOE_BEATS = "".join(glyph for glyph in BEATS if glyph not in STOMPS + REST)
TETRAGRAMS = "".join(map(chr, range(0x1D306, 0x1D357)))
_MIRROR = str.maketrans({g: _BY_LIFTS[b.right, b.left, b.stomp] for g, b in BEATS.items()})


def glyph_for(left: int, right: int, *, stomp: bool = False) -> str | None:
    return _BY_LIFTS.get((left, right, stomp))


def tetragram_lines(glyph: str) -> tuple[int, ...]:
    """The number of gaps in each of a tetragram's four lines, from the top.

    Unicode orders the tetragrams so that these are the digits of the glyph's index in base 3.
    """
    return tuple(TETRAGRAMS.index(glyph) // 3**power % 3 for power in (3, 2, 1, 0))


def swap_feet(taps: str) -> str:
    return taps.translate(_MIRROR)


def one_lift_away(glyph: str) -> list[str]:
    """The beats with one lift more or fewer, on either foot. A rest may be among them."""
    beat = BEATS[glyph]
    near = (
        glyph_for(beat.left + left, beat.right + right, stomp=beat.stomp)
        for left, right in ((-1, 0), (0, -1), (1, 0), (0, 1))
    )
    return [glyph for glyph in near if glyph]


def foot_order(taps: str) -> str:
    """The landings with their timing left out: L, R or B for both, in lower case for stomps."""
    order = []
    for glyph in taps:
        feet: dict[float, str] = {}
        for at, foot in BEATS[glyph].landings:
            feet[at] = "B" if at in feet else foot
        letters = "".join(feet.values())
        order.append(letters.lower() if BEATS[glyph].stomp else letters)
    return "".join(order)
