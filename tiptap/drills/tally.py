"""All that a round remembers, as plain data, so that it can be saved and taken up again."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Mode = Literal["lesson", "review", "test"]
MODES: tuple[Mode, ...] = ("lesson", "review", "test")


class Item(NamedTuple):
    """The recipe for an exercise, which always makes the same one.

    `subject` is a word's or name's key (see `key_of`), or the gloss of a lesson's goal.
    """

    kind: str
    subject: str
    seed: int = 0
    difficulty: float = 0.5
    role: Literal["plain", "new", "goal"] = "plain"
    again: bool = False


@dataclass
class Tally:
    """The state of a round.

    `planned` is its number of questions. If the round `may_grow`, missed items can come back beyond
    that number. `item`, `tempo` and `hints` belong to the question that is waiting for its answer.
    """

    mode: Mode
    lesson: int
    planned: int
    may_grow: bool
    kinds: list[str]
    seed: int
    fixed_bpm: float | None
    gap: float
    feet: bool
    asked: int = 0
    right: int = 0
    ear_asked: int = 0
    ear_right: int = 0
    passed: bool = False
    introduced: list[str] = field(default_factory=list)
    # The subjects that a review has yet to ask.
    waiting: list[str] = field(default_factory=list)
    # Each missed item is paired with the number of answers after which it should come back.
    comebacks: list[tuple[int, Item]] = field(default_factory=list)
    # The kind, the tempo and the verdict of each answer of a test.
    results: list[tuple[str, float, bool]] = field(default_factory=list)
    last: str = ""
    item: Item | None = None
    tempo: float = 0
    hints: dict[str, int] = field(default_factory=dict)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Tally":
        tally = cls(**saved)
        tally.item = Item(*saved["item"]) if saved["item"] else None
        tally.comebacks = [(when, Item(*item)) for when, item in saved["comebacks"]]
        return tally
