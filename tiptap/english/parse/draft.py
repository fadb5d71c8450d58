"""A clause while it is being read, with what only the parser needs to know of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tiptap.english.meaning import (
    NOWHERE,
    Clause,
    Detail,
    Mood,
    Place,
    SetPhrase,
    Style,
    Tense,
    Term,
    Thing,
    Unsettled,
    Verb,
)
from tiptap.english.words.kinds import Link, VerbForm
from tiptap.english.words.verbs import Frame
from tiptap.language.notes import Span


class VerbGroup(NamedTuple):
    """What stands before the main verb. `expects` is the form that the next verb must have."""

    command: bool = False
    expects: VerbForm | Literal["finite"] = "finite"
    denied: bool = False
    wish: Term | None = None
    details: tuple[Detail, ...] = ()
    tense: Tense = "present"
    # True while the subject is "you" and no word such as "must" has made this a command.
    to_you: bool = False
    # True if the clause is a request that is worded as a question, such as "can you go?".
    asking: bool = False
    # The form of the first verb, which must agree with a subject that is shared.
    form: VerbForm | None = None
    helped: bool = False

    @property
    def negative(self) -> bool:
        """Whether the action is denied or unwanted."""
        return self.denied or bool(self.wish and (self.wish.denied or self.wish.id == "store"))

    @property
    def shaded(self) -> bool:
        """Whether a helper such as "must" or "start" keeps the action from being a plain fact."""
        return any(detail.role in ("modal", "phase") for detail in self.details)

    def adding(self, *details: Detail) -> "VerbGroup":
        return self._replace(details=self.details + details)

    def in_tense(self, tense: Tense, span: Span) -> "VerbGroup":
        """The first word that marks a tense decides it, so "will have eaten" is in the future."""
        if self.tense != "present":
            return self
        return self._replace(tense=tense, details=(*self.details, Detail("tense", span)))


NO_HELPERS = VerbGroup()


@dataclass
class Draft:
    """One English clause. With a `frame` it has a verb; otherwise it describes its subject."""

    span: Span
    subject: Thing | None = None
    subject_place: Place | None = None
    group: VerbGroup = NO_HELPERS
    frame: Frame | None = None
    verb_span: Span = NOWHERE
    object: Thing | None = None
    place: Place | None = None
    qualities: tuple[Term, ...] = ()
    details: tuple[Detail, ...] = ()
    set_phrase: SetPhrase | None = None
    style: Style = "plain"
    link: Link = "."
    # True if the clause has a state that is tapped with `not`, as "awake" is `not relax`.
    # `group.denied` is then the opposite of what the English said.
    inverted: bool = False
    unsettled: Unsettled | None = None

    @property
    def is_aside(self) -> bool:
        return not (self.subject or self.frame or self.set_phrase)

    @property
    def negative(self) -> bool:
        things = (self.subject, self.object)
        return self.group.negative or any(thing and thing.negative for thing in things)

    @property
    def tells_a_state(self) -> bool:
        return any(detail.role == "state" for detail in self.details)

    @property
    def said_not(self) -> bool:
        return self.group.denied != self.inverted

    @property
    def fronted(self) -> bool:
        return self.place is not None and self.frozen().fronted

    def frozen(self) -> Clause:
        group, frame = self.group, self.frame
        mood: Mood = "request" if group.asking else "command" if group.command else "statement"
        return Clause(
            self.span,
            mood,
            group.tense,
            group.denied,
            group.wish,
            self.subject,
            self.subject_place,
            Verb(frame.lemma, self.verb_span, frame, group.form) if frame else None,
            self.object,
            self.place,
            self.qualities,
            group.details + self.details,
            self.link,
            self.style,
            self.set_phrase,
            self.unsettled,
        )


def changed(clause: Draft, **fields: object) -> Draft:
    """`dataclasses.replace`, which is too slow for the many readings that are tried."""
    copy = object.__new__(Draft)
    copy.__dict__ = clause.__dict__ | fields
    return copy
