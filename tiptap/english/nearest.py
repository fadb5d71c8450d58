"""The Tip Tap words that come nearest to an English word that none covers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from tiptap.english.parse.tokens import PAUSES
from tiptap.english.transfer.paraphrase.cases import Case, cases_of
from tiptap.english.words.function_words import CLOSED
from tiptap.english.words.kinds import Part
from tiptap.english.words.phrases import by_item, items
from tiptap.english.words.senses import SENSES, noun_senses, verb_forms, wordings
from tiptap.english.words.verbs import IRREGULAR_LEMMAS
from tiptap.english.words.vocabulary import Entry, look_up, singulars, stems_of
from tiptap.english.writer import listing
from tiptap.language.data import read_toml
from tiptap.language.lexicon import CLASS

# The keys of the `[after]` table, and of the `[kinds]` table for a word with no better match.
Use = Literal["noun", "verb", "adjective"]

_FILE = read_toml("lexicon/english/nearest.toml")
_MOST = 3
_USES: dict[str, Use] = {"n": "noun", "v": "verb", "a": "adjective"}


@cache
def _table(name: str) -> dict[str, str]:
    return by_item(_FILE[name])


@cache
def _uses_after() -> dict[str, Use]:
    return by_item(_FILE["after"])


def advice_on(typed: str, before: str) -> str:
    """The end of a refusal that blames this word, which follows the text `before`."""
    previous = before.rstrip().rpartition(" ")[2].lower().replace("’", "'")
    if previous and previous[-1] not in PAUSES:
        return _advice(typed, _uses_after().get(previous))
    # A first word gives an order, unless it is known only as a noun, like "pressure" or "wolves".
    return _advice(typed, "noun" if _known_uses(typed.lower()) == ["noun"] else "verb")


@lru_cache(maxsize=1024)
def _advice(typed: str, likely: Use | None) -> str:
    nearest = _nearest(typed, likely)
    if not nearest:
        return ""
    named = f"the nearest {'words are' if nearest[1:] else 'word is'} {listing(nearest)}"
    return f'; {named}, and the glossary line {typed} = "{nearest[0]}" would teach it'


def _nearest(typed: str, likely: Use | None) -> list[str]:
    """Glosses, nearest first: those listed for the word, those of its senses, or its kind's."""
    word = typed.lower()
    stems = [*singulars(word), *stems_of(word, "ed"), *stems_of(word, "ing")]
    for lemma in (word, *stems, *IRREGULAR_LEMMAS.get(word, ())):
        if lemma in _table("words"):
            return items(_table("words")[lemma])
    if word in CLOSED:
        return []
    entry = look_up(word)
    use = _use(word, entry, likely)
    found = list(dict.fromkeys(_as_noun(word) if use == "noun" else _as_predicate(word, use)))
    if found:
        return found[:_MOST]
    kind = entry.noun.kind if entry.noun and use == "noun" else use
    return items(_FILE["kinds"].get("name" if typed.istitle() and not entry.parts else kind, ""))


def _use(word: str, entry: Entry, likely: Use | None) -> Use:
    """The likely use if the word can have it, or else the one that the vocabulary knows best."""
    known = _known_uses(word)
    possible = [_USES[part] for part in entry.parts.lower() if part in _USES]
    if likely and likely in known + possible:
        return likely
    inflected = "V" in entry.parts and not singulars(word)
    return next(iter(known), "verb" if inflected else next(iter(possible), "noun"))


def _known_uses(word: str) -> list[Use]:
    """The uses in which the vocabulary knows something of the word's meaning, likeliest first."""
    noun = look_up(word).noun
    found: list[Use] = ["noun"] if noun_senses(word)[0] else []
    found += ["verb"] if verb_forms(word) else []
    return found if "noun" in found or not noun or noun.kind == "unknown" else [*found, "noun"]


def _as_noun(word: str) -> Iterator[str]:
    for sense in map(SENSES.__getitem__, noun_senses(word)[0]):
        yield from filter(None, map(str.strip, f"{sense.gloss}|{sense.guess}".split("|")))
        yield from items(_table("senses").get(sense.name, ""))


def _as_predicate(word: str, use: Use) -> list[str]:
    """The actions or adjectives that the word's senses are most often tapped with."""
    part: Part = "verbs" if use == "verb" else "states"
    lemmas = [lemma for lemma, _ in verb_forms(word)] if use == "verb" else [word]
    alone = (w for lemma in lemmas for w in wordings(lemma) if w.part == part)
    senses = (name for w in alone if not (w.rest or w.particle) for name in w.senses)
    glosses = (case.glosses[0] for name in senses for case in cases_of(name) if _is_general(case))
    counts = Counter(_words_of(glosses, "action" if use == "verb" else "adjective"))
    return [gloss for gloss, _ in counts.most_common()]


def _is_general(case: Case) -> bool:
    """Whether it taps the word itself, and not one thing's message, as for "I smell gas"."""
    slots = case.glosses[0] if case.glosses else ()
    return "WHAT" in slots or ("WHO" in slots and "none" in case.what and "not" not in slots)


def _words_of(glosses: Iterable[tuple[str, ...]], word_class: str) -> Iterator[str]:
    for gloss in glosses:
        for before, word in pairwise(("", *gloss)):
            if CLASS.get(word) == word_class:
                yield f"not {word}" if before in ("not", "!NOT") else word
