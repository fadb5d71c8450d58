"""Reads a message that is to be played, drawn or drilled: English, or taps in any notation."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tiptap.api.checks import must_be
from tiptap.api.results import Offer, RefusedError, Translation
from tiptap.api.translation import dialect_of, translate_in
from tiptap.english.writer import word_in_english
from tiptap.language.dialect import Dialect
from tiptap.language.notation import write_words
from tiptap.language.notes import TipTapError
from tiptap.language.text import ZERO_WIDTH_SPACE, content, is_blank

if TYPE_CHECKING:
    from tiptap.campaign.glossary import Glossary

_MAX_LINES = 5_000
_MAX_CHARACTERS = 100_000


def messages_of(
    text: str | Translation,
    *,
    source: str | None,
    criminal: bool,
    round_amounts: bool,
    glossary: "Glossary | None",
    strict: bool,
) -> list[Translation]:
    """Translate each line of the text given to a public function. Raises if one is refused."""
    if isinstance(text, Translation):
        if source or criminal or round_amounts or glossary is not None:
            raise TipTapError(
                "a Translation has been read already; "
                "give source, criminal, round_amounts and glossary to translate"
            )
        return [_accepted(text, strict)]
    if not isinstance(text, str):
        raise must_be("the text", "a str or a Translation", text)
    dialect = dialect_of(glossary, criminal=criminal)
    numbered = enumerate(text.replace("\r\n", "\n").split("\n"), 1)
    lines = within_limits((number, line) for number, line in numbered if not is_blank(line))
    if not lines:
        raise RefusedError("the text is empty")
    return [
        _accepted(read_message(line, dialect, source=source, round_amounts=round_amounts), strict)
        for _, line in lines
    ]


def _accepted(message: Translation, strict: bool) -> Translation:
    warned = any(note.severity == "warning" for note in message.notes)
    if not message.valid:
        error = RefusedError.from_notes(message.notes)
    elif strict and (warned or message.status != "exact"):
        losses = "; ".join(note.message for note in message.notes)
        error = RefusedError(f"the message is not exact: {losses}", message.notes)
    else:
        return message
    error.input, error.offers = message.input, message.offers
    raise error


def within_limits(numbered: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Collect the numbered lines, or raise at once if there is too much text to translate."""
    kept, size = [], 0
    for number, line in numbered:
        kept.append((number, line))
        size += len(line)
        if len(kept) > _MAX_LINES or size > _MAX_CHARACTERS:
            raise TipTapError(
                f"this takes at most {_MAX_LINES:,} lines and {_MAX_CHARACTERS:,} characters"
            )
    return kept


def read_message(
    text: str, dialect: Dialect, *, source: str | None = None, round_amounts: bool = False
) -> Translation:
    """Like `translate`, but a valid gloss is read as one unless it is exact English too."""
    result = translate_in(dialect, text, source=source, round_amounts=round_amounts)
    unsure = source is None and result.source == "english" and result.status != "exact"
    if unsure and (
        _all_ids(text, dialect) or _all_ids(text.replace(ZERO_WIDTH_SPACE, " "), dialect)
    ):
        as_gloss = translate_in(dialect, text, source="gloss")
        # In the criminal register "take 5" is five credits as English but 500 as a gloss, so there
        # valid English wins.
        if as_gloss.valid and not (dialect.criminal and result.valid):
            return as_gloss
    return result


def take_offer(refused: Translation, offer: Offer, target: str = "glyphs") -> Translation:
    """Turn one of the paraphrases offered for a refused line into a Translation of its own."""
    return translate_in(refused.dialect, offer.gloss, source="gloss", target=target)


def _all_ids(text: str, dialect: Dialect) -> bool:
    return all(
        word.rstrip(".!") in dialect.taps or word == "/" for word in content(text).lower().split()
    )


def word_ids(result: Translation) -> list[list[str]]:
    """The ids of each sentence."""
    return [reading.gloss.split() for reading in result.sentences]


def word_by_word(ids: Iterable[str], dialect: Dialect) -> list[list[str]]:
    """Each word as its id, English, ascii and glyphs."""
    return [
        [
            word_id,
            word_in_english(word_id, dialect) + " (not canon)" * dialect.is_coined(word_id),
            write_words([word_id], "ascii", dialect),
            write_words([word_id], "glyphs", dialect),
        ]
        for word_id in ids
    ]
