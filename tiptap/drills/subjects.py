"""What can be studied: a word, by its id, or one of a campaign's names."""

from tiptap.language.dialect import Dialect, Name
from tiptap.language.notation import SENTENCE_BREAK, write
from tiptap.language.text import printable

Subject = str | Name
# A drilled message has at most this many words, since more are too much to hold in the head.
LONGEST_MESSAGE = 12
_KEY_JOINT = " = "


def names_of(dialect: Dialect) -> list[Name]:
    """The dialect's names, leaving out those for money, which have no taps."""
    return [name for name in dialect.names if not name.is_money]


def label_of(subject: Subject) -> str:
    return subject if isinstance(subject, str) else printable(" ".join(subject.term.split()))


def ids_in(name: Name) -> list[str]:
    return [word for sentence in name.sentences for word in sentence.ids]


def gloss_of(name: Name) -> str:
    return SENTENCE_BREAK.join(sentence.gloss for sentence in name.sentences)


def taps_of(subject: Subject, dialect: Dialect) -> str:
    if isinstance(subject, str):
        return dialect.taps[subject]
    return write([sentence.ids for sentence in subject.sentences], "glyphs", dialect)


def class_of(subject: Subject, dialect: Dialect) -> str:
    """A name is of the class of its first word, leaving `not` aside."""
    if isinstance(subject, str):
        return dialect.classes[subject]
    return dialect.classes[next((word for word in ids_in(subject) if word != "not"), "not")]


def is_canon(subject: Subject, dialect: Dialect) -> bool:
    return isinstance(subject, str) and not dialect.is_coined(subject)


def key_of(subject: Subject, dialect: Dialect) -> str:
    """The key under which progress on a word or name is saved.

    A campaign's key includes the taps, since two campaigns may tap `ladder` differently.
    """
    if is_canon(subject, dialect):
        return label_of(subject)
    return label_of(subject).casefold() + _KEY_JOINT + taps_of(subject, dialect)


def is_campaign_key(key: str) -> bool:
    return _KEY_JOINT in key
