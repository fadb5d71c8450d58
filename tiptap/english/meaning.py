"""The meaning tree: what an English clause says, before any of it is put into taps.

`parse` builds it and `transfer` reads it. Every word of the line is accounted for in it, so the
words that Tip Tap lacks are there too, as details.
"""

from fractions import Fraction
from typing import Literal, NamedTuple, cast, get_args

from tiptap.english.words.function_words import ANYONE
from tiptap.english.words.kinds import Determiner, Kind, KindClass, Link, Part, VerbForm
from tiptap.english.words.verbs import Frame
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence

NOWHERE: Span = (0, 0)

# A request is put as a question: "can you go?", "may I have the key?".
Mood = Literal["statement", "command", "request", "question"]
Tense = Literal["present", "past", "future"]
# A place is "bare" if it is a single word, such as "left" or "home".
Relation = Literal["at", "to", "from", "bare"]
Style = Literal[
    "plain",  # the guard eats
    "is",  # the guard is old
    "there",  # there is a guard
    "fragment",  # two guards ahead
    "next object",  # (take the gem) and the key
    "contrast",  # (take the gem,) not the key
]
Timing = Literal["", "deadline", "vague"]
Count = Fraction | Literal["few", "many"]

# When, where and with what something happens.
Circumstance = Literal[
    "later",  # at midnight, tomorrow
    "earlier",  # yesterday
    "meal",  # for lunch
    "here",  # here, nearby
    "spot",  # on the shelf, outside
    "distance",  # far (behind), straight (home)
    "to",  # to the bridge
    "from",  # out of the chest
    "with",  # with the guard
    "company",  # with me
    "tail",  # to open the gate: a phrase that was cut off unread
]
# Any other words that the taps will not carry.
Extra = Literal[
    "aside",  # hey, now, really
    "address",  # Borin(, go home)
    "manner",  # quickly, often
    "duration",  # for an hour, two days ago
    "degree",  # very, too
    "quality",  # (the guard is old and) angry
    "modifier",  # iron (key), (key) to the vault
    "owner",  # your, the guard's
    "quantity",  # all, about, a bag of
    "further",  # (one) more, another
    "frame",  # words that only present the news: the air (is cold), (guards are) coming
    "condition",  # if the guard sleeps
    "unknown",  # words that were not read
    "doubt",  # I think, maybe
    "other's side",  # on your left
]
# Words that the clause's other fields stand for, with some shade lost.
Wording = Literal[
    "tense",  # took, will
    "modal",  # must, can
    "phase",  # start, keep
    "denial",  # never, no longer
    "request",  # let's, can you
    "plea",  # can I have
    "addressee",  # you (go right), someone (take it)
    "state",  # hungry
]
# Where the parser had to choose or to supply something.
Guess = Literal[
    "unsaid speaker",  # need water
    "unsaid agent",  # the gold was taken
    "run-on",  # guards ahead go left
    "carried denial",  # (don't eat and) drink
    "filler",  # (go) right now
]
# What only an offer may lose.
Shortfall = Literal[
    "guess",  # a word whose sense is only approached
    "count",  # a count that the gloss has no room for
    "sum",  # a sum that is only near
    "question",  # that the clause asks
    "part",  # a whole clause
    "joining",  # how the clauses belong together
]
Role = Circumstance | Extra | Wording | Guess | Shortfall

CIRCUMSTANCES: frozenset[Role] = frozenset(get_args(Circumstance))


class Detail(NamedTuple):
    """English that Tip Tap lacks: "at midnight" is `Detail("later", span)`."""

    role: Role
    span: Span
    # It narrows the message, so denying the rest would deny too much.
    limits: bool = False
    # What a state stands for ("hungry" is "take food"), or a hint of a time ("dark").
    gloss: str = ""
    # It may tell of a habit: "at night", "usually".
    recurs: bool = False
    # Of a time: whether it is the latest ("by noon"), or no time in particular ("later").
    timing: Timing = ""
    # A manner's adverb. In a loose reading: its words, or else its noun with that noun's senses.
    lemma: str = ""
    senses: tuple[str, ...] | None = None


class Term(NamedTuple):
    """A Tip Tap word, and the English that it came from. `exact` is false for a near word."""

    id: str
    span: Span
    denied: bool = False
    exact: bool = True
    # Which of the word's senses was typed, if it has several.
    sense: str = ""


class Place(NamedTuple):
    head: Term
    relation: Relation = "at"
    qualities: tuple[Term, ...] = ()
    # The noun that names it, if one does: "tavern".
    lemma: str = ""

    @property
    def exact(self) -> bool:
        return self.head.exact and all(quality.exact for quality in self.qualities)

    def negated(self) -> "Place":
        return self._replace(head=self.head._replace(denied=not self.head.denied))


class Thing(NamedTuple):
    """A noun phrase. `exact` is false if its noun is narrower than its kind."""

    kind: Kind
    span: Span
    head_span: Span = NOWHERE
    lemma: str = ""
    exact: bool = True
    plural: bool = False
    determiner: Determiner = ""
    denied: bool = False
    qualities: tuple[Term, ...] = ()
    count: Count | None = None  # type: ignore[assignment]  # hides tuple.count
    count_span: Span = NOWHERE
    place: Place | None = None
    details: tuple[Detail, ...] = ()
    # It has a modifier that only a verb elsewhere in the clause can show to be one.
    doubtful: bool = False
    # Its count is of bags or bottles, not of the thing itself.
    measured: bool = False
    # No word stands for it, as for the "I" of "going home".
    implied: bool = False
    # Only a loose reading fills the rest: the noun's senses, what a glossary gives for it,
    # and the place that it names.
    senses: tuple[str, ...] = ()
    given: Sentence | None = None
    site: Place | None = None
    # The kind of its noun's other sense, if nothing rules that out.
    rival: Kind | None = None
    # The coined word that `kind` stands in for.
    coined: str = ""

    @property
    def absent(self) -> bool:
        return self.count == 0 or self.kind in ("nobody", "nothing")

    @property
    def negative(self) -> bool:
        return self.denied or self.absent

    @property
    def counts_down(self) -> bool:
        """Whether it may tell what is still to get through: "two more patrols", "one last ale"."""
        roles = [detail.role for detail in self.details]
        return "further" in roles or (self.count == 1 and "modifier" in roles)

    @property
    def word_class(self) -> KindClass:
        if self.kind == "we" or self.kind in ANYONE:
            return "person"
        if self.kind == "credit":
            return "item"
        return cast(KindClass, CLASS.get(self.kind, self.kind))


class Verb(NamedTuple):
    """`frame` is the use that was read, or None for a verb that Tip Tap lacks."""

    lemma: str
    span: Span
    frame: Frame | None = None
    # The form of the clause's first verb, which may be a helper.
    form: VerbForm | None = None
    # In a loose reading: the senses that it may have, and whether it is a verb, state or call.
    senses: tuple[str, ...] = ()
    part: Part = "verbs"


class SetPhrase(NamedTuple):
    """A whole message that the vocabulary or a glossary lists: "mayday"."""

    sentences: tuple[Sentence, ...]
    span: Span
    exact: bool = True
    words: str = ""


class Clause(NamedTuple):
    """One clause. With no verb and no set phrase, it describes its subject or names a place."""

    span: Span
    mood: Mood = "statement"
    tense: Tense = "present"
    denied: bool = False
    # `take` for "want to", and `store` for "don't want to".
    wish: Term | None = None
    subject: Thing | None = None
    subject_place: Place | None = None
    verb: Verb | None = None
    object: Thing | None = None
    place: Place | None = None
    qualities: tuple[Term, ...] = ()
    details: tuple[Detail, ...] = ()
    link: Link = "."
    style: Style = "plain"
    set_phrase: SetPhrase | None = None

    @property
    def frame(self) -> Frame | None:
        return self.verb.frame if self.verb else None

    @property
    def is_order(self) -> bool:
        """Whether the listener is to act, as in a command or in "can you go?"."""
        return self.mood == "command" or (self.mood == "request" and self.subject is None)

    @property
    def things(self) -> list[Thing]:
        return [thing for thing in (self.subject, self.object) if thing]

    @property
    def all_details(self) -> tuple[Detail, ...]:
        """Its own details, then those of its subject and its object."""
        details = self.details
        for thing in self.things:
            details += thing.details
        return details

    @property
    def action_negative(self) -> bool:
        """Whether the action is denied or unwanted."""
        return self.denied or bool(self.wish and (self.wish.denied or self.wish.id == "store"))

    @property
    def negative(self) -> bool:
        return self.action_negative or any(thing.negative for thing in self.things)

    @property
    def fronted(self) -> bool:
        """Whether its place stands before all the rest: "on the left, two guards"."""
        spans = [part.span for part in (self.subject, self.verb, self.object) if part]
        return bool(self.place and spans and self.place.head.span[1] <= min(spans)[0])

    def has_in_tail(self, position: int) -> bool:
        """Whether this position of the text lies in a phrase that was cut off unread."""
        tails = (detail.span for detail in self.details if detail.role == "tail")
        return any(start <= position < end for start, end in tails)
