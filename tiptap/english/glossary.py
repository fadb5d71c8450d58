"""A campaign's own names and words, which win over the built-in ones."""

import os
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import cast

from tiptap.english.glossary_files import Row, glossary_rows
from tiptap.english.parse.tokens import STOPS, Token, tokenize
from tiptap.english.words.function_words import CLOSED
from tiptap.english.words.kinds import Action, Colour, Kind, KindClass, VerbForm
from tiptap.english.words.verbs import MODALS, Frame, inflections
from tiptap.english.words.vocabulary import Adjective, Entry, Noun, singulars
from tiptap.formats.decoding import decode
from tiptap.language.dialect import Dialect, Name
from tiptap.language.notation import detect
from tiptap.language.notes import TipTapError, first_error
from tiptap.language.numbers import amount_value
from tiptap.language.reader import read_taps
from tiptap.language.sentence import Sentence
from tiptap.language.text import lost_glyphs, quote

MAX_BYTES = 2_000_000
MAX_ENTRIES = 20_000
_MAX_TERM_WORDS = 8
_MAX_GLOSS = 500
_MAX_ERRORS = 10
_OBJECTS: frozenset[KindClass] = frozenset({"item", "person", "amount", "it"})
# No built-in table has a word with a space in front, so none can claim a glossary's token.
_OWN = " "

_Words = tuple[str, ...]


class Glossary:
    """Maps English words or phrases to glosses: `Glossary({"Borin": "boss"})`.

    An unknown id, a gloss that is no sentence, or one word with two glosses raises TipTapError.
    """

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self._meanings: dict[_Words, tuple[Row, tuple[Sentence, ...]]] = {}
        # Each inflection of a verb: its words as given, and the forms that it can be.
        self._inflected: dict[_Words, tuple[_Words, list[VerbForm]]] = {}
        self._longest = 0
        rows = [
            Row(n, str(term), str(gloss))
            for n, (term, gloss) in enumerate((entries or {}).items(), 1)
        ]
        self._add_all(rows, "glossary, entry")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Glossary":
        """Read a TOML or CSV file."""
        try:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            raise TipTapError(f"{os.fspath(path)}: {getattr(error, 'strerror', error)}") from None
        return cls.from_bytes(data, os.fspath(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "glossary") -> "Glossary":
        """Read a file's contents. `name` is for messages, and its ending tells TOML from CSV."""
        if len(data) > MAX_BYTES:
            raise TipTapError(f"{name}: a glossary holds at most {MAX_BYTES // 1_000_000} MB")
        rows = glossary_rows(decode(data), name, MAX_ENTRIES + 1)
        if not rows:
            raise TipTapError(f"{name}: the glossary has no entries")
        glossary = cls()
        glossary._add_all(rows, f"{name}, line")
        return glossary

    @cached_property
    def dialect(self) -> Dialect:
        return Dialect(names=tuple(Name(row.term, found) for row, found in self._meanings.values()))

    def __len__(self) -> int:
        return len(self._meanings)

    def _add_all(self, rows: list[Row], where: str) -> None:
        if len(rows) > MAX_ENTRIES:
            raise TipTapError(
                f"{where} {rows[MAX_ENTRIES].line}: at most {MAX_ENTRIES:,} entries are read"
            )
        errors = []
        parsed: dict[str, tuple[Sentence, ...]] = {}
        for row in rows:
            try:
                if row.gloss not in parsed:
                    parsed[row.gloss] = _sentences(row)
                self._add(row, parsed[row.gloss], where.rpartition(" ")[2])
            except TipTapError as error:
                errors.append(f"{where} {row.line}: {error}")
                if len(errors) == _MAX_ERRORS:
                    break
        if errors:
            raise TipTapError("\n".join(errors))

    def _add(self, row: Row, sentences: tuple[Sentence, ...], unit: str) -> None:
        words = tuple(token.word for token in tokenize(row.term[:_MAX_GLOSS]))
        while words and words[-1] in STOPS:
            words = words[:-1]
        words = words[1:] if len(words) > 1 and words[0] == "the" else words
        if lost_glyphs(row.term):
            raise TipTapError(
                f"a wrong text encoding has damaged {quote(row.term)}; save the file as UTF-8"
            )
        if not 0 < len(words) <= _MAX_TERM_WORDS:
            raise TipTapError(
                f"the gloss {quote(row.gloss)} needs a term of 1 to {_MAX_TERM_WORDS} words, "
                f"not {quote(row.term)}"
            )
        earlier, meaning = self._meanings.setdefault(words, (row, sentences))
        if meaning != sentences:
            raise TipTapError(
                f"{quote(row.term)} is {quote(row.gloss)} here, "
                f"but {quote(earlier.gloss)} in {unit} {earlier.line}"
            )
        self._longest = max(self._longest, len(words))
        if _is_action(sentences):
            for spelling, form in inflections(words[0]):
                self._inflected.setdefault((spelling, *words[1:]), (words, []))[1].append(form)

    def _mark(self, text: str, tokens: list[Token]) -> list[Token]:
        """Replace each term by one token that carries its meaning."""
        marked, at = [], 0
        while at < len(tokens):
            for end in range(min(at + self._longest, len(tokens)), at, -1):
                if token := self._token(text, tokens[at:end]):
                    marked.append(token)
                    at = end
                    break
            else:
                marked.append(tokens[at])
                at += 1
        return marked

    def _token(self, text: str, tokens: list[Token]) -> Token | None:
        start, end = tokens[0].start, tokens[-1].end
        typed = tuple(token.word for token in tokens)
        for words, plural, forms in self._spellings(typed):
            row, sentences = self._meanings[words]
            # A character called Will leaves "I will go" alone.
            small_word = len(words) == 1 and (words[0] in MODALS or words[0] in CLOSED)
            if small_word and row.term.istitle() and not text.startswith(row.term.strip(), start):
                return None
            value = amount_value(sentences[0].amount, criminal=False)
            is_count = len(sentences) == 1 and sentences[0].gloss.isdigit() and value is not None
            entry = _entry(_OWN + " ".join(words), sentences, plural, forms)
            if entry.noun or not plural:
                return Token(
                    _OWN + " ".join(typed),
                    start,
                    end,
                    entry,
                    Fraction(value or 0) if is_count else None,
                )
        return None

    def _spellings(self, typed: _Words) -> Iterator[tuple[_Words, bool, list[VerbForm]]]:
        if typed in self._inflected:
            words, forms = self._inflected[typed]
            if typed == words or typed not in self._meanings:
                yield words, False, forms
        if typed in self._meanings:
            yield typed, False, []
        for singular in singulars(typed[-1]):
            if (*typed[:-1], singular) in self._meanings:
                yield (*typed[:-1], singular), True, []


def _sentences(row: Row) -> tuple[Sentence, ...]:
    if not row.gloss.strip():
        raise TipTapError(f"{quote(row.term)} has no gloss")
    if len(row.gloss) > _MAX_GLOSS:
        raise TipTapError(f"the gloss of {quote(row.term)} is longer than {_MAX_GLOSS} characters")
    found, notes = read_taps(row.gloss, detect(row.gloss) or "gloss")
    if not found:
        raise TipTapError(f"{quote(row.term)} = {quote(row.gloss)}: {first_error(notes).message}")
    return tuple(parsed.sentence for parsed in found)


def _is_action(sentences: tuple[Sentence, ...]) -> bool:
    return len(sentences) == 1 and bool(sentences[0].verb) and not sentences[0].subject


def _entry(
    lemma: str, sentences: tuple[Sentence, ...], plural: bool, forms: Iterable[VerbForm]
) -> Entry:
    """Give a term the part of speech that its gloss has."""
    given = sentences[0]
    if _is_action(sentences) and given.verb:
        open_object = not (given.object or given.amount or given.place)
        frame = Frame(
            lemma,
            [],
            [],
            cast(Action, given.verb.id),
            exact=True,
            objects=_OBJECTS if open_object else frozenset(),
            bare=True,
            place="none" if given.place else "to",
            motion=given.verb.id == "go" and not given.object,
            given=given,
        )
        return Entry(verbs=tuple((lemma, form) for form in forms), frame=frame, usable=True)
    if len(sentences) == 1 and not given.verb:
        if phrase := given.subject or given.place:
            return Entry(Noun(lemma, cast(Kind, phrase.head.id), True, plural, given), usable=True)
        if given.qualities:
            return Entry(
                adjective=Adjective(cast(Colour, given.qualities[0].id), True, given.qualities),
                usable=True,
            )
    return Entry(usable=True, sentences=sentences)
