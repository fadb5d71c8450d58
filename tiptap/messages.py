"""Reads a message that is to be played, drawn or drilled: English, or taps in any notation."""

from typing import TYPE_CHECKING

from tiptap.language.lexicon import TAPS
from tiptap.language.text import ZERO_WIDTH_SPACE, content
from tiptap.results import Offer, Translation
from tiptap.translation import translate

if TYPE_CHECKING:
    from tiptap.english.glossary import Glossary


def read_message(
    text: str,
    *,
    source: str | None = None,
    criminal: bool = False,
    round_amounts: bool = False,
    glossary: "Glossary | None" = None,
) -> Translation:
    """Like `translate`, but a valid gloss is read as one unless it is exact English too."""
    result = translate(
        text, source=source, criminal=criminal, round_amounts=round_amounts, glossary=glossary
    )
    unsure = source is None and result.source == "english" and result.status != "exact"
    if unsure and (_all_ids(text) or _all_ids(text.replace(ZERO_WIDTH_SPACE, " "))):
        as_gloss = translate(text, source="gloss", criminal=criminal)
        # In the criminal register "take 5" is five credits as English, and 500 as a gloss.
        if as_gloss.valid and not (criminal and result.valid):
            return as_gloss
    return result


def take_offer(refused: Translation, offer: Offer, target: str = "glyphs") -> Translation:
    """One of a refusal's offers as a result of its own, in the same register."""
    criminal = refused.register == "criminal"
    return translate(offer.gloss, source="gloss", target=target, criminal=criminal)


def _all_ids(text: str) -> bool:
    return all(word.rstrip(".!") in TAPS or word == "/" for word in content(text).lower().split())


def word_ids(result: Translation) -> list[list[str]]:
    """The ids of each sentence."""
    return [reading.gloss.split() for reading in result.sentences]
