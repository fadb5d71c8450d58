"""Cuts a line into stretches: the runs of words between commas, conjunctions and stops."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from tiptap.english.parse.segments import orders_after_so
from tiptap.english.parse.tokens import STOPS, Token, padded
from tiptap.english.parse.unmarked_questions import asks_unmarked
from tiptap.english.words import cues
from tiptap.english.words.function_words import QUESTION_WORDS
from tiptap.english.words.kinds import Link
from tiptap.english.words.senses import Wording, is_call, verb_forms, wordings, wordings_before
from tiptap.english.words.small_words import (
    ARTICLES,
    DETAILS,
    HELPERS,
    LINKS,
    PURPOSES,
    VOCATIVES,
    listed,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import look_up
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_SUBJECTS, _DENIALS = listed("subjects"), listed("denials")
_CLAUSE_OPENERS, _CHECKING = listed("clause-openers"), listed("checking")
_ORDERING, _DEFINITE, _PRESENT = listed("ordering"), listed("definite"), listed("present")
_ALARMS = listed("alarms")
_LINK_WORDS = frozenset(LINKS.by_first)
_CUTS = _LINK_WORDS | STOPS | {",", ""}
# No article is skipped before these, so "keep some back" is not the call "keep back".
_NO_NOUNS = ARTICLES | cues.PARTICLES
_PADDING = 3


@dataclass(slots=True, eq=False)
class Stretch:
    """The words between two commas, links or stops, padded so that looking ahead is safe."""

    text: str
    tokens: list[Token]
    words: list[str]
    size: int
    link: Link
    asks: bool
    # The tokens for the literal rules, before hyphenated words were split and "'s" written out.
    original: list[Token]
    # True if it follows "so" with no comma, and so may tell what an order before it is for.
    after_so: bool = False
    # True if it only sets a condition, with no "if", as "any trouble" does before "and you run".
    conditional: bool = False

    def span(self, first: int, after: int) -> Span:
        return self.tokens[first].start, self.tokens[after - 1].end

    @property
    def whole(self) -> Span:
        return self.span(0, self.size)

    def after_ban(self) -> tuple[int, bool]:
        """The index after an opening "do", "don't" or "never", and whether that denies."""
        helper = HELPERS.match(self.words, 0)
        at = helper[1] if helper and helper[0] == "do" else 0
        denied = self.words[at] in _DENIALS
        return at + denied, denied

    def opens_clause(self, at: int) -> bool:
        """Whether "I", "it's", "don't" or a closing call shows that a clause begins here."""
        words = self.words
        helper = HELPERS.match(words, at)
        if helper and helper[0] == "do" and words[helper[1]] in _DENIALS:
            return True
        # Both words of a contraction such as "it's" begin at the same place in the text.
        shortened = words[at] in _SUBJECTS and self.tokens[at + 1].start == self.tokens[at].start
        called = self.size - at > 1 and is_call(words[at : self.size])
        return words[at] in _CLAUSE_OPENERS or shortened or called


def cut_stretches(text: str, tokens: list[Token]) -> list[Stretch]:
    words = [token.word for token in tokens] + [""] * _PADDING
    stretches: list[Stretch] = []
    link: Link = "."
    start = at = 0
    last, linked = len(tokens), not _LINK_WORDS.isdisjoint(words)
    while at <= last:
        if words[at] not in _CUTS and not linked:
            at += 1
            continue
        found = _link_at(words, at)
        if found is None:
            at = _after_wording(words, at)
            continue
        # An order after "so" shares no subject with the clause before, just as after a comma.
        if orders_after_so(tokens, found[1]):
            found = ",", found[1]
        if at > start:
            stretches.append(_stretch(text, tokens[start:at], link, words[at] == "?"))
            stretches[-1].after_so = _follows_so(words, start)
            link = found[0]
        elif link == "," and found[0] != ",":
            link = found[0]
        start = at = found[1]
    for before, after in reversed(list(pairwise(stretches))):
        before.asks |= after.asks and (
            _names_the_listener(after) or _only_checks(after, before) or _only_adds(after)
        )
        before.conditional = _sets_a_condition(before, after)
    return stretches


def _sets_a_condition(stretch: Stretch, after: Stretch) -> bool:
    """Whether it is like "any trouble" before "and you run", or before a comma and "run"."""
    if stretch.words[0] not in cues.ASKING_AMOUNT or stretch.words[0] in cues.ASKED_AROUND:
        return False
    if stretch.asks or after.asks:
        return False
    if after.link == "and":
        return after.words[0] in cues.SURE_SUBJECTS
    return after.link == "," and after.words[0] in _ALARMS


def _only_adds(stretch: Stretch) -> bool:
    """Whether it is like the end of "guards left and right?", all of which is the question."""
    opener = stretch.words[0]
    return stretch.link == "and" and opener not in cues.INVERTED and opener not in QUESTION_WORDS


def _follows_so(words: list[str], start: int) -> bool:
    return start > 1 and words[start - 2] not in _CUTS and bool(PURPOSES.match(words, start - 1))


def _names_the_listener(stretch: Stretch) -> bool:
    """Whether it is like "boss" in "need something, boss?", where the rest is the question."""
    noun = stretch.tokens[0].entry.noun
    named = VOCATIVES.match(stretch.words, 0) or (noun and CLASS.get(noun.kind) == "person")
    return bool(named) and stretch.link == "," and stretch.size == 1


def _only_checks(stretch: Stretch, before: Stretch) -> bool:
    """Whether it is like "right" in "no guards, right?", which makes the rest a question."""
    if not (stretch.link == "," and stretch.size == 1 and stretch.words[0] in _CHECKING):
        return False
    # An order stays one, as in "go left, yeah?".
    opener = before.words[0]
    # "Guard is asleep" is none, though "guard" can be a verb.
    ordered = has_base(verb_forms(opener)) and before.words[1] not in cues.BE_FORMS
    return not (opener in _ORDERING or ordered)


def match_words(words: list[str], at: int, wanted: tuple[str, ...]) -> int | None:
    """The index after the wanted words, among which the text may have articles of its own."""
    for word in wanted:
        if words[at] != word:
            if words[at] not in ARTICLES or word in _NO_NOUNS or words[at + 1] != word:
                return None
            at += 1
        at += 1
    return at


def wordings_at(words: list[str], at: int, first: str) -> list[tuple[Wording, int]]:
    """The wordings that stand here if this word is read as `first`, each with the index after."""
    found = []
    for wording in wordings_before(first, words[at + 1], words[at + 2]):
        if end := match_words(words, at + 1, wording.rest):
            found.append((wording, end))
    return found


def reworded_calls(stretch: Stretch) -> Iterator[tuple[str, Wording]]:
    """The calls that a stretch is once "'s" is read as "is", or an opening "the" is skipped.

    So "the game's up" is "the game is up", and "the danger has passed" is "danger has passed".
    Each comes with its first word. No word may follow, since "the game's up there" is no call.
    """
    words = stretch.words
    if not cues.POSSESSIVE_ENDINGS.isdisjoint(words):
        words = ["is" if word in cues.POSSESSIVE_ENDINGS else word for word in words]
        yield from _closing_calls(words, 0)
    if words[0] in _DEFINITE and words[2] in _PRESENT:
        yield from _closing_calls(words, 1)


def _closing_calls(words: list[str], at: int) -> Iterator[tuple[str, Wording]]:
    for wording, end in wordings_at(words, at, words[at]):
        stated = wording.part == "calls" and not _PRESENT.isdisjoint(wording.rest[:2])
        if stated and not words[end] and words[end - 1] not in cues.PRESENTING:
            yield words[at], wording


def _link_at(words: list[str], at: int) -> tuple[Link, int] | None:
    if words[at] in STOPS or not words[at]:
        return ".", at + 1
    if words[at] == ",":
        return ",", at + 1
    # In "we are so lost", "so" only tells how much.
    if words[at] in cues.LINK_OR_DEGREE and words[at - 1] in cues.BE_FORMS:
        return None
    link = LINKS.match(words, at)
    # In "ten so far", "so" joins nothing.
    detail = link and DETAILS.match(words, at)
    return None if link and detail and detail[1] > link[1] else link


def _after_wording(words: list[str], at: int) -> int:
    """The next index at which to look for a link, past the "and" of a call like "lock and load"."""
    if _LINK_WORDS.isdisjoint(words[at + 1 : at + 4]):
        return at + 1
    ends = [match_words(words, at + 1, wording.rest) for wording in wordings(words[at])]
    detail = DETAILS.match(words, at)
    return max(filter(None, [at + 1, detail and detail[1], *ends]))


def _stretch(text: str, original: list[Token], link: Link, asks: bool) -> Stretch:
    words = [token.word for token in original]
    tokens = original
    if "-" in "".join(words) or not cues.POSSESSIVE_ENDINGS.isdisjoint(words):
        tokens = _spelt_out(original)
        words = [token.word for token in tokens]
    asks = asks or asks_unmarked(words)
    words += [""] * _PADDING
    asks = asks or (link in (".", ",") and _asks_without_mark(words))
    return Stretch(text, padded(tokens, _PADDING), words, len(tokens), link, asks, original)


def _asks_without_mark(words: list[str]) -> bool:
    """Whether it opens like "do they see us", and is no request such as "can you help"."""
    if words[0] not in cues.ASKING_HELPERS or words[1] not in cues.ASKED_PRONOUNS:
        return False
    helper = HELPERS.match(words, 0)
    return not (helper and helper[0] == "request")


def _spelt_out(original: list[Token]) -> list[Token]:
    """The tokens with unknown hyphenated words in their parts, and "it's" written out."""
    tokens: list[Token] = []
    for token, following in zip_longest(original, original[1:]):
        if "-" in token.word and token.value is None and token.word[0].isalpha():
            parts = [token.word] if token.entry.usable else token.word.split("-")
            tokens += [replace(token, word=part, entry=look_up(part)) for part in parts]
        elif token.word in cues.POSSESSIVE_ENDINGS and tokens and tokens[-1].word in _SUBJECTS:
            perfect = following and following.word in cues.HAVING
            tokens.append(replace(token, word="has" if perfect else "is"))
        else:
            tokens.append(token)
    return tokens
