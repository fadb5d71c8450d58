"""The phrasebook: things that players often need to say, by scene, with their taps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tiptap.api.checks import check_query
from tiptap.api.translation import dialect_of, translate_in
from tiptap.language.data import read_toml
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.notes import TipTapError
from tiptap.language.text import content, quote

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

_WORD = re.compile(r"\w+")
# Dropped, so that "dont" finds "Don't" and "1200" finds "1,200".
_INSIDE_WORD = re.compile(r"['’]|(?<=\d),(?=\d)")


class Scene(NamedTuple):
    id: str
    title: str
    criminal: bool
    needs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Need:
    """An entry of the phrasebook: something to say, and what to tap for it by our convention.

    `english` is the need, and `understood` what a receiver makes of the taps. `loses` is None
    unless the taps are only the translator's first offer.
    """

    english: str
    gloss: str
    taps: str
    scenes: tuple[str, ...]
    understood: str
    status: Literal["exact", "approximate"]
    loses: str | None
    register: Literal["plain", "criminal"]

    @property
    def caveat(self) -> str:
        """What to print beside taps that are only an offer; for others it is empty."""
        return "" if self.loses is None else f"approximate: loses {self.loses}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "english": self.english,
            "gloss": self.gloss,
            "taps": self.taps,
            "scenes": list(self.scenes),
            "understood": self.understood,
            "status": self.status,
            "loses": self.loses,
            "register": self.register,
            "basis": "convention",
        }


def phrasebook(
    query: str | None = None, *, scene: str | None = None, glossary: "Glossary | None" = None
) -> list[Need]:
    """The needs that match a query, in one scene or in all. They are convention, not canon.

    Each word of the query must begin a word of the need, of its gloss or of its scenes. Failing
    that, the query is translated, and finds the needs that are tapped the same way.
    """
    return phrasebook_in(dialect_of(glossary), query, scene=scene)


def phrasebook_in(
    dialect: Dialect, query: str | None = None, *, scene: str | None = None
) -> list[Need]:
    """Like `phrasebook`, for a dialect. Each scene keeps its own register, plain or criminal."""
    check_query(query)
    only = None if scene is None else _scene(scene)
    every = _needs(dialect.in_register(criminal=False))
    needs = _in_scene(every, only) if only else list(every)
    if query is None or not query.strip():
        return needs
    return _worded_like(query, needs) or _tapped_like(query, needs, dialect)


def by_scene(needs: Sequence[Need], only: str | None = None) -> list[tuple[Scene, list[Need]]]:
    """Each scene that has some of these needs, with those in its own order."""
    chosen = scenes().values() if only is None else [_scene(only)]
    return [(scene, found) for scene in chosen if (found := _in_scene(needs, scene))]


@cache
def scenes() -> dict[str, Scene]:
    return {
        name: Scene(name, each["title"], each.get("criminal", False), tuple(each["needs"]))
        for name, each in _book()["scenes"].items()
    }


def notice() -> str:
    """The notice to show wherever the phrases are shown, which says that they are not canon."""
    return str(_book()["notice"])


@cache
def _book() -> dict[str, Any]:
    return read_toml("lexicon/english/phrasebook.toml")


def _scene(name: object) -> Scene:
    if isinstance(name, str) and name.lower() in scenes():
        return scenes()[name.lower()]
    raise TipTapError(f"there is no scene {quote(str(name))}; the scenes are {', '.join(scenes())}")


def _in_scene(needs: Sequence[Need], scene: Scene) -> list[Need]:
    found = {need.english: need for need in needs if scene.id in need.scenes}
    return [found[english] for english in scene.needs if english in found]


@per_dialect
def _needs(dialect: Dialect) -> tuple[Need, ...]:
    needs: dict[tuple[str, bool], Need] = {}
    for scene in scenes().values():
        for english in scene.needs:
            key = english, scene.criminal
            if known := needs.get(key):
                needs[key] = replace(known, scenes=(*known.scenes, scene.id))
            elif need := _translated(english, scene, dialect):
                needs[key] = need
    return tuple(needs.values())


def _translated(english: str, scene: Scene, dialect: Dialect) -> Need | None:
    result = translate_in(dialect.in_register(criminal=scene.criminal), english, source="english")
    if result.gloss and result.taps and result.english:
        gloss, taps, understood, loses = result.gloss, result.taps, result.english, None
    elif result.offers:
        offer = result.offers[0]
        gloss, taps, understood, loses = offer.gloss, offer.taps, offer.english, offer.loses
    else:
        return None
    status: Literal["exact", "approximate"] = "exact" if result.status == "exact" else "approximate"
    return Need(english, gloss, taps, (scene.id,), understood, status, loses, result.register)


def _words(text: str) -> list[str]:
    return _WORD.findall(_INSIDE_WORD.sub("", text.lower()))


def _worded_like(query: str, needs: list[Need]) -> list[Need]:
    wanted = set(_words(content(query)))

    def matches(need: Need) -> bool:
        words = _words(" ".join([need.english, need.gloss, *need.scenes]))
        return all(any(w.startswith(each) or each == f"{w}s" for w in words) for each in wanted)

    return list(filter(matches, needs)) if wanted else []


def _tapped_like(query: str, needs: list[Need], dialect: Dialect) -> list[Need]:
    glosses = {
        register: translate_in(
            dialect.in_register(criminal=register == "criminal"), query, hint_of_crew=False
        ).gloss
        for register in {need.register for need in needs}
    }
    return [need for need in needs if need.gloss == glosses[need.register]]
