"""Cuts English into tokens: contractions written out, and each number as one token."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tiptap.english.parse.pasted import message_span
from tiptap.english.words import cues, numerals
from tiptap.english.words.function_words import (
    CONTRACTIONS,
    DETERMINERS,
    ENDINGS,
    INTERJECTIONS,
    OPENING_CONTRACTIONS,
    PRONOUNS,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import CACHED_WORDS, Entry, look_up, may_be_plain_verb
from tiptap.language.notes import Span
from tiptap.language.text import INVISIBLE, visible, without_spoilers

STOPS = frozenset(".!?")
PAUSES = STOPS | {","}
_APOSTROPHES = "'’‘`´ʼ′"
_LETTERS = rf"[^\W\d_][\w\u0300-\u036f{INVISIBLE}]*"
_DIGITS = rf"\d(?:[{INVISIBLE}]*\d)*"
# It is slow to compile, so that waits for a line that needs it.
_TOKEN = rf"""(?xs)\ ?(?:(?P<word>{_LETTERS}(?:[-‐‑{_APOSTROPHES}][{INVISIBLE}]*{_LETTERS})*
        (?:(?<=s)['’](?=\s+\w))?)
    | (?P<clock>\d\d?:\d\d)
    | (?P<number>(?:(?<![\w-])[-−])?
        (?:\d{{1,3}}(?:[ \u00a0\u202f\u2009]\d{{3}})+(?!\d)
            | {_DIGITS}(?:[.,/]{_DIGITS})* | (?<!\S)\.\d+)
        (?:[kK]\b)?)
    | (?P<stop>[.!?;…\n\r\v\f\x85\u2028\u2029]+ | (?<!\S)[/|](?!\S))
    | (?P<comma>[,:()—–]+ | --+ | (?<!\S)-(?!\S))
    | [\s"“”„«»*_{_APOSTROPHES}{INVISIBLE}]+
    | (?P<other>.))"""
_PLAIN_WORD = re.compile(r"([A-Za-z]{1,30}(?:['’][a-z]{1,2})?)([.!?,]?)")
_SPELLING = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys("‐‑", "-"))
_BEFORE_CLAUSE = {*STOPS, ",", *cues.BEFORE_CLAUSE, *INTERJECTIONS.by_first}
_PLAIN = Entry(usable=True)
_NOTHING = Entry()
_Word = tuple[str, Entry]


@dataclass(slots=True)
class Token:
    word: str
    start: int
    end: int
    entry: Entry
    value: Fraction | None = None


def tokenize(text: str) -> list[Token]:
    start, end = message_span(text)
    text = without_spoilers(text)
    tokens: list[Token] = []
    # Most words need only a look-up, so the slow pattern starts at the first word that needs more.
    for plain in map(_plain_word, text[start:end].split(" ")):
        if not plain:
            break
        length, words, mark = plain
        after = start + length
        for word, entry in words:
            tokens.append(Token(word, start, after, entry))
        if mark:
            tokens.append(Token(mark[0], after, after + 1, mark[1]))
            after += 1
        start = after + 1
    else:
        return tokens
    numeric = False
    for match in re.compile(_TOKEN).finditer(text, start, end):
        kind = match.lastgroup
        if kind is None:
            continue
        word, span = match[kind].lower(), match.span(kind)
        if kind == "word":
            if not word.isascii():
                word = unicodedata.normalize("NFKC", visible(word).translate(_SPELLING))
            if not word.isalpha() or word in CONTRACTIONS or word in OPENING_CONTRACTIONS:
                opening = not tokens or tokens[-1].word in _BEFORE_CLAUSE
                if word in OPENING_CONTRACTIONS:
                    before = "" if opening else tokens[-1].word
                    opening = _is_contraction(before, word, text[match.end() : match.end() + 40])
                parts = _written_out(word.translate(_SPELLING), opening)
                tokens += [Token(part, *span, look_up(part)) for part in parts]
                numeric = numeric or "-" in word or parts[0] in numerals.OPENERS
                continue
            numeric = numeric or _opens_number(word)
        elif kind == "stop":
            word = "?" if "?" in word else "."
        elif kind == "comma":
            word = ","
        else:
            word = CONTRACTIONS.get(word, visible(word))
            numeric = True
        entry = _PLAIN if kind in ("stop", "clock") else look_up(word)
        tokens.append(Token(word, *span, entry))
    return _with_numbers(tokens) if numeric else tokens


@lru_cache(maxsize=CACHED_WORDS)
def _plain_word(typed: str) -> tuple[int, tuple[_Word, ...], _Word | None] | None:
    """Tokenize a word that needs no context: its length, its parts, and any mark after it."""
    if not (match := _PLAIN_WORD.fullmatch(typed)):
        return None
    word = match[1].lower().replace("’", "'")
    contracted = "'" in word or word in CONTRACTIONS
    parts = _written_out(word, opening=False) if contracted else [word]
    if word in OPENING_CONTRACTIONS or (
        parts[0] in numerals.OPENERS and word not in cues.PLAIN_OPENERS
    ):
        return None
    mark = (",", look_up(",")) if match[2] == "," else ("?" if match[2] == "?" else ".", _PLAIN)
    return len(word), tuple([(part, look_up(part)) for part in parts]), mark if match[2] else None


def _opens_number(word: str) -> bool:
    return word in numerals.OPENERS and word not in cues.PLAIN_OPENERS


def padded(tokens: list[Token], count: int) -> list[Token]:
    """The tokens with empty ones after them, so that looking ahead is safe."""
    end = tokens[-1].end
    return tokens + [Token("", end, end, _NOTHING)] * count


def is_name(text: str, token: Token) -> bool:
    entry = token.entry
    capital = text[token.start].isupper() and text[token.start : token.end][1:].islower()
    return capital and not (entry.usable or entry.adjective or set(entry.parts) & set("vVr"))


def contains(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _is_contraction(before: str, word: str, rest: str) -> bool:
    """Whether "ill" or "were" is likelier "I'll" or "we're".

    `before` is the word before it, and is empty if it opens a clause.
    """
    following = "".join(rest.lower().split()[:1]).strip(".,!")
    if word in cues.CONTRACTED_OWNERS:
        return following in cues.NEVER_OWNED
    if before:
        described = before in cues.BE_FORMS or before in cues.BEFORE_ADJECTIVE
        described = described or before.endswith("ly")
        plain_verb = may_be_plain_verb(look_up(following))
        return word in cues.CONTRACTED_ANYWHERE and plain_verb and not described
    if word in cues.CONTRACTED_HELPERS:
        return has_base(look_up(following).verbs)
    subject = following in PRONOUNS.by_first or following in DETERMINERS.by_first
    return word not in cues.CONTRACTED_OR_ASKING or not (
        subject or following in cues.OTHER_SUBJECTS
    )


def _written_out(word: str, opening: bool) -> list[str]:
    if opening and word in OPENING_CONTRACTIONS:
        return OPENING_CONTRACTIONS[word].split()
    if word in CONTRACTIONS:
        return CONTRACTIONS[word].split()
    if word.endswith("'"):
        return [word[:-1], "'s"]
    for ending, written in ENDINGS.items():
        if word.endswith(ending) and len(word) > len(ending):
            return [word[: -len(ending)], written]
    return [word]


def _with_numbers(tokens: list[Token]) -> list[Token]:
    words = [token.word for token in tokens] + ["", "", ""]
    merged = []
    at = 0
    while at < len(tokens):
        word = words[at]
        may_open = word in numerals.OPENERS or not word.isalpha()
        if may_open and (found := numerals.read_number(words, at)):
            value, end = found
            spelt = " ".join(words[at:end])
            merged.append(Token(spelt, tokens[at].start, tokens[end - 1].end, _PLAIN, value))
            at = end
        else:
            merged.append(tokens[at])
            at += 1
    return merged
