"""Why some English cannot be said, and the reasons that several parts of the reader give."""

from typing import Literal

from tiptap.english.meaning import Thing
from tiptap.language.notes import Span

RefusalCode = Literal[
    "about-you", "amount-unsayable", "condition", "denial-scope", "denied-quick", "double-denial",
    "empty", "identity", "idiom", "incomplete", "later", "lost-glyphs", "no-concept", "no-subject",
    "not-my-direction", "nothing-left", "question", "receiver", "reversing-word", "third-person",
    "two-places", "two-readings", "unknown-word", "unreadable", "unreal",
]  # fmt: skip
# A change to the text: what to replace, and with what.
Edit = tuple[Span, str]


class Refusal(Exception):
    """`{}` in the message stands for the quoted span, and `edits` may make the text sayable.

    Of several failed readings, the one with the highest `rank` is reported: 0 is a reading that
    merely got stuck, 1 a guess at the cause, 2 a cause, and 3 one that no other reading can lift.
    """

    # The transfer rule that refused, or None if the line could not be read.
    rule: str | None = None
    # True if another word would get the line refused anyway, so the edits are not worth trying.
    hopeless = False

    def __init__(
        self, code: RefusalCode, span: Span, message: str, *edits: Edit, rank: int = 2
    ) -> None:
        self.code, self.span, self.message, self.edits, self.rank = code, span, message, edits, rank

    def detached(self) -> "Refusal":
        """This refusal, ready to be kept.

        Its traceback and any refusal that it replaced are dropped. They point back at whatever
        keeps it, and such cycles fill memory over a long file.
        """
        self.__context__ = None
        return self.with_traceback(None)


def no_word(span: Span, rank: int = 2) -> Refusal:
    return Refusal("no-concept", span, "Tip Tap has no word for {}", rank=rank)


def uncovered(thing: Thing, rank: int = 2) -> Refusal:
    """The refusal for a subject or object that no concept covers."""
    return no_word(thing.head_span if thing.head_span[1] else thing.span, rank)


def no_place(span: Span, rank: int = 2) -> Refusal:
    message = "Tip Tap has no place like {}, and the message needs it"
    return Refusal("no-concept", span, message, rank=rank)


def nothing_left(span: Span) -> Refusal:
    return Refusal("nothing-left", span, "Tip Tap cannot say {}, and the message needs it")


def idiom(span: Span, rank: int = 2) -> Refusal:
    message = "{} is an idiom, or a use of the verb that Tip Tap lacks"
    return Refusal("idiom", span, message, rank=rank)


def unclear_command(span: Span) -> Refusal:
    return Refusal("unreadable", span, "cannot tell whether {} is a command; use two sentences")


def incomplete(span: Span, rank: int = 2) -> Refusal:
    return Refusal("incomplete", span, "{} is not a whole message", rank=rank)


def needs_place(span: Span, rank: int = 2) -> Refusal:
    return Refusal("incomplete", span, "{} needs a place", rank=rank)


def command_only(span: Span, rank: int = 2) -> Refusal:
    return Refusal("no-concept", span, "{} can be tapped only as a command", rank=rank)


def real_question(span: Span) -> Refusal:
    return Refusal("question", span, "Tip Tap cannot ask questions; say what you know or want")


def reversing(span: Span) -> Refusal:
    return Refusal("reversing-word", span, "leaving out {} would turn the message round")


def double_denial(span: Span) -> Refusal:
    return Refusal("double-denial", span, "{} denies a denial; say it without either")


def unclear_scope(span: Span) -> Refusal:
    message = "cannot tell whether the denial covers {}; use two sentences"
    return Refusal("denial-scope", span, message)


def unclear_denial(span: Span) -> Refusal:
    return Refusal("denial-scope", span, "cannot tell what denying {} means")


def unattached(span: Span) -> Refusal:
    message = "cannot tell what {} belongs to; give it a whole sentence of its own"
    return Refusal("unreadable", span, message)


def exception(span: Span) -> Refusal:
    return Refusal("condition", span, 'Tip Tap cannot say "except", as in "but" {}')


def nested_wish(span: Span) -> Refusal:
    return Refusal("unreadable", span, "Tip Tap cannot put one wish inside another: {}")


def two_places(span: Span) -> Refusal:
    return Refusal("two-places", span, "a sentence has room for one place, not also {}")


def not_my_direction(span: Span, *edits: Edit) -> Refusal:
    message = "directions are always the tapper's own, so {} cannot be said"
    return Refusal("not-my-direction", span, message, *edits, rank=3)


def threat(span: Span) -> Refusal:
    message = "{} makes the order before it a warning, but its taps would ask for that very deed"
    return Refusal("condition", span, message)
