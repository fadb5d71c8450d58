"""What the library returns. Each result's `to_dict()` is the JSON that the commands print."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from tiptap.language.dialect import CANON, Dialect, per_dialect
from tiptap.language.notes import Note, TipTapError
from tiptap.language.notes import Setting as Setting
from tiptap.language.sentence import Sentence

if TYPE_CHECKING:
    from tiptap.english.names import Named
    from tiptap.english.trace import Trace

Status = Literal["exact", "approximate", "refused"]


@per_dialect
def _senses(dialect: Dialect) -> dict[str, tuple[str, ...]]:
    return {m.id: m.senses for m in dialect.morphemes.values() if m.word_class != "number"}


@dataclass(frozen=True, slots=True)
class Reading:
    """One sentence of a line, as its likeliest reading and the glosses of the best few.

    `spans` tells for each word which part of the input it came from, where that is known.
    """

    sentence: Sentence
    readings: tuple[str, ...]
    reading_count: int
    spans: tuple[tuple[int, int] | None, ...]

    @property
    def gloss(self) -> str:
        return self.readings[0]

    def to_dict(self) -> dict[str, Any]:
        return {
            "gloss": self.gloss,
            "readings": list(self.readings),
            "reading_count": self.reading_count,
        }


@dataclass(frozen=True, slots=True)
class Offer:
    """A message that may serve in place of refused English.

    `english` is what a receiver understands, and `loses` what the taps do not carry.
    """

    gloss: str
    taps: str
    english: str
    loses: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "gloss": self.gloss,
            "taps": self.taps,
            "english": self.english,
            "loses": self.loses,
        }


@dataclass(frozen=True, slots=True)
class Translation:
    """The result of `translate` or `validate`. If it is refused, its four texts are None.

    `english` is what a receiver understands, and `senses` the other senses of its words, by id.
    Refused English may have up to three `offers`, best first, and `crew_can_say` tells
    whether the glossary "crew" would translate it.
    `names` holds the names of a glossary that fit the message, if any do.
    """

    input: str
    source: str
    status: Status
    register: Literal["plain", "criminal"]
    notes: tuple[Note, ...]
    output: str | None = None
    gloss: str | None = None
    taps: str | None = None
    english: str | None = None
    sentences: tuple[Reading, ...] = ()
    chosen_senses: dict[str, list[str]] = field(default_factory=dict, repr=False, hash=False)
    trace: "Trace | None" = field(default=None, repr=False, hash=False)
    offers: tuple[Offer, ...] = ()
    crew_can_say: bool = False
    dialect: Dialect = field(default=CANON, repr=False, compare=False)
    names: "Named | None" = field(default=None, repr=False)

    @property
    def valid(self) -> bool:
        return self.status != "refused"

    @property
    def senses(self) -> dict[str, list[str]]:
        senses, known = {}, _senses(self.dialect)
        for reading in self.sentences:
            for word_id in reading.gloss.split():
                others = list(known.get(word_id, ()))
                for used in self.chosen_senses.get(word_id, others[:1]):
                    if used in others:
                        others.remove(used)
                if others:
                    senses[word_id] = others
        return senses

    @property
    def english_with_senses(self) -> str | None:
        """`english`, then the senses that would change its meaning, then the names that fit."""
        plain = self._with_senses()
        return f"{plain} ({self.names.aside})" if self.names else plain

    def _with_senses(self) -> str | None:
        open_senses = [
            (self.chosen_senses[word_id][0], ", ".join(others))
            for word_id, others in self.senses.items()
            # The other sense of `go` is never offered, since the next word shows whether it means
            # "go" or "throw".
            if word_id in self.chosen_senses and word_id != "go"
        ]
        if not open_senses:
            return self.english
        if len(open_senses) == 1:
            return f"{self.english} (or: {open_senses[0][1]})"
        return f"{self.english} ({'; '.join(f'{used}, or: {rest}' for used, rest in open_senses)})"

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "input": self.input,
            "status": self.status,
            "register": self.register,
            "source": self.source,
            "output": self.output,
            "gloss": self.gloss,
            "taps": self.taps,
            "english": self.english,
            "senses": self.senses,
            "sentences": [reading.to_dict() for reading in self.sentences],
            "notes": [note.to_dict() for note in self.notes],
            "offers": [offer.to_dict() for offer in self.offers],
        }
        if self.crew_can_say:
            fields["crew_can_say"] = True
        if self.names:
            fields["names"] = self.names.to_dict()
        if self.trace:
            fields["trace"] = self.trace.to_dict()
        return fields

    def _repr_html_(self) -> str:
        """The HTML that a Jupyter notebook shows for this result."""
        from tiptap.api.notebook import translation_html

        return translation_html(self.to_dict(), self.english_with_senses)


class RefusedError(TipTapError):
    """A message cannot be played, drawn or garbled. `offers` may serve in its place.

    `input` is the line at fault, which the places in `notes` count in.
    """

    input: str = ""
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Number:
    """A number or an amount. `value` is what the taps say: None for bare Few or Many."""

    value: int | None
    gloss: str
    taps: str
    notes: tuple[Note, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        notes = [note.to_dict() for note in self.notes]
        return {"value": self.value, "gloss": self.gloss, "taps": self.taps, "notes": notes}
