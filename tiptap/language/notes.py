"""Notes, which tell what was lost or what is wrong, and the exceptions that carry them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Literal, Self

from tiptap.language.data import read_toml

Severity = Literal["error", "warning", "info"]
# These are the settings that a user could change to get past a fault. The command line and the page
# each have their own flag or control for them.
Setting = Literal[
    "bpm", "calibrate", "crew", "criminal", "from-gloss", "glossary", "keys", "output", "profile",
    "round",
]  # fmt: skip
Span = tuple[int, int]
_SEVERITY = attrgetter("severity")


@dataclass(frozen=True, slots=True)
class Note:
    """One remark on `input[start:end]`, counted in code points.

    `suggestion` is text that works by itself, and `replaces` is the part of the input that it
    stands for. `basis` tells whether a broken rule is "canon" or "convention". `setting` names
    the option that the last clause of the message is about.
    """

    code: str
    severity: Severity
    start: int
    end: int
    message: str
    suggestion: str | None = None
    replaces: Span | None = None
    basis: str | None = None
    setting: Setting | None = None

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "code": self.code,
            "severity": self.severity,
            "start": self.start,
            "end": self.end,
            "message": self.message,
        }
        if self.suggestion is not None:
            fields["suggestion"] = self.suggestion
        if self.replaces is not None:
            fields["replaces"] = list(self.replaces)
        if self.basis is not None:
            fields["basis"] = self.basis
        if self.setting is not None:
            fields["setting"] = self.setting
        return fields


class TipTapError(Exception):
    """The base of every error that this package raises.

    `notes` holds the details, if any, and `setting` is like a note's.
    """

    def __init__(
        self, message: str, notes: Iterable[Note] = (), *, setting: Setting | None = None
    ) -> None:
        super().__init__(message)
        self.notes, self.setting = tuple(notes), setting

    @classmethod
    def from_notes(cls, notes: Iterable[Note]) -> Self:
        notes = tuple(notes)
        errors = [note for note in notes if note.severity == "error"]
        setting = errors[-1].setting if errors else None
        return cls("; ".join(note.message for note in errors), notes, setting=setting)


@cache
def rules() -> dict[str, dict[str, Any]]:
    return read_toml("grammar/rules.toml")


def cite(code: str, span: Span, detail: str = "") -> Note:
    """A note that cites a rule of `grammar/rules.toml`."""
    rule = rules()[code]
    message = f"{rule['rule']}: {detail}" if detail else rule["rule"]
    severity = rule.get("severity", "error")
    return Note(code, severity, *span, message, basis=rule["basis"], setting=rule.get("setting"))


def first_error(notes: Iterable[Note]) -> Note:
    """The first note that is an error, which says why a result was refused."""
    return next(note for note in notes if note.severity == "error")


def has_error(notes: Iterable[Note]) -> bool:
    return "error" in map(_SEVERITY, notes)
