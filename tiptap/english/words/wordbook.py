"""How a dialect's words are put into English, whether or not `wording.toml` lists them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tiptap.english.words.phrases import items
from tiptap.english.words.wording import WORDING
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.lexicon import CLASS

# A coined signal with one of these ids tells something of the sentence before it.
FOLLOWING_SIGNALS = LATER, QUESTION = "later", "question"
_ADVERBS, MOVING, DIRECT = (
    frozenset(items(WORDING["coined"][name])) for name in ("adverbs", "moving", "direct")
)

Forms = Mapping[str, Any]


class Wordbook(NamedTuple):
    """Tables by word id, as in `wording.toml`. `own` has the English of a campaign's words."""

    classes: Mapping[str, str]
    nouns: Mapping[str, Forms]
    places: Mapping[str, Forms]
    money: Forms
    own: Mapping[str, str]

    def adding(self, words: Mapping[str, tuple[str, str]]) -> "Wordbook":
        """A copy with more words. `words` maps each new id to its class and its English."""
        classes, nouns, places = dict(self.classes), dict(self.nouns), dict(self.places)
        for word_id, (word_class, english) in words.items():
            classes[word_id] = word_class
            if word_class == "place":
                places[word_id] = _place(english)
            elif word_class == "person" and word_id in WORDING["pronouns"]:
                nouns[word_id] = {**WORDING["pronouns"][word_id], "plural": True}
            elif word_class in ("person", "item"):
                nouns[word_id] = _noun(english)
        own = {**self.own, **{word_id: english for word_id, (_, english) in words.items()}}
        return Wordbook(classes, nouns, places, self.money, own)


@per_dialect
def wordbook_of(dialect: Dialect) -> Wordbook:
    term = next((name.term.strip() for name in dialect.names if name.is_money), None)
    money = _numbers(term) if term else WORDING["money"]
    canon = Wordbook(CLASS, WORDING["nouns"], WORDING["places"], money, {})
    coined = {each.id: (str(each.word_class), each.id) for each in dialect.coined}
    return canon.adding(coined) if coined else canon


@per_dialect
def coined_english(dialect: Dialect) -> frozenset[str]:
    """Every English word in the ids and senses of the coined words."""
    phrases = (phrase for word in dialect.coined for phrase in (word.id, *word.senses))
    return frozenset(" ".join(phrases).lower().split())


def has_signal(dialect: Dialect, word_id: str) -> bool:
    return dialect.classes.get(word_id) == "signal"


def is_pronoun(word_id: str, dialect: Dialect) -> bool:
    return word_id in WORDING["pronouns"] and dialect.classes.get(word_id) == "person"


def is_adverb(place: str) -> bool:
    """Whether a place takes no article: "go up", but "go to the cellar"."""
    return place in _ADVERBS or (place.endswith(("ward", "wards")) and len(place) > len("wards"))


def third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    if first in WORDING["third_person"]:
        first = WORDING["third_person"][first]
    elif first.endswith("y") and first[-2:-1] not in "aeiou":
        first = first[:-1] + "ies"
    else:
        first += "es" if first.endswith(("s", "x", "z", "ch", "sh", "o")) else "s"
    return first + space + rest


def _without_article(english: str) -> tuple[str, bool]:
    """The noun, and whether it is a proper name, which takes no article."""
    article, _, rest = english.partition(" ")
    if rest and article.lower() in items(WORDING["coined"]["articles"]):
        return rest, False
    return english, english[:1].isupper()


def _place(english: str) -> Forms:
    if is_adverb(english):
        return {"at": english, "to": english, **WORDING["particles"].get(english, {})}
    noun, proper = _without_article(english)
    named = noun if proper else f"the {noun}"
    return {"at": f"at {named}", "to": f"to {named}", "noun": noun}


def _noun(english: str) -> Forms:
    noun, proper = _without_article(english)
    forms = _numbers(noun)
    # A proper name such as "Silas" is singular even though it ends in s.
    plural = forms["one"] != noun and not proper
    return {**forms, "named": noun, "plural": plural, "proper": proper}


def _numbers(noun: str) -> dict[str, str]:
    # The list of nouns is long, and canon taps need not wait for it.
    from tiptap.english.words.plurals import one_and_several

    one, several = one_and_several(noun)
    return {"one": one, "several": several}
