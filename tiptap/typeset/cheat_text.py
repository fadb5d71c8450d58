"""What the cheat sheet says, whether it is drawn on a page or written as HTML."""

from typing import Any, NamedTuple

from tiptap.english.writer import write_english
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.grammar import build_sentence
from tiptap.language.lexicon import LARGEST, MORPHEMES, TAPS, ids_of
from tiptap.language.notation import respell
from tiptap.typeset.entries import Entry, word_entry


class Section(NamedTuple):
    """The canon words of one class. `numerals` are the numbers, which are set apart."""

    title: str
    note: str
    numerals: list[Entry]
    entries: list[Entry]


def prose() -> dict[str, Any]:
    return read_toml("lexicon/cheat-sheet.toml")


def letters_of(taps: str) -> str:
    """Glyphs with their pauses, respelled in the ascii notation, such as "B-L R-BB"."""
    return respell(taps, "ascii")


def english_of(ids: list[str], dialect: Dialect = CANON) -> str:
    return write_english([build_sentence(ids)], dialect).text


def first_beat_rule(dialect: Dialect) -> str:
    """The sentence that says which first beat marks each class of word.

    The beats are taken from the lexicon. If the dialect has signals, they are named as an
    exception.
    """
    text, classes = prose()["first_beat"], []
    for word_class, name in text["classes"].items():
        (beat,) = {TAPS[word_id][0] for word_id in ids_of(word_class)}
        classes.append(f"{beat}\N{NO-BREAK SPACE}{name}")
    rule: str = text["rule"].format(classes=", ".join(classes))
    has_signals = any(word.word_class == "signal" for word in dialect.coined)
    return f"{rule} {text['signals']}" if has_signals else rule


def canon_columns() -> list[list[Section]]:
    text = prose()
    return [[_section(name, text["sections"][name]) for name in names] for names in text["columns"]]


def _section(name: str, text: dict[str, Any]) -> Section:
    numbers = map(str, range(LARGEST + 1) if name == "number" else ())
    numerals = [Entry(name, TAPS[number], (number,), "", canon=True) for number in numbers]
    words = (word for word in MORPHEMES.values() if word.word_class == name)
    entries = [word_entry(word) for word in words if not word.id.isdigit()]
    for word_id in text.get("examples", ()):
        amount = english_of([word_id], CANON.in_register(criminal=True)).rstrip(".")
        entries.append(Entry(name, TAPS[word_id], (amount,), "", canon=True))
    return Section(text["title"], text.get("note", ""), numerals, entries)
