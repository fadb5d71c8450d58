"""Guesses where a second message begins in a line with no punctuation: "she has cubs back away".

`commas.py` makes the cuts that are sure enough for a translation. These are less sure, so what
they give is only ever offered.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tiptap.english.parse.loose.commas import (
    bare_words,
    follows_space,
    has_verb,
    is_plain_verb,
    is_unfinished,
    may_be_noun,
    names_several,
    opening_at,
)
from tiptap.english.parse.loose.screening import is_story
from tiptap.english.parse.loose.stretch import match_words, wordings_at
from tiptap.english.parse.run_ons import comma_before
from tiptap.english.parse.tokens import Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import PREPOSITIONS, QUESTION_WORDS
from tiptap.english.words.senses import is_call, is_ongoing, state_senses, verb_forms
from tiptap.english.words.small_words import ARTICLES, HELPERS, LINKS, PLACES, SUBORDINATORS, listed
from tiptap.english.words.vocabulary import look_up
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_SPEAKERS, _SUBJECTS, _DENIALS = listed("clause-openers"), listed("subjects"), listed("denials")
_CAUSING, _OBJECTS = listed("causing"), listed("object-openers")
_REPORTING, _ORDERING = listed("reporting"), listed("ordering")
_SIGHTING, _TAPPER = listed("sighting"), listed("speakers")
_FINITE = cues.BE_FORMS | cues.POSSESSIVE_ENDINGS | listed("present") | listed("finite")
_NO_VERB = frozenset(PREPOSITIONS.by_first).union(cues.PARTICLES, cues.SIDES, ARTICLES)
_BACKWARDS, _TOLD_TO_ALL = listed("backwards"), listed("told-to-all")
_OPENS_NO_CALL = (_NO_VERB | _OBJECTS) - _BACKWARDS
_OPENS_NO_CLAUSE = _NO_VERB - _BACKWARDS
_CLAUSE_SUBJECTS = _SPEAKERS | _SUBJECTS | cues.LISTENERS | cues.ASKED_AROUND | listed("everybody")
_LAST_ORDERS = cues.CRIES | listed("last-orders")
_UNASSERTING = listed("unasserting")
_MAX_CUTS = 3


class Halves(NamedTuple):
    """The line with a comma in place of one space, and the words that follow the comma."""

    text: str
    second: Span


def guessed_halves(text: str, tokens: list[Token]) -> Iterator[Halves]:
    """Each way to part the line, if it has no punctuation at all."""
    words = bare_words(tokens)
    # Whoever ends a line with a full stop would have typed its comma too.
    if len(words) < len(tokens) or is_story(text, tokens):
        return
    spaces = (at for at in range(2, len(words)) if follows_space(text, tokens, at))
    gaps = [at for at in spaces if not _splits_a_wording(words, at)]
    cuts = [at for at in gaps if _may_part(tokens, words, at)]
    cuts += [at for at in gaps if at not in cuts and _may_part_loosely(tokens, words, at)]
    for at in cuts[:_MAX_CUTS]:
        yield Halves(comma_before(text, tokens[at]), (tokens[at].start, tokens[-1].end))


def _may_part(tokens: list[Token], words: list[str], at: int) -> bool:
    before, (after, shortened) = words[:at], opening_at(tokens, words, at)
    if _forbids_or_asks(after):
        # In "the others don't know", the first words are the subject of "don't".
        return _may_end(before) and not _may_be_subject(before)
    if after[0] in _SPEAKERS or (shortened and after[0] in _SUBJECTS | cues.LISTENERS):
        if _foretells(before, after):
            return False
        # In "the gem I dropped", the rest only tells which gem.
        relative = may_be_noun(before[-1]) and not (shortened or after[3])
        return not relative and _may_end(before) and _is_clause(before)
    # In "I'll follow him you stay here", the first clause already has its object.
    if after[0] in cues.LISTENERS and before[-1] in _OBJECTS and _is_order(after[1:]):
        return _may_end(before) and not has_verb(before, _REPORTING)
    return _is_order(after) and _may_end(before) and _may_precede_order(before)


def _foretells(before: list[str], after: list[str]) -> bool:
    """Whether it is like "go left you'll die", which warns against what it seems to order."""
    future = HELPERS.match(after, 1)
    warns = future is not None and future[0] == "will" and after[0] not in _TAPPER
    return warns and is_plain_verb(before[0])


def _may_part_loosely(tokens: list[Token], words: list[str], at: int) -> bool:
    """Whether a clause may end here, and the rest holds a verb that cannot belong to it."""
    before, (after, _) = words[:at], opening_at(tokens, words, at)
    if after[0] in _OPENS_NO_CLAUSE or has_verb(before, _REPORTING):
        return False
    # After "so" or "and", a clause of its own has begun already.
    if not LINKS.by_first.keys().isdisjoint(before) or _foretells(before, after):
        return False
    if not (_may_end(before) and (_may_precede_order(before) or _is_terse_news(before))):
        return False
    # A last word is an order only if it is a cry, since most verbs can be nouns.
    if not after[1]:
        # In "the guard shouted help", the cry is only quoted.
        quoted = any(form in ("past", "ing") for _, form in verb_forms(before[-1]))
        # In "a beer run", it is a noun.
        named = not cues.INDEFINITE_ARTICLES.isdisjoint(before[-2:])
        return after[0] in _LAST_ORDERS and not (quoted or named or _may_be_subject(before[-1:]))
    if _is_terse_report(after):
        return is_plain_verb(before[0]) or before[1] in _DENIALS
    if after[0] in _CLAUSE_SUBJECTS:
        # In "I saw him drop it", the pronoun is the object of the verb before it.
        return after[1] in _FINITE | _TOLD_TO_ALL and not is_plain_verb(before[-1])
    helper = HELPERS.match(after, 0)
    if helper and helper[0] in ("will", "can"):
        return after[1] in _DENIALS and (_has_own_verb(before) or _tells_of_none(before))
    verb_at = int(after[0] in _ORDERING)
    ordered = is_plain_verb(after[verb_at]) and not may_be_noun(after[verb_at])
    return ordered or (after[0] in _BACKWARDS and _opens_with_call(after))


def _is_terse_news(words: list[str]) -> bool:
    """Whether the words are news with no verb: "no rope", "not safe here", "gas in the shaft"."""
    if _tells_of_none(words) or words[0] in cues.EXCESS or words[-1] in cues.PRESENTING:
        return True
    return len(words) > 3 and words[-2] in ARTICLES and words[-3] in PREPOSITIONS.by_first


def _tells_of_none(words: list[str]) -> bool:
    """Whether they say that a supply is lacking. "No guards" may be the subject of what follows."""
    noun = look_up(words[1]).noun
    return words[0] in cues.DENYING_DETERMINERS and bool(noun and CLASS.get(noun.kind) == "item")


def _is_terse_report(words: list[str]) -> bool:
    """Whether they open with a bare noun and its verb, as "roof is cracking" does."""
    linked = words[1] in cues.BE_PRESENT or words[1] in cues.ARRIVING
    return linked and may_be_noun(words[0])


def _opens_with_call(words: list[str]) -> bool:
    """Whether a call of several words opens them, as "back away" does "back away slowly"."""
    found = wordings_at(words, 0, words[0])
    return any(wording.part == "calls" and wording.rest for wording, _ in found)


def _splits_a_wording(words: list[str], at: int) -> bool:
    """Whether a listed wording runs across the cut, as "keep your head down" would."""
    padded = [*words, "", "", ""]
    for start, word in enumerate(words[:at]):
        for first in {word, *(lemma for lemma, _ in verb_forms(word))}:
            for wording, end in wordings_at(padded, start, first):
                parted = wording.particle and match_words(padded, at, wording.particle)
                if end > at or parted:
                    return True
    return False


def _forbids_or_asks(words: list[str]) -> bool:
    """Whether the words open with "don't", "let's" or "can you"."""
    helper = HELPERS.match(words, 0)
    if helper and helper[0] == "do":
        return words[0] in _ORDERING and words[1] in _DENIALS
    return bool(helper and helper[0] in ("order", "request") and words[0] not in _SUBJECTS)


def _is_order(words: list[str]) -> bool:
    """Whether a verb opens an order here, and is not likelier a noun, as a last word would be."""
    said = [word for word in words if word]
    if len(said) > 1 and is_call(said) and words[0] not in _OPENS_NO_CALL:
        return True
    helper = HELPERS.match(words, 0)
    if helper and helper[0] in ("try", "stop") and is_ongoing(words[1]):
        return True
    if words[0] in _NO_VERB or not is_plain_verb(words[0]):
        return False
    return words[1] in _OBJECTS or words[1] in _NO_VERB


def _may_end(words: list[str]) -> bool:
    """Whether nothing in the words calls for what follows, as "if" and "tell him" do."""
    padded = [*words, "", "", ""]
    dependent = (SUBORDINATORS.match(padded, at) for at in range(len(words)))
    if any(dependent) or not QUESTION_WORDS.isdisjoint(words) or words[-1] in _DENIALS:
        return False
    if has_verb(words[-1:], _REPORTING) or " ".join(words) in _UNASSERTING:
        return False
    found = words[0] in _SIGHTING and may_be_noun(words[-1])
    return is_call(words) or found or not is_unfinished(words) or _ends_in_state(words)


def _ends_in_state(words: list[str]) -> bool:
    """Whether the words end as "it's a fake" and "the cook is up" do."""
    stated = state_senses(words[-1]) and not _FINITE.isdisjoint(words[:-1])
    return bool(stated) and not has_verb(words, _REPORTING)


def _is_clause(words: list[str]) -> bool:
    """Whether the words hold a verb, a state or a place, and so are more than a subject."""
    if _has_own_verb(words):
        return True
    last = words[-1]
    told = state_senses(last) or PLACES.match([last, ""], 0)
    return bool(told) or any(form in ("past", "ing") for _, form in verb_forms(last))


def _may_precede_order(words: list[str]) -> bool:
    """Whether the next verb cannot belong to these words, as it does in "make him carry it"."""
    caused = has_verb(words, _CAUSING - _FINITE) and (words[-1] in _OBJECTS or not is_call(words))
    return _is_clause(words) and not (caused or _may_be_subject(words))


def _may_be_subject(words: list[str]) -> bool:
    """Whether a plain verb may follow as these words' own: "we", "the men ahead"."""
    if words[-1] in cues.LISTENERS or words[-1] in _SPEAKERS:
        return True
    return names_several(words) and not _has_own_verb(words)


def _has_own_verb(words: list[str]) -> bool:
    opens = is_plain_verb(words[0]) or words[0] in _SIGHTING
    # "Hunts" is a verb in "it hunts by sound", though it may be a plural elsewhere.
    opens = opens or (words[0] in cues.DUMMY_SUBJECTS and len(words) > 2 and _has_ending(words[1]))
    return opens or not _FINITE.isdisjoint(words) or is_call(words)


def _has_ending(verb: str) -> bool:
    return any(form == "s" for _, form in verb_forms(verb))
