"""What the parts of the English reader hand to each other."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.parse.tokens import Token
from tiptap.english.refusals import Refusal
from tiptap.english.words.function_words import ANYONE, CLOSED, DETERMINERS, PRONOUNS
from tiptap.english.words.verbs import FRAMES, Frame
from tiptap.english.words.vocabulary import Entry
from tiptap.english.writer import word_in_english
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence

NOWHERE: Span = (0, 0)


class Loss(NamedTuple):
    """Something that the taps will not carry. `{}` in the message stands for the quoted span.

    `limits` marks what narrows the message, so that denying the rest would deny too much.
    `kind` is "later" for a time to come, "past" for one gone by, "meal" for "for lunch",
    "modifier" within a noun phrase, "here" or "spot" for a place, "to", "from" or "with" for a
    phrase with that sense, "company" for "with me", and "tail" for one that was cut off unread.
    """

    code: str
    span: Span
    message: str
    limits: bool = False
    kind: str = ""


def left_out(span: Span, *, limits: bool = False, kind: str = "") -> Loss:
    return Loss("left-out", span, "{} is left out", limits, kind)


def tapped_as(span: Span, said: str, code: str = "near-word") -> Loss:
    return Loss(code, span, f"{{}} is tapped as {said}")


class Term(NamedTuple):
    """A Tip Tap word, and the English that it came from."""

    id: str
    span: Span
    denied: bool = False


class Place(NamedTuple):
    """`relation` is "at", "to", or "bare" for a single word such as "left" or "home"."""

    head: Term
    relation: str = "at"
    qualities: tuple[Term, ...] = ()

    def negated(self) -> "Place":
        return self._replace(head=self.head._replace(denied=not self.head.denied))


class NounPhrase(NamedTuple):
    """`kind` is a Noun's kind, a key of the pronoun table, or "amount" for a bare number."""

    kind: str
    span: Span
    head_span: Span = NOWHERE
    lemma: str = ""
    exact: bool = True
    plural: bool = False
    determiner: str = ""
    denied: bool = False
    qualities: tuple[Term, ...] = ()
    # A number, or "few" or "many".
    count: Fraction | str | None = None  # type: ignore[assignment]  # hides tuple.count
    count_span: Span = NOWHERE
    place: Place | None = None
    losses: tuple[Loss, ...] = ()
    # It has a modifier that only a verb elsewhere in the clause can show to be one.
    doubtful: bool = False
    # Its count is of bags or bottles, not of the thing itself.
    measured: bool = False
    # No word stands for it, as for the "I" of "going home".
    implied: bool = False

    @property
    def absent(self) -> bool:
        return self.count == 0 or self.kind in ("nobody", "nothing")

    @property
    def negative(self) -> bool:
        return self.denied or self.absent

    @property
    def word_class(self) -> str:
        """Its class (person, item or place) if a concept covers it, and otherwise its kind."""
        if self.kind == "we" or self.kind in ANYONE:
            return "person"
        if self.kind == "credit":
            return "item"
        return CLASS.get(self.kind, self.kind)

    def uncovered(self, rank: int = 2) -> Refusal:
        """The refusal for a subject or object that no concept covers."""
        return refusals.no_word(self.head_span if self.head_span[1] else self.span, rank)


def concept_loss(phrase: NounPhrase, word_id: str) -> tuple[Loss, ...]:
    """The loss when a noun is narrower than the word that covers it."""
    if phrase.exact and phrase.kind == word_id:
        return ()
    name = word_id if word_id in ("safety", "beverage") else word_in_english(word_id)
    return (tapped_as(phrase.head_span, name, "narrower-noun"),)


class VerbGroup(NamedTuple):
    """What stands before the main verb. `expects` is the form that the next verb must have."""

    command: bool = False
    expects: str = "finite"
    denied: bool = False
    wish: Term | None = None
    losses: tuple[Loss, ...] = ()
    # "you" was the subject, and nothing has yet made this a command.
    to_you: bool = False
    # The group came from a question that asks for something.
    asking: bool = False
    # The form of the first verb, which must agree with a subject that is shared.
    form: str = ""
    helped: bool = False

    @property
    def negative(self) -> bool:
        """Whether the action is denied or unwanted."""
        return self.denied or bool(self.wish and (self.wish.denied or self.wish.id == "store"))


_NO_HELPERS = VerbGroup()


@dataclass
class Clause:
    """One English clause. With a `frame` it has a verb; otherwise it describes its subject."""

    span: Span
    subject: NounPhrase | None = None
    subject_place: Place | None = None
    group: VerbGroup = _NO_HELPERS
    frame: Frame | None = None
    verb_span: Span = NOWHERE
    object: NounPhrase | None = None
    place: Place | None = None
    qualities: tuple[Term, ...] = ()
    losses: tuple[Loss, ...] = ()
    # A set phrase's meaning, which needs no building.
    fixed: tuple[Sentence, ...] = ()
    # How it was put: "is", "there" (is) or "fragment" with no verb; "exact" or "near" for a set
    # phrase; "next object" or "contrast" ("not the key") where it repeats the clause before.
    style: str = ""
    # The word that joined it to the clause before: ".", ",", "and", "but" or "then".
    link: str = "."
    # Its state turned the denial round, as "awake" is `not relax`.
    inverted: bool = False

    @property
    def is_aside(self) -> bool:
        return not (self.subject or self.frame or self.fixed)

    @property
    def negative(self) -> bool:
        things = (self.subject, self.object)
        return self.group.negative or any(thing and thing.negative for thing in things)

    @property
    def said_not(self) -> bool:
        return self.group.denied != self.inverted

    @property
    def fronted(self) -> bool:
        """Whether its place stands before all the rest: "on the left, two guards"."""
        if self.place is None or self.is_aside:
            return False
        spans = [thing.span for thing in (self.subject, self.object) if thing]
        spans += [self.verb_span] if self.frame else []
        return all(self.place.head.span[1] <= start for start, _ in spans)


def changed(clause: Clause, **fields: object) -> Clause:
    """`dataclasses.replace`, which is too slow for the many readings that are tried."""
    copy = object.__new__(Clause)
    copy.__dict__ = clause.__dict__ | fields
    return copy


class Segment:
    """The tokens between two commas, conjunctions or stops, padded so that lookahead is safe."""

    __slots__ = ("link", "size", "text", "tokens", "words")

    def __init__(self, text: str, tokens: list[Token], link: str) -> None:
        self.text = text
        self.link = link
        self.size = len(tokens)
        self.tokens = tokens + [Token("", tokens[-1].end, tokens[-1].end, Entry())] * 4
        self.words = [token.word for token in self.tokens]

    def span(self, first: int, after: int) -> Span:
        return self.tokens[first].start, self.tokens[max(after - 1, first)].end

    @property
    def whole(self) -> Span:
        return self.span(0, self.size)

    def until(self, after: int) -> "Segment":
        return Segment(self.text, self.tokens[:after], self.link)

    def is_our_verb(self, at: int) -> bool:
        """Whether this is a verb that Tip Tap has, even if a dictionary lists it as a noun too."""
        entry = self.tokens[at].entry
        known = any(lemma in FRAMES for lemma, _ in entry.verbs)
        return known and not entry.noun and self.words[at] not in ("'s", "'d")

    def is_other_verb(self, at: int) -> bool:
        entry = self.tokens[at].entry
        return "v" in entry.parts.lower() and not entry.verbs and self.words[at] not in CLOSED

    def unreadable(self, at: int) -> Refusal:
        """The refusal for a reading that got as far as this word."""
        if at >= self.size:
            return refusals.incomplete(self.whole, rank=0)
        word, entry, before = self.words[at], self.tokens[at].entry, self.tokens[at - 1].entry
        if word == "not" and self.words[at - 1] in ("do", "does", "did"):
            if self.is_other_verb(at + 1):
                return refusals.no_word(self.span(at + 1, at + 2), rank=0)
        if not (entry.noun or entry.adjective) and self.is_other_verb(at):
            return refusals.no_word(self.span(at, at + 1), rank=0)
        if self.is_our_verb(at - 1):
            return refusals.idiom(self.span(at - 1, self.size), rank=0)
        opens_object = word != "no" and (word in DETERMINERS.by_first or word in PRONOUNS.by_first)
        if at == 1 and "v" in before.parts and before.noun and opens_object:
            return Refusal("no-concept", self.span(0, 1), "Tip Tap has no verb {}", rank=1)
        if word in ("one", "ones") and before.adjective:
            message = "Tip Tap has no word for {}; name the thing"
            return Refusal("no-concept", self.span(at, at + 1), message, rank=1)
        message = "cannot tell how {} fits in; try shorter, plainer sentences"
        return Refusal("unreadable", self.span(at, self.size), message, rank=0)


class Attempts:
    """Keeps the most telling refusal among the readings that were tried."""

    def __init__(self) -> None:
        self.best: Refusal | None = None

    def failed(self, refusal: Refusal) -> None:
        best = self.best
        if (
            best is None
            or refusal.rank > best.rank
            or (refusal.rank == best.rank == 0 and refusal.span[0] > best.span[0])
        ):
            self.best = refusal

    def refusal(self, segment: Segment, at: int) -> Refusal:
        return self.best or segment.unreadable(at)
