"""When each foot rises and lands. Sound, MIDI, pictures and scoring all start from this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiptap.language.beats import BEATS, TIMING, Foot
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.notes import TipTapError

DEFAULT_BPM: float = TIMING["bpm"]
WORD_GAP: float = TIMING["word_gap"]
SENTENCE_GAPS: float = TIMING["sentence_gap"] / TIMING["word_gap"]
RISE: float = TIMING["rise"]
SLOT: float = min(at for landings in TIMING["landings"] for at in landings)
BPM_RANGE = (10, 300)
GAP_RANGE = (0, 16)
MAX_COUNT_IN = 16
MAX_REPEAT = 1000
MAX_HOURS = 6
FEET: tuple[Foot, Foot] = ("L", "R")
FOOT_NAMES = {"L": "left", "R": "right"}


class Tap(NamedTuple):
    """One landing of a performance, in seconds. `stomp` is None where it is not known."""

    time: float
    foot: Foot
    stomp: bool | None = None


class Landing(NamedTuple):
    """A moment at which a foot should land.

    `beat` counts from the start of the timeline, and `word` indexes its words.
    """

    beat: float
    foot: Foot
    stomp: bool
    word: int

    @property
    def lift(self) -> float:
        return self.beat - RISE


class TimedWord(NamedTuple):
    """A word and the beat at which it starts. `id` is empty for a pattern that is no word."""

    id: str
    taps: str
    start: float
    sentence: int

    @property
    def end(self) -> float:
        return self.start + len(self.taps)


@dataclass(frozen=True)
class Pace:
    """How fast to tap. `gap` is the beats between words, and changes no speed within a word."""

    bpm: float = DEFAULT_BPM
    gap: float = WORD_GAP
    count_in: int = 0

    def __post_init__(self) -> None:
        limits = {"bpm": BPM_RANGE, "gap": GAP_RANGE, "count_in": (0, MAX_COUNT_IN)}
        for name, (low, high) in limits.items():
            if not low <= getattr(self, name) <= high:
                raise TipTapError(f"{name.replace('_', '-')} must be from {low} to {high}")

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.bpm


_DEFAULT_PACE = Pace()


@dataclass(frozen=True)
class Timeline:
    words: tuple[TimedWord, ...]
    landings: tuple[Landing, ...]
    pace: Pace
    dialect: Dialect = CANON

    @property
    def beats(self) -> float:
        return self.words[-1].end if self.words else self.pace.count_in

    @property
    def seconds(self) -> float:
        return self.pace.seconds(self.beats)

    def taps(self) -> list[Tap]:
        """The taps of a perfect performance of this timeline."""
        return [Tap(self.pace.seconds(each.beat), each.foot, each.stomp) for each in self.landings]

    def clicks(self, *, throughout: bool = False) -> list[float]:
        """The beats of the count-in, and if asked the start of every later beat."""
        clicks = [float(beat) for beat in range(self.pace.count_in)]
        for index, word in enumerate(self.words if throughout else ()):
            # Counting afresh at each word keeps the click in step after a gap such as 1.5.
            until = self.words[index + 1].start if index + 1 < len(self.words) else word.end
            clicks += [word.start + beat for beat in range(int(until - word.start + 0.5))]
        return clicks


def timeline_of(
    sentences: Iterable[Iterable[str]], pace: Pace = _DEFAULT_PACE, dialect: Dialect = CANON
) -> Timeline:
    """The timeline of sentences of word ids."""
    return timeline_of_runs(
        ([(i, dialect.taps[i]) for i in ids] for ids in sentences), pace, dialect
    )


def timeline_of_runs(
    sentences: Iterable[Sequence[tuple[str, str]]],
    pace: Pace = _DEFAULT_PACE,
    dialect: Dialect = CANON,
) -> Timeline:
    """The timeline of sentences of (id, glyphs), which need not be words."""
    words: list[TimedWord] = []
    landings = []
    start = float(pace.count_in)
    for number, sentence in enumerate(sentences):
        for index, (word_id, taps) in enumerate(sentence):
            if words:
                start = words[-1].end + pace.gap * (1 if index else SENTENCE_GAPS)
            check_length(pace.seconds(start))
            landings += [
                Landing(start + offset + at, foot, BEATS[glyph].stomp, len(words))
                for offset, glyph in enumerate(taps)
                for at, foot in BEATS[glyph].landings
            ]
            words.append(TimedWord(word_id, taps, start, number))
    return Timeline(tuple(words), tuple(landings), pace, dialect)


def run_timeline(taps: str) -> Timeline:
    """The timeline of one unnamed run of glyphs."""
    return timeline_of_runs([[("", taps)]])


def timeline_of_glyphs(taps: str, pace: Pace) -> Timeline:
    """The timeline of glyphs with their pauses, which need not make words."""
    sentences = ([("", run) for run in part.split()] for part in taps.split("/"))
    return timeline_of_runs(sentences, pace)


def timeline_as_tapped(taps: Sequence[Tap]) -> Timeline:
    """A performance just as it was, as one run whose glyphs are not known."""
    pace, start = Pace(60), min(tap.time for tap in taps) - RISE
    landings = sorted(Landing(tap.time - start, tap.foot, bool(tap.stomp), 0) for tap in taps)
    return Timeline((TimedWord("", "", landings[-1].beat + RISE, 0),), tuple(landings), pace)


def word_landings(taps: str) -> tuple[Landing, ...]:
    return run_timeline(taps).landings


def check_length(seconds: float) -> None:
    if seconds > MAX_HOURS * 3600:
        raise TipTapError(
            f"this would last over {MAX_HOURS} hours, the most that is played or written"
        )


def from_presses(presses: Sequence[Tap]) -> list[Tap]:
    """Turn presses of keys or a pad into taps, timed from the first.

    Someone who never stomps may not know how to, and may still mean a quick message. So if no press
    is a stomp, every tap's `stomp` is None, for unknown.
    """
    stomped = any(press.stomp for press in presses)
    start = min((press.time for press in presses), default=0)
    return [Tap(each.time - start, each.foot, each.stomp if stomped else None) for each in presses]
