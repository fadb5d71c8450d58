"""What is printed about each word or name, on a card or in a list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tiptap.english.writer import write_english
from tiptap.language.dialect import Dialect, Name
from tiptap.language.lexicon import Morpheme
from tiptap.language.notation import write
from tiptap.typeset.cleaning import clean

NAME = "name"


class Entry(NamedTuple):
    """A word or name to print. `kind` is a word's class, or `NAME`. Money's name has no taps."""

    kind: str
    taps: str
    senses: tuple[str, ...]
    remark: str
    canon: bool


def word_entry(word: Morpheme) -> Entry:
    senses = tuple(map(clean, word.senses))
    return Entry(word.word_class, word.taps, senses, clean(word.remark), word.canon)


def campaign_entries(dialect: Dialect, *, names: bool = True) -> list[Entry]:
    """The dialect's coined words, then its names, each in the glossary's order."""
    named = [_name_entry(name, dialect) for name in dialect.names] if names else []
    return [*map(word_entry, dialect.coined), *named]


def by_kind(
    entries: Sequence[Entry], titles: Mapping[str, str]
) -> Iterator[tuple[str, list[Entry]]]:
    """The title of each kind that has entries, with those in alphabetical order."""
    for kind, title in titles.items():
        if group := [entry for entry in entries if entry.kind == kind]:
            yield title, sorted(group, key=lambda entry: entry.senses[0].casefold())


def _name_entry(name: Name, dialect: Dialect) -> Entry:
    if name.is_money:
        return Entry(NAME, "", (clean(name.term),), "Our name for credits.", canon=False)
    taps = write([sentence.ids for sentence in name.sentences], "glyphs", dialect)
    first = name.sentences[0]
    # "The guard is red" would be a sentence about a dragon, and not what the name stands for.
    if len(name.sentences) == 1 and first.subject and first.subject.qualities and not first.verb:
        meaning = f"Tapped as “{first.gloss}”."
    else:
        meaning = write_english(name.sentences, dialect).text
    return Entry(NAME, taps, (clean(name.term),), clean(meaning), canon=False)
