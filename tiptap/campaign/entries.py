"""One entry of a glossary, as its file has it."""

import re
from typing import NamedTuple

from tiptap.language.lexicon import WordClass

CLASSES: tuple[WordClass, ...] = ("person", "item", "place", "adjective", "action", "signal")
MAX_GLOSS = 500
# A coined word may be written in the one cell of a gloss: "item ⚍⚍⚎: rungs, stepladder".
_IN_ONE_CELL = re.compile(rf"({'|'.join(CLASSES)})\s+([^:]+?)\s*(?::(.*))?", re.IGNORECASE)


class Coined(NamedTuple):
    word_class: str
    taps: str
    senses: tuple[str, ...] = ()
    remark: str = ""

    @property
    def in_one_cell(self) -> str:
        return f"{self.word_class} {self.taps}: {', '.join(self.senses)}".removesuffix(": ")


class Row(NamedTuple):
    """A name with its gloss, or else a coined word."""

    line: int
    term: str
    gloss: str
    coined: Coined | None = None
    # This is the file's name and the word for its lines, such as "crew.toml, line".
    source: str = ""

    @property
    def where(self) -> str:
        return f"{self.source} {self.line}"


class UnreadRow(Row):
    """A row that looks like an entry but stands above the header, where it may be a title."""


def row_of(line: int, term: str, gloss: str) -> Row:
    if cell := _IN_ONE_CELL.fullmatch(gloss.strip()):
        return Row(line, term, "", Coined(cell[1], cell[2], senses_in(cell[3] or "")))
    return Row(line, term, gloss)


def senses_in(listing: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,;]", listing))))
