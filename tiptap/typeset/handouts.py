"""A player's handout, with the game master's key apart."""

from collections.abc import Sequence
from itertools import zip_longest

from tiptap.api.messages import word_ids
from tiptap.api.results import Translation
from tiptap.rhythm.timeline import Timeline, timeline_of
from tiptap.typeset.booklet import SMALL, Booklet
from tiptap.typeset.cheat_sheet import cheat_sheet
from tiptap.typeset.drawing import Page
from tiptap.typeset.lettering import clean
from tiptap.typeset.qr_codes import QUIET_ZONE, QrCode
from tiptap.typeset.staves import Stave

_HOW_TO_READ = (
    "Each glyph is one beat. Its upper line is the left foot, its lower line the right, "
    "and each gap is a tap. Four lines mean a stomp."
)
HOW_TO_READ_LANES = f"{_HOW_TO_READ} In the lanes, a dot is a tap and a square a stomp."
_SCAN = "Scan a code with your phone to hear its message."
_NO_CODE = "This message is too long for a code."
_SECRET = "Keep this page to yourself."

# This length is in points.
_SPACE = 10
# A strip's number has its baseline this far down, as a share of the taps' font size, which puts it
# level with the taps.
_NUMBER_BASELINE = 0.8


def handout(
    messages: Sequence[Translation],
    paper: str,
    title: str = "",
    *,
    lanes: bool = False,
    numbers: Sequence[int] = (),
    codes: Sequence[QrCode | None] = (),
    dictionary: bool = False,
) -> list[Page]:
    """The pages of a handout: a strip for each message, any dictionary, and last the key.

    Each of those parts has its own pages. `numbers` and `codes`, if given, have one item for each
    message. A code is None where the message was too long for one. The dictionary leaves out a
    glossary's names, as the strips do.
    """
    booklet, title = Booklet(paper), clean(title)
    numbers = numbers or range(1, len(messages) + 1)
    timelines = [timeline_of(word_ids(each), dialect=each.dialect) for each in messages]
    stave = Stave("score", 17, labelled=False) if lanes else Stave("glyphs", 24)
    lead = HOW_TO_READ_LANES if lanes else _HOW_TO_READ
    booklet.section(
        title or "You feel a tapping in the stone", f"{lead} {_SCAN}" if any(codes) else lead
    )
    for number, timeline, code in zip_longest(numbers, timelines, codes):
        if code:
            _strip_with_code(booklet, number, stave, timeline, code)
        else:
            _strip(booklet, number, stave, timeline, _NO_CODE if codes else "")
        booklet.divider(_SPACE, dashed=True)
    if dictionary:
        booklet.pages += cheat_sheet(paper, messages[0].dialect, names=False)
    booklet.section("Game master's key", f"For “{title}”. {_SECRET}" if title else _SECRET)
    for number, message, timeline in zip(numbers, messages, timelines, strict=True):
        booklet.key_entry(number, _key_lines(message), timeline)
    return booklet.pages


def _strip(booklet: Booklet, number: int, stave: Stave, timeline: Timeline, note: str = "") -> None:
    height = booklet.stave_height(stave, timeline) + booklet.height_of(note, SMALL)
    booklet.begin_item(number, height, stave.row_height, _NUMBER_BASELINE * stave.size)
    booklet.stave(stave, timeline)
    booklet.text(note, SMALL, soft=True)


def _strip_with_code(
    booklet: Booklet, number: int, stave: Stave, timeline: Timeline, code: QrCode
) -> None:
    """Draw a strip with its QR code, beside the taps if they fit one page and else above."""
    inset = code.side + 2 * QUIET_ZONE
    height = max(code.side, booklet.stave_height(stave, timeline, inset))
    room = booklet.right - booklet.left - inset
    is_beside = stave.least_width(timeline) <= room and height <= booklet.capacity
    if not is_beside:
        height = code.side + QUIET_ZONE + booklet.stave_height(stave, timeline)
    booklet.begin_item(number, height, inset + stave.row_height, _NUMBER_BASELINE * stave.size)
    booklet.page.boxes += code.boxes(booklet.right - code.side, booklet.top)
    bottom = booklet.top + code.side
    if is_beside:
        booklet.stave(stave, timeline, inset)
        booklet.top = max(booklet.top, bottom)
    else:
        booklet.top = bottom + QUIET_ZONE
        booklet.stave(stave, timeline)


def _key_lines(message: Translation) -> list[str]:
    """What was typed, if it was English, and what the players will make of it."""
    typed, understood = clean(message.input), clean(message.english_with_senses or "")
    coined = dict.fromkeys(filter(message.dialect.is_coined, (message.gloss or "").split()))
    notes = [f"Not canon: {', '.join(coined)}"] if coined else []
    if message.source != "english" or typed == understood:
        return [understood, *notes]
    return [typed, f"Understood as: {understood}", *notes]
