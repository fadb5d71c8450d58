"""The cases of a sense: when each fits a clause, and the glosses that it gives.

`lexicon/english/paraphrase/README.md` describes how they are written.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from tiptap.english.words.senses import SENSES

Flag = Literal[
    "not", "question", "past", "ongoing", "criminal", "more", "verb", "state", "call", "alone",
    "placed", "done", "inner", "tail", "delegated",
]  # fmt: skip

_ACTORS = frozenset({"you", "me", "person", "beast", "third"})
_NOBODY = frozenset({"you", "none", "it"})


class Features(NamedTuple):
    """What a case can ask of a clause."""

    who: frozenset[str]
    what: frozenset[str]
    where: frozenset[str]
    at: frozenset[str]
    flags: frozenset[str]


class Case(NamedTuple):
    sense: str
    line: str
    who: frozenset[str]
    what: frozenset[str]
    where: frozenset[str]
    # This is empty if the case asks for no landmark.
    at: frozenset[str]
    flags: frozenset[str]
    # Whether the first gloss is a translation, and not only an offer.
    sure: bool
    glosses: tuple[tuple[str, ...], ...]


def fitting(cases: Iterable[Case], features: Features) -> Iterator[Case]:
    who, what, where, at, flags = features
    for case in cases:
        if (
            case.flags <= flags
            and not case.who.isdisjoint(who)
            and not case.what.isdisjoint(what)
            and not case.where.isdisjoint(where)
            and not (case.at and case.at.isdisjoint(at))
            and ("question" in case.flags or "question" not in flags)
        ):
            yield case


@cache
def cases_of(sense: str) -> tuple[Case, ...]:
    return parse_cases(sense, SENSES[sense].means)


def parse_cases(sense: str, text: str) -> tuple[Case, ...]:
    return tuple(_case(sense, line.strip()) for line in text.strip().splitlines())


def _case(sense: str, line: str) -> Case:
    sure = "=>" in line
    conditions, _, glosses = line.partition("=>" if sure else "?>")
    asked = {"where": _choices("any/none"), "at": _choices("")}
    asked["who"] = _ACTORS if "WHO" in glosses else _NOBODY
    asked["what"] = _choices("any/none" if "WHAT" in glosses else "none")
    flags = []
    for condition in conditions.split():
        key, _, values = condition.partition("=")
        if values:
            asked[key] = _choices(values)
        else:
            flags.append(key)
    every = tuple(_gloss(gloss.strip()) for gloss in glosses.split("|") if gloss.strip())
    return Case(sense, line, **asked, flags=_choices("/".join(flags)), sure=sure, glosses=every)


# Hundreds of cases have the same conditions and glosses, and sharing them saves memory.
@cache
def _choices(values: str) -> frozenset[str]:
    return frozenset(filter(None, values.split("/")))


@cache
def _gloss(text: str) -> tuple[str, ...]:
    return tuple(text.split())
