"""Cuts a line's tokens into sentences, and those into segments at commas and conjunctions."""

from itertools import dropwhile
from typing import NamedTuple

from tiptap.english import refusals
from tiptap.english.meaning import Thing
from tiptap.english.parse.tokens import STOPS, Token, padded
from tiptap.english.refusals import Refusal
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    CLOSED,
    DETERMINERS,
    LINKS,
    PREPOSITIONS,
    PRONOUNS,
    SIDES,
)
from tiptap.english.words.kinds import Link
from tiptap.english.words.verbs import FRAMES, HELPERS
from tiptap.english.words.vocabulary import DEGREES, STATES, may_be_plain_verb
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

# Sentences are limited in length, since working out what their parts share takes quadratic time.
MAX_SENTENCE_WORDS = 120
# Where two links meet, as in "and then", the one that separates the clauses most is kept.
_STRENGTH: dict[Link, int] = {",": 0, "and": 1, "then": 2, "but": 3, ".": 4}
_MAY_LINK = cues.PLAIN_DENIALS.union(cues.EMPTY_HELPERS, LINKS.by_first, [","])


class Segment:
    """The tokens between two commas, conjunctions or stops, padded so that lookahead is safe."""

    __slots__ = ("link", "phrases", "size", "text", "tokens", "words")

    def __init__(self, text: str, tokens: list[Token], link: Link) -> None:
        self.text = text
        self.link = link
        self.size = len(tokens)
        self.tokens = padded(tokens, 4)
        self.words = [token.word for token in self.tokens]
        # The noun phrases found so far, by their first word. Many readings ask for the same ones.
        self.phrases: dict[int, list[tuple[Thing, int]]] = {}

    def span(self, first: int, after: int) -> Span:
        opener, last = self.tokens[first], self.tokens[after - 1 if after > first else first]
        # A question that was turned into its statement has its helping verb out of order.
        if last.start < opener.start:
            return last.start, max(token.end for token in self.tokens[first:after])
        return opener.start, last.end

    @property
    def whole(self) -> Span:
        return self.span(0, self.size)

    def until(self, after: int) -> "Segment":
        return Segment(self.text, self.tokens[:after], self.link)

    def is_our_verb(self, at: int) -> bool:
        """Whether this is a verb that Tip Tap has, even if a dictionary lists it as a noun too."""
        entry = self.tokens[at].entry
        if entry.noun or not entry.verbs or self.words[at] in cues.CLITICS:
            return False
        return not FRAMES.keys().isdisjoint(dict(entry.verbs))

    def is_other_verb(self, at: int) -> bool:
        entry = self.tokens[at].entry
        return "v" in entry.parts.lower() and not entry.verbs and self.words[at] not in CLOSED

    def unreadable(self, at: int) -> Refusal:
        """The refusal for a reading that got as far as this word."""
        if at >= self.size:
            return refusals.incomplete(self.whole, rank=0)
        word, entry, before = self.words[at], self.tokens[at].entry, self.tokens[at - 1].entry
        if word in cues.PLAIN_DENIALS and self.words[at - 1] in cues.DO_FORMS:
            if self.is_other_verb(at + 1):
                return refusals.no_word(self.span(at + 1, at + 2), rank=0)
        if not (entry.noun or entry.adjective) and self.is_other_verb(at):
            return refusals.no_word(self.span(at, at + 1), rank=0)
        if self.is_our_verb(at - 1):
            return self._unreadable_after_verb(at)
        opens_object = word not in cues.DENYING_DETERMINERS and (
            word in DETERMINERS.by_first or word in PRONOUNS.by_first
        )
        if at == 1 and "v" in before.parts and before.noun and opens_object:
            return Refusal("no-concept", self.span(0, 1), "Tip Tap has no verb {}", rank=1)
        if word in cues.STAND_INS and before.adjective:
            message = "Tip Tap has no word for {}; name the thing"
            return Refusal("no-concept", self.span(at, at + 1), message, rank=1)
        message = "cannot tell how {} fits in; try shorter, plainer sentences"
        return Refusal("unreadable", self.span(at, self.size), message, rank=0)

    def _unreadable_after_verb(self, at: int) -> Refusal:
        """Blame a missing verb or place if there is one, and otherwise call the words an idiom."""
        lemmas = list(dict(self.tokens[at - 1].entry.verbs))
        frames = [frame for lemma in lemmas for frame in FRAMES.get(lemma, ())]
        # A verb listed only in phrases, as "let" is in "let go of", is unknown outside them.
        if HELPERS.keys().isdisjoint(lemmas) and all(f.fixed or f.particle for f in frames):
            if not any(self.words[at] in frame.fixed[:1] + frame.particle[:1] for frame in frames):
                return Refusal(
                    "no-concept", self.span(at - 1, at), "Tip Tap has no verb {}", rank=0
                )
        noun = self.tokens[self.size - 1].entry.noun
        somewhere = noun and (noun.kind in ("spot", "waters") or CLASS.get(noun.kind) == "place")
        if somewhere and PREPOSITIONS.match(self.words, at) and any(f.motion for f in frames):
            return refusals.no_place(self.span(at, self.size), rank=1)
        return refusals.idiom(self.span(at - 1, self.size), rank=0)


class EnglishSentence(NamedTuple):
    segments: list[Segment]
    question: bool


def cut_sentences(text: str, tokens: list[Token]) -> list[EnglishSentence]:
    sentences = []
    start = 0
    for at, stop in enumerate([token.word for token in tokens] + ["."]):
        if stop in STOPS:
            if at > start and (segments := _cut_segments(text, tokens[start:at])):
                sentences.append(EnglishSentence(segments, stop == "?"))
            start = at + 1
    return sentences


def _cut_segments(text: str, tokens: list[Token]) -> list[Segment]:
    if len(tokens) > MAX_SENTENCE_WORDS:
        message = f"a sentence may have {MAX_SENTENCE_WORDS} words at most; part it with full stops"
        raise Refusal("unreadable", (tokens[0].start, tokens[-1].end), message)
    words = [token.word for token in tokens] + [""] * 4
    segments: list[Segment] = []
    link: Link = "."
    start = at = 0
    while at < len(tokens):
        found = _link_at(tokens, words, at, start) if words[at] in _MAY_LINK else None
        if found is None:
            at += 1
            continue
        if at > start:
            segments.append(Segment(text, tokens[start:at], link))
            link = ","
        link, start = max(link, found[0], key=_STRENGTH.__getitem__), found[1]
        at = max(start, at + 1)
    if start < len(tokens):
        segments.append(Segment(text, tokens[start:], link))
    elif link in ("and", "but"):
        raise Refusal("incomplete", (tokens[-1].start, tokens[-1].end), "nothing follows {}")
    return segments


def _link_at(tokens: list[Token], words: list[str], at: int, start: int) -> tuple[Link, int] | None:
    """The link that ends the segment begun at `start`, and the index where the next begins."""
    word = words[at]
    if word in cues.PLAIN_DENIALS or word in cues.EMPTY_HELPERS:
        return (",", at) if at > start and _lacks_comma(tokens, words, at, start) else None
    match: tuple[Link, int] | None = (",", at + 1) if word == "," else LINKS.match(words, at)
    if match is None:
        return None
    # In "I have the key so go left", the order is a sentence of its own and does not share "I".
    if orders_after_so(tokens, match[1]):
        return ".", match[1]
    if word in cues.LINK_OR_DEGREE and at > start and words[at + 1] not in cues.SPEAKERS:
        if at + 1 == len(tokens) or not tokens[at + 1].entry.verbs:
            return None
    if word in cues.LINK_OR_TIME:
        if words[at - 1] in cues.BEFORE_WHILE:
            return None
        span = tokens[at].start, tokens[at].end
        raise Refusal("condition", span, "Tip Tap cannot join clauses with {}")
    if word in cues.LIST_LINKS and at > start and _joins_adjectives(tokens, words, at):
        return None
    if word in cues.ADDING and any(
        words[max(at - len(kept), 0) : at] == kept for kept in cues.LEADING_ON
    ):
        return None
    return match


def orders_after_so(tokens: list[Token], at: int) -> bool:
    """Whether "so" stands just before this word, and the word opens an order."""
    if not 1 < at < len(tokens) or tokens[at - 1].word not in cues.LINK_OR_DEGREE:
        return False
    # In "not so fast", "so" tells a degree.
    if tokens[at - 2].word in cues.DENIALS:
        return False
    rest = list(dropwhile(_may_precede_order, tokens[at:]))
    # In "so don't need a pick", the verb is one that nobody is ordered to do.
    if not rest or rest[0].word in cues.OWN_HELPERS:
        return False
    verb = rest[0]
    # In "so guard can't see you", "guard" is the subject of the next verb.
    if verb.entry.noun and rest[1:] and rest[1].word in cues.INVERTED:
        return False
    return may_be_plain_verb(verb.entry)


def _may_precede_order(token: Token) -> bool:
    """Whether it may stand between "so" and an order, as in "so quickly go left"."""
    adverb = token.word.endswith("ly") and "r" in token.entry.parts
    return adverb or token.word == "," or token.word in cues.BEFORE_ORDER


def _lacks_comma(tokens: list[Token], words: list[str], at: int, start: int) -> bool:
    """Whether a denial opens a new segment with no comma before it, as in "go left not right"."""
    if at + 1 == len(tokens):
        return False
    first, before, after = tokens[start].entry, tokens[at - 1].entry, tokens[at + 1].entry
    if words[at] in cues.EMPTY_HELPERS:
        ordered = (words[start], "base") in first.verbs and not first.noun and at > start + 1
        # In "make sure the guards do not eat", the noun is the subject.
        ended = words[at - 1] in SIDES or (before.noun and words[start] not in cues.BEFORE_SUBJECT)
        return bool(words[at + 1] in cues.PLAIN_DENIALS and ordered and ended)
    if words[at - 1] in SIDES:
        return words[at + 1] in SIDES
    thing = after.noun and after.noun.kind in CLASS and CLASS[after.noun.kind] != "place"
    opens_noun = words[at + 1] in cues.NOUN_OPENERS or (
        thing and not (after.verbs or after.adjective)
    )
    return bool(before.noun and opens_noun)


def _joins_adjectives(tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether this link joins two adjectives, as in "cold and wet", and so ends no segment."""
    after = at + 1 + (words[at + 1] in cues.PLAIN_DENIALS)
    while degree := DEGREES.match(words, after):
        after = degree[1]
    if after >= len(tokens) or STATES.match(words, after) or STATES.match(words, at - 1):
        return False
    first, second = tokens[at - 1].entry, tokens[after].entry
    if not (first.adjective and second.adjective):
        return False
    if any(entry.noun and entry.noun.kind in CLASS for entry in (first, second)):
        return False
    if second.verbs and second.adjective.kind not in CLASS:
        return False
    # In "the soup is cold and old guards are ahead", the second adjective opens a new clause.
    after_is = any(word in cues.BE_PRESENT for word in words[max(at - 3, 0) : at - 1])
    opens_phrase = after + 1 < len(tokens) and tokens[after + 1].entry.noun
    return not (after_is and opens_phrase and words[at - 2] not in cues.ARTICLES)
