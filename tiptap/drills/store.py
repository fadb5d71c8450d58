"""Saved progress: one SQLite file for each profile. Every answer is its own transaction."""

import math
import os
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from tiptap.language.notes import TipTapError
from tiptap.language.text import quote

DEFAULT_PROFILE = "default"
SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"TpTp")
_PROFILE = re.compile(r"\w[\w -]{0,39}")
_SECONDS_TO_WAIT = 20
# The states of FSRS. Only a card in review has no learning step.
_STATES, _REVIEW = (1, 2, 3), 2
_SCHEMA = (
    """CREATE TABLE cards (
        word TEXT PRIMARY KEY, state INTEGER NOT NULL, step INTEGER, stability REAL NOT NULL,
        difficulty REAL NOT NULL, due TEXT NOT NULL, reviewed TEXT NOT NULL,
        seen INTEGER NOT NULL, missed INTEGER NOT NULL, streak INTEGER NOT NULL)""",
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, kind TEXT NOT NULL, gloss TEXT,
        correct INTEGER NOT NULL)""",
    """CREATE TABLE confusions (
        word TEXT NOT NULL, mistaken_for TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (word, mistaken_for))""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value REAL NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class Card(NamedTuple):
    """A word's FSRS state, then how often it was asked, missed, and right in a row."""

    word: str
    state: int
    step: int | None
    stability: float
    difficulty: float
    due: datetime
    reviewed: datetime
    seen: int
    missed: int
    streak: int


def _card_of(row: tuple[Any, ...]) -> Card:
    """SQLite keeps any value in any column, so each is checked before FSRS computes with it."""
    due, reviewed = map(datetime.fromisoformat, row[5:7])
    card = Card(*row)._replace(due=due, reviewed=reviewed)
    sound = (
        card.state in _STATES
        and (card.state == _REVIEW or (isinstance(card.step, int) and card.step >= 0))
        and all(0 < value < math.inf for value in (card.stability, card.difficulty))
        and all(isinstance(count, int) for count in (card.seen, card.missed, card.streak))
        and None not in (due.tzinfo, reviewed.tzinfo)
    )
    if not sound:
        raise ValueError("a word's record is impossible")
    return card


def profile_path(profile: str) -> Path:
    name = unicodedata.normalize("NFC", profile).strip().casefold()
    if not _PROFILE.fullmatch(name):
        raise TipTapError(
            f"{quote(profile)} cannot name a profile; use up to 40 letters, digits, spaces or -"
        )
    if not (home := os.environ.get("TIPTAP_HOME")):
        from platformdirs import user_data_dir

        home = user_data_dir("tiptap", appauthor=False)
    return Path(home) / f"progress-{name}.sqlite3"


class Store:
    """A profile's progress. With `create` off, a profile that has no file reads as empty."""

    def __init__(self, profile: str = DEFAULT_PROFILE, *, create: bool = True) -> None:
        self.path = profile_path(profile)
        with self._errors():
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # Say so now, and not once the first answer has been given in vain.
                for each in (self.path.parent, self.path):
                    if each.exists() and not os.access(each, os.W_OK):
                        raise PermissionError(f"{each.name} is read-only")
            saved = self.path.exists() and self.path.stat().st_size > 0
            where = self.path if create or saved else ":memory:"
            self._db = sqlite3.connect(where, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        try:
            self._prepare()
        except TipTapError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise TipTapError(f"{self.path}: progress cannot be read or saved: {error}") from None
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise self._unusable(f"is damaged ({error})") from None

    def _unusable(self, why: str) -> TipTapError:
        advice = "It has been left untouched; move it away or choose another --profile."
        return TipTapError(f"{self.path} {why}. {advice}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that two trainers never update from the same card."""
        with self._errors():
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    def _prepare(self) -> None:
        with self._errors():
            if self._is_blank():
                with self.transaction():
                    for statement in _SCHEMA if self._is_blank() else ():
                        self._db.execute(statement)
            version = self._value("PRAGMA user_version")
            if isinstance(version, int) and version > SCHEMA_VERSION:
                raise self._unusable("was saved by a newer version of tiptap; upgrade to open it")
            if self._value("PRAGMA application_id") != _APPLICATION_ID or version != SCHEMA_VERSION:
                raise self._unusable("is not a progress file of tiptap")
            if self._value("PRAGMA quick_check(1)") != "ok":
                raise self._unusable("is damaged")
        # Reading every table finds damage before anything is written.
        self.cards()
        self.confusions()
        self.answer_counts()

    def _is_blank(self) -> bool:
        return not (
            self._value("SELECT count(*) FROM sqlite_master") or self._value("PRAGMA user_version")
        )

    def _value(self, query: str) -> object:
        return self._db.execute(query).fetchone()[0]

    def cards(self) -> dict[str, Card]:
        with self._errors():
            rows = self._db.execute(f"SELECT {', '.join(Card._fields)} FROM cards").fetchall()
            return {row[0]: _card_of(row) for row in rows}

    def setting(self, name: str, default: float) -> float:
        with self._errors():
            row = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
            if row and not 0 < row[0] < math.inf:
                raise ValueError(f"the {name} is impossible")
            return float(row[0]) if row else default

    def setting_names(self) -> set[str]:
        with self._errors():
            return {name for (name,) in self._db.execute("SELECT name FROM settings")}

    def answer_counts(self) -> tuple[int, int]:
        """How many answers were given, and how many of them were right."""
        with self._errors():
            given, right = self._db.execute(
                "SELECT count(*), total(correct) FROM answers"
            ).fetchone()
            return given, int(right)

    def confusions(self) -> list[tuple[str, str, int]]:
        with self._errors():
            query = "SELECT word, mistaken_for, times FROM confusions ORDER BY times DESC, word"
            return [(str(a), str(b), int(times)) for a, b, times in self._db.execute(query)]

    # The writers below belong inside `transaction`.

    def put_card(self, card: Card) -> None:
        row = [value.isoformat() if isinstance(value, datetime) else value for value in card]
        self._db.execute(f"INSERT OR REPLACE INTO cards VALUES ({', '.join('?' * len(row))})", row)

    def put_setting(self, name: str, value: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def add_answer(self, time: datetime, kind: str, gloss: str | None, correct: bool) -> None:
        query = "INSERT INTO answers (time, kind, gloss, correct) VALUES (?, ?, ?, ?)"
        self._db.execute(query, (time.isoformat(), kind, gloss, correct))

    def add_confusion(self, word: str, mistaken_for: str) -> None:
        query = (
            "INSERT INTO confusions VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1"
        )
        self._db.execute(query, (word, mistaken_for))
