"""Keeps a table in one SQLite file, so that it outlasts the server."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from tiptap import TipTapError
from tiptap.web.table.records import Copy, Entry, Seat, Settings

FORMAT_VERSION = 1
# Row 0 holds the settings, and every other row the log's entry of that number.
_SETTINGS_ROW = 0


class Storage:
    """A table's SQLite file. Without a `path`, the table lasts only as long as the server."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        with self._errors():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                # Only its owner may read the file, since it holds the game master's secrets.
                path.touch(0o600)
            self._db = sqlite3.connect(path or ":memory:", check_same_thread=False)
            if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise TipTapError(f"{path} was saved by a newer version of tiptap")
            self._db.execute("CREATE TABLE IF NOT EXISTS rows (number INTEGER PRIMARY KEY, json)")
            self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, ValueError, TypeError, KeyError) as error:
            raise TipTapError(f"{self._path}: the table cannot be read or saved: {error}") from None

    def load(self) -> tuple[Settings | None, list[Entry]]:
        with self._errors():
            query = "SELECT json FROM rows ORDER BY number"
            rows = [json.loads(text) for (text,) in self._db.execute(query)]
            if not rows:
                return None, []
            first, *log = rows
            return Settings(**first | {"seats": [Seat(**each) for each in first["seats"]]}), [
                Entry(**row | {"to": {seat: Copy(**copy) for seat, copy in row["to"].items()}})
                for row in log
            ]

    def save(self, settings: Settings, entry: Entry | None = None, *, afresh: bool = False) -> None:
        """Save the settings and any entry in one transaction. `afresh` first drops the log."""
        rows = [(_SETTINGS_ROW, json.dumps(asdict(settings)))]
        rows += [(entry.number, json.dumps(asdict(entry)))] if entry else []
        with self._errors(), self._db:
            if afresh:
                self._db.execute("DELETE FROM rows")
            self._db.executemany("INSERT OR REPLACE INTO rows VALUES (?, ?)", rows)
