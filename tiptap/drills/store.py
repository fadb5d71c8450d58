"""Saved progress: one SQLite file for each profile. Every answer is its own transaction."""

import json
import math
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from tiptap.drills.profiles import DEFAULT_PROFILE, profile_path
from tiptap.drills.schema import APPLICATION_ID, SCHEMA_VERSION, STEPS
from tiptap.language.notes import TipTapError

_SECONDS_TO_WAIT = 20
# The states of FSRS. Only a card in review has no learning step.
_STATES, _REVIEW = (1, 2, 3), 2
_MOST_ROUNDS = 20


class Card(NamedTuple):
    """A word's FSRS state, then how often it was asked, missed, and right in a row.

    `peaks` holds the time and the new stability of each answer that raised it since the last miss.
    """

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
    peaks: tuple[tuple[datetime, float], ...] = ()


def _card_of(row: tuple[Any, ...]) -> Card:
    """Build a Card from a row, checking each value, since SQLite keeps anything in any column."""
    due, reviewed = map(datetime.fromisoformat, row[5:7])
    peaks = tuple((datetime.fromisoformat(time), value) for time, value in json.loads(row[-1]))
    card = Card(*row)._replace(due=due, reviewed=reviewed, peaks=peaks)
    sound = (
        card.state in _STATES
        and (card.state == _REVIEW or (isinstance(card.step, int) and card.step >= 0))
        and all(0 < value < math.inf for value in (card.stability, card.difficulty))
        and all(isinstance(count, int) for count in (card.seen, card.missed, card.streak))
        and all(time.tzinfo and 0 < value < math.inf for time, value in peaks)
        and None not in (due.tzinfo, reviewed.tzinfo)
    )
    if not sound:
        raise ValueError("a word's record is impossible")
    return card


class UnusableProgress(TipTapError):
    """A file that cannot be opened as progress. `why` completes a sentence that names it."""

    def __init__(self, message: str, why: str) -> None:
        super().__init__(message, setting="profile")
        self.why = why


class Store:
    """A profile's progress. With `create` off, a profile that has no file reads as empty.

    `path` names a file that belongs to no profile.
    """

    def __init__(
        self, profile: str = DEFAULT_PROFILE, *, create: bool = True, path: Path | None = None
    ) -> None:
        self.path = path or profile_path(profile)
        with self._errors():
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # Report a read-only file now, before the learner gives an answer that cannot be
                # saved.
                for each in (self.path.parent, self.path):
                    if each.exists() and not os.access(each, os.W_OK):
                        raise PermissionError(f"{each.name} is read-only")
            saved = self.path.exists() and self.path.stat().st_size > 0
            where = self.path if create or saved else ":memory:"
            self._db = sqlite3.connect(where, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        try:
            self._prepare(in_place=create)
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
        advice = "It has been left untouched; move it away or choose another profile."
        return UnusableProgress(f"{self.path} {why}. {advice}", why)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that two trainers never update from the same card.

        Inside another transaction, it is a part of that one.
        """
        if self._db.in_transaction:
            yield
            return
        with self._errors():
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    def _prepare(self, *, in_place: bool) -> None:
        with self._errors():
            outdated = self._version() < SCHEMA_VERSION
            if self._value("PRAGMA quick_check(1)") != "ok":
                raise self._unusable("is damaged")
            if outdated and not in_place:
                # Upgrade a copy in memory, since looking at a file should not change it, and the
                # file may be read-only.
                saved, self._db = self._db, sqlite3.connect(":memory:", isolation_level=None)
                with closing(saved):
                    saved.backup(self._db)
        # The upgrade is one transaction, so that damage or a killed process leaves the old file
        # just as it was.
        with self.transaction() if outdated else self._errors():
            for version in range(self._version(), SCHEMA_VERSION):
                for statement in (*STEPS[version], f"PRAGMA user_version = {version + 1}"):
                    self._db.execute(statement)
            # Reading every table finds damage before anything is saved.
            for read in (self.cards, self.confusions, self.answer_counts, self.history, self.tests):
                read()
            for name in self.setting_names():
                self.setting(name, 0)

    def _version(self) -> int:
        # All three are read in one query, since another trainer may be creating the file just now.
        version, application, tables = self._db.execute(
            """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
            FROM pragma_user_version, pragma_application_id"""
        ).fetchone()
        if version > SCHEMA_VERSION:
            raise self._unusable("was saved by a newer version of tiptap; upgrade to open it")
        if (version or tables) and (application != APPLICATION_ID or version < 1):
            raise self._unusable("is not a progress file of tiptap")
        return int(version)

    def _value(self, query: str) -> object:
        return self._db.execute(query).fetchone()[0]

    def replace_with(self, other: "Store") -> None:
        """Replace all progress with the other store's, in one step that is safe while in use."""
        with self._errors():
            other._db.backup(self._db)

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

    def passes(self) -> set[int]:
        with self._errors():
            return {number for (number,) in self._db.execute("SELECT lesson FROM passes")}

    def history(self) -> list[tuple[str, float]]:
        """Each day of practice, with the mastery at its end."""
        with self._errors():
            rows = self._db.execute("SELECT day, mastery FROM history ORDER BY day")
            return [(date.fromisoformat(day).isoformat(), float(value)) for day, value in rows]

    def tests(self) -> list[tuple[datetime, float | None, float | None]]:
        """Each final test, with the tempos that were followed and tapped."""
        with self._errors():
            rows = self._db.execute("SELECT time, follows, taps FROM tests ORDER BY rowid")
            return [(datetime.fromisoformat(t), a and float(a), b and float(b)) for t, a, b in rows]

    def rounds(self) -> dict[str, Any]:
        """The web page's saved rounds by key, with the most recently used at the end."""
        with self._errors():
            rows = self._db.execute("SELECT key, state FROM rounds ORDER BY rowid")
            return {key: json.loads(state) for key, state in rows}

    # The writers below belong inside `transaction`.

    def put_card(self, card: Card) -> None:
        row = [value.isoformat() if isinstance(value, datetime) else value for value in card]
        row[-1] = json.dumps([(time.isoformat(), value) for time, value in card.peaks])
        self._db.execute(f"INSERT OR REPLACE INTO cards VALUES ({', '.join('?' * len(row))})", row)

    def put_setting(self, name: str, value: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def add_answer(self, time: datetime, kind: str, gloss: str | None, correct: bool) -> None:
        query = "INSERT INTO answers (time, kind, gloss, correct) VALUES (?, ?, ?, ?)"
        self._db.execute(query, (time.isoformat(), kind, gloss, correct))

    def add_confusion(self, word: str, mistaken_for: str) -> None:
        query = """INSERT INTO confusions VALUES (?, ?, 1)
            ON CONFLICT (word, mistaken_for) DO UPDATE SET times = times + 1"""
        self._db.execute(query, (word, mistaken_for))

    def add_pass(self, lesson: int) -> None:
        self._db.execute("INSERT OR IGNORE INTO passes VALUES (?)", (lesson,))

    def put_history(self, day: date, mastery: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO history VALUES (?, ?)", (day.isoformat(), mastery))

    def add_test(self, time: datetime, follows: float | None, taps: float | None) -> None:
        self._db.execute("INSERT INTO tests VALUES (?, ?, ?)", (time.isoformat(), follows, taps))

    def put_round(self, key: str, state: object) -> None:
        self._db.execute("INSERT OR REPLACE INTO rounds VALUES (?, ?)", (key, json.dumps(state)))
        newest = f"SELECT rowid FROM rounds ORDER BY rowid DESC LIMIT {_MOST_ROUNDS}"
        self._db.execute(f"DELETE FROM rounds WHERE rowid NOT IN ({newest})")
