"""What is printed about each word or name, on a card or in a list."""

from typing import NamedTuple

from tiptap.english.writer import write_english
from tiptap.language.dialect import Dialect, Name
from tiptap.language.lexicon import Morpheme
from tiptap.language.notation import write
from tiptap.typeset.lettering import clean

NAME = "name"


class Entry(NamedTuple):
    """`kind` is a word's class, or `NAME`. Money's name has no taps."""

    kind: str
    taps: str
    senses: tuple[str, ...]
    remark: str
    canon: bool


def word_entry(word: Morpheme) -> Entry:
    senses = tuple(map(clean, word.senses))
    return Entry(word.word_class, word.taps, senses, clean(word.remark), word.canon)


def campaign_entries(dialect: Dialect) -> list[Entry]:
    """Its coined words, then its names, each in the glossary's order."""
    names = [_name_entry(name, dialect) for name in dialect.names]
    return [*map(word_entry, dialect.coined), *names]


def _name_entry(name: Name, dialect: Dialect) -> Entry:
    if name.is_money:
        return Entry(NAME, "", (clean(name.term),), "Our name for credits.", canon=False)
    taps = write([sentence.ids for sentence in name.sentences], "glyphs", dialect)
    meaning = write_english(name.sentences, dialect).text
    return Entry(NAME, taps, (clean(name.term),), clean(meaning), canon=False)
