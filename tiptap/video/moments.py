"""What each frame of a video shows."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from tiptap.rhythm.timeline import FEET, SLOT, Landing, Timeline

# A GIF counts time in hundredths of a second, so the rate must divide 100.
FRAME_RATE = 25
# A foot glows for one slot of the beat, but no longer than this many seconds.
_LONGEST_GLOW = 0.3
# The video holds still this long at the end, which also shows where a looping GIF starts again.
_HOLD_SECONDS = 1.5


class Pose(Enum):
    RESTING = auto()
    LIFTED = auto()
    TAPPED = auto()
    STOMPED = auto()


class Moment(NamedTuple):
    """What one frame shows.

    `word` indexes the latest word, which is `lit` while it lasts. `click` is the number of the
    count-in's beat, or None after the count-in.
    """

    word: int
    lit: bool
    feet: tuple[Pose, ...]
    click: int | None


def seconds_of(timeline: Timeline) -> float:
    return timeline.seconds + _HOLD_SECONDS


def moments(timeline: Timeline) -> Iterator[Moment]:
    """Yield a Moment for each frame of the video."""
    beat_seconds = timeline.pace.seconds(1)
    glow = min(SLOT, _LONGEST_GLOW / beat_seconds)
    by_foot = [[each for each in timeline.landings if each.foot == foot] for foot in FEET]
    for frame in range(ceil(seconds_of(timeline) * FRAME_RATE)):
        # Looking at the middle of a frame puts each landing on the frame nearest to its sound.
        beat = (frame + 0.5) / FRAME_RATE / beat_seconds
        index = max(bisect_right(timeline.words, beat, key=lambda word: word.start) - 1, 0)
        word = timeline.words[index]
        yield Moment(
            index,
            word.start <= beat < word.end,
            tuple(_pose(landings, beat, glow) for landings in by_foot),
            int(beat) + 1 if beat < timeline.pace.count_in else None,
        )


def _pose(landings: Sequence[Landing], beat: float, glow: float) -> Pose:
    landed = bisect_right(landings, beat, key=lambda landing: landing.beat)
    if landed < len(landings) and landings[landed].lift <= beat:
        return Pose.LIFTED
    if landed and beat < landings[landed - 1].beat + glow:
        return Pose.STOMPED if landings[landed - 1].stomp else Pose.TAPPED
    return Pose.RESTING
