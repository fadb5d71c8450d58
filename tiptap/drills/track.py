"""Exercises as one track, to drill by ear."""

from collections.abc import Iterable
from dataclasses import replace

from tiptap.drills.exercises import COUNT_IN, Exercise
from tiptap.rhythm.cues import Track, track_of
from tiptap.rhythm.timeline import Pace, check_length

_SECONDS_TO_THINK = 3
_SECONDS_BETWEEN = 2


def drill_track(exercises: Iterable[Exercise], pace: Pace) -> Track:
    """Each item: two clicks, the prompt's taps if any, time to answer, then the right taps."""
    cues, now = [], 0.0
    counted = replace(pace, count_in=COUNT_IN)
    for exercise in exercises:
        answer = exercise.timeline(pace)
        prompt = exercise.timeline(counted, exercise.shown)
        opening = track_of(
            prompt if exercise.shown else replace(prompt, words=(), landings=()), start=now
        )
        closing = track_of(answer, start=opening.seconds + _SECONDS_TO_THINK + answer.seconds)
        cues += opening.cues + closing.cues
        now = closing.seconds + _SECONDS_BETWEEN
        check_length(now)
    return Track(cues, now, pace.bpm)
