"""Makes the log's entries from what the game master sends and what a player taps."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tiptap import Glossary, Translation
from tiptap.api.garbling import SEVERITIES
from tiptap.api.language import Named
from tiptap.api.listening import Listener
from tiptap.api.mishearing import mishear
from tiptap.api.playing import (
    BPM_RANGE,
    Pace,
    Tap,
    timeline_as_tapped,
    timeline_for,
    timeline_of,
    timeline_of_glyphs,
)
from tiptap.api.translation import translate_in
from tiptap.web.desk import Json
from tiptap.web.errors import ApiError
from tiptap.web.fields import Fields
from tiptap.web.table.records import Copy, Entry, Seat
from tiptap.web.table.words import Words
from tiptap.web.views import timeline_view


def recipients(seats: Sequence[Seat], fields: Fields, but: str = "") -> list[Seat]:
    """The seats that the request's `players` names, by default all, except the seat id `but`."""
    known = [seat.id for seat in seats]
    wanted = fields.texts("players") if fields.has("players") else known
    if set(wanted) - set(known):
        raise ApiError(409, "seat-gone", "one of those players has left the table")
    if not (chosen := [seat for seat in seats if seat.id in wanted and seat.id != but]):
        raise ApiError(
            422, "nobody", "there is nobody to send it to; choose a player who has joined"
        )
    return chosen


def copies(message: Translation, pace: Pace, to: list[Seat], fields: Fields) -> dict[str, Copy]:
    """Each recipient's copy of a message. Each player in `garbled` mishears it differently."""
    share = SEVERITIES[fields.choice("severity", SEVERITIES, "medium")]
    failed = fields.texts("garbled") if fields.has("garbled") else []
    return {
        seat.id: _misheard(seat, message, share, pace) if seat.id in failed else Copy(seat.name)
        for seat in to
    }


def _misheard(seat: Seat, message: Translation, share: float, pace: Pace) -> Copy:
    heard = mishear(message, share, Random(), "glyphs")
    played = timeline_of_glyphs(heard.output or "", pace)
    seems = heard.seems.english if heard.seems and heard.seems.valid else None
    return Copy(seat.name, timeline_view(played, named=False), seems)


def as_typed(message: Translation, typed: str) -> Translation:
    """The message as read from the typed text, since a gloss cannot tell "store" from "drop"."""
    worded = translate_in(message.dialect, typed, hint_of_crew=False)
    return worded if worded.gloss == message.gloss else message


def _secrets(names: Named | None, served: Glossary | None) -> list[str]:
    """Those of the names that are not in the players' Dictionary."""
    known = {name.term for name in served.dialect.names} if served else set()
    return [term for term in (names.terms if names else ()) if term not in known]


def without_secrets(message: Translation, served: Glossary | None) -> str | None:
    """The meaning without its names, if a secret one fits that the game master did not type."""

    def was_typed(term: str) -> bool:
        others = tuple(name for name in message.dialect.names if name.term != term)
        dialect = replace(message.dialect, names=others)
        read = translate_in(dialect, message.input, source=message.source, hint_of_crew=False)
        return read.gloss != message.gloss

    if all(map(was_typed, _secrets(message.names, served))):
        return None
    return replace(message, names=None).english_with_senses


def unnamed(message: Translation, pace: Pace) -> Json:
    return timeline_view(timeline_for([message], pace), named=False)


def tapped_by(
    seat: Seat, key: str, taps: list[Tap], words: Words, served: Glossary | None
) -> Entry:
    """The log's entry for a player's taps.

    Taps that are no Tip Tap are kept as a rhythm, which the game master can still hear.
    """
    dialect, _, problem = words
    heard = Listener(dialect).to_taps(taps)
    if heard.bpm:
        pace = Pace(min(max(round(heard.bpm), BPM_RANGE[0]), BPM_RANGE[1]))
        played = timeline_of((sentence.ids for sentence in heard.sentences), pace, dialect)
        timeline = timeline_view(played, named=False)
    else:
        timeline = {**timeline_view(timeline_as_tapped(taps)), "words": [], "spoken": ""}
    return Entry(
        key,
        "taps",
        seat.id,
        seat.name,
        gloss=heard.gloss,
        meaning=heard.english_with_names,
        told=heard.english if _secrets(heard.names, served) else None,
        doubts=[*filter(None, [problem]), *(note.message for note in heard.notes)],
        timeline=timeline,
    )
