"""The routes that take a visitor's glossary, and coin words into it."""

from base64 import b64decode, b64encode
from typing import Any

from flask import Blueprint

from tiptap.campaign.coining import coin
from tiptap.campaign.confusion import Neighbour
from tiptap.campaign.entries import CLASSES
from tiptap.rhythm.speech import spoken_run
from tiptap.rhythm.timeline import run_timeline
from tiptap.web.errors import bad_request
from tiptap.web.fields import Fields
from tiptap.web.glossaries import Upload, glossaries
from tiptap.web.views import timeline_view, word_view

_MAX_SHORT_TEXT = 200
_MAX_SENSES = 500
# Not campaign.toml, which a download could then replace.
_NEW_FILE = Upload("coined.toml", b"")

routes = Blueprint("campaign", __name__, url_prefix="/api")


def _added(upload: Upload | None, crew: bool) -> int:
    """How many entries the file adds. One that cannot be used is refused."""
    return len(glossaries().together(upload, crew)) - len(glossaries().together(None, crew))


@routes.get("/campaign")
def summary() -> dict[str, Any]:
    fields, known = Fields.of_query(), glossaries()
    return {
        "served": len(known.served),
        "uploaded": _added(known.upload_of(fields), fields.flag("crew")),
        "crew_served": known.crew_served,
        "classes": CLASSES,
    }


@routes.post("/glossary")
def add_glossary() -> dict[str, Any]:
    fields = Fields.of_request()
    name = fields.text("name", "glossary", _MAX_SHORT_TEXT)
    try:
        upload = Upload(name, b64decode(fields.text("data"), validate=True))
    except ValueError:
        raise bad_request('"data" must be base64') from None
    entries = _added(upload, fields.flag("crew"))
    return {"id": glossaries().keep(upload), "entries": entries}


def _near_view(near: Neighbour) -> dict[str, Any]:
    """It may be two words, which a dropped pause would run together."""
    return {**near._asdict(), "spoken": "; ".join(map(spoken_run, near.taps.split()))}


@routes.post("/coin")
def coin_word() -> dict[str, Any]:
    fields, known = Fields.of_request(), glossaries()
    name, data = known.upload_of(fields) or _NEW_FILE
    made = coin(
        fields.text("word", longest=_MAX_SHORT_TEXT),
        fields.choice("class", CLASSES),
        taps=fields.text("taps", "", _MAX_SHORT_TEXT).strip() or None,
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
