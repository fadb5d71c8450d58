"""The operation that decodes taps."""

from tiptap.api.listening import Listener
from tiptap.api.playing import (
    BPM_RANGE,
)
from tiptap.web.desk import Desk, Json
from tiptap.web.fields import Fields
from tiptap.web.views import words_view

MAX_TAPS = 1000


def listen(desk: Desk, fields: Fields) -> Json:
    bpm = fields.number("bpm", *BPM_RANGE) if fields.has("bpm") else None
    dialect = desk.glossaries.dialect_for(fields)
    transcript = Listener(dialect, bpm).to_taps(fields.taps(MAX_TAPS))
    meanings = [
        {**word, "sentence": number}
        for number, sentence in enumerate(transcript.sentences)
        for word in words_view(sentence, dialect)
    ]
    view = transcript.to_dict()
    view["words"] = [word | heard for word, heard in zip(meanings, view["words"], strict=True)]
    return view
