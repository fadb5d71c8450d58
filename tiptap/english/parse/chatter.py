"""Takes the chatter out of a line: "ok guys", "lol", a curse, a smiling face.

Left in place, the "guys" of "guys don't drink" would be read as the subject, and the "boss" of
"grab the rope boss" as the object.
"""

import re
from collections.abc import Container
from itertools import pairwise
from typing import Literal

from tiptap.english.parse.tokens import PAUSES, STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    ADVERBS,
    CLOSED,
    DETERMINERS,
    PLACES,
    PREPOSITIONS,
    PRONOUNS,
)
from tiptap.english.words.phrases import Phrases, by_item, items
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import DEGREES, STATES, compound, look_up
from tiptap.language.data import read_toml
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_Kind = Literal["filler", "opener", "address", "title", "picture"]

_FILE = read_toml("lexicon/english/chatter.toml")
_OPENING: Phrases[_Kind] = Phrases(by_item(_FILE["opening"] | _FILE["either_end"]))
_CLOSING: dict[str, _Kind] = by_item(_FILE["closing"] | _FILE["either_end"])
ADDRESSES = frozenset(items(_FILE["either_end"]["address"]))
_CALLED = _CLOSING.keys() | _OPENING.by_first.keys()
_CURSES, _STATIVE, _BEFORE_VERB, _GOING = (
    frozenset(items(_FILE[name])) for name in ("curses", "stative", "before-verb", "going")
)
_SINGULAR, _BEFORE_OBJECT, _PLURAL_BE, _STILL = (
    frozenset(items(_FILE[name])) for name in ("singular", "before-object", "plural-be", "still")
)
_WHILES = frozenset(items(_FILE["whiles"]))
_OWN_MESSAGES, _AFTER_TITLE = (
    Phrases(dict.fromkeys(items(_FILE[name]), True)) for name in ("own-messages", "after-title")
)
_SPELLINGS: dict[str, str] = _FILE["spellings"]
_ANYWHERE = _CURSES.union(_SPELLINGS)


def without_chatter(tokens: list[Token], taught: Container[str]) -> tuple[list[Token], list[Span]]:
    """The tokens of the message, and what was taken out. A campaign's `taught` words stay."""
    removed: list[Token] = []
    if not _ANYWHERE.isdisjoint([token.word for token in tokens]):
        removed = [
            each for before, each in pairwise(tokens[:-1]) if _is_curse(before, each, taught)
        ]
        tokens = [part for each in tokens if each not in removed for part in _spelt(each, taught)]
    while (end := _opening(tokens, taught)) and (rest := _from_first_word(tokens[end:])):
        removed, tokens = removed + tokens[:end], rest
    while (at := _closing(tokens, taught)) and _from_first_word(tokens[:at]):
        before = tokens[: at - 1] if tokens[at - 1].word == "," else tokens[:at]
        removed.append(tokens[at])
        tokens = before if before[-1].word in STOPS else before + tokens[at + 1 :]
    return tokens, [(token.start, token.end) for token in removed]


def _is_curse(before: Token, token: Token, taught: Container[str]) -> bool:
    placed = token.word in _CURSES and before.word in DETERMINERS.by_first
    return placed and _is_built_in(token, taught)


def _spelt(token: Token, taught: Container[str]) -> list[Token]:
    """The token written out, if it is short for something, as "nvm" is."""
    if token.word not in _SPELLINGS or not _is_built_in(token, taught):
        return [token]
    words = _SPELLINGS[token.word].split()
    return [Token(word, token.start, token.end, look_up(word)) for word in words]


def _from_first_word(tokens: list[Token]) -> list[Token]:
    return next((tokens[at:] for at, token in enumerate(tokens) if token.word not in PAUSES), [])


def _picture_kind(word: str) -> _Kind | None:
    if word.isascii() or re.fullmatch(_FILE["signs"], word):
        return None
    if re.fullmatch(_FILE["faces"], word):
        return "filler"
    return "picture" if re.fullmatch(_FILE["pictures"], word) else None


def _is_built_in(token: Token, taught: Container[str]) -> bool:
    return token.word not in taught and token.entry == look_up(token.word)


def _opening(tokens: list[Token], taught: Container[str]) -> int:
    """How many tokens of chatter open the line."""
    if len(tokens) < 2:
        return 0
    if tokens[0].word == "@":
        return 2 if _calls_by_name(tokens) else 0
    # Any other picture may be the verb or the subject.
    face = _picture_kind(tokens[0].word) == "filler"
    if not (face or tokens[0].word in _OPENING.by_first):
        return 0
    words = [*(token.word for token in tokens), "", ""]
    match = ("opener", 1) if face else _OPENING.match(words, 0)
    if not (match and words[match[1]] not in ("", "?") and _is_built_in(tokens[0], taught)):
        return 0
    kind, end = match
    if _only_addresses(words[end:]):
        return 0
    if kind == "filler":
        return end
    if kind != "opener" and _is_stative(words, end):
        return 0
    if kind == "title":
        return end if _AFTER_TITLE.match(words, end) else 0
    return 0 if _continues(tokens[end], words, end) else end


def _calls_by_name(tokens: list[Token]) -> bool:
    """Whether the line is for the one named, as "@Borin go" is, and not about them."""
    name, words = tokens[1], [*(token.word for token in tokens), "", ""]
    if len(tokens) < 3 or name.entry.usable or name.entry.parts or not name.word.isalpha():
        return False
    parts = tokens[2].entry.parts
    orders = "v" in parts and "V" not in parts and words[2] not in _STATIVE
    return orders or words[2] == "," or bool(_AFTER_TITLE.match(words, 2))


def _is_stative(words: list[str], at: int) -> bool:
    """Whether a verb follows that is no order, so that "guys want gold" tells what they want."""
    at = next(at for at in range(at, len(words)) if words[at] not in _BEFORE_VERB)
    # "Guys can you dig" asks them.
    return words[at] in _STATIVE and words[at + 1] not in cues.LISTENERS


def _only_addresses(words: list[str]) -> bool:
    """Whether nothing follows but a title or "right", which may only agree, as in "ok, right"."""
    rest = [word for word in words if word and word not in PAUSES]
    return len(rest) == 1 and (rest[0] in _CALLED or rest[0] in cues.SIDE_OR_FILLER)


def _continues(token: Token, words: list[str], at: int) -> bool:
    """Whether the word before is part of the message, as in "guys ahead" and "ok to cross"."""
    following = words[at + 1]
    if token.word in PAUSES or _OWN_MESSAGES.match(words, at):
        return False
    if token.word in _BEFORE_VERB and token.word not in cues.PLAIN_HELPERS:
        return not has_base(look_up(following).verbs)
    if token.entry.adjective and following in ("", *PAUSES):
        plain = token.entry.noun or has_base(token.entry.verbs)
        return token.word in STATES.by_first or not plain
    if token.word in cues.BE_FORMS:
        return following not in PRONOUNS.by_first and following not in DETERMINERS.by_first
    if token.word in cues.PRESENTING:
        return following not in cues.BE_FORMS
    inflected = "V" in token.entry.parts and not (token.word.endswith("s") or token.entry.noun)
    adverb = ADVERBS.match(words, at)
    somewhere = adverb and adverb[0] == "elsewhere"
    placed = somewhere or PLACES.match(words, at) or PREPOSITIONS.match(words, at)
    return bool(inflected or placed) or token.word in cues.LIST_LINKS


def _closing(tokens: list[Token], taught: Container[str]) -> int:
    """The index of the line's last word if that is chatter, or else 0."""
    at = len(tokens) - 1
    while at > 0 and tokens[at].word in STOPS:
        at -= 1
    if at <= 0:
        return 0
    last = tokens[at]
    if not (kind := _CLOSING.get(last.word) or _picture_kind(last.word)):
        return 0
    # A title after a comma is left for the parser, which knows if it is news: "ahead, boss".
    if not _is_built_in(last, taught) or (kind == "title" and tokens[at - 1].word in PAUSES):
        return 0
    return at if kind == "filler" or not _leads_to_noun(tokens[: at + 1], kind) else 0


def _leads_to_noun(tokens: list[Token], kind: _Kind) -> bool:
    """Whether the last word is one that the rest calls for, as in "two big guys" or "wake boss"."""
    words = [*(token.word for token in tokens), ""]
    last = len(tokens) - 1
    if compound([*words, "", ""], last - 1):
        return True
    # Walk back over the words that could describe it, to the one that decides.
    at = last - 1
    while at >= 0 and (_may_describe(tokens[at]) or _picture_kind(words[at])):
        at -= 1
    if at < 0 or words[at] in PAUSES:
        return last - at == 2
    # "Behind me guys" tells who is there.
    if (place := PLACES.match(words, 0)) and place[1] > at:
        return True
    token = tokens[at]
    if token.word in _SINGULAR:
        return not _is_plural(tokens[last])
    if token.value is not None or token.word in _BEFORE_OBJECT or DETERMINERS.match(words, at):
        return True
    if token.word in PREPOSITIONS.by_first:
        return kind != "address" or token.word not in cues.PARTICLES
    if token.word in cues.BE_FORMS:
        # "They are big guys" describes them, but "it is cold guys" does not.
        describes = token.word in _PLURAL_BE and words[last - 1] not in STATES.by_first
        return at == last - 1 or (describes and bool(tokens[last - 1].entry.adjective))
    if at and (noun := token.entry.noun):
        # A word for a person may tell what kind is meant, as in "the orc boss".
        return (CLASS.get(noun.kind) == "person" or noun.kind == "creature") and not noun.plural
    acts = token.word not in CLOSED and (kind == "picture" or token.word not in _GOING)
    return kind != "address" and acts


def _may_describe(token: Token) -> bool:
    word, entry = token.word, token.entry
    if word in cues.SIDES or (DEGREES.match([word, ""], 0) and word not in _SINGULAR):
        return True
    thing = word in _WHILES or (entry.noun and CLASS.get(entry.noun.kind) == "item")
    return bool(entry.adjective or word in _STILL) and not (thing or entry.verbs)


def _is_plural(token: Token) -> bool:
    return bool(token.entry.noun and token.entry.noun.plural)
