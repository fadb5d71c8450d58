"""The routes that translate, play, export and decode a message."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response

from tiptap.language.notes import first_error
from tiptap.language.text import MAX_LINE
from tiptap.listening.listener import Listener
from tiptap.messages import word_ids
from tiptap.results import Translation
from tiptap.rhythm.export import save_timeline
from tiptap.rhythm.timeline import (
    BPM_RANGE,
    DEFAULT_BPM,
    GAP_RANGE,
    MAX_COUNT_IN,
    WORD_GAP,
    Pace,
    Timeline,
    timeline_of,
)
from tiptap.translation import FORMS, translate_in
from tiptap.typeset.drawing import PALETTES
from tiptap.typeset.pictures import picture, picture_bytes
from tiptap.typeset.staves import STYLES
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields
from tiptap.web.glossaries import dialect_for
from tiptap.web.handout import handout_html
from tiptap.web.views import timeline_view, translation_view, words_view

MAX_TAPS = 1000
MAX_SOUND_MINUTES = 10
_MAX_SHORT_TEXT = 200
_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "wav": "audio/wav",
    "mid": "audio/midi",
    "html": "text/html",
}

routes = Blueprint("messages", __name__, url_prefix="/api")


def _translated(fields: Fields) -> Translation:
    return translate_in(
        dialect_for(fields),
        fields.text("text", longest=MAX_LINE),
        source=fields.choice("from", FORMS) if fields.has("from") else None,
        target=fields.choice("to", FORMS) if fields.has("to") else None,
        round_amounts=fields.flag("round"),
    )


def _sayable(fields: Fields) -> Translation:
    result = _translated(fields)
    if not result.valid:
        offers = [offer.to_dict() for offer in result.offers]
        raise ApiError(422, "refused", first_error(result.notes).message, offers=offers)
    return result


def _timeline(result: Translation, fields: Fields) -> Timeline:
    pace = Pace(
        fields.number("bpm", *BPM_RANGE, DEFAULT_BPM),
        fields.number("gap", *GAP_RANGE, WORD_GAP),
        fields.whole("count_in", 0, MAX_COUNT_IN, 0),
    )
    return timeline_of(word_ids(result), pace, result.dialect)


@routes.post("/translate")
def translate_text() -> dict[str, Any]:
    return translation_view(_translated(Fields.of_request()))


@routes.post("/timeline")
def timeline() -> dict[str, Any]:
    fields = Fields.of_request()
    return timeline_view(_timeline(_sayable(fields), fields))


@routes.post("/export")
def export() -> Response:
    fields = Fields.of_request()
    ending, result = fields.choice("format", _MEDIA_TYPES), _sayable(fields)
    title = fields.text("title", "", _MAX_SHORT_TEXT)
    if ending == "html":
        content = handout_html([result], title, meaning=fields.flag("meaning")).encode()
    elif ending in ("wav", "mid"):
        content = _sound(_timeline(result, fields), ending)
    else:
        style = fields.choice("style", STYLES, "glyphs")
        background = fields.choice("background", PALETTES, "light")
        page = picture(
            [timeline_of(word_ids(result), dialect=result.dialect)], style, background, title=title
        )
        content = picture_bytes(page, ending)
    headers = {"Content-Disposition": f"attachment; filename=tiptap.{ending}"}
    return Response(content, mimetype=_MEDIA_TYPES[ending], headers=headers)


def _sound(played: Timeline, ending: str) -> bytes:
    if played.seconds > 60 * MAX_SOUND_MINUTES:
        raise ApiError(
            422, "too-long", f"a download holds at most {MAX_SOUND_MINUTES} minutes of sound"
        )
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"sound.{ending}"
        save_timeline(played, path)
        return path.read_bytes()


@routes.post("/listen")
def listen() -> dict[str, Any]:
    fields = Fields.of_request()
    bpm = fields.number("bpm", *BPM_RANGE) if fields.has("bpm") else None
    dialect = dialect_for(fields)
    transcript = Listener(dialect, bpm).to_taps(fields.taps(MAX_TAPS))
    meanings = [
        {**word, "sentence": number}
        for number, sentence in enumerate(transcript.sentences)
        for word in words_view(sentence, dialect)
    ]
    view = transcript.to_dict()
    view["words"] = [word | heard for word, heard in zip(meanings, view["words"], strict=True)]
    return view
