"""Who sees what. All that reaches a player's browser about the table is put together here."""

from tiptap.web.desk import Json
from tiptap.web.glossaries import Upload
from tiptap.web.table.records import Entry, Seat, Settings


def masters_view(settings: Settings, entries: list[Entry], file: Upload | None) -> Json:
    return {
        **_common(settings),
        "seats": [
            {"id": seat.id, "name": seat.name, "free": seat.secret is None}
            for seat in settings.seats
        ],
        "prepared": settings.prepared,
        "has_words": bool(settings.words),
        "crew": settings.words.get("crew", False),
        "criminal": settings.words.get("criminal", False),
        "file": file and {"id": file.id, "name": file.name},
        "entries": [_in_full(entry) for entry in entries],
    }


def players_view(settings: Settings, entries: list[Entry], seat: Seat | None) -> Json:
    own = [entry for entry in entries if seat and _concerns(entry, seat)]
    return {
        **_common(settings),
        "name": seat and seat.name,
        "crew": settings.words.get("crew", False),
        "entries": [_as_seen(entry, seat) for entry in own if seat],
    }


def _common(settings: Settings) -> Json:
    return {"id": settings.id, "version": settings.version, "translate": settings.translate}


def _heading(entry: Entry) -> Json:
    return {"number": entry.number, "kind": entry.kind, "time": entry.time, "sender": entry.sender}


def _in_full(entry: Entry) -> Json:
    return {
        **_heading(entry),
        "seat": entry.seat,
        "text": entry.text,
        "meaning": entry.meaning,
        "told": entry.players_meaning,
        "doubts": entry.doubts,
        "timeline": entry.timeline,
        "by_ear": entry.by_ear,
        "revealed": entry.revealed,
        "to": [
            {"name": copy.name, "garbled": copy.garbled is not None, "seems": copy.seems}
            for copy in entry.to.values()
        ],
    }


def _concerns(entry: Entry, seat: Seat) -> bool:
    return seat.id in entry.to if entry.kind == "message" else entry.seat == seat.id


def _as_seen(entry: Entry, seat: Seat) -> Json:
    """An entry as one player sees it. Until it is revealed, nothing shows that it was garbled."""
    timeline = entry.timeline
    if timeline and entry.kind == "message" and not entry.revealed:
        timeline = entry.to[seat.id].garbled or timeline
        if entry.by_ear:
            timeline = {**timeline, "words": [], "spoken": ""}
    return {
        **_heading(entry),
        "text": entry.text if entry.kind == "guess" else "",
        "meaning": entry.players_meaning if entry.revealed else None,
        "timeline": timeline,
    }
