"""What the parts of the English reader hand to each other."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tiptap.english.function_words import CLOSED
from tiptap.english.tokens import Token
from tiptap.english.verbs import FRAMES, Frame
from tiptap.english.vocabulary import Entry
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span
from tiptap.language.sentence import Sentence

NOWHERE: Span = (0, 0)
IDIOM = "{} is an idiom, or a use of the verb that Tip Tap lacks"


class Refusal(Exception):
    """Why some English cannot be said. `{}` in the message stands for the quoted span.

    `edits` are changes to the text, as (span, replacement), that may make it sayable. Of several
    failed readings, the one with the highest `rank` is reported.
    """

    def __init__(
        self, code: str, span: Span, message: str, *edits: tuple[Span, str], rank: int = 2
    ) -> None:
        self.code, self.span, self.message, self.edits, self.rank = code, span, message, edits, rank


class Loss(NamedTuple):
    """Something that the taps will not carry. `{}` in the message stands for the quoted span.

    `limits` marks what narrows the message, so that denying the rest would deny too much.
    `kind` is "later" for a time to come, "modifier" within a noun phrase, "here" or "spot" for a
    place, and "to", "from", "with" or "by" for a phrase with that sense.
    """

    code: str
    span: Span
    message: str = "{} is left out"
    limits: bool = False
    kind: str = ""


def left_out(span: Span, *, limits: bool = False, kind: str = "") -> Loss:
    return Loss("left-out", span, "{} is left out", limits, kind)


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

    @property
    def word_class(self) -> str:
        """Its class (person, item or place) if a concept covers it, and otherwise its kind."""
        if self.kind in ("we", "someone", "anyone", "nobody"):
            return "person"
        if self.kind == "credit":
            return "item"
        return CLASS.get(self.kind, self.kind)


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


_NO_HELPERS = VerbGroup()


@dataclass(slots=True)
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
    # How a verbless clause was put: "is", "there" (is) or "fragment".
    style: str = ""
    # The word that joined it to the clause before: ".", ",", "and", "but" or "then".
    link: str = "."


class Segment:
    """The tokens between two commas, conjunctions or stops, padded so that lookahead is safe."""

    __slots__ = ("link", "question", "size", "text", "tokens", "words")

    def __init__(self, text: str, tokens: list[Token], link: str, question: bool) -> None:
        self.text = text
        self.link = link
        self.question = question
        self.size = len(tokens)
        self.tokens = tokens + [Token("", tokens[-1].end, tokens[-1].end, Entry())] * 4
        self.words = [token.word for token in self.tokens]

    def span(self, first: int, after: int) -> Span:
        return self.tokens[first].start, self.tokens[max(after - 1, first)].end

    @property
    def whole(self) -> Span:
        return self.span(0, self.size)

    def until(self, after: int) -> "Segment":
        return Segment(self.text, self.tokens[:after], self.link, self.question)

    def unreadable(self, at: int) -> Refusal:
        """The refusal for a reading that got as far as this word."""
        if at >= self.size:
            return Refusal("incomplete", self.whole, "{} is not a whole message", rank=0)
        before, entry = self.tokens[at - 1].entry, self.tokens[at].entry
        other_verb = "v" in entry.parts.lower() and not (
            entry.verbs or entry.noun or entry.adjective
        )
        if other_verb and self.words[at] not in CLOSED:
            return Refusal(
                "no-concept", self.span(at, at + 1), "Tip Tap has no word for {}", rank=0
            )
        if not before.noun and any(lemma in FRAMES for lemma, _ in before.verbs):
            return Refusal("idiom", self.span(at - 1, self.size), IDIOM, rank=0)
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
