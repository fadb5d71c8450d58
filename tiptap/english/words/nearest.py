"""The Tip Tap words that come nearest to an English word that none covers."""

from functools import cache

from tiptap.english.words.function_words import CLOSED
from tiptap.english.words.phrases import by_item, items
from tiptap.english.words.vocabulary import look_up, singulars, stems_of
from tiptap.language.data import read_toml


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    file = read_toml("lexicon/english/nearest.toml")
    return by_item(file["words"]), file["kinds"]


def nearest_words(typed: str, *, opens_line: bool = False) -> list[str]:
    """Glosses, nearest first: those listed for the word, or else those of its kind.

    A word that opens the line is taken for an order if it can be a verb, like "juggle".
    """
    by_word, by_kind = _tables()
    word = typed.lower()
    for lemma in (word, *singulars(word), *stems_of(word, "ed"), *stems_of(word, "ing")):
        if lemma in by_word:
            return items(by_word[lemma])
    entry = look_up(word)
    if word in CLOSED:
        return []
    if opens_line and "v" in entry.parts and not (entry.noun and entry.noun.kind != "unknown"):
        return items(by_kind["v"])
    if entry.noun:
        return items(by_kind.get(entry.noun.kind, ""))
    unlisted = "name" if typed.istitle() else "n"
    return items(by_kind.get(entry.parts[:1].lower() or unlisted, ""))
