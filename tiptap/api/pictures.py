"""A message as a picture that needs no installed font."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tiptap.api import checks
from tiptap.api.messages import messages_of
from tiptap.api.playing import DEFAULT_BPM, WORD_GAP, Pace, checked_pace
from tiptap.api.results import Translation
from tiptap.api.video import VIDEO_FORMATS, slides_for, video_bytes
from tiptap.language.notes import TipTapError
from tiptap.language.text import quote
from tiptap.typeset.drawing import PALETTES, Page
from tiptap.typeset.lettering import clean, undrawable
from tiptap.typeset.pictures import (
    PICTURE_FORMATS,
    WIDTH,
    WIDTH_RANGE,
    caption_of,
    glossed_timeline,
    picture_bytes,
)
from tiptap.typeset.pictures import picture as lay_out
from tiptap.typeset.staves import STYLES

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

__all__ = [
    "MAX_TITLE",
    "PALETTES",
    "PICTURE_FORMATS",
    "STYLES",
    "WIDTH",
    "WIDTH_RANGE",
    "Page",
    "clean",
    "drawn",
    "lost_letters",
    "page_for",
    "picture",
    "picture_bytes",
]

MAX_TITLE = 200


def picture(
    text: str | Translation,
    *,
    format: str = "png",
    style: str = "glyphs",
    background: str = "light",
    width: int = WIDTH,
    title: str = "",
    meaning: bool = False,
    bpm: float = DEFAULT_BPM,
    gap: float = WORD_GAP,
    count_in: int = 0,
    source: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
    strict: bool = False,
) -> bytes:
    """A message, in English or any notation, as a "png", "svg", "pdf", "mp4" or "gif" file.

    `style` is "glyphs", "gloss" or "score", and `background` "light", "dark" or "transparent".
    `meaning` adds what it means. `bpm`, `gap` and `count_in` pace a video. Text that cannot be
    tapped raises RefusedError, as with `strict` does text that is not exact.
    """
    ending = checks.choice("format", format, (*PICTURE_FORMATS, *VIDEO_FORMATS))
    pace = checked_pace(bpm, gap, count_in)
    if ending not in VIDEO_FORMATS and pace != Pace():
        raise TipTapError(f"bpm, gap and count_in are for an mp4 or a gif, not for {ending}")
    style = checks.choice("style", style, STYLES)
    background = checks.choice("background", background, PALETTES)
    checks.whole("width", width, *WIDTH_RANGE)
    if len(checks.text("title", title)) > MAX_TITLE:
        raise TipTapError(f"title must be at most {MAX_TITLE} characters")
    messages = messages_of(
        text,
        source=source,
        criminal=criminal,
        round_amounts=round_amounts,
        glossary=glossary,
        strict=strict,
    )
    content, warning = drawn(
        messages, ending, pace, style, background, width, title, meaning=meaning
    )
    if warning:
        warnings.warn(warning, stacklevel=2)
    return content


@checks.naming_extras()
def drawn(
    messages: Sequence[Translation],
    ending: str,
    pace: Pace,
    style: str,
    background: str,
    width: int,
    title: str,
    *,
    meaning: bool,
) -> tuple[bytes, str | None]:
    """A picture or a video of valid messages, and any warning of letters that it lacks."""
    if ending not in VIDEO_FORMATS:
        page = page_for(messages, style, background, width, title, meaning=meaning)
        return picture_bytes(page, ending), lost_letters([page])
    video = video_bytes(
        messages,
        ending,
        pace,
        title=title,
        meaning=meaning,
        style=style,
        background=background,
        width=width,
    )
    slides = slides_for(messages, pace, title, style, background, meaning=meaning)
    return video, lost_letters(slides.pages)


def page_for(
    messages: Sequence[Translation],
    style: str = "glyphs",
    background: str = "light",
    width: int = WIDTH,
    title: str = "",
    *,
    meaning: bool = False,
) -> Page:
    """Lay valid messages out on one page, each beneath the last."""
    timelines = map(glossed_timeline, messages)
    captions = [caption_of(each, style, meaning=meaning) for each in messages]
    return lay_out(timelines, style, background, width, title, captions, labelled=meaning)


def lost_letters(pages: Sequence[Page]) -> str | None:
    """A warning, if the font cannot draw all of the pages' text."""
    lost = undrawable("".join(page.all_text for page in pages))
    return f"the font has no letters for {quote(''.join(lost))}" if lost else None
