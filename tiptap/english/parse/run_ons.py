"""Finds the missing comma of a line that would pass as one wrong message without it.

Read whole, "guards ahead go left" tells that the guards go left, "stop guards ahead" orders to stop
them, and "no the door is locked" tells that it is not.
"""

from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import DETERMINERS, DIRECTION_IDS, PLACES, PREPOSITIONS
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.verbs import has_base
from tiptap.language.lexicon import CLASS

_ORDERS, _AFTER_SPOT, _AFTER_NONE = (
    Phrases(dict.fromkeys(each, True))
    for each in (cues.AFTER_SIGHTING, cues.AFTER_SPOT, cues.AFTER_SIGHTING | cues.AFTER_NONE_HERE)
)
# The last index at which an order may begin after "not", as it does in "not the left one go right".
_LATEST_ORDER = 4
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
    at = _after_no(words) or _after_cry(tokens, words) or _after_not(tokens, words)
    # Our own English writes "No guards go left." for one sentence, so a full stop is trusted.
    if not at and not text.rstrip().endswith("."):
        at = _after_sighting(tokens, words) or _after_lack(tokens, words)
        at = at or _after_spot(tokens, words) or _after_too_many(tokens, words)
        at = at or _after_out_of(tokens, words)
    return tokens[at] if at and text[tokens[at].start - 1] == " " else None


def comma_before(text: str, token: Token) -> str:
    """The text with a comma for the space before this word, so that every word keeps its place."""
    return f"{text[: token.start - 1]},{text[token.start :]}"


def _after_no(words: list[str]) -> int:
    """Where the statement begins in "no the door is locked"."""
    return int(words[0] in cues.DENYING_DETERMINERS and words[1] in cues.NEVER_COUNTED)


def _after_not(tokens: list[Token], words: list[str]) -> int:
    """Where the order begins in "not that way go left", since no order opens with a bare "not"."""
    if words[0] not in cues.PLAIN_DENIALS or not words[2] or has_base(tokens[1].entry.verbs):
        return 0
    # In "not many guards go left", the verb has a subject.
    if tokens[1].value is not None or words[1] in cues.PARTLY_DENIED:
        return 0
    # "Not yet go left" may be a ban for now, unlike "not yet keep digging".
    if words[1] in cues.FOR_NOW:
        return 2 if words[2] in cues.KEEPING or words[2] in cues.EXCESS else 0
    for at in range(2, min(len(tokens), _LATEST_ORDER + 1)):
        noun = tokens[at - 1].entry.noun
        if words[at - 1] in cues.LEADING_TO_VERB or (noun and noun.plural):
            return 0
        if _opens_order(tokens, words, at):
            return 0 if _denies_a_call(words) else at
    return 0


def _denies_a_call(words: list[str]) -> bool:
    """Whether all that follows the "not" is one listed call, as in "not full retreat"."""
    # The paraphrase vocabulary is slow to load, so only such a line waits for it.
    from tiptap.english.words.senses import is_call

    return is_call([word for word in words[1:] if word and word not in STOPS])


def _opens_order(tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether a plain verb stands here, and is no noun as it is in "not a good place to rest"."""
    if words[at - 1] in cues.NOUN_OPENERS or words[at] in cues.OWN_HELPERS:
        return False
    goes_on = words[at + 1] not in ("", *STOPS, *cues.INFINITIVE_MARKS)
    return bool(_ORDERS.match(words, at)) or (goes_on and has_base(tokens[at].entry.verbs))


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


def _after_spot(tokens: list[Token], words: list[str]) -> int:
    """Where the order begins in "a guard is at the door hide"."""
    counted = tokens[0].value is not None or words[0] in cues.INDEFINITE_ARTICLES
    who = 1 if words[1] and counted else 0
    noun = tokens[who].entry.noun
    # "Archers at the wall fall back" may well be an order to them.
    foe = _is_danger(tokens[who]) and not (noun and noun.lemma in cues.EITHER_SIDE)
    if not (foe or words[who] in cues.UNNAMED):
        return 0
    end = _spot_end(words, who + 1 + (words[who + 1] in cues.BE_PRESENT))
    return end if end and _AFTER_SPOT.match(words, end) else 0


def _spot_end(words: list[str], at: int) -> int:
    """Where a short phrase such as "at the door" ends."""
    preposition = PREPOSITIONS.match(words, at)
    if not (preposition and preposition[0] in ("at", "by")):
        return 0
    start = preposition[1]
    return start + 2 if words[start] in cues.DEFINITE_ARTICLES and words[start + 1] else 0


def _after_out_of(tokens: list[Token], words: list[str]) -> int:
    """Where the order begins in "out of bolts fall back"."""
    origin = PREPOSITIONS.match(words, 0)
    if not (origin and origin[0] == "from" and words[origin[1]]):
        return 0
    noun = tokens[origin[1]].entry.noun
    lacking = noun and CLASS.get(noun.kind) == "item"
    return origin[1] + 1 if lacking and _ORDERS.match(words, origin[1] + 1) else 0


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
    """Where the second message begins in "no guards keep going" and "no gold just junk"."""
    noun = tokens[1].entry.noun if words[0] in cues.DENYING_DETERMINERS and words[2] else None
    if noun is None:
        return 0
    if words[2] in cues.BELITTLING and words[3]:
        return 2
    # "No guards here go" cannot mean that none of those who are here goes.
    if words[2] in cues.PRESENTING:
        return 3 if _AFTER_NONE.match(words, 3) else 0
    # A thing does nothing but work, so any other verb after it opens an order.
    if CLASS.get(noun.kind) == "item":
        return 2 if _opens_order(tokens, words, 2) and words[2] not in cues.DONE_BY_TOOLS else 0
    order = " ".join(word for word in words[2:] if word and word not in STOPS)
    # "No children go left" is a ban, unlike "no guards go left".
    return 2 if order in cues.AFTER_LACK and _is_danger(tokens[1]) else 0


def _is_danger(token: Token) -> bool:
    noun = token.entry.noun
    return bool(noun and (noun.kind in ("guard", "boss", "creature") or noun.lemma in cues.PERILS))


def _side_end(words: list[str], at: int) -> int:
    side = PLACES.match(words, at)
    return side[1] if side and side[0] in DIRECTION_IDS else 0
