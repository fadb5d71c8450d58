"""The tables of a progress file, as the steps that lead from each version to the next."""

APPLICATION_ID = int.from_bytes(b"TpTp")

# A new file takes every step, so it is the same as one that has been migrated.
STEPS = (
    (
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
        f"PRAGMA application_id = {APPLICATION_ID}",
    ),
    (
        "ALTER TABLE cards ADD COLUMN peaks TEXT NOT NULL DEFAULT '[]'",
        "CREATE TABLE history (day TEXT PRIMARY KEY, mastery REAL NOT NULL)",
        "CREATE TABLE tests (time TEXT NOT NULL, follows REAL, taps REAL)",
        "CREATE TABLE rounds (key TEXT PRIMARY KEY, state TEXT NOT NULL)",
        "CREATE TABLE passes (lesson INTEGER PRIMARY KEY)",
        # Version 1 knew only the next of its twelve lessons, and showed all before it as passed.
        """WITH RECURSIVE course(n) AS (SELECT 1 UNION SELECT n + 1 FROM course WHERE n < 12)
            INSERT INTO passes SELECT n FROM course, settings
            WHERE name = 'lesson' AND n < value""",
    ),
)
SCHEMA_VERSION = len(STEPS)
