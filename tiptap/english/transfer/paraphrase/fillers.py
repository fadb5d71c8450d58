"""Describes a clause's subject or object for matching cases, and finds the words to tap it as."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tiptap.english.meaning import Detail, Term, Thing
from tiptap.english.words import cues
from tiptap.english.words.kinds import Kind
from tiptap.english.words.senses import SENSES
from tiptap.english.words.small_words import listed
from tiptap.english.words.vocabulary import look_up
from tiptap.language.lexicon import CLASS, LARGEST
from tiptap.language.numbers import neighbours, say_count, say_money

Ids = tuple[str, ...]
# Stands for `civilian`, or with a place after it for `someone.<place>`.
SOMEONE = "someone"
# The sense of coins whose worth in credits nobody has stated.
SMALL_CHANGE = "small-change"

_RELIEF = listed("relief")
_COINS = frozenset({"money", SMALL_CHANGE})
_PLURAL_PRONOUNS, _POINTING = listed("plural-pronouns"), listed("pointing")
_OPPONENTS, _SURE_COLLEAGUES = listed("opponents"), listed("sure-colleagues")
_KIND_FEATURES: dict[Kind, tuple[str, ...]] = {
    "i": ("me",),
    "we": ("me",),
    "you": ("listener",),
    "him": ("third",),
    "someone": ("someone", "civilian", "person"),
    "anyone": ("civilian", "person"),
    "nobody": ("nobody", "civilian", "person"),
    "nothing": ("something",),
    "credit": ("valuable", "item"),
}
_COVERED: dict[Kind, str] = {
    "we": "i",
    "someone": SOMEONE,
    "anyone": SOMEONE,
    "nobody": SOMEONE,
    "credit": "valuable",
    "waters": "beverage",
}


class Filler(NamedTuple):
    """One way to tap a thing. It is `sure` if fluent tappers would agree on it."""

    ids: Ids
    sure: bool = True


def features_of(thing: Thing | None, *, criminal: bool) -> frozenset[str]:
    if thing is None:
        return frozenset({"none"})
    if _is_theirs(thing):
        return frozenset({"third", "person", "any"})
    found = _features(thing.kind, thing.senses)
    if thing.determiner == "ours" and "body" in found:
        return found | {"my-body"}
    if not (criminal and is_money(thing)):
        return found
    if thing.kind == "amount" and isinstance(thing.count, Fraction) and thing.count > LARGEST:
        return frozenset({"amount", "large-sum", "any"})
    # "Ten silver" may be a sum, or else ten things.
    return found | {"amount"} if SMALL_CHANGE in thing.senses else frozenset({"amount", "any"})


def landmark_features(detail: Detail) -> frozenset[str]:
    """The features of the noun in a phrase such as "in the lock", and the phrase's role."""
    if detail.senses is None or detail.role not in ("spot", "hidden spot", "to", "from"):
        return frozenset()
    noun = look_up(detail.lemma).noun
    found = _features(noun.kind if noun else "unknown", detail.senses)
    if detail.role == "hidden spot":
        return frozenset({"behind"} if "spot" in found else ())
    return found if detail.role == "spot" else found | {detail.role}


@lru_cache(maxsize=1024)
def _features(kind: Kind, senses: tuple[str, ...]) -> frozenset[str]:
    found = {"any", *_KIND_FEATURES.get(kind, (kind, CLASS.get(kind, kind)))}
    for sense in map(SENSES.__getitem__, senses):
        found.update(sense.tags)
        if sense.gloss and kind not in CLASS:
            head = sense.gloss.split()[0]
            found.update((head, CLASS[head]))
    return frozenset(found)


def _is_theirs(thing: Thing) -> bool:
    """Whether it is like "their leader". Tip Tap has only the tapper's own boss and colleagues."""
    if thing.determiner != "theirs":
        return False
    person = CLASS.get(thing.kind) == "person" and thing.kind != "guard"
    return person or thing.lemma.removesuffix("s") in _RELIEF


def is_money(thing: Thing) -> bool:
    counted = isinstance(thing.count, Fraction) and thing.count != 0
    return counted and (thing.kind in ("amount", "credit") or not _COINS.isdisjoint(thing.senses))


def fillers_of(thing: Thing, *, criminal: bool, as_subject: bool) -> list[Filler]:
    """The ways to tap a thing with its adjectives and count, best first."""
    if thing.kind == "amount" or (criminal and is_money(thing)):
        return [] if as_subject else counts_of(thing, criminal=criminal)
    if thing.kind in ("it", "something", "nothing", "everything"):
        if not (as_subject or thing.qualities):
            return [Filler(())]
    after = ids_of(thing.qualities)
    if thing.count is not None:
        after += counts_of(thing, criminal=False)[0].ids
    return [Filler(head.ids + after, head.sure) for head in _heads(thing, as_subject)]


def _heads(thing: Thing, as_subject: bool) -> list[Filler]:
    if thing.given and thing.given.subject:
        return [Filler(tuple(thing.given.subject.ids))]
    if _is_theirs(thing):
        return _guesses("unnamed-people")
    if thing.kind in _COVERED or CLASS.get(thing.kind) in ("person", "item"):
        if thing.may_be_others or (as_subject and thing.may_be_rivals):
            return _guesses("anyones-boss" if thing.kind == "boss" else "anyones-subordinate")
        # "Our archers" and "our lads" are on the tapper's side, which neither of these words is.
        ours = thing.determiner == "ours" and not thing.exact and thing.lemma not in _OPPONENTS
        if ours and thing.kind in ("guard", "civilian"):
            return _ours(thing)
        # So are "your archers", unless the message is for a foe.
        if thing.determiner == "yours" and thing.lemma in cues.EITHER_SIDE:
            return [Filler(("colleague",), False), Filler((thing.kind,), False)]
        return [Filler((_COVERED.get(thing.kind, thing.kind),), thing.kind != "anyone")]
    for sense in map(SENSES.__getitem__, thing.senses):
        # "Our spy" is on the tapper's side too, whatever "a spy" may be.
        foes = sense.guess.startswith("guard") and "person" in sense.tags
        allied = foes or sense.gloss.startswith("guard") or thing.lemma in _SURE_COLLEAGUES
        if thing.determiner == "ours" and allied:
            return _ours(thing)
        if sense.gloss:
            # "Their base" is not the tapper's `home`.
            foreign = thing.determiner == "theirs" and CLASS.get(sense.gloss) == "place"
            return [] if foreign else [Filler(tuple(sense.gloss.split()))]
        if sense.guess:
            return _guesses(sense.name)
    if thing.kind == "him":
        several = thing.plural or thing.lemma in _PLURAL_PRONOUNS
        return _guesses("unnamed-people" if several else "unnamed-person")
    if thing.kind == "material":
        return _guesses("unnamed-material")
    if thing.kind == "something" and thing.qualities and not as_subject:
        return _guesses("unnamed-thing")
    # "It" may be an animal, but "that" in "that went badly" is none.
    return _guesses("game") if thing.kind == "it" and thing.lemma not in _POINTING else []


def _ours(thing: Thing) -> list[Filler]:
    """A colleague. That is sure of "our scout", but "our thief" may be the one who is hunted."""
    first, *others = _guesses("contact-person")
    return [first._replace(sure=thing.lemma in _SURE_COLLEAGUES), *others]


def _guesses(sense: str) -> list[Filler]:
    return [Filler(tuple(guess.split()), False) for guess in SENSES[sense].guess.split("|")]


def counts_of(thing: Thing, *, criminal: bool) -> list[Filler]:
    """A thing's count. For a sum that cannot be said, the nearest amounts."""
    count, span = thing.count, thing.count_span
    if not isinstance(count, Fraction):
        return [Filler((count,))] if count else []
    if not (criminal and is_money(thing)):
        return [Filler((say_count(count, span)[0],))]
    nearest = sorted(neighbours(count), key=lambda amount: abs(amount - count))
    in_credits = SMALL_CHANGE not in thing.senses
    return [Filler(say_money(each, span)[0], in_credits and each == count) for each in nearest]


def ids_of(terms: tuple[Term, ...]) -> Ids:
    return tuple(word_id for term in terms for word_id in ("not",) * term.denied + (term.id,))
