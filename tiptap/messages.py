"""Reads a message that is to be played, drawn or drilled: English, or taps in any notation."""

from tiptap.language.dialect import Dialect
from tiptap.language.text import ZERO_WIDTH_SPACE, content
from tiptap.results import Offer, Translation
from tiptap.translation import translate_in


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
        # In the criminal register "take 5" is five credits as English, and 500 as a gloss.
        if as_gloss.valid and not (dialect.criminal and result.valid):
            return as_gloss
    return result


def take_offer(refused: Translation, offer: Offer, target: str = "glyphs") -> Translation:
    """One of a refusal's offers as a result of its own, in the same dialect."""
    return translate_in(refused.dialect, offer.gloss, source="gloss", target=target)


def _all_ids(text: str, dialect: Dialect) -> bool:
    return all(
        word.rstrip(".!") in dialect.taps or word == "/" for word in content(text).lower().split()
    )


def word_ids(result: Translation) -> list[list[str]]:
    """The ids of each sentence."""
    return [reading.gloss.split() for reading in result.sentences]
