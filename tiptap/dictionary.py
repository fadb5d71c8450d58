"""Looks morphemes up by English, id or taps."""

from typing import Any

from tiptap.language.lexicon import CLASS, MORPHEMES, SOMEONE, TAPS, Morpheme
from tiptap.language.notation import NOTATIONS, detect, spell
from tiptap.language.notes import TipTapError
from tiptap.language.numbers import split_number
from tiptap.language.text import LINE_TOO_LONG, MAX_LINE, content
from tiptap.translation import translate

_FILLER = frozenset({"my", "me", "to", "in", "of", "am", "place", "don't"})


def lookup(query: str | None = None) -> list[Morpheme]:
    """The morphemes that match a query, or all 45. A compound word gives its parts."""
    if query is not None and not isinstance(query, str):
        raise TipTapError(f"the query must be a str, not {type(query).__name__}")
    if query is None or not query.strip():
        return list(MORPHEMES.values())
    if len(query) > MAX_LINE:
        raise TipTapError(LINE_TOO_LONG)
    query = content(query).lower().replace("’", "'")
    found = [morpheme for morpheme in MORPHEMES.values() if query in _keys(morpheme)]
    if found:
        return found
    if query in TAPS:
        return morphemes_of(query)
    attempts = [query] if detect(query) else [query, f"the {query}", f"{query} it"]
    for attempt in attempts:
        if gloss := translate(attempt, criminal=bool(detect(query))).gloss:
            ids = gloss.replace("/", " ").split()
            return list(dict.fromkeys(part for word_id in ids for part in morphemes_of(word_id)))
    return [morpheme for morpheme in MORPHEMES.values() if query in _sense_words(morpheme)]


def entry(morpheme: Morpheme) -> dict[str, Any]:
    """The morpheme's JSON, with its taps in ascii too."""
    return {**morpheme.to_dict(), "ascii": spell(morpheme.taps, "ascii")}


def _keys(morpheme: Morpheme) -> set[str]:
    spellings = {spell(form, notation).lower() for form in morpheme.forms for notation in NOTATIONS}
    return {morpheme.id, *(sense.lower() for sense in morpheme.senses), *spellings}


def _sense_words(morpheme: Morpheme) -> set[str]:
    return {word for sense in morpheme.senses for word in sense.lower().split()} - _FILLER


def morphemes_of(word_id: str) -> list[Morpheme]:
    if CLASS[word_id] in ("number", "money") and (number := split_number(TAPS[word_id])):
        prefix, addends = number
        return [MORPHEMES[prefix], *(MORPHEMES[str(addend)] for addend in addends)]
    if word_id in MORPHEMES:
        return [MORPHEMES[word_id]]
    return [SOMEONE, MORPHEMES[word_id.partition(".")[2]]]
