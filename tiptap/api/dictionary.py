"""Looks morphemes and a campaign's names up by English, id or taps."""

from typing import TYPE_CHECKING, Any

from tiptap.api.checks import check_query
from tiptap.api.translation import dialect_of, translate_in
from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect, Name
from tiptap.language.lexicon import SOMEONE, Morpheme
from tiptap.language.notation import NOTATIONS, Notation, detect, spell, write
from tiptap.language.numbers import split_number
from tiptap.language.text import MAX_LINE, content

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

_ENGLISH = read_toml("lexicon/english/dictionary.toml")
_FILLER = frozenset(_ENGLISH["filler"])


def lookup(query: str | None = None, *, glossary: "Glossary | None" = None) -> list[Morpheme]:
    """The morphemes that match a query, or all. A compound word or a name gives its parts."""
    return lookup_in(dialect_of(glossary), query)


def lookup_in(dialect: Dialect, query: str | None = None) -> list[Morpheme]:
    check_query(query)
    if query is None or not query.strip():
        return list(dialect.morphemes.values())
    query = plain(query)
    found = [morpheme for morpheme in dialect.morphemes.values() if query in keys_of(morpheme)]
    if found:
        return found
    if query in dialect.taps:
        return morphemes_of(query, dialect)
    framed = [] if detect(query) else [frame.format(query) for frame in _ENGLISH["frames"]]
    for attempt in (query, *framed):
        register = dialect.in_register(criminal=bool(detect(query)))
        if gloss := translate_in(register, attempt, hint_of_crew=False).gloss:
            ids = gloss.replace("/", " ").split()
            return list(
                dict.fromkeys(part for word_id in ids for part in morphemes_of(word_id, dialect))
            )
    return [morpheme for morpheme in dialect.morphemes.values() if query in sense_words(morpheme)]


def names_like(dialect: Dialect, query: str | None = None) -> list[Name]:
    """The names that have the query's words or its meaning, or all of them."""
    if query is None or not query.strip():
        return list(dialect.names)
    if not dialect.names:
        return []
    wanted = plain(query[:MAX_LINE])
    if named := [name for name in dialect.names if f" {wanted} " in f" {plain(name.term)} "]:
        return named
    glosses = {
        translate_in(dialect, query, source=source, hint_of_crew=False).gloss
        for source in (None, "gloss")
    }
    return [name for name in dialect.names if _written(name, "gloss", dialect) in glosses]


def name_entry(name: Name, dialect: Dialect) -> dict[str, Any]:
    """A name as JSON, with the same fields as a morpheme. A name for money has no taps."""
    gloss, taps = _written(name, "gloss", dialect), _written(name, "glyphs", dialect)
    return {
        "id": name.term,
        "class": "name",
        "senses": [gloss or "credits"],
        "remark": "",
        "taps": taps,
        "forms": [taps] if taps else [],
        "canon": False,
        "ascii": _written(name, "ascii", dialect),
        "gloss": gloss,
    }


def _written(name: Name, notation: Notation, dialect: Dialect) -> str:
    return write([sentence.ids for sentence in name.sentences], notation, dialect)


def plain(text: str) -> str:
    return content(text).lower().replace("’", "'")


def entry(morpheme: Morpheme) -> dict[str, Any]:
    """The morpheme's JSON, with its taps in ascii too."""
    return {**morpheme.to_dict(), "ascii": spell(morpheme.taps, "ascii")}


def keys_of(morpheme: Morpheme) -> set[str]:
    spellings = {spell(form, notation).lower() for form in morpheme.forms for notation in NOTATIONS}
    return {morpheme.id, *(sense.lower() for sense in morpheme.senses), *spellings}


def sense_words(morpheme: Morpheme) -> set[str]:
    return {word for sense in morpheme.senses for word in sense.lower().split()} - _FILLER


def morphemes_of(word_id: str, dialect: Dialect = CANON) -> list[Morpheme]:
    if dialect.classes[word_id] in ("number", "money") and (
        number := split_number(dialect.taps[word_id])
    ):
        prefix, addends = number
        return [dialect.morphemes[prefix], *(dialect.morphemes[str(addend)] for addend in addends)]
    if word_id in dialect.morphemes:
        return [dialect.morphemes[word_id]]
    return [SOMEONE, dialect.morphemes[word_id.partition(".")[2]]]
