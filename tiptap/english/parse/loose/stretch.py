"""Cuts a line into the stretches that are read one at a time."""

from typing import NamedTuple

from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words.kinds import Link
from tiptap.english.words.senses import wordings
from tiptap.english.words.small_words import ARTICLES, DETAILS, LINKS, listed
from tiptap.english.words.vocabulary import Entry, look_up
from tiptap.language.notes import Span

_SUBJECTS = listed("subjects")
_LINK_WORDS = frozenset(LINKS.by_first)
_CUTS = _LINK_WORDS | STOPS | {",", ""}
_PADDING = 3


class Stretch(NamedTuple):
    """The words between two commas, links or stops, padded so that looking ahead is safe."""

    text: str
    tokens: list[Token]
    words: list[str]
    size: int
    link: Link
    asks: bool
    # The tokens as the strict readings take them.
    original: list[Token]

    def span(self, first: int, after: int) -> Span:
        return self.tokens[first].start, self.tokens[after - 1].end

    @property
    def whole(self) -> Span:
        return self.span(0, self.size)


def cut_stretches(text: str, tokens: list[Token]) -> list[Stretch]:
    words = [token.word for token in tokens] + [""] * _PADDING
    stretches: list[Stretch] = []
    link: Link = "."
    start = at = 0
    while at <= len(tokens):
        if words[at] not in _CUTS and _LINK_WORDS.isdisjoint(words[at + 1 : at + 3]):
            at += 1
            continue
        found = _link_at(words, at)
        if found is None:
            at = _after_wording(words, at)
            continue
        if at > start:
            stretches.append(_stretch(text, tokens[start:at], link, words[at] == "?"))
            link = found[0]
        elif link == "," and found[0] != ",":
            link = found[0]
        start = at = found[1]
    return stretches


def match_words(words: list[str], at: int, wanted: tuple[str, ...]) -> int | None:
    """The index after the wanted words, among which the text may have articles of its own."""
    for word in wanted:
        if words[at] != word:
            if words[at] not in ARTICLES or word in ARTICLES or words[at + 1] != word:
                return None
            at += 1
        at += 1
    return at


def _link_at(words: list[str], at: int) -> tuple[Link, int] | None:
    if words[at] in STOPS or not words[at]:
        return ".", at + 1
    return (",", at + 1) if words[at] == "," else LINKS.match(words, at)


def _after_wording(words: list[str], at: int) -> int:
    """The next index at which a link may stand. Some wordings hold one: "lock and load"."""
    if _LINK_WORDS.isdisjoint(words[at + 1 : at + 3]):
        return at + 1
    ends = [match_words(words, at + 1, wording.rest) for wording in wordings(words[at])]
    detail = DETAILS.match(words, at)
    return max(filter(None, [at + 1, detail and detail[1], *ends]))


def _stretch(text: str, original: list[Token], link: Link, asks: bool) -> Stretch:
    tokens: list[Token] = []
    for token in original:
        if "-" in token.word and token.value is None and token.word[0].isalpha():
            parts = [token.word] if token.entry.usable else token.word.split("-")
            tokens += [token._replace(word=part, entry=look_up(part)) for part in parts]
        elif token.word == "'s" and tokens and tokens[-1].word in _SUBJECTS:
            tokens.append(token._replace(word="is"))
        else:
            tokens.append(token)
    size = len(tokens)
    tokens += [Token("", tokens[-1].end, tokens[-1].end, Entry())] * _PADDING
    return Stretch(text, tokens, [token.word for token in tokens], size, link, asks, original)
