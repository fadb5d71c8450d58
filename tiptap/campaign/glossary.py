"""A campaign's own names and coined words, which win over the built-in ones."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from tiptap.campaign.coined_words import as_one_token, morpheme_of
from tiptap.campaign.entries import MAX_GLOSS, Row, UnreadRow, row_of
from tiptap.campaign.files import glossary_rows
from tiptap.english.terms import Words, term_words
from tiptap.formats.decoding import decode
from tiptap.language.data import data_path
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.lexicon import Morpheme
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError, first_error
from tiptap.language.sentence import Sentence
from tiptap.language.text import lost_glyphs, quote

CREW = "crew"
CREW_PATH = data_path("lexicon/crew.toml")
MAX_BYTES = 2_000_000
MAX_ENTRIES = 20_000
_MAX_TERM_WORDS = 8
_MAX_ERRORS = 10
_MONEY = ("credit", "credits")


class Glossary:
    """Maps English words or phrases to glosses: `Glossary({"Borin": "boss"})`.

    A class and taps in place of a gloss coin a word: `{"ladder": "item ⚍⚍⚎"}`. An unknown id, a
    gloss that is no sentence, taps that are taken, or one word with two meanings raises
    TipTapError. `warnings` names any rows that look like entries but were not read.
    """

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        if not hasattr(entries or {}, "items"):
            raise TipTapError("a glossary's entries must be a dict; Glossary.load reads a file")
        self._take(
            row_of(number, str(term), str(gloss))._replace(source="glossary, entry")
            for number, (term, gloss) in enumerate((entries or {}).items(), 1)
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str], *more: str | os.PathLike[str]) -> "Glossary":
        """Read one or more TOML or CSV files as one glossary.

        The path "crew" means the glossary that ships with Tip Tap, unless a file has that name.
        """
        for each in (path, *more):
            if not isinstance(each, str | bytes | os.PathLike):
                kind = type(each).__name__
                raise TipTapError(f"give each glossary's path as an argument, not as a {kind}")
        return cls.of_rows(row for each in (path, *more) for row in rows_at(each))

    @classmethod
    def from_bytes(
        cls, data: bytes, name: str = "glossary", *, beside: "Glossary | None" = None
    ) -> "Glossary":
        """Read a file's contents. `name` is for messages, and its ending tells TOML from CSV.

        The result also holds the glossary given as `beside`, whose words the file may use.
        """
        if not isinstance(data, bytes | bytearray):
            raise TipTapError("data must be a file's contents as bytes")
        return cls.of_rows([*(beside.rows if beside else ()), *_some_rows(data, name)])

    @classmethod
    def of_rows(cls, rows: Iterable[Row]) -> "Glossary":
        glossary = cls()
        glossary._take(rows)
        return glossary

    def __add__(self, other: "Glossary") -> "Glossary":
        return self.of_rows(self.rows + other.rows)

    def __len__(self) -> int:
        return len(self.dialect.coined) + len(self.dialect.names)

    def _take(self, rows: Iterable[Row]) -> None:
        every = tuple(rows)
        self.rows = tuple(row for row in every if not isinstance(row, UnreadRow))
        self.warnings = tuple(_unread(row) for row in every if isinstance(row, UnreadRow))
        if len(self.rows) > MAX_ENTRIES:
            where = self.rows[MAX_ENTRIES].where
            raise TipTapError(f"{where}: at most {MAX_ENTRIES:,} entries are read")
        self.dialect = _Checker().dialect_of(self.rows)


def is_shipped(path: str | os.PathLike[str]) -> bool:
    if not os.path.isfile(path):
        return os.fspath(path).lower() == CREW
    return os.path.samefile(path, CREW_PATH)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise TipTapError(f"{os.fspath(path)}: {getattr(error, 'strerror', error)}") from None


def rows_at(path: str | os.PathLike[str]) -> list[Row]:
    if is_shipped(path):
        # The crew's file is known to be UTF-8, and detecting its encoding would slow every start.
        return _rows_of(CREW_PATH.read_text("utf-8"), CREW_PATH.name)
    return _some_rows(read_bytes(path), os.fspath(path))


def rows_in(data: bytes, name: str) -> list[Row]:
    if len(data) > MAX_BYTES:
        raise TipTapError(f"{name}: a glossary holds at most {MAX_BYTES // 1_000_000} MB")
    return _rows_of(decode(data, name), name)


def _rows_of(text: str, name: str) -> list[Row]:
    rows = glossary_rows(text, name, MAX_ENTRIES + 1)
    return [row._replace(source=f"{name}, line") for row in rows]


def _some_rows(data: bytes, name: str) -> list[Row]:
    rows = rows_in(data, name)
    if all(isinstance(row, UnreadRow) for row in rows):
        raise TipTapError(_unread(rows[0]) if rows else f"{name}: the glossary has no entries")
    return rows


def _unread(row: Row) -> str:
    advice = "move it below, or begin it with # if it is a title"
    return f"{row.where}: {quote(row.term)} is above the header, so it is not read; {advice}"


class _Checker:
    """Turns rows into a dialect, and gathers the first few faults with their lines."""

    def __init__(self) -> None:
        self._errors: list[str] = []
        self._meanings: dict[Words, tuple[Row, object]] = {}

    def dialect_of(self, rows: tuple[Row, ...]) -> Dialect:
        # Coined words come first, so that a name may use one from any line or file.
        words = Dialect(self._coined([row for row in rows if row.coined]))
        names = self._names((row for row in rows if not row.coined), words)
        if self._errors:
            raise TipTapError("\n".join(self._errors))
        return Dialect(words.coined, names)

    @contextmanager
    def _checking(self, row: Row) -> Iterator[None]:
        try:
            yield
        except TipTapError as error:
            self._errors.append(f"{row.where}: {error}")
        if len(self._errors) == _MAX_ERRORS:
            raise TipTapError("\n".join(self._errors))

    def _coined(self, rows: list[Row]) -> tuple[Morpheme, ...]:
        taken = dict(CANON.id_of_taps)
        found: dict[str, Morpheme] = {}
        ids = {as_one_token(row.term) for row in rows}
        for row in rows:
            assert row.coined is not None
            with self._checking(row):
                _check_encoding(row.term + row.coined.taps)
                word = morpheme_of(row.term, row.coined, taken)
                # A word coined for one of this word's senses takes that sense over. If "dragon" is
                # coined, it stops being a sense of "animal".
                kept = (s for s in word.senses[1:] if as_one_token(s) not in ids)
                word = replace(word, senses=(word.senses[0], *kept))
                for sense in word.senses:
                    self._claim(tuple(sense.split()), sense, row, (word.id, word.taps))
                taken[word.taps] = word.id
                found.setdefault(word.id, word)
        return tuple(found.values())

    def _names(self, rows: Iterable[Row], dialect: Dialect) -> tuple[Name, ...]:
        parsed: dict[str, tuple[Sentence, ...]] = {}
        found: dict[Words, Name] = {}
        for row in rows:
            with self._checking(row):
                if row.gloss not in parsed:
                    parsed[row.gloss] = _sentences(row, dialect)
                words = _words_of(row)
                # A name may take over one of a coined word's other senses, such as "wolf" from
                # "animal", but not the word's own id.
                if "-".join(words) not in dialect.classes:
                    self._release_sense(words)
                self._claim(words, row.term, row, parsed[row.gloss])
                found.setdefault(words, Name(row.term, parsed[row.gloss]))
        return tuple(found.values())

    def _release_sense(self, words: Words) -> None:
        if words in self._meanings and self._meanings[words][0].coined:
            del self._meanings[words]

    def _claim(self, words: Words, term: str, row: Row, meaning: object) -> None:
        earlier, known = self._meanings.setdefault(words, (row, meaning))
        if known != meaning:
            same_file = earlier.source == row.source
            where = (
                f"{row.source.rpartition(' ')[2]} {earlier.line}" if same_file else earlier.where
            )
            here, there = quote(_meaning(row)), quote(_meaning(earlier))
            raise TipTapError(f"{quote(term)} is {here} here, but {there} in {where}")


def _meaning(row: Row) -> str:
    return f"{row.term} {row.coined.taps}" if row.coined else row.gloss


def _check_encoding(text: str) -> None:
    if lost_glyphs(text):
        message = f"a wrong text encoding has damaged {quote(text)}; save the file as UTF-8"
        raise TipTapError(message)


def _words_of(row: Row) -> Words:
    words = term_words(row.term[:MAX_GLOSS])
    _check_encoding(row.term)
    if not 0 < len(words) <= _MAX_TERM_WORDS:
        raise TipTapError(
            f"the gloss {quote(row.gloss)} needs a term of 1 to {_MAX_TERM_WORDS} words, "
            f"not {quote(row.term)}"
        )
    return words


def _sentences(row: Row, dialect: Dialect) -> tuple[Sentence, ...]:
    """What a name stands for. The name of the campaign's money stands for no sentence."""
    if not row.gloss.strip():
        raise TipTapError(f"{quote(row.term)} has no gloss")
    if len(row.gloss) > MAX_GLOSS:
        raise TipTapError(f"the gloss of {quote(row.term)} is longer than {MAX_GLOSS} characters")
    if row.gloss.strip().lower() in _MONEY and row.gloss.strip().lower() not in dialect.classes:
        return ()
    # The taps reader is slow to load, and a glossary of coined words alone never needs it.
    from tiptap.language.reader import read_taps

    found, notes = read_taps(row.gloss, detect(row.gloss) or "gloss", dialect)
    if not found:
        raise TipTapError(f"{quote(row.term)} = {quote(row.gloss)}: {first_error(notes).message}")
    return tuple(parsed.sentence for parsed in found)
