"""A timeline as text: a lane for each foot."""

from typing import NamedTuple

from tiptap.rhythm.timeline import FEET, FOOT_NAMES, SLOT, Timeline

MARGIN = 6


class Lanes(NamedTuple):
    """Three rows (words, left foot, right foot) whose column 0 is at the beat `start`."""

    start: float
    rows: tuple[str, str, str]

    def lines(self, until: float | None = None) -> list[str]:
        """The rows with their names, with the feet drawn only up to the beat `until`."""
        columns = None if until is None else max(int((until - self.start) / SLOT) + 1, 0)
        feet = [
            FOOT_NAMES[foot].ljust(MARGIN) + row[:columns]
            for foot, row in zip(FEET, self.rows[1:], strict=True)
        ]
        return [(" " * MARGIN + self.rows[0]).rstrip(), *feet]


def lanes(timeline: Timeline, width: int = 80, *, labels: bool = True) -> list[Lanes]:
    """Draw the timeline as rows of text, wrapped between words to fit `width`.

    A column is a quarter of a beat: | begins a beat, o is a tap and O a stomp.
    """
    pages: list[tuple[float, list[list[str]]]] = []
    # For each word, its page's rows and its first column there.
    places = []
    empty_beat = "|" + "-" * (_columns(1) - 1)
    for word in timeline.words:
        if not pages or (word.end - pages[-1][0]) / SLOT + 1 > width - MARGIN - 1:
            pages.append((word.start, [[" "] * max(width, 40) for _ in range(3)]))
        first, rows = pages[-1]
        column, grid = _columns(word.start - first), empty_beat * len(word.taps) + "|"
        places.append((rows, column))
        room = _columns(len(word.taps)) + _columns(timeline.pace.gap) - 1
        for row, text in zip(rows, (word.id[:room] if labels else "", grid, grid), strict=True):
            row[column : column + len(text)] = text
    for landing in timeline.landings:
        rows, column = places[landing.word]
        column += _columns(landing.beat - timeline.words[landing.word].start)
        rows[1 + FEET.index(landing.foot)][column] = "O" if landing.stomp else "o"
    return [
        Lanes(start, ("".join(a).rstrip(), "".join(b).rstrip(), "".join(c).rstrip()))
        for start, (a, b, c) in pages
    ]


def _columns(beats: float) -> int:
    return round(beats / SLOT)


def lanes_text(timeline: Timeline, width: int = 80, *, labels: bool = True) -> str:
    pages = lanes(timeline, width, labels=labels)
    return "\n\n".join("\n".join(page.lines()[0 if labels else 1 :]) for page in pages)
