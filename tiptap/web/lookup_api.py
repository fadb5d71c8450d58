"""The routes that list and look up words, names and phrases."""

from typing import Any

from flask import Blueprint

from tiptap.dictionary import entry, lookup_in, name_entry, names_like
from tiptap.language.beats import BEATS
from tiptap.language.dialect import Dialect, Name
from tiptap.phrases import phrasebook_in, scenes
from tiptap.rhythm.speech import spoken_run
from tiptap.rhythm.timeline import run_timeline, timeline_of
from tiptap.web.fields import Fields
from tiptap.web.glossaries import dialect_for
from tiptap.web.views import name_view, phrasebook_view, timeline_view, word_view

# A glossary may hold thousands, which no phone could draw at each keystroke.
MOST_NAMES = 200
_MAX_QUERY = 200

routes = Blueprint("lookup", __name__, url_prefix="/api")


@routes.get("/lexicon")
def lexicon() -> dict[str, Any]:
    fields = Fields.of_query()
    dialect, query = dialect_for(fields), fields.text("q", "")[:_MAX_QUERY]
    names = names_like(dialect, query)
    return {
        "morphemes": [
            {**entry(each), "timeline": timeline_view(run_timeline(each.taps))}
            for each in lookup_in(dialect, query)
        ],
        "names": [_playable(name, dialect) for name in names[:MOST_NAMES]],
        "more_names": len(names[MOST_NAMES:]),
    }


def _playable(name: Name, dialect: Dialect) -> dict[str, Any]:
    ids = [sentence.ids for sentence in name.sentences]
    played = timeline_view(timeline_of(ids, dialect=dialect)) if ids else None
    return {**name_entry(name, dialect), "timeline": played}


@routes.get("/phrasebook")
def phrases() -> dict[str, Any]:
    fields = Fields.of_query()
    scene = fields.choice("scene", scenes()) if fields.text("scene", "") else None
    needs = phrasebook_in(dialect_for(fields), fields.text("q", "")[:_MAX_QUERY], scene=scene)
    return phrasebook_view(needs, scene)


@routes.get("/palette")
def palette() -> dict[str, Any]:
    dialect = dialect_for(Fields.of_query())
    names = [name for name in dialect.names if not name.is_money][:MOST_NAMES]
    return {
        "words": [word_view(word_id, dialect) for word_id in dialect.classes],
        "names": [name_view(name, dialect) for name in names],
        "beats": [
            {"glyph": glyph, "ascii": beat.ascii, "spoken": spoken_run(glyph)}
            for glyph, beat in BEATS.items()
        ],
    }
