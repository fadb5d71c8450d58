"""What a table holds: its seats, its log and its settings."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from tiptap.web.desk import Json

MAX_SEATS = 24
MAX_ENTRIES = 2000
MAX_NAME = 40
MAX_TEXT = 500

Role = Literal["master", "player"]
Kind = Literal["message", "taps", "guess"]


def new_secret() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Seat:
    """A player's place at the table.

    `secret` is made by the player's browser. A seat without one is free to be taken again.
    """

    id: str
    name: str
    secret: str | None


@dataclass(frozen=True)
class Copy:
    """A message as one player got it. `seems` is what a garbled one now says, if anything."""

    name: str
    garbled: Json | None = None
    seems: str | None = None


@dataclass(frozen=True)
class Entry:
    """One line of the log. `key` comes from its sender, so that sending it twice adds it once.

    `seat` and `sender` are empty for the game master's own, and `to` holds a copy by seat.
    Players are shown `told` in place of a `meaning` that holds a secret name.
    """

    key: str
    kind: Kind
    seat: str = ""
    sender: str = ""
    text: str = ""
    gloss: str | None = None
    meaning: str | None = None
    told: str | None = None
    doubts: list[str] = field(default_factory=list)
    timeline: Json | None = None
    by_ear: bool = False
    to: dict[str, Copy] = field(default_factory=dict)
    revealed: bool = False
    number: int = 0
    time: float = 0
    changed: int = 0

    @property
    def players_meaning(self) -> str | None:
        return self.told or self.meaning


@dataclass(frozen=True)
class Settings:
    """All that a table holds besides its log.

    `words` is the game master's choice of dialect, in which players' taps are read.
    """

    id: str = field(default_factory=new_secret)
    master_pass: str = field(default_factory=new_secret)
    players_token: str = field(default_factory=new_secret)
    version: int = 0
    translate: bool = True
    seats: list[Seat] = field(default_factory=list)
    words: Json = field(default_factory=dict)
    prepared: list[Json] = field(default_factory=list)
