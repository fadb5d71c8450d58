"""The second stage of reading: pauses cut the beats into sentences, and those into runs."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tiptap.language.beats import BEATS, REST, STOMPS, TOE_BEATS, glyph_for
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.notes import Note, Span, cite
from tiptap.language.signs import GAP, PAUSE, STOP, Signs

_BETWEEN_STOPS = re.compile(f"[^{STOP}{PAUSE}](?:[^{STOP}]*[^{STOP}{PAUSE}])?")
_RESTS = re.compile(f"{REST}(?:{PAUSE}*{REST})*")
_QUICK = re.compile(f"[{STOMPS}](?:{PAUSE}*{REST}?{PAUSE}*[{STOMPS}])?")
_STOMP = re.compile(f"[{STOMPS}]")
_RUN = re.compile(f"[^{PAUSE}{REST}{GAP}]+")
_ONE_RUN = re.compile(f"[{''.join(TOE_BEATS)}]+")
_ONLY_RUNS = re.compile(f"[{TOE_BEATS}][{TOE_BEATS}{PAUSE}]*[{TOE_BEATS}]")
_PAUSES = PAUSE + REST


class Passage(NamedTuple):
    """What stands between two sentence pauses: runs of beats with word pauses between them."""

    runs: tuple[str, ...]
    beat_marks: Sequence[int]
    span: Span
    notes: list[Note]
    signs: Signs

    def locate(self, first: int, after: int) -> Span:
        """Where a range of this passage's beats stands in the text."""
        return self.locate_all([(first, after)])[0]

    def locate_all(self, ranges: Iterable[Span]) -> list[Span]:
        starts, ends, marks = self.signs.starts, self.signs.ends, self.beat_marks
        return [(starts[marks[first]], ends[marks[after - 1]]) for first, after in ranges]

    def follows_closely(self, before: "Passage") -> bool:
        """Whether at most a word pause separates this passage from the one before."""
        pause = self.signs.marks[before.beat_marks[-1] + 1 : self.beat_marks[0]]
        return STOP not in pause and pause.count(REST) < 2

    @property
    def guessed_beats(self) -> list[int]:
        return [beat for beat, mark in enumerate(self.beat_marks) if mark in self.signs.guesses]


def cut_passages(signs: Signs, dialect: Dialect) -> Iterable[Passage]:
    if not signs.notes and _ONE_RUN.fullmatch(signs.marks):
        span = signs.starts[0], signs.ends[-1]
        return [Passage((signs.marks,), range(len(signs.marks)), span, [], signs)]
    if not (signs.notes or dialect.coined) and _ONLY_RUNS.fullmatch(signs.marks):
        beats = [at for at, mark in enumerate(signs.marks) if mark != PAUSE]
        span = signs.starts[0], signs.ends[-1]
        return [Passage(tuple(signs.marks.split()), beats, span, [], signs)]
    return _passages(signs, _standing_alone(dialect))


@per_dialect
def _standing_alone(dialect: Dialect) -> re.Pattern[str]:
    """A pattern for the words that are sentences by themselves: quick messages and signals."""
    signals = "|".join(dialect.taps[word_id] for word_id in dialect.ids_of("signal"))
    if not signals:
        return _QUICK
    return re.compile(f"{_QUICK.pattern}|(?<![{TOE_BEATS}])(?:{signals})(?![{TOE_BEATS}])")


def _passages(signs: Signs, alone: re.Pattern[str]) -> Iterator[Passage]:
    signs = _without_stray_stomps(signs)
    note_marks = [mark for mark, _ in signs.notes]
    for between_stops in _BETWEEN_STOPS.finditer(signs.marks):
        start, end = between_stops.span()
        cuts = _cuts(signs.marks, start, end, alone)
        for index, (first, after) in enumerate(cuts):
            # The outer passages take in any rests at the edges, so that their fixes drop them.
            outer_first = start if index == 0 else first
            outer_after = end if index == len(cuts) - 1 else after
            next_first = cuts[index + 1][0] if index + 1 < len(cuts) else end
            own = slice(bisect_left(note_marks, outer_first), bisect_left(note_marks, next_first))
            notes = [note for _, note in signs.notes[own]]
            for edge in ((outer_first, first), (after, outer_after)):
                if edge[0] < edge[1]:
                    rests = list(_RESTS.finditer(signs.marks, *edge))
                    span = signs.starts[rests[0].start()], signs.ends[rests[-1].end() - 1]
                    notes.append(cite("rest-at-edge", span))
            runs = list(_RUN.finditer(signs.marks, first, after))
            yield Passage(
                tuple([run[0] for run in runs]),
                [mark for run in runs for mark in range(*run.span())],
                (signs.starts[outer_first], signs.ends[outer_after - 1]),
                notes,
                signs,
            )


def _cuts(marks: str, start: int, end: int, alone: re.Pattern[str]) -> list[Span]:
    """The span of each sentence between two stops.

    Two rests in a row end a sentence, and a word that `alone` matches is a sentence by itself.
    """
    if marks.find(REST, start, end) < 0 and not alone.search(marks, start, end):
        return [(start, end)]
    edges = [start, end]
    for rests in _RESTS.finditer(marks, start, end):
        if rests[0].count(REST) > 1:
            edges += rests.span()
    for word in alone.finditer(marks, start, end):
        edges += word.span()
    edges.sort()
    cuts = []
    for first, after in pairwise(edges):
        piece = marks[first:after]
        if content := piece.strip(_PAUSES):
            first += len(piece) - len(piece.lstrip(_PAUSES))
            cuts.append((first, first + len(content)))
    return cuts or [(end, end)]


def _without_stray_stomps(signs: Signs) -> Signs:
    """Replace a lone stomp inside a word with the matching beat of the toes, and add a note."""
    if not _STOMP.search(signs.marks):
        return signs
    marks, notes = list(signs.marks), list(signs.notes)
    noted = {mark for mark, _ in notes}
    for quick in _QUICK.finditer(signs.marks):
        at = quick.start()
        around = signs.marks[max(at - 1, 0) : at + 2]
        if len(quick[0]) == 1 and any(glyph in TOE_BEATS for glyph in around):
            marks[at] = glyph_for(BEATS[quick[0]].left, BEATS[quick[0]].right) or GAP
            if at not in noted:
                notes.append((at, cite("stray-stomp", (signs.starts[at], signs.ends[at]))))
    return signs._replace(marks="".join(marks), notes=sorted(notes, key=lambda note: note[0]))
