-- A progress file of schema 1. It must open in every release, so never edit it.
CREATE TABLE cards (
        word TEXT PRIMARY KEY, state INTEGER NOT NULL, step INTEGER, stability REAL NOT NULL,
        difficulty REAL NOT NULL, due TEXT NOT NULL, reviewed TEXT NOT NULL,
        seen INTEGER NOT NULL, missed INTEGER NOT NULL, streak INTEGER NOT NULL);
CREATE TABLE answers (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, kind TEXT NOT NULL, gloss TEXT,
        correct INTEGER NOT NULL);
CREATE TABLE confusions (
        word TEXT NOT NULL, mistaken_for TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (word, mistaken_for));
CREATE TABLE settings (name TEXT PRIMARY KEY, value REAL NOT NULL);
PRAGMA application_id = 1416647792;
PRAGMA user_version = 1;
INSERT INTO cards VALUES
    ('guard', 1, 1, 0.25, 6.4, '2026-12-25T10:10:00+00:00', '2026-12-25T10:00:00+00:00', 2, 1, 1);
INSERT INTO answers VALUES
    (1, '2026-12-25T09:59:00+00:00', 'read', 'guard', 0),
    (2, '2026-12-25T10:00:00+00:00', 'tap', 'guard', 1);
INSERT INTO confusions VALUES ('guard', 'civilian', 1);
INSERT INTO settings VALUES ('lesson', 2), ('bpm', 52);
