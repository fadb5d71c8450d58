"""The table's routes, each with the role (player or game master) that may use it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Literal, NamedTuple

import segno

from tiptap.api.language import Dialect, first_error
from tiptap.api.messages import read_message
from tiptap.api.text import is_blank, read_lines
from tiptap.api.translation import translate_in
from tiptap.web.desk import Desk, File, Json
from tiptap.web.errors import ApiError, bad_request
from tiptap.web.fields import SHORT_TEXT, Fields
from tiptap.web.operations.messages import pace_of, sayable
from tiptap.web.table.messages import (
    as_typed,
    copies,
    recipients,
    tapped_by,
    unnamed,
    without_secrets,
)
from tiptap.web.table.records import MAX_NAME, MAX_TEXT, Copy, Entry, Role, Seat, new_secret
from tiptap.web.table.sight import masters_view, players_view
from tiptap.web.table.state import Table, seat_of
from tiptap.web.table.words import Words, chosen_by, words_of

MAX_PREPARED = 200
MAX_TAPS = 300
_SHORTEST_SECRET = 16


@dataclass(frozen=True)
class Room:
    """The shared state that every operation of the table is given.

    `players_links` gives the addresses at which a phone can join, likeliest first.
    """

    desk: Desk
    table: Table
    players_links: Callable[[], list[str]]

    def words(self) -> Words:
        return words_of(self.desk.glossaries, self.table.settings.words)

    def seat(self, fields: Fields) -> Seat:
        if seat := seat_of(self.table.settings, fields.text("seat")):
            return seat
        raise ApiError(403, "no-seat", "join the table first")


def _key(fields: Fields, sender: str = "") -> str:
    return f"{sender} {fields.text('key', new_secret(), SHORT_TEXT)}"


def _position(fields: Fields) -> tuple[str, int]:
    since = fields.text("since", "0", 12)
    if not since.isdecimal():
        raise bad_request('"since" must be a whole number')
    return fields.text("id", ""), int(since)


def masters_news(room: Room, fields: Fields) -> Json:
    return masters_view(*room.table.news(*_position(fields)), room.words().file)


def players_news(room: Room, fields: Fields) -> Json:
    settings, entries = room.table.news(*_position(fields))
    return players_view(settings, entries, seat_of(settings, fields.text("seat", "")))


def links(room: Room, fields: Fields) -> Json:
    return {"links": room.players_links()}


def code(room: Room, fields: Fields) -> File:
    picture = BytesIO()
    segno.make(room.players_links()[0], micro=False).save(picture, "svg", light="white", scale=6)
    return File("players.svg", "image/svg+xml", picture.getvalue())


def configure(room: Room, fields: Fields) -> Json:
    room.table.change(translate=fields.flag("translate"))
    return {}


def choose_words(room: Room, fields: Fields) -> Json:
    """Set the table's glossary and register."""
    words = chosen_by(fields, room.desk.glossaries, room.table.settings.words)
    if words != room.table.settings.words:
        dialect = words_of(room.desk.glossaries, words).dialect
        listed = [
            _listed(each["line"], each["text"], dialect) for each in room.table.settings.prepared
        ]
        room.table.change(words=words, prepared=listed)
    return {}


def _listed(number: int, line: str, dialect: Dialect) -> Json:
    read = read_message(line, dialect)
    problem = None if read.valid else first_error(read.notes).message
    return {"line": number, "text": line, "from": read.source, "problem": problem}


def prepare(room: Room, fields: Fields) -> Json:
    """Load a file of prepared messages, numbered by line as in handouts and `play --each`."""
    dialect, prepared = room.desk.glossaries.dialect_for(fields), list[Json]()
    for number, line in enumerate(read_lines(BytesIO(fields.data("data"))), 1):
        if is_blank(line):
            continue
        if len(prepared) == MAX_PREPARED or len(line) > MAX_TEXT:
            limit = f"a list holds at most {MAX_PREPARED} messages of {MAX_TEXT} characters"
            raise ApiError(422, "too-long", f"line {number}: {limit}")
        prepared.append(_listed(number, line, dialect))
    if not prepared:
        raise ApiError(422, "refused", "the file holds no messages")
    room.table.change(prepared=prepared)
    return {}


def send(room: Room, fields: Fields) -> Json:
    if earlier := room.table.sent_before(key := _key(fields)):
        return {"number": earlier.number}
    typed = fields.text("typed", fields.text("text", longest=MAX_TEXT), MAX_TEXT)
    message, pace = as_typed(sayable(room.desk, fields), typed), pace_of(fields)
    to = copies(message, pace, recipients(room.table.settings.seats, fields), fields)
    # A message also sets the table's words, unless that would drop a glossary file. The game master
    # may be sending from a phone that lacks the file loaded on their laptop.
    if fields.has("glossary") or "data" not in room.table.settings.words:
        choose_words(room, fields)
    entry = Entry(
        key,
        "message",
        text=typed,
        gloss=message.gloss,
        meaning=message.english_with_senses,
        told=without_secrets(message, room.desk.glossaries.served),
        timeline=unnamed(message, pace),
        by_ear=fields.flag("by_ear"),
        to=to,
    )
    return {"number": room.table.add(entry)}


def pass_on(room: Room, fields: Fields) -> Json:
    """Sends what a player tapped to others. Taps that were no Tip Tap go as the bare rhythm."""
    if earlier := room.table.sent_before(key := _key(fields)):
        return {"number": earlier.number}
    tapped = room.table.entry(fields.whole("number", 1, 10**9))
    if tapped.kind != "taps":
        raise ApiError(422, "refused", "only what a player tapped can be passed on")
    seats = recipients(room.table.settings.seats, fields, but=tapped.seat)
    entry = replace(tapped, key=key, kind="message", by_ear=fields.flag("by_ear"), revealed=False)
    entry = replace(entry, doubts=[], to={seat.id: Copy(seat.name) for seat in seats})
    message = translate_in(room.words().dialect, tapped.gloss or "", source="gloss")
    if message.valid:
        pace = pace_of(fields)
        entry = replace(
            entry, timeline=unnamed(message, pace), to=copies(message, pace, seats, fields)
        )
    elif fields.has("garbled") and fields.texts("garbled"):
        raise ApiError(422, "refused", "taps that are no Tip Tap cannot be garbled any further")
    return {"number": room.table.add(entry)}


def reveal(room: Room, fields: Fields) -> Json:
    room.table.reveal(fields.whole("number", 1, 10**9))
    return {}


def unseat(room: Room, fields: Fields) -> Json:
    room.table.unseat(fields.text("id"), keep_place=fields.flag("keep_place"))
    return {}


def start_afresh(room: Room, fields: Fields) -> Json:
    """Start a new table. The request names the old one, so repeating it does not end the new."""
    if fields.text("id") == room.table.settings.id:
        room.table.start_afresh()
    return {}


def join(room: Room, fields: Fields) -> Json:
    secret = fields.text("seat", longest=SHORT_TEXT)
    if len(secret) < _SHORTEST_SECRET:
        raise bad_request(f'"seat" must be a secret of at least {_SHORTEST_SECRET} characters')
    return {"name": room.table.join(fields.text("name", longest=MAX_NAME), secret).name}


def tap(room: Room, fields: Fields) -> Json:
    seat, taps = room.seat(fields), fields.taps(MAX_TAPS)
    if not taps:
        raise ApiError(422, "refused", "nothing was tapped")
    entry = tapped_by(seat, _key(fields, seat.id), taps, room.words(), room.desk.glossaries.served)
    return {"number": room.table.add(entry)}


def guess(room: Room, fields: Fields) -> Json:
    seat, text = room.seat(fields), fields.text("text", longest=MAX_TEXT).strip()
    if not text:
        raise ApiError(422, "refused", "the guess is empty")
    return {
        "number": room.table.add(Entry(_key(fields, seat.id), "guess", seat.id, seat.name, text))
    }


class TableRoute(NamedTuple):
    method: Literal["GET", "POST"]
    path: str
    least: Role
    operation: Callable[[Room, Fields], Json | File]


TABLE_ROUTES = (
    TableRoute("GET", "table/news", "player", players_news),
    TableRoute("POST", "table/join", "player", join),
    TableRoute("POST", "table/tap", "player", tap),
    TableRoute("POST", "table/guess", "player", guess),
    TableRoute("GET", "table/log", "master", masters_news),
    TableRoute("GET", "table/links", "master", links),
    TableRoute("GET", "table/code", "master", code),
    TableRoute("POST", "table/settings", "master", configure),
    TableRoute("POST", "table/words", "master", choose_words),
    TableRoute("POST", "table/list", "master", prepare),
    TableRoute("POST", "table/send", "master", send),
    TableRoute("POST", "table/pass", "master", pass_on),
    TableRoute("POST", "table/reveal", "master", reveal),
    TableRoute("POST", "table/unseat", "master", unseat),
    TableRoute("POST", "table/new", "master", start_afresh),
)
