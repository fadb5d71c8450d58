"""The operation that makes a file of a message."""

from tiptap.api.pictures import (
    PALETTES,
    PICTURE_FORMATS,
    STYLES,
    Page,
    lost_letters,
    page_for,
    picture_bytes,
)
from tiptap.api.playing import MAX_SOUND_MINUTES, Timeline, sound_bytes
from tiptap.api.results import Translation
from tiptap.api.video import VIDEO_FORMATS, slides_for, video_bytes
from tiptap.web.desk import Desk, File, Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import SHORT_TEXT, Fields
from tiptap.web.file_names import file_name
from tiptap.web.handout import HANDOUT_PACE, handout_html
from tiptap.web.operations.messages import paced, sayable
from tiptap.web.page_files import MEDIA_TYPES

_SOUND_FORMATS = ("wav", "mp3", "mid")
FORMATS = (*PICTURE_FORMATS, *_SOUND_FORMATS, *VIDEO_FORMATS, "html")


def export(desk: Desk, fields: Fields) -> File | Json:
    """Make a file of a message.

    With `describe`, reply only with the file's name and any warning, for a browser that makes the
    file by itself.
    """
    ending, result = fields.choice("format", FORMATS), sayable(desk, fields)
    title, meaning = fields.text("title", "", SHORT_TEXT), fields.flag("meaning")
    pages = _pages(result, ending, title, fields)
    score = bool(pages) and _style(fields) == "score"
    name = file_name(result, ending, title, meaning=meaning, score=score)
    if fields.flag("describe"):
        return {"name": name, "warning": lost_letters(pages)}
    if ending in PICTURE_FORMATS:
        content = picture_bytes(pages[0], ending)
    elif ending in VIDEO_FORMATS:
        content = _video(result, ending, title, fields)
    elif ending in _SOUND_FORMATS:
        content = _sound(paced(result, fields), ending)
    else:
        content = _handout(desk, result, title, fields)
    return File(name, MEDIA_TYPES[ending], content)


def _style(fields: Fields) -> str:
    style = fields.choice("style", STYLES, "glyphs")
    # The gloss style would give the meaning away, so glyphs are drawn if the request turns
    # `meaning` off.
    secret = fields.has("meaning") and not fields.flag("meaning")
    return "glyphs" if secret and style == "gloss" else style


def _background(fields: Fields) -> str:
    return fields.choice("background", PALETTES, "light")


def _pages(result: Translation, ending: str, title: str, fields: Fields) -> list[Page]:
    """What is drawn in the file: a picture's one page, or a video's slides."""
    if ending not in (*PICTURE_FORMATS, *VIDEO_FORMATS):
        return []
    style, background, meaning = _style(fields), _background(fields), fields.flag("meaning")
    if ending in PICTURE_FORMATS:
        return [page_for([result], style, background, title=title, meaning=meaning)]
    pace = paced(result, fields).pace
    return slides_for([result], pace, title, style, background, meaning=meaning).pages


def _video(result: Translation, ending: str, title: str, fields: Fields) -> bytes:
    return video_bytes(
        [result],
        ending,
        paced(result, fields).pace,
        title=title,
        meaning=fields.flag("meaning"),
        style=_style(fields),
        background=_background(fields),
    )


def _handout(desk: Desk, result: Translation, title: str, fields: Fields) -> bytes:
    if not fields.has("count_in"):
        fields = fields.adding({"count_in": HANDOUT_PACE.count_in})
    return handout_html(
        [result],
        title,
        meaning=fields.flag("meaning"),
        pace=paced(result, fields).pace,
        dictionary=fields.flag("dictionary"),
        voice_wav=desk.voice_wav,
    ).encode()


def _sound(played: Timeline, ending: str) -> bytes:
    if played.seconds > 60 * MAX_SOUND_MINUTES:
        problem = f"a download holds at most {MAX_SOUND_MINUTES} minutes of sound"
        raise ApiError(422, "too-long", problem)
    return sound_bytes(played, ending)
