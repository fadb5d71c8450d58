"""Finds a sighting and an order that were typed with no comma, as in "guards ahead go left".

Such a line can also be read as one statement, which would tell that the guards go left.
"""

from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import ADVERBS, DIRECTION_IDS, MESSAGES, PLACES, PRONOUNS
from tiptap.language.lexicon import CLASS


def order_after_sighting(text: str, tokens: list[Token]) -> Token | None:
    """The order's first word. A line that ends in a full stop is taken to have its commas too."""
    if text.rstrip().endswith("."):
        return None
    words = [token.word for token in tokens]
    # A line of Tip Tap's own words, such as "guard left go home", is meant word for word.
    if "," in words or not STOPS.isdisjoint(words[:-1]) or all(word in CLASS for word in words):
        return None
    words += ["", "", ""]
    at = _sighting_end(tokens, words)
    if not at or words[at] not in cues.QUICK_ORDERS:
        return None
    return tokens[at] if text[tokens[at].start - 1] == " " else None


def comma_before(text: str, token: Token) -> str:
    """The text with a comma for the space before this word, so that every word keeps its place."""
    return f"{text[: token.start - 1]},{text[token.start :]}"


def _sighting_end(tokens: list[Token], words: list[str]) -> int | None:
    """Where "two guards ahead", "no guards" or "nobody here" ends."""
    if (pronoun := PRONOUNS.match(words, 0)) and pronoun[0] == "nobody":
        return _place_end(words, pronoun[1])
    # "No way" denies what follows it.
    if len(tokens) < 3 or ((message := MESSAGES.match(words, 0)) and message[1] > 1):
        return None
    none = words[0] in cues.DENYING_DETERMINERS
    at = int(none or tokens[0].value is not None)
    entry = tokens[at].entry
    if not entry.noun or (entry.verbs and not entry.noun.exact):
        return None
    # A last word that may be a noun may end a compound, as in "no ammo drop".
    compound = at + 2 == len(tokens) and words[at + 1] not in cues.LONE_ORDERS
    return _place_end(words, at + 1) or (at + 1 if none and not compound else None)


def _place_end(words: list[str], at: int) -> int | None:
    if (side := PLACES.match(words, at)) and side[0] in DIRECTION_IDS:
        return side[1]
    here = ADVERBS.match(words, at)
    return here[1] if here and here[0] == "here" else None
