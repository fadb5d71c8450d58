"""A table's seats and log. Each change is saved first, and then wakes whoever is waiting."""

import time
import unicodedata
from dataclasses import replace
from threading import Condition
from typing import Any

from tiptap.api.text import quote, visible
from tiptap.web.errors import ApiError
from tiptap.web.table.records import MAX_ENTRIES, MAX_SEATS, Entry, Seat, Settings, new_secret
from tiptap.web.table.storage import Storage

# Each waiting browser holds one of the server's threads.
MOST_WAITING = 2 * MAX_SEATS
_LONGEST_WAIT = 15


class Table:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._lock, self._waiting = storage, Condition(), 0
        saved, self._log = storage.load()
        self.settings = saved or Settings()
        storage.save(self.settings)

    def _commit(self, entry: Entry | None = None, **changes: Any) -> None:
        settings = replace(self.settings, version=self.settings.version + 1, **changes)
        entry = entry and replace(entry, changed=settings.version)
        self._storage.save(settings, entry)
        self.settings = settings
        if entry:
            self._log[entry.number - 1 : entry.number] = [entry]
        self._lock.notify_all()

    def news(self, table_id: str, since: int) -> tuple[Settings, list[Entry]]:
        """The settings and the entries changed after version `since`, waiting a while for some.

        A browser that still shows another table gets every entry.
        """

        def has_news() -> bool:
            return (self.settings.id, self.settings.version) != (table_id, since)

        with self._lock:
            if self._waiting < MOST_WAITING:
                self._waiting += 1
                self._lock.wait_for(has_news, _LONGEST_WAIT)
                self._waiting -= 1
            known = since if self.settings.id == table_id else 0
            return self.settings, [entry for entry in self._log if entry.changed > known]

    def change(self, **changes: Any) -> None:
        with self._lock:
            if replace(self.settings, **changes) != self.settings:
                self._commit(**changes)

    def start_afresh(self) -> None:
        """Start a table with an empty log, no seats and new links, but the same choices."""
        with self._lock:
            old = self.settings
            settings = Settings(translate=old.translate, words=old.words, prepared=old.prepared)
            self._storage.save(settings, afresh=True)
            self.settings, self._log = settings, []
            self._lock.notify_all()

    def join(self, typed: str, secret: str) -> Seat:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not _folded(name):
            raise ApiError(422, "no-name", "type a name to join under")
        with self._lock:
            seats = self.settings.seats
            if own := seat_of(self.settings, secret):
                return own
            namesake = next((each for each in seats if _folded(each.name) == _folded(name)), None)
            if namesake and namesake.secret:
                advice = "choose another, or ask the game master to free that seat"
                raise ApiError(
                    409, "name-taken", f"{quote(name)} is at the table already; {advice}"
                )
            if not namesake and len(seats) >= MAX_SEATS:
                raise ApiError(409, "table-full", f"the table seats at most {MAX_SEATS} players")
            seat = Seat(namesake.id if namesake else new_secret(), name, secret)
            self._commit(seats=[*(each for each in seats if each != namesake), seat])
            return seat

    def unseat(self, seat_id: str, *, keep_place: bool) -> None:
        """Take a player off the table.

        With `keep_place`, the seat and its messages go to whoever next joins under that name.
        """
        with self._lock:
            self._commit(
                seats=[
                    replace(seat, secret=None) if seat.id == seat_id else seat
                    for seat in self.settings.seats
                    if keep_place or seat.id != seat_id
                ]
            )

    def sent_before(self, key: str) -> Entry | None:
        with self._lock:
            return next((entry for entry in self._log if entry.key == key), None)

    def add(self, entry: Entry) -> int:
        """Add an entry to the log, unless its key is there already, and return its number."""
        with self._lock:
            if earlier := self.sent_before(entry.key):
                return earlier.number
            if len(self._log) >= MAX_ENTRIES:
                problem = f"the log holds at most {MAX_ENTRIES:,} entries"
                raise ApiError(409, "log-full", f"{problem}; the game master can start a new table")
            self._commit(replace(entry, number=len(self._log) + 1, time=time.time()))
            return len(self._log)

    def entry(self, number: int) -> Entry:
        with self._lock:
            if not 0 < number <= len(self._log):
                raise ApiError(404, "no-entry", f"the log has no entry {number}")
            return self._log[number - 1]

    def reveal(self, number: int) -> None:
        with self._lock:
            self._commit(replace(self.entry(number), revealed=True))


def seat_of(settings: Settings, secret: str) -> Seat | None:
    return next((seat for seat in settings.seats if seat.secret == secret), None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", visible(name)).casefold().strip()
