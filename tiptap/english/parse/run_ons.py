"""Finds the missing comma of a line that would pass as one wrong message without it.

Read whole, "guards ahead go left" tells that the guards go left, "stop guards ahead" orders to stop
them, and "no the door is locked" tells that it is not.
"""

from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS, DIRECTION_IDS, PLACES
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.verbs import has_base
from tiptap.language.lexicon import CLASS

_ORDERS = Phrases(dict.fromkeys(cues.AFTER_SIGHTING, True))
_RULED_OUT = Phrases(dict.fromkeys(cues.RULED_OUT, True))
# So many empty words are added to a line, so that a look past its end needs no check.
_PADDING = 4


def second_message(text: str, tokens: list[Token]) -> Token | None:
    """The word that should have had a comma before it."""
    words = [token.word for token in tokens]
    # A line of Tip Tap's own words, such as "guard left go home", is meant word for word.
    if "," in words or "?" in words or all(word in CLASS for word in words):
        return None
    if not STOPS.isdisjoint(words[:-1]):
        return None
    words += [""] * _PADDING
    at = _after_no(words) or _after_cry(tokens, words) or _after_denial(tokens, words)
    # Our own English writes "No guards go left." for one sentence, so a full stop is trusted.
    if not at and not text.rstrip().endswith("."):
        at = _after_sighting(tokens, words) or _after_lack(tokens, words)
        at = at or _after_too_many(tokens, words)
    return tokens[at] if at and text[tokens[at].start - 1] == " " else None


def comma_before(text: str, token: Token) -> str:
    """The text with a comma for the space before this word, so that every word keeps its place."""
    return f"{text[: token.start - 1]},{text[token.start :]}"


def _after_no(words: list[str]) -> int:
    """Where the statement begins in "no the door is locked"."""
    return int(words[0] in cues.DENYING_DETERMINERS and words[1] in cues.NEVER_COUNTED)


def _after_denial(tokens: list[Token], words: list[str]) -> int:
    """Where the denial ends in "not that way go left" and "no gold just junk"."""
    if (ruled_out := _RULED_OUT.match(words, 0)) and words[end := ruled_out[1]]:
        entry = tokens[end].entry
        return end if has_base(entry.verbs) and not entry.noun else 0
    lacks = words[0] in cues.DENYING_DETERMINERS and words[2] in cues.BELITTLING and words[3]
    return 2 if lacks and tokens[1].entry.noun else 0


def _after_cry(tokens: list[Token], words: list[str]) -> int:
    """Where the warning begins in "stop guards ahead" and "hide boss is coming"."""
    if words[0] not in cues.CRIES or not words[2] or not _is_danger(tokens[1]):
        return 0
    told = words[2] in cues.BE_FORMS or words[2] in cues.ARRIVING
    return int(told or _side_end(words, 2) > 0)


def _after_sighting(tokens: list[Token], words: list[str]) -> int:
    """Where the second message begins in "two guards ahead go left"."""
    noun_at = 1 if words[1] and tokens[0].value is not None else 0
    end = _side_end(words, noun_at + 1)
    if not (end and words[end] and _is_danger(tokens[noun_at])):
        return 0
    return end if _ORDERS.match(words, end) or _is_second_count(tokens, words, end) else 0


def _is_second_count(tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether the line ends as "one guard left two behind" does."""
    end = _side_end(words, at + 1) if tokens[at].value is not None else 0
    return bool(end) and not words[end]


def _after_too_many(tokens: list[Token], words: list[str]) -> int:
    """Where the order begins in "too many guards fall back"."""
    counted = DETERMINERS.match(words, 0) if words[0] in cues.EXCESS else None
    if not (counted and counted[0] == "many" and _ORDERS.match(words, counted[1] + 1)):
        return 0
    # "Too many guards go left" may well tell where they go.
    reports = words[counted[1] + 2] in cues.SIDES
    return counted[1] + 1 if _is_danger(tokens[counted[1]]) and not reports else 0


def _after_lack(tokens: list[Token], words: list[str]) -> int:
    """Where the order begins in "no guards keep going"."""
    if words[0] not in cues.DENYING_DETERMINERS:
        return 0
    order = " ".join(word for word in words[2:] if word and word not in STOPS)
    noun = tokens[1].entry.noun if order in cues.AFTER_LACK else None
    # "No children go left" is a ban, unlike "no guards go left".
    return 2 if noun and (CLASS.get(noun.kind) == "item" or _is_danger(tokens[1])) else 0


def _is_danger(token: Token) -> bool:
    noun = token.entry.noun
    return bool(noun and (noun.kind in ("guard", "boss", "creature") or noun.lemma in cues.PERILS))


def _side_end(words: list[str], at: int) -> int:
    side = PLACES.match(words, at)
    return side[1] if side and side[0] in DIRECTION_IDS else 0
