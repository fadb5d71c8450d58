"""Finds the stretches of a recording that are Tip Tap, and says what was set aside."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from tiptap.language.dialect import Dialect
from tiptap.listening.decoder import STRONG, Decoded, HeardWord, decode
from tiptap.listening.search import Heard

# A sound softer than this share of a tap is not mentioned.
_AUDIBLE = 0.25
# In seconds: how near a sound must be to hide a tap, and to be one noise with the next.
_MASKING, _ONE_NOISE = 0.25, 2.0
# In nats, how far a message must beat chance: to pass without a note, and to be believed if its
# taps are odd or in a din. Each other sound as loud as a tap asks for the third more.
_SLIGHT, _CONVINCING, _LEAD_PER_DIN = 4.0, 10.5, 0.5
# With more such sounds than this for each word, a message is in a din.
_CROWDED = 0.5
# A stretch that may be left out follows so many seconds of silence, and so many beats.
_SILENCE_SECONDS, _SILENCE_BEATS = 1.5, 2.7
# It has at most this many taps, which a message of the second length can excuse anyway.
_MOST_LEFT_OUT, _LONG_MESSAGE = 20, 200
# The share of its confidence that a word loses by clipping or a slip, and under a loud sound.
_SUSPECT_RISK, _MASKED_RISK = 0.15, 0.25


class Other(NamedTuple):
    """A sound that is no tap. A tap's `loudness` is 1."""

    time: float
    loudness: float


class Hearing(NamedTuple):
    """One way to hear a performance: its taps, the other sounds, and the times that are clipped.

    Taps are `certain` if nothing but Tip Tap makes them, as with key presses and our own sounds.
    They are `odd` if they ring on, or are unlike the calibration.
    """

    taps: list[Heard]
    others: Sequence[Other] = ()
    clipped: Sequence[float] = ()
    certain: bool = False
    odd: bool = False


class Found(NamedTuple):
    """`set_aside` has the first and last second of each noise. A `slight` message may be chance."""

    decoded: Decoded
    set_aside: Sequence[tuple[float, float]] = ()
    clipped: bool = False
    slight: bool = False


def find_message(
    hearing: Hearing,
    dialect: Dialect,
    *,
    bpm: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Found | None:
    """The message among the other sounds, if there is one that they cannot have made."""
    decoded = decode(hearing.taps, dialect, bpm=bpm, progress=progress)
    others = list(hearing.others)
    if not decoded:
        for kept, left_out in _without_an_end(hearing.taps):
            rest = decode(kept, dialect, bpm=bpm)
            if rest and _stands_alone(rest, left_out, hearing.certain):
                decoded = rest
                others = sorted(others + [Other(tap.time, 1) for tap in left_out])
                break
    if not decoded or not (hearing.certain or _is_believable(decoded, hearing, dialect)):
        return None
    words = [_doubted(word, hearing) for word in decoded.words]
    return Found(
        decoded._replace(words=words),
        _noises([other.time for other in others if other.loudness > _AUDIBLE]),
        any(_is_clipped(word, hearing) for word in words),
        not hearing.certain and decoded.lead < (2 * _CONVINCING if hearing.odd else _SLIGHT),
    )


def _without_an_end(taps: list[Heard]) -> Iterator[tuple[list[Heard], list[Heard]]]:
    """The taps that are kept and those left out, if the first or last few are something else."""
    strong = sorted((tap for tap in taps if tap.strength > STRONG), key=lambda tap: tap.time)
    if len(strong) > _LONG_MESSAGE:
        return
    cuts = [
        (at, (a.time + b.time) / 2)
        for at, (a, b) in enumerate(pairwise(strong), 1)
        if b.time - a.time > _SILENCE_SECONDS
    ]
    most = min(_MOST_LEFT_OUT, len(strong) / 2)
    for at, time in cuts[-1:]:
        if len(strong) - at <= most:
            yield [tap for tap in taps if tap.time < time], strong[at:]
    for at, time in cuts[:1]:
        if at <= most:
            yield [tap for tap in taps if tap.time > time], strong[:at]


def _stands_alone(decoded: Decoded, left_out: list[Heard], certain: bool) -> bool:
    """Whether these words are a flawless message, and the other taps too far off to be in it."""
    silence = max(
        left_out[0].time - decoded.words[-1].end, decoded.words[0].start - left_out[-1].time
    )
    return (
        silence * decoded.bpm / 60 > _SILENCE_BEATS
        and not any(word.slips for word in decoded.words)
        and (certain or decoded.lead > _CONVINCING)
    )


def _is_believable(decoded: Decoded, hearing: Hearing, dialect: Dialect) -> bool:
    """Any din has a few like sounds that spell a word, so more is asked of taps found in one."""
    sentences = [list(words) for _, words in groupby(decoded.words, lambda word: word.sentence)]
    din = sum(
        min(other.loudness, 1) ** 2
        for words in sentences
        for other in _others_during(words[0].start, words[-1].end, hearing)
    )
    # A steady drum spells a danger signal over and over, and a false one does the most harm.
    if all(dialect.classes[word.id] == "quick" for word in decoded.words):
        return not hearing.odd and din < _AUDIBLE
    if not hearing.odd and din < _CROWDED * len(decoded.words):
        return True
    return decoded.lead > _CONVINCING + _LEAD_PER_DIN * din


def _others_during(start: float, end: float, hearing: Hearing) -> Sequence[Other]:
    first, last = (bisect(hearing.others, (time, 0)) for time in (start - _MASKING, end + _MASKING))
    return hearing.others[first:last]


def _is_clipped(word: HeardWord, hearing: Hearing) -> bool:
    return bisect(hearing.clipped, word.start) < bisect(hearing.clipped, word.end + _MASKING)


def _doubted(word: HeardWord, hearing: Hearing) -> HeardWord:
    """The search weighs only the taps that were heard, and knows nothing of hidden ones."""
    others = _others_during(word.start, word.end, hearing)
    risks = [_MASKED_RISK * min(other.loudness, 1) for other in others]
    # A word that needs an excuse may be some other sound that nearly fits.
    suspect = _is_clipped(word, hearing) or (bool(word.slips) and not hearing.certain)
    risk = max([*risks, _SUSPECT_RISK * suspect])
    return word._replace(confidence=word.confidence * (1 - risk))


def _noises(times: list[float]) -> list[tuple[float, float]]:
    noises: list[tuple[float, float]] = []
    for time in times:
        if noises and time - noises[-1][1] < _ONE_NOISE:
            noises[-1] = noises[-1][0], time
        else:
            noises.append((time, time))
    return noises
