"""A noun phrase as far as it has been read."""

from dataclasses import dataclass

from tiptap.english.meaning import Detail, Thing, Verb


@dataclass(slots=True, eq=False)
class Found:
    thing: Thing
    end: int
    cost: float = 0
    # A state that stands before the noun, like "locked" in "a locked door".
    state: Verb | None = None


def noting(thing: Thing, detail: Detail) -> Thing:
    return thing._replace(details=(*thing.details, detail))
