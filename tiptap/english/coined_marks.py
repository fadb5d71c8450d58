"""Marks the coined words in a line's tokens.

A word may be either coined or built in, so a line can have several markings, likeliest first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from itertools import combinations, islice
from typing import Any, NamedTuple

from tiptap.english.parse.adjuncts import tells_of_a_fall
from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues, function_words
from tiptap.english.words.coined import Use, coined_words
from tiptap.english.words.given import OWN, entry_of
from tiptap.english.words.kinds import Kind
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.small_words import ARTICLES, listed
from tiptap.english.words.verbs import FRAMES, HELPERS
from tiptap.english.words.vocabulary import DEGREES, LONG_QUALITIES, STATES, Entry, compound
from tiptap.english.words.wordbook import (
    FOLLOWING_SIGNALS,
    MOVING,
    has_signal,
    is_adverb,
    is_pronoun,
)
from tiptap.language.dialect import Dialect
from tiptap.language.fields import sentence_of
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_MAX_MARKINGS = 10
_TABLES: tuple[Phrases[Any], ...] = (*function_words.TABLES, STATES, DEGREES, LONG_QUALITIES)
_SET_PHRASES = Phrases(dict.fromkeys(cues.SET_PHRASES, True))
_LEVEL, _STILL = listed("level"), listed("still")
_SPENT: tuple[Kind, ...] = ("consumable", "food", "beverage", "guard", "waters")
_BREAKS = STOPS | {"", ","}


class _Mark(NamedTuple):
    at: int
    end: int
    uses: list[Use]
    # True if the built-in meaning of these words is tried before the coined one.
    yields: bool


class Marker:
    """Marks one line. `asked` holds the spans of its questions."""

    def __init__(self, tokens: list[Token], dialect: Dialect, asked: Sequence[Span]) -> None:
        self._tokens, self._dialect, self._asked = tokens, dialect, asked
        self._words = [token.word for token in tokens] + [""] * 4
        self._coined = coined_words(dialect)
        self._phrases: list[set[int]] | None = None
        self._set_phrases = [
            (at, match[1])
            for at in range(len(tokens))
            if (match := _SET_PHRASES.match(self._words, at))
        ]

    def markings(self) -> Iterator[list[Token]]:
        marks = list(self._marks(0, len(self._tokens)))
        usual = frozenset(n for n, mark in enumerate(marks) if not mark.yields)
        every = frozenset(range(len(marks)))
        seen: set[frozenset[int]] = set()
        for chosen in islice(_choices(usual, every), 4 * _MAX_MARKINGS):
            if chosen not in seen and len(seen) < _MAX_MARKINGS:
                seen.add(chosen)
                yield self._marked(marks, chosen)

    def _marked(self, marks: list[_Mark], chosen: frozenset[int]) -> list[Token]:
        tokens = list(self._tokens)
        for n, mark in reversed(list(enumerate(marks))):
            # If a phrase such as "look at" is not marked, its part "look" may still be coined.
            inner = () if n in chosen else self._marks(mark.at, mark.end, mark.end - mark.at - 1)
            used = [mark] if n in chosen else [each for each in inner if not each.yields]
            for each in reversed(used):
                tokens[each.at : each.end] = [self._token(each)]
        return tokens

    def _marks(self, at: int, stop: int, longest: int | None = None) -> Iterator[_Mark]:
        while at < stop:
            most = self._coined.longest_from(self._words[at])
            most = most if longest is None else min(most, longest)
            for end in range(min(at + most, stop), at, -1):
                found = self._coined.find(self._words[at:end])
                if uses := [use for use in found if self._may_stand(use, at, end)]:
                    yield _Mark(at, end, uses, self._yields(uses, at, end))
                    at = end
                    break
            else:
                at += 1

    def _may_stand(self, use: Use, at: int, end: int) -> bool:
        # A campaign may coin a word for the whole phrase, but not take a part of it.
        if any(a <= at and end <= b and end - at < b - a for a, b in self._set_phrases):
            return False
        # In "rats, lots of them", "them" is the rats and nobody new.
        counted = (
            self._words[at] in cues.COUNTED_PRONOUNS and self._words[at - 1] in cues.PARTITIVES
        )
        if counted and "," in self._words[:at]:
            return False
        before, after = self._words[at - 1], self._words[end]
        # "The coal is finished" tells that none is left, and not that it is ready.
        if self._words[at] in cues.READY_OR_SPENT and at > 1 and before in cues.BE_FORMS:
            noun = self._tokens[at - 2].entry.noun
            if noun and noun.kind in _SPENT:
                return False
        # In "the pressure's building", "'s" means "is", and no building is owned.
        if before in cues.POSSESSIVE_ENDINGS and after in _BREAKS and use.word_class == "place":
            if self._words[at].endswith("ing") and ARTICLES.issuperset(self._words[: at - 2]):
                return False
        if has_signal(self._dialect, use.id):
            # A signal must end its sentence. In "later, go home", "later" is a time instead.
            whole = "," not in (before, after) and after in _BREAKS
            return before in _BREAKS and (whole or use.id not in FOLLOWING_SIGNALS)
        # In "above you" and "up the ladder", the word is a preposition and no place by itself.
        governs = after in ARTICLES or after in cues.LANDMARK_PRONOUNS
        if self._words[at] in cues.PLACE_OR_PREPOSITION and governs and before in _BREAKS:
            return False
        # The "up" of "hurry up" belongs to the verb, so it is never the coined place `up`.
        if use.word_class == "place" and self._words[at] in cues.PARTICLES and at:
            if after in _BREAKS and self._follows_subject(at):
                return False
            if after not in _BREAKS and tells_of_a_fall(self._tokens, at):
                return False
            if after in ARTICLES and self._words[end + 1] in _LEVEL:
                return False
            verb_at = self._verb_before(at)
            before = self._words[verb_at]
            verbs = [lemma for lemma, _ in self._tokens[verb_at].entry.verbs]
            verbs += [each.lemma for each in self._coined.find([before])]
            return all(f"{verb} {use.lemma}" not in cues.SET_PARTICLES for verb in (before, *verbs))
        return True

    def _verb_before(self, particle: int) -> int:
        """Where a particle's verb is. Its object may part them, as in "shut that wizard up"."""
        if particle > 1 and self._words[particle - 1] in function_words.PRONOUNS.by_first:
            return particle - 2
        parted = particle > 2 and self._words[particle - 2] in ARTICLES
        if parted and f"{self._words[particle - 3]} {self._words[particle]}" in cues.PARTED:
            return particle - 3
        return particle - 1

    def _follows_subject(self, at: int) -> bool:
        """Whether the word at `at` tells a state, as in "man down" or "the shields are up"."""
        linking = self._words[at - 1 - (self._words[at - 1] in _STILL)]
        if linking in cues.BE_FORMS or linking in cues.CLITICS:
            return True
        counted = at > 1 and self._tokens[at - 2].value is not None
        counted = counted or self._words[at - 2] in cues.WHOLE_GROUP
        first = at - 1 - (self._words[at - 2] in cues.ARTICLES or counted)
        named = self._tokens[at - 1].entry.noun is not None and self._words[at - 1] not in MOVING
        return named and self._words[first - 1] in _BREAKS

    def _yields(self, uses: list[Use], at: int, end: int) -> bool:
        use, token = uses[0], self._tokens[at]
        if is_pronoun(use.id, self._dialect):
            return self._pronoun_yields(at)
        # "Come here" alone is the canon call for help, but "all clear, come here" is no alarm.
        comes = self._words[at - (self._words[at] in cues.PRESENTING)] in cues.COMING
        if comes and use.exact and not cues.LIST_LINKS.isdisjoint(self._words):
            return False
        own = set(range(at, end))
        if any(phrase & own and phrase - own for phrase in self._built_in_phrases()):
            return True
        return not use.exact and end == at + 1 and _has_other_use(token.entry, uses)

    def _pronoun_yields(self, at: int) -> bool:
        """Whether to try this pronoun without its coined word first, as in "you go left"."""
        token, before = self._tokens[at], self._words[at - 1]
        # The built-in reading refuses "behind you", since directions are the tapper's own.
        if before in cues.BEFORE_LANDMARK:
            return True
        if token.word in cues.LISTENERS:
            senses = self._words[at + 1] in cues.ABLE and self._words[at + 2] in cues.SENSING
            return not (senses or any(start <= token.start < end for start, end in self._asked))
        handled = bool(at and self._tokens[at - 1].entry.verbs) and not self._coined.find([before])
        return handled and token.word in cues.COUNTED_PRONOUNS

    def _built_in_phrases(self) -> list[set[int]]:
        if self._phrases is None:
            every = range(len(self._tokens))
            self._phrases = [set(found) for at in every for found in self._phrases_at(at)]
        return self._phrases

    def _phrases_at(self, at: int) -> Iterator[Sequence[int]]:
        """The indexes of each built-in phrase that begins at this word."""
        words = self._words
        for table in _TABLES:
            # The built-in reading only leaves "up there" out, so a coined word may replace it.
            if (match := table.match(words, at)) and match[0] != "here":
                yield range(at, match[1])
        if (found := compound(words, at)) and found[0].kind in CLASS:
            yield range(at, found[1])
        for lemma, _ in self._tokens[at].entry.verbs:
            for helper in HELPERS.get(lemma, ()):
                if words[at + 1 : at + 1 + len(helper.fixed)] == helper.fixed:
                    yield range(at, at + 1 + len(helper.fixed))
            for frame in FRAMES.get(lemma, ()):
                end = at + 1 + len(frame.fixed)
                # "Throw down" is not kept as a phrase, so that its "down" can be a coined place.
                if words[at + 1 : end] == frame.fixed and (frame.action != "go" or frame.fixed):
                    if (particle := self._particle(frame.particle, end)) is not None:
                        yield [*range(at, end), *particle]

    def _particle(self, particle: list[str], at: int) -> range | None:
        while self._words[at : at + len(particle)] != particle:
            if self._words[at] in _BREAKS or self._words[at] in function_words.LINKS.by_first:
                return None
            at += 1
        return range(at, at + len(particle))

    def _token(self, mark: _Mark) -> Token:
        entry = Entry(usable=True)
        for use in reversed(mark.uses):
            own = _entry(use, self._dialect)
            entry = Entry(*(getattr(own, f.name) or getattr(entry, f.name) for f in fields(Entry)))
        word = OWN + " ".join(self._words[mark.at : mark.end])
        return Token(word, self._tokens[mark.at].start, self._tokens[mark.end - 1].end, entry)


def _choices(usual: frozenset[int], every: frozenset[int]) -> Iterator[frozenset[int]]:
    """Which marks to use: the usual ones, then all, then those closest to the usual ones."""
    yield usual
    yield every
    for count in (1, 2):
        for changed in combinations(sorted(every), count):
            yield usual.symmetric_difference(changed)
        yield frozenset()


def _has_other_use(entry: Entry, uses: list[Use]) -> bool:
    """Whether the word is one of Tip Tap's own senses, or is built in as another part of speech."""
    classes = {use.word_class for use in uses}
    if entry.noun and entry.noun.kind in CLASS:
        if entry.noun.exact or classes.isdisjoint(("person", "item", "place", "adjective")):
            return True
    frames = [frame for lemma, _ in entry.verbs for frame in FRAMES.get(lemma, ())]
    if any(frame.exact or "action" not in classes for frame in frames):
        return True
    return bool(entry.adjective and entry.adjective.exact)


def _entry(use: Use, dialect: Dialect) -> Entry:
    sentence = sentence_of((use.id,), dialect)
    assert sentence is not None
    entry = entry_of(
        OWN + use.lemma, (sentence,), dialect, plural=use.plural, forms=use.forms, exact=use.exact
    )
    if entry.noun and (is_pronoun(use.id, dialect) or (sentence.place and is_adverb(use.lemma))):
        return replace(entry, noun=entry.noun._replace(alone=True))
    return replace(entry, near=not use.exact) if entry.sentences else entry
