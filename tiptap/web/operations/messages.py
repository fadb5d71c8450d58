"""The operations that translate and play a message."""

from tiptap.api.language import first_error
from tiptap.api.playing import (
    BPM_RANGE,
    DEFAULT_BPM,
    GAP_RANGE,
    MAX_COUNT_IN,
    WORD_GAP,
    Pace,
    Timeline,
    timeline_for,
)
from tiptap.api.results import Translation
from tiptap.api.text import MAX_LINE
from tiptap.api.translation import FORMS, translate_in
from tiptap.web.desk import Desk, Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields
from tiptap.web.links import link_fragment
from tiptap.web.views import timeline_view, translation_view


def _translated(desk: Desk, fields: Fields) -> Translation:
    return translate_in(
        desk.glossaries.dialect_for(fields),
        fields.text("text", longest=MAX_LINE),
        source=fields.choice("from", FORMS) if fields.has("from") else None,
        target=fields.choice("to", FORMS) if fields.has("to") else None,
        round_amounts=fields.flag("round"),
    )


def sayable(desk: Desk, fields: Fields) -> Translation:
    result = _translated(desk, fields)
    if not result.valid:
        offers = [offer.to_dict() for offer in result.offers]
        raise ApiError(422, "refused", first_error(result.notes).message, offers=offers)
    return result


def pace_of(fields: Fields) -> Pace:
    return Pace(
        fields.number("bpm", *BPM_RANGE, DEFAULT_BPM),
        fields.number("gap", *GAP_RANGE, WORD_GAP),
        fields.whole("count_in", 0, MAX_COUNT_IN, 0),
    )


def paced(result: Translation, fields: Fields) -> Timeline:
    return timeline_for([result], pace_of(fields))


def translate_text(desk: Desk, fields: Fields) -> Json:
    return translation_view(_translated(desk, fields))


def timeline(desk: Desk, fields: Fields) -> Json:
    return timeline_view(paced(sayable(desk, fields), fields))


def link(desk: Desk, fields: Fields) -> Json:
    return {"fragment": link_fragment(paced(sayable(desk, fields), fields))}
