"""A message as a picture: SVG, PNG or PDF."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil, floor

from tiptap.api.results import Translation
from tiptap.english.word_meanings import word_meanings
from tiptap.english.writer import write_english
from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import WORD_GAP, Pace, Timeline, timeline_of_runs
from tiptap.typeset.drawing import PALETTES, Page
from tiptap.typeset.lettering import clean, width_of, wrap
from tiptap.typeset.staves import Stave
from tiptap.typeset.svg import png_bytes, svg_text

PICTURE_FORMATS = ("svg", "png", "pdf")
WIDTH, WIDTH_RANGE = 900, (420, 2400)
MAX_HEIGHT = 8000
_SIZE, _MARGIN, _TITLE, _CAPTION = 28, 24, 20, 15
# This space is left beneath the title, and on each side of the line between two messages.
_SPACE = 10
# A line of text and a row of taps bring blank space of their own, above and below.
_TOP_MARGIN, _BOTTOM_MARGIN = _MARGIN - 6, _MARGIN - 10


def picture(
    timelines: Iterable[Timeline],
    style: str = "gloss",
    background: str = "light",
    width: int = WIDTH,
    title: str = "",
    captions: Sequence[str] = (),
    *,
    labelled: bool = True,
) -> Page:
    """Lay timelines out on a page, with lines between them, no wider than needed or `width`.

    Each of `captions` goes beneath its timeline. A score names its words only if `labelled`.
    """
    page, room, title = Page(0, 0, PALETTES[background]), width - 2 * _MARGIN, clean(title)
    used = max((width_of(line, _TITLE) for line in wrap(title, _TITLE, room)), default=0)
    top = page.paragraph(_MARGIN, _TOP_MARGIN, room, _TITLE, title) + (_SPACE if title else 0)
    dividers = []
    for index, timeline in enumerate(timelines):
        if index:
            dividers.append(top + _SPACE / 2)
            top += 2 * _SPACE
        stave = stave_to_fit(Stave(style, _SIZE, labelled), timeline, room)
        for row in stave.rows(timeline, room):
            stave.draw(page, _MARGIN, top, row)
            top, used = top + stave.row_height, max(used, stave.row_width(row))
            _check_height(top)
        if index < len(captions) and (caption := clean(captions[index])):
            used = max(used, *(width_of(line, _CAPTION) for line in wrap(caption, _CAPTION, room)))
            top = page.paragraph(_MARGIN, top, room, _CAPTION, caption) + _SPACE / 2
            _check_height(top)
    for y in dividers:
        page.rule(_MARGIN, _MARGIN + used, y, width=1)
    page.width, page.height = ceil(used + 2 * _MARGIN), ceil(top + _BOTTOM_MARGIN)
    return page


def glossed_timeline(message: Translation, gap: float = WORD_GAP) -> Timeline:
    """The message's timeline, with each word labelled by its English in place of its id."""
    dialect, runs = message.dialect, []
    for sentence in (reading.sentence for reading in message.sentences):
        senses = write_english([sentence], dialect).chosen
        words = zip(word_meanings(sentence, dialect, senses=senses), sentence.ids, strict=True)
        runs.append([(english, dialect.taps[word_id]) for english, word_id in words])
    return timeline_of_runs(runs, Pace(gap=gap), dialect)


def caption_of(message: Translation, style: str, *, meaning: bool) -> str:
    """The text beneath a message: its meaning if asked for, else in the gloss style its names."""
    if meaning:
        return message.english_with_senses or ""
    return message.names.english if message.names and style == "gloss" else ""


def _check_height(bottom: float) -> None:
    if bottom + _BOTTOM_MARGIN > MAX_HEIGHT:
        raise TipTapError(f"a picture is at most {MAX_HEIGHT:,} pixels tall; split the message")


def stave_to_fit(stave: Stave, timeline: Timeline, room: float) -> Stave:
    """The stave, shrunk if a word with the pause before it would be wider than `room`."""
    needed = stave.least_width(timeline)
    return stave if needed <= room else replace(stave, size=floor(stave.size * room / needed))


def picture_bytes(page: Page, ending: str) -> bytes:
    if ending == "pdf":
        from tiptap.typeset.pdf import pdf_bytes

        return pdf_bytes([page], "A Tip Tap message")
    return png_bytes(page) if ending == "png" else svg_text(page).encode()
