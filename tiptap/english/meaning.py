"""The meaning tree: what an English clause says, before any of it is put into taps.

`parse` builds it and `transfer` reads it. Every word of the line is accounted for in it, so the
words that Tip Tap lacks are there too, as details.
"""

from fractions import Fraction
from typing import Literal, NamedTuple, cast, get_args

from tiptap.english.words import cues
from tiptap.english.words.function_words import ANYONE
from tiptap.english.words.kinds import Determiner, Kind, KindClass, Link, Part, VerbForm
from tiptap.english.words.verbs import Frame, inflections
from tiptap.english.words.wording import WORDING
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence

NOWHERE: Span = (0, 0)

# A request is worded as a question but asks for a deed or a thing, as "can you go?" does.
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
    "delegated",  # (tell) the boss (to) go left
]
# Why a denial makes a clause ambiguous. In the examples, brackets hold the words before it.
Unsettled = Literal[
    "reach",  # (no food,) water: the denial may or may not cover it
    "target",  # (the key on the left is hot,) not on the right: it may deny either part
    "second denial",  # (don't take the gem,) not the key
    "retraction",  # (go left,) no
]
Timing = Literal["", "deadline", "vague", "dial", "urgent"]
Count = Fraction | Literal["few", "many"]

# When, where and with what something happens.
Circumstance = Literal[
    "later",  # at midnight, tomorrow
    "earlier",  # yesterday
    "meal",  # for lunch
    "here",  # here, nearby
    "spot",  # on the shelf, outside
    "hidden spot",  # behind the cart
    "distance",  # far (behind), straight (home)
    "to",  # to the bridge
    "from",  # out of the chest
    "with",  # with the guard
    "company",  # with me
    "goods",  # (ten gold) for the knife
    "tail",  # to open the gate: a phrase that was cut off unread
]
# Any other words that the taps will not carry.
Extra = Literal[
    "aside",  # hey, now, really
    "address",  # Borin(, go home)
    "manner",  # quickly, often
    "duration",  # for an hour, two days ago
    "degree",  # very, too
    "excess",  # too fast
    "quality",  # (the guard is old and) angry
    "modifier",  # iron (key), (key) to the vault
    "owner",  # your, the guard's
    "quantity",  # all, about, a bag of
    "further",  # (one) more, another
    "frame",  # words that only present the news: the air (is cold), (guards are) coming
    "condition",  # if the guard sleeps
    "unknown",  # words that were not read
    "inner clause",  # (ask) where he went: a clause within the clause, which was not read
    "doubt",  # I think, maybe
    "other's side",  # on your left
    "compass",  # to the north
]
# Words whose meaning the clause's other fields hold, though a shade of it is lost.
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
# Losses that are too serious for a translation, so that the result can only be offered.
Shortfall = Literal[
    "guess",  # a word whose sense is only approached
    "count",  # a count that the gloss has no room for
    "sum",  # a sum that is only near
    "question",  # that the clause asks
    "part",  # a whole clause
    "put off",  # an order for later, in whose place the listener is told to wait
    "joining",  # how the clauses belong together
]
Role = Circumstance | Extra | Wording | Guess | Shortfall

CIRCUMSTANCES: frozenset[Role] = frozenset(get_args(Circumstance))


class Detail(NamedTuple):
    """English that Tip Tap lacks: "at midnight" is `Detail("later", span)`."""

    role: Role
    span: Span
    # True if these words narrow the message: "don't eat quickly" does not mean "don't eat".
    limits: bool = False
    # For a state, its gloss ("take food" for "hungry"). For a time, a gloss that hints at it
    # ("dark" for "tonight").
    gloss: str = ""
    # True if these words may tell of a habit, as "at night" and "usually" do.
    recurs: bool = False
    # Whether a time is a deadline ("by noon"), is vague ("later") or is an hour on the dial ("at
    # two"). A tail is urgent if it is a reason to act now ("before they come").
    timing: Timing = ""
    # For a manner, its adverb, and for an opening aside, its last phrase. A loose reading puts the
    # detail's words here, or else its noun, whose senses then go in `senses`.
    lemma: str = ""
    senses: tuple[str, ...] | None = None
    # True for "from the guard", whose role is `unknown` because a person must not be left out.
    away: bool = False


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
    # True if a supposed modifier may be something else, such as the verb in "open lock". The phrase
    # is then trusted only in a clause that has another verb.
    doubtful: bool = False
    # True if the count is of containers, as in "two bottles of ale", and not of the thing itself.
    measured: bool = False
    # True if no word in the text stands for it, like the "I" of "going home".
    implied: bool = False
    # Only a loose reading (`parse/loose/`) fills the next three: the noun's senses, its gloss in a
    # glossary, and the place that it names.
    senses: tuple[str, ...] = ()
    given: Sentence | None = None
    site: Place | None = None
    # For a noun with two senses, such as "file", the other kind if the line does not rule it out.
    rival: Kind | None = None
    # The coined word that `kind` stands in for.
    coined: str = ""
    # True after "my", which counts as a definite article but shows whose captain is meant.
    speakers_own: bool = False

    @property
    def absent(self) -> bool:
        return self.count == 0 or self.kind in ("nobody", "nothing")

    @property
    def negative(self) -> bool:
        return self.denied or self.absent

    @property
    def is_ordinal(self) -> bool:
        """Whether its noun only tells which one, as "second" does in "the second room"."""
        return self.lemma in cues.ORDINAL_NOUNS and self.determiner == "definite"

    @property
    def may_be_others(self) -> bool:
        """Whether it may not be the tapper's own. A bare "Captain" names one's own."""
        named = self.determiner in ("definite", "indefinite") or self.plural or self.count
        ours = self.speakers_own or self.determiner == "ours"
        titled = self.kind in ("boss", "subordinate") and self.lemma in cues.ANYONES_PEOPLE
        return bool(titled and named) and not ours

    @property
    def is_foe(self) -> bool:
        """Whether it is a guard, and no coined word that is only parsed as one."""
        return self.kind == "guard" and not self.coined

    @property
    def is_coined_pronoun(self) -> bool:
        return self.coined in WORDING["pronouns"]

    def may_be_told_to(self, verb: str) -> bool:
        """Whether this verb may be an order to it, as in "archers fall back", and no news."""
        bare = self.plural and not (self.determiner or self.count or self.details or self.place)
        return bare and self.lemma in cues.TROOPS and verb in cues.DRILLS

    @property
    def may_be_rivals(self) -> bool:
        """Whether, as a subject, it is someone else's band, like "another crew"."""
        return self.lemma in cues.CREWS and any(each.role == "further" for each in self.details)

    @property
    def counts_down(self) -> bool:
        """Whether it may count what is left to get through, as "two more patrols" does."""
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
    # The form of the clause's first verb, which may be a helping verb such as "will".
    form: VerbForm | None = None
    # In a loose reading: the senses that it may have, and whether it is a verb, state or call.
    senses: tuple[str, ...] = ()
    part: Part = "verbs"

    @property
    def is_also_past(self) -> bool:
        """Whether its plain form is its past form too, as with "cut" and "hit"."""
        lemma = self.lemma.strip().partition(" ")[0]
        return (lemma, "past") in inflections(lemma)


class SetPhrase(NamedTuple):
    """A whole message that the vocabulary or a glossary lists, such as "mayday"."""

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
    # The word for a wish before the verb: `take` for "want to", and `store` for "don't want to".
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
    # If this is set, the clause holds only its span and link, and it ends the tree.
    unsettled: Unsettled | None = None

    @property
    def frame(self) -> Frame | None:
        return self.verb.frame if self.verb else None

    @property
    def call(self) -> str:
        """The listed call that it is worded as, or else an empty string."""
        return self.verb.lemma if self.verb and self.verb.part == "calls" else ""

    @property
    def is_order(self) -> bool:
        """Whether the listener is to act, as in a command or in "can you go?"."""
        return self.mood == "command" or (self.mood == "request" and self.subject is None)

    @property
    def opens_with_verb(self) -> bool:
        """Whether no word, such as "you" or "please", stands before its verb."""
        return self.verb is not None and self.verb.span[0] == self.span[0]

    @property
    def things(self) -> list[Thing]:
        if self.subject and self.object:
            return [self.subject, self.object]
        thing = self.subject or self.object
        return [thing] if thing else []

    @property
    def all_details(self) -> tuple[Detail, ...]:
        """Its own details, then those of its subject and its object."""
        details = self.details + self.subject.details if self.subject else self.details
        return details + self.object.details if self.object else details

    @property
    def action_negative(self) -> bool:
        """Whether the action is denied or unwanted."""
        return self.denied or bool(self.wish and (self.wish.denied or self.wish.id == "store"))

    @property
    def negative(self) -> bool:
        return self.action_negative or any(thing.negative for thing in self.things)

    @property
    def belittled(self) -> Detail | None:
        """The word that calls a count small, as "only" does in "we only have thirty"."""
        # Away from its noun, "just" tells a time, as in "thirty guards just arrived".
        found = [each for each in self.details if each.lemma in cues.BELITTLING_ANYWHERE]
        found += [d for thing in self.things for d in thing.details if d.lemma in cues.BELITTLING]
        return found[0] if found else None

    @property
    def fronted(self) -> bool:
        """Whether the place comes first in the clause, as in "on the left, two guards"."""
        spans = [part.span for part in (self.subject, self.verb, self.object) if part]
        return bool(self.place and spans and self.place.head.span[1] <= min(spans)[0])

    def has(self, *roles: Role) -> bool:
        """Whether it, its subject or its object has a detail in one of these roles."""
        details = self.all_details
        return bool(details) and any(detail.role in roles for detail in details)

    def has_in_tail(self, position: int) -> bool:
        """Whether this position of the text lies in a phrase that was cut off unread."""
        tails = (detail.span for detail in self.details if detail.role == "tail")
        return any(start <= position < end for start, end in tails)
