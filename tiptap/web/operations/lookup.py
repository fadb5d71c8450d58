"""The operations that list and look up words, names and phrases."""

from tiptap.api.dictionary import entry, name_entry
from tiptap.api.language import BEATS, Dialect, Name
from tiptap.api.phrases import phrasebook_in, scenes
from tiptap.api.playing import run_timeline, spoken_run, timeline_of
from tiptap.api.searching import search_in
from tiptap.web.desk import Desk, Json
from tiptap.web.fields import Fields
from tiptap.web.views import name_view, phrasebook_view, timeline_view, word_view

# A glossary may hold thousands of names, which no phone could draw at each keystroke.
MOST_NAMES = 200
_MAX_QUERY = 200


def lexicon(desk: Desk, fields: Fields) -> Json:
    dialect, query = desk.glossaries.dialect_for(fields), fields.text("q", "")[:_MAX_QUERY]
    morphemes, names, guesses = search_in(dialect, query)
    return {
        "morphemes": [
            {**entry(each), "timeline": timeline_view(run_timeline(each.taps))}
            for each in morphemes
        ],
        "names": [_playable(name, dialect) for name in names[:MOST_NAMES]],
        "more_names": len(names[MOST_NAMES:]),
        "guesses": guesses,
    }


def _playable(name: Name, dialect: Dialect) -> Json:
    ids = [sentence.ids for sentence in name.sentences]
    played = timeline_view(timeline_of(ids, dialect=dialect)) if ids else None
    return {**name_entry(name, dialect), "timeline": played}


def phrases(desk: Desk, fields: Fields) -> Json:
    scene = fields.choice("scene", scenes()) if fields.text("scene", "") else None
    needs = phrasebook_in(
        desk.glossaries.dialect_for(fields), fields.text("q", "")[:_MAX_QUERY], scene=scene
    )
    return phrasebook_view(needs, scene)


def palette(desk: Desk, fields: Fields) -> Json:
    dialect = desk.glossaries.dialect_for(fields)
    names = [name for name in dialect.names if not name.is_money][:MOST_NAMES]
    return {
        "words": [word_view(word_id, dialect) for word_id in dialect.classes],
        "names": [name_view(name, dialect) for name in names],
        "beats": [
            {"glyph": glyph, "ascii": beat.ascii, "spoken": spoken_run(glyph)}
            for glyph, beat in BEATS.items()
        ],
    }
