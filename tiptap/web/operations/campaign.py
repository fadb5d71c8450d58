"""The operations that tell which words are in use, and take a visitor's glossary."""

from tiptap import __version__
from tiptap.api.language import CLASSES
from tiptap.api.playing import VOICES
from tiptap.web.desk import Desk, Json
from tiptap.web.fields import SHORT_TEXT, Fields
from tiptap.web.glossaries import Upload


def health(desk: Desk, fields: Fields) -> Json:
    """The version, the voices, and this visitor's `role` at the table if there is one."""
    return {"version": __version__, "voices": VOICES, "role": fields.text("role", "") or None}


def summary(desk: Desk, fields: Fields) -> Json:
    known = desk.glossaries
    upload, crew = known.upload_of(fields), fields.flag("crew")
    own = known.together(upload, crew) if upload else None
    return {
        "served": len(known.served or ()),
        "uploaded": known.added_by(upload, crew),
        "warnings": list(own.warnings if own else ()),
        "crew_served": known.crew_served,
        "classes": CLASSES,
    }


def add_glossary(desk: Desk, fields: Fields) -> Json:
    upload = Upload(fields.text("name", "glossary", SHORT_TEXT), fields.data("data"))
    entries = desk.glossaries.added_by(upload, fields.flag("crew"))
    return {"id": desk.glossaries.keep(upload), "entries": entries}
