"""The words that stand around a paraphrased sense, from `paraphrase/small-words.toml`."""

from typing import Any, Literal

from tiptap.english.words import function_words
from tiptap.english.words.kinds import (
    DetailKind,
    Direction,
    Link,
    PrepositionKind,
    Pronoun,
    Share,
    Site,
)
from tiptap.english.words.phrases import Phrases, by_item, items
from tiptap.language.data import read_toml

HelperKind = Literal[
    "be", "was", "do", "did", "have", "had", "will", "must", "can", "want", "try", "stop", "denial",
    "order", "request", "offer", "pretend", "plan", "advice", "relay", "ban", "calm-order",
]  # fmt: skip
FrameKind = Literal["sure-own", "unsure-own", "sure", "unsure"]
LimitKind = Literal["ceiling", "floor"]
Dependence = Literal["condition", "later", "tail"]

_FILE = read_toml("lexicon/english/paraphrase/small-words.toml")

HELPERS: Phrases[HelperKind] = Phrases(by_item(_FILE["helpers"]))
FRAMES: Phrases[FrameKind] = Phrases(by_item(_FILE["frames"]))
DETAILS: Phrases[DetailKind] = Phrases(
    {
        phrase: function_words.ADVERB_ROLES[kind]
        for phrase, kind in function_words.ADVERBS.items()
        if kind in function_words.ADVERB_ROLES
    }
    | by_item(_FILE["details"])
)
TIMES: Phrases[str] = Phrases(by_item(_FILE["times"]))
SUBORDINATORS: Phrases[Dependence] = Phrases(by_item(_FILE["subordinators"]))
PLACES: Phrases[Direction | Site] = Phrases(
    dict(function_words.PLACES.items()) | by_item(_FILE["places"])
)
BEARINGS: Phrases[Direction] = Phrases(by_item(_FILE["bearings"]))
SIDES: Phrases[Direction] = Phrases(by_item(_FILE["sides"]))
PRONOUNS: Phrases[Pronoun] = Phrases(
    dict(function_words.PRONOUNS.items()) | by_item(_FILE["pronouns"])
)
PREPOSITIONS: Phrases[PrepositionKind] = Phrases(
    dict(function_words.PREPOSITIONS.items()) | by_item(_FILE["prepositions"])
)
SEEKING, BOUNDS, VOCATIVES, PURPOSES, URGENT, RELATIVES = (
    Phrases(dict.fromkeys(items(_FILE["lists"][name]), True))
    for name in ("seeking", "bounds", "vocatives", "purposes", "urgent", "relatives")
)
OPEN_BOUNDS: Phrases[Share] = Phrases(by_item(_FILE["open-bounds"]))
LIMITS: Phrases[LimitKind] = Phrases(by_item(_FILE["limits"]))
LINKS: Phrases[Link] = Phrases(by_item(_FILE["links"]))


def listed(name: str) -> frozenset[str]:
    return frozenset(items(_FILE["lists"][name]))


def departs(verb: str) -> bool:
    """Whether this verb leads away from its object, as in "leave the mine"."""
    return verb.partition(" ")[0] in _DEPARTING and verb not in _BOUND_FOR


ARTICLES, _DEPARTING, _BOUND_FOR = listed("articles"), listed("departing"), listed("bound-for")
_TABLES: tuple[Phrases[Any], ...] = (
    *(HELPERS, FRAMES, DETAILS, TIMES, SUBORDINATORS, PLACES, SIDES, BEARINGS),
    *(PRONOUNS, PREPOSITIONS, SEEKING, BOUNDS, OPEN_BOUNDS, VOCATIVES, LINKS, RELATIVES),
)
KNOWN = frozenset({word for table in _TABLES for word in table.words()})
