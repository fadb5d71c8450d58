"""The operation that coins a word into a visitor's glossary."""

from base64 import b64encode

from tiptap.api.campaign import Neighbour, coin
from tiptap.api.language import CLASSES
from tiptap.api.playing import run_timeline, spoken_taps
from tiptap.web.desk import Desk, Json
from tiptap.web.fields import SHORT_TEXT, Fields
from tiptap.web.glossaries import Upload
from tiptap.web.views import timeline_view, word_view

_MAX_SENSES = 500
# The new file is not called campaign.toml, or downloading it could replace the user's own file of
# that name.
_NEW_FILE = Upload("coined.toml", b"")


def _near_view(near: Neighbour) -> Json:
    """A similar word as JSON. It may be two words, which a dropped pause would run together."""
    return {**near._asdict(), "spoken": spoken_taps(near.taps)}


def coin_word(desk: Desk, fields: Fields) -> Json:
    known = desk.glossaries
    name, data = known.upload_of(fields) or _NEW_FILE
    made = coin(
        fields.text("word", longest=SHORT_TEXT),
        fields.choice("class", CLASSES),
        taps=fields.text("taps", "", SHORT_TEXT).strip() or None,
        senses=[fields.text("senses", "", _MAX_SENSES)],
        data=data,
        name=name,
        beside=known.together(None, fields.flag("crew")),
    )
    return {
        "word": word_view(made.word.id, made.glossary.dialect),
        "timeline": timeline_view(run_timeline(made.word.taps)),
        "nearest": [_near_view(each) for each in made.nearest],
        "warnings": made.warnings,
        "id": known.keep(Upload(name, made.data)),
        "name": name,
        "data": b64encode(made.data).decode(),
    }
