"""A player's handout, with the game master's key apart."""

from collections.abc import Sequence

from tiptap.messages import word_ids
from tiptap.results import Translation
from tiptap.rhythm.timeline import timeline_of
from tiptap.typeset.booklet import Booklet
from tiptap.typeset.drawing import Page
from tiptap.typeset.lettering import clean
from tiptap.typeset.staves import Stave

_HOW_TO_READ = (
    "Each glyph is one beat. Its upper line is the left foot, its lower line the right, "
    "and each gap is a tap. Four lines mean a stomp."
)
HOW_TO_READ_LANES = f"{_HOW_TO_READ} In the lanes, a dot is a tap and a square a stomp."
_SECRET = "Keep this page to yourself."

# In points.
_SPACE = 10
# In font sizes of the taps, whose middle the number then faces.
_NUMBER_BASELINE = 0.8


def handout(
    messages: Sequence[Translation], paper: str, title: str = "", *, lanes: bool = False
) -> list[Page]:
    booklet, title, timelines = Booklet(paper), clean(title), []
    stave = Stave("score", 17, labelled=False) if lanes else Stave("glyphs", 24)
    booklet.section(
        title or "You feel a tapping in the stone", HOW_TO_READ_LANES if lanes else _HOW_TO_READ
    )
    for number, message in enumerate(messages, 1):
        timelines.append(timeline := timeline_of(word_ids(message), dialect=message.dialect))
        height = booklet.stave_height(stave, timeline)
        booklet.begin_item(number, height, stave.row_height, _NUMBER_BASELINE * stave.size)
        booklet.stave(stave, timeline)
        booklet.divider(_SPACE, dashed=True)
    booklet.section("Game master's key", f"For “{title}”. {_SECRET}" if title else _SECRET)
    for number, (message, timeline) in enumerate(zip(messages, timelines, strict=True), 1):
        booklet.key_entry(number, _key_lines(message), timeline)
    return booklet.pages


def _key_lines(message: Translation) -> list[str]:
    """What was typed, if it was English, and what the players will make of it."""
    typed, understood = clean(message.input), clean(message.english_with_senses or "")
    coined = dict.fromkeys(filter(message.dialect.is_coined, (message.gloss or "").split()))
    notes = [f"Not canon: {', '.join(coined)}"] if coined else []
    if message.source != "english" or typed == understood:
        return [understood, *notes]
    return [typed, f"Understood as: {understood}", *notes]
