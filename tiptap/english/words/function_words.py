"""The small words of English, from `lexicon/english/function-words.toml`."""

from typing import Any, Literal

from tiptap.english.words.kinds import (
    AdverbKind,
    DetailKind,
    DeterminerKind,
    Direction,
    Link,
    PrepositionKind,
    Pronoun,
    RequestKind,
    Site,
)
from tiptap.english.words.phrases import Phrases, by_item, items
from tiptap.language.data import read_toml

_FILE = read_toml("lexicon/english/function-words.toml")

CONTRACTIONS: dict[str, str] = _FILE["contractions"]
OPENING_CONTRACTIONS: dict[str, str] = _FILE["opening_contractions"]
ENDINGS: dict[str, str] = _FILE["endings"]
PRONOUNS: Phrases[Pronoun] = Phrases(by_item(_FILE["pronouns"]))
DETERMINERS: Phrases[DeterminerKind] = Phrases(by_item(_FILE["determiners"]))
DIRECTION_IDS = frozenset(_FILE["directions"])
SIDES: tuple[Direction, ...] = ("left", "right")
ANYONE: tuple[Pronoun, ...] = ("someone", "anyone", "nobody")
PLACES: Phrases[Direction | Site] = Phrases(by_item(_FILE["directions"]) | by_item(_FILE["places"]))
POINTING = frozenset(items(_FILE["adverbs"].pop("pointing")))
ADVERBS: Phrases[AdverbKind] = Phrases(by_item(_FILE["adverbs"]))
# What each kind of adverb is in the meaning tree.
ADVERB_ROLES: dict[AdverbKind, DetailKind] = {
    "harmless": "aside",
    "aside": "aside",
    "company": "company",
    "here": "here",
    "manner": "manner",
    "elsewhere": "spot",
    "past": "earlier",
    "later": "later",
}
WHEN = frozenset(items(_FILE["prepositions"].pop("when")))
LASTING = frozenset(items(_FILE["prepositions"].pop("lasting")))
PREPOSITIONS: Phrases[PrepositionKind] = Phrases(by_item(_FILE["prepositions"]))
REQUESTS: Phrases[RequestKind] = Phrases(by_item(_FILE["requests"]))
# For each phrase that is a whole message: its gloss, and whether that gloss is exact.
MESSAGES = Phrases(
    {
        phrase: (gloss, kind == "exact")
        for kind, table in _FILE["messages"].items()
        for phrase, gloss in by_item(table).items()
    }
)
INTERJECTIONS = Phrases(dict.fromkeys(items(_FILE["lists"]["interjections"]), True))
LINKS: Phrases[Link] = Phrases(by_item(_FILE["links"]))
QUESTION_WORDS = frozenset(items(_FILE["lists"]["questions"]))
WAYS = frozenset(items(_FILE["lists"]["ways"]))
WEATHER = frozenset(items(_FILE["lists"]["weather"]))
REPORTS = frozenset(items(_FILE["lists"]["reports"]))
TRIGGERS = frozenset(items(_FILE["lists"]["triggers"]))
TAIL_OPENERS, TAIL_STOPPERS, TAIL_IDIOMS = (
    frozenset(items(_FILE["tails"][name])) for name in ("openers", "stoppers", "idioms")
)
UNIVERSALS = frozenset(items(_FILE["lists"]["universals"]))
REFUSED: dict[str, Literal["condition", "third-person", "reversing-word"]] = by_item(
    _FILE["refused"]
)

TABLES: tuple[Phrases[Any], ...] = (
    *(PRONOUNS, DETERMINERS, PLACES, ADVERBS, PREPOSITIONS),
    *(REQUESTS, MESSAGES, INTERJECTIONS, LINKS),
)
# Every word that some table above may consume.
KNOWN = frozenset(
    {word for table in TABLES for word in table.words()}
    | {*POINTING, *WHEN, *LASTING, *QUESTION_WORDS, *REFUSED, *WAYS, *WEATHER, *ENDINGS.values()}
    | {*items(_FILE["lists"]["known"]), ","}
)
# Words that are never a noun or its adjective, whatever a dictionary says.
CLOSED = frozenset(
    {
        phrase
        for table in (PRONOUNS, DETERMINERS, PLACES, ADVERBS, PREPOSITIONS, LINKS)
        for phrase, _ in table.items()
        if " " not in phrase
    }
    | {
        *POINTING,
        *QUESTION_WORDS,
        *REFUSED,
        *ENDINGS.values(),
        *items(_FILE["lists"]["closed"]),
        ",",
    }
)
