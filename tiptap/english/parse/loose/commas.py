"""Finds where a comma may have been left out, as in "the door is open go in".

People who type on a phone often use none. A place is proposed only if the words before it can be
a whole message, and those after it plainly begin another.
"""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from tiptap.english.parse.loose.stretch import wordings_at
from tiptap.english.parse.run_ons import comma_before
from tiptap.english.parse.tokens import STOPS, Token
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    DETERMINERS,
    OPENING_CONTRACTIONS,
    PREPOSITIONS,
    PRONOUNS,
    QUESTION_WORDS,
)
from tiptap.english.words.phrases import Phrases
from tiptap.english.words.senses import (
    is_aside,
    is_call,
    is_ongoing,
    noun_senses,
    state_senses,
    verb_forms,
)
from tiptap.english.words.small_words import (
    ARTICLES,
    HELPERS,
    LINKS,
    PLACES,
    SUBORDINATORS,
    listed,
)
from tiptap.english.words.verbs import has_base
from tiptap.english.words.vocabulary import DEGREES, look_up
from tiptap.language.notes import Span

_Message = Literal["call", "report", "order", "other"]

_SUBJECTS, _SPEAKERS = listed("subjects"), listed("clause-openers")
_REPORTING, _DENIALS = listed("reporting"), listed("denials")
_CRIES, _POINTING = cues.CRIES | listed("mild-cries"), listed("pointing")
_CAUSING, _GOING = listed("causing"), listed("going")
_ASKING = listed("inverted") | QUESTION_WORDS
_TAPPER, _OBJECTS = listed("speakers"), listed("object-openers")
_BARE_LANDMARKS = listed("bare-landmarks")
_REFUSING = "refuse"
_LINKING = cues.BE_FORMS | cues.POSSESSIVE_ENDINGS | listed("present")
_UNASSERTING = listed("unasserting")
_STILL, _ALARMS = listed("still"), listed("alarms")
_TWO_SENSED = cues.SIDE_OR_VERB | cues.SIDE_OR_FILLER
_GOVERNING = frozenset(PREPOSITIONS.by_first)
_OPENS_NO_ORDER = _GOVERNING.union(cues.PARTICLES, cues.SIDES, cues.EXCESS, ARTICLES, _DENIALS)
_NEVER_LAST: tuple[Phrases[Any], ...] = (HELPERS, LINKS, SUBORDINATORS, DEGREES)
_MAX_WORDS = 12
# The verb of "the old roof is falling" stands within so many words of its article.
_LONGEST_SUBJECT = 3


class Cut(NamedTuple):
    """A line with a comma in place of one space, so that every word keeps its position."""

    text: str
    # The word that follows the comma.
    opener: Span
    # Each half that a translation may not leave out. An aside such as "careful" is none.
    needed: list[Span]
    # False if the second half is a bare order, whose verb might belong to the first after all.
    is_plain: bool


def with_comma(text: str, tokens: list[Token]) -> Iterator[Cut]:
    """Each likely way to part a line that has no punctuation of its own."""
    words = bare_words(tokens)
    for at in range(1, len(words)):
        if follows_space(text, tokens, at) and (second := _second_message(tokens, words, at)):
            parted = comma_before(text, tokens[at])
            needed = _needed(tokens, words, at)
            yield Cut(
                parted, (tokens[at].start, tokens[at].end), needed, is_plain=second != "order"
            )


def bare_words(tokens: list[Token]) -> list[str]:
    """The line's words, or none if it is long, asks, or has punctuation before its end."""
    size = len(tokens)
    while size and tokens[size - 1].word in STOPS and tokens[size - 1].word != "?":
        size -= 1
    words = [token.word for token in tokens[:size]]
    if not 1 < size <= _MAX_WORDS or "," in words or not STOPS.isdisjoint(words):
        return []
    # "Is the coast clear" asks, though it has no question mark.
    return [] if words[0] in _ASKING else words


def follows_space(text: str, tokens: list[Token], at: int) -> bool:
    """Whether a comma could go before this word, as it could not before the "'s" of "it's"."""
    start = tokens[at].start
    return start > tokens[at - 1].start and text[start - 1] == " "


def opening_at(tokens: list[Token], words: list[str], at: int) -> tuple[list[str], bool]:
    """The words from here on, as a clause would open, and whether a contraction is first."""
    # "Ill" and "its" are read as "I'll" and "it's" only where a clause opens.
    opening = OPENING_CONTRACTIONS.get(words[at], words[at]).split()
    after = [*opening, *words[at + 1 :], "", "", ""]
    # Both words of "it's" begin at the same place in the text.
    shortened = len(opening) > 1 or (bool(after[1]) and tokens[at + 1].start == tokens[at].start)
    return after, shortened


def _needed(tokens: list[Token], words: list[str], at: int) -> list[Span]:
    halves = [(0, at), (at, len(words))]
    # A reason may be left out before an alarm, but "I'm watching the guard run" is no alarm.
    if words[at] in _ALARMS and not may_be_noun(words[at - 1]):
        halves = halves[1:]
    # So may one that follows a ban, as in "don't drink the water it's drugged".
    elif _explains_a_ban(words, at):
        halves = halves[:1]
    return [(tokens[a].start, tokens[b - 1].end) for a, b in halves if not is_aside(words[a:b])]


def _explains_a_ban(words: list[str], at: int) -> bool:
    """Whether the line opens with a ban, and "it's" or "its" begins its reason at this word."""
    if not (words[0] in cues.FORGOING or (words[0] in cues.DO_FORMS and words[1] in _DENIALS)):
        return False
    opening = OPENING_CONTRACTIONS.get(words[at], words[at]).split()
    subject, link, *_ = [*opening, *words[at + 1 :], ""]
    return subject in cues.DUMMY_SUBJECTS and link in cues.POSSESSIVE_ENDINGS


def _second_message(tokens: list[Token], words: list[str], at: int) -> _Message | None:
    """The kind of message that begins at this word, if one does and a whole one ends before it."""
    before, (after, shortened) = words[:at], opening_at(tokens, words, at)
    speaker = after[0] in _SPEAKERS or (after[0] in _POINTING and shortened)
    states = (shortened and after[0] in _SUBJECTS) or (
        after[0] in ARTICLES and not _LINKING.isdisjoint(after[2 : _LONGEST_SUBJECT + 1])
    )
    orders = not (speaker or states) and tokens[at].value is None and _opens_an_order(after[:-3])
    # In "don't touch that it's hot", "that" is the object and tells no degree.
    if before[-1] in _POINTING and _explains_a_ban(words, at):
        return "report"
    if _parts_two_tasks(tokens, before, after):
        return "report"
    if not (speaker or states or orders) or not (first := _whole_message(before)):
        return None
    # "Let's" can only open a message of its own.
    helper = HELPERS.match(after, 0)
    if shortened and helper and helper[0] == "order":
        # In "the guard lets us go", it is the guard's own verb.
        acts = first != "other" or is_plain_verb(before[0]) or before[0] in _SPEAKERS
        return "call" if acts else None
    if first == "other" or (speaker and _may_tell_which(tokens[at - 1], after, first)):
        return None
    if orders:
        return "order" if _may_precede_order(before, after, first) else None
    return "report"


def _parts_two_tasks(tokens: list[Token], before: list[str], after: list[str]) -> bool:
    """Whether the speaker's task ends here and the listener's begins: "ill dig left you go"."""
    if (
        after[0] not in cues.LISTENERS
        or len(before) < 3
        or not _opens_an_order(after[1:-3] or [""])
    ):
        return False
    line, _ = opening_at(tokens, before, 0)
    helper = HELPERS.match(line, 1)
    if not (line[0] in _TAPPER and helper and helper[0] == "will") or is_unfinished(before):
        return False
    # In "I'll help you dig", "you" is the object.
    ended = before[-1] in cues.SIDES or before[-1] in _OBJECTS
    # In "I'll carry the gems you drop", the rest only tells which gems.
    ended = ended or (before[-2] in ARTICLES and (after[2] in ARTICLES or after[2] in cues.SIDES))
    return ended and not has_verb(before, _CAUSING)


def _may_tell_which(last: Token, after: list[str], first: _Message) -> bool:
    """Whether the rest may only pick out a thing, as in "the gem I dropped" and "all I saw"."""
    if after[1] in cues.SENSING and after[2]:
        return False
    named = (
        last.entry.noun
        or may_be_noun(last.word)
        or last.value is not None
        or last.word in PRONOUNS.by_first
    )
    return last.word in DETERMINERS.by_first or (bool(named) and first != "call")


def _may_precede_order(before: list[str], after: list[str], first: _Message) -> bool:
    if after[1] in _DENIALS:
        return True
    # The supposed order may belong to the last word: "watching us dig", "I'm in charge".
    caused = may_be_noun(before[-1]) and has_verb(before[:-1], _CAUSING)
    if caused or before[-1] in PRONOUNS.by_first:
        return False
    if _may_take_the_verb(before, after):
        return False
    if before[-1] in _GOVERNING and first != "report" and not _is_order(before):
        return False
    # Two orders are parted only if each has its own object, as in "leave the ore take the gem".
    return first != "order" or all(each[1] in DETERMINERS.by_first for each in (before, after))


def _may_take_the_verb(before: list[str], after: list[str]) -> bool:
    """Whether the verb may belong to these words: "help fix", "leaving work", "orcs ahead camp"."""
    if len(before) == 1:
        return not is_aside(before)
    if before[-1] in cues.BEFORE_LANDMARK and after[0] in _BARE_LANDMARKS and not after[1]:
        return True
    if is_ongoing(before[-1]):
        return not after[1] and after[0] not in _ALARMS | _CRIES | _GOING
    verbless = _LINKING.isdisjoint(before) and not (is_call(before) or _opens_an_order(before))
    return names_several(before) and verbless


def names_several(words: list[str]) -> bool:
    plural = any(noun and noun.plural for noun in (look_up(word).noun for word in words))
    return plural or any(noun_senses(word)[1] for word in words)


def _is_order(words: list[str]) -> bool:
    return is_plain_verb(words[0]) and is_call(words)


def _opens_an_order(words: list[str]) -> bool:
    if words[0] in _OPENS_NO_ORDER:
        return False
    helper = HELPERS.match([*words, ""], 0)
    if helper and helper[0] == "order":
        return True
    if helper and helper[0] == "do":
        return not _DENIALS.isdisjoint(words[1:2])
    return is_plain_verb(words[0]) or (len(words) > 1 and is_call(words))


def is_plain_verb(word: str) -> bool:
    """Whether it can open an order, and is no thing as "water" and "guard" are."""
    noun = look_up(word).noun
    return has_base(verb_forms(word)) and not (noun and noun.exact)


def _whole_message(words: list[str]) -> _Message | None:
    """What kind of message the words can be, or None if they call for more, as "tell him" does."""
    if len(words) == 1:
        return "call" if words[0] in _CRIES else None
    # A denial at either end may be meant for what follows, as in "I would rather not go".
    if not _DENIALS.isdisjoint([words[0], words[-1]]):
        return None
    if is_call(words):
        # "No way" denies what follows it, and "they know" leads on to it.
        calls = wordings_at([*words, "", "", ""], 0, words[0])
        denies = any(end == len(words) and _REFUSING in call.senses for call, end in calls)
        return None if denies or has_verb(words[-1:], _REPORTING) else "call"
    if is_unfinished(words):
        return None
    if _opens_an_order(words[words[0] in cues.LISTENERS :]):
        return "order"
    linked = not _LINKING.isdisjoint(words[:-1])
    placed = words[-1] not in _TWO_SENSED and PLACES.match([words[-1], ""], 0)
    complains = words[0] in cues.EXCESS and look_up(words[1]).adjective
    return "report" if is_ongoing(words[-1]) or placed or linked or complains else "other"


def is_unfinished(words: list[str]) -> bool:
    last = [words[-1], ""]
    if words[-1] in _STILL or any(each.match(last, 0) for each in _NEVER_LAST):
        return True
    if words[-1] in _GOVERNING and not (PLACES.match(last, 0) or state_senses(words[-1])):
        return True
    # "It's a genuine" lacks its noun.
    if words[-1] in ARTICLES - _POINTING or (
        words[-2] in DETERMINERS.by_first and not may_be_noun(words[-1])
    ):
        return True
    return has_verb(words, _REPORTING) or " ".join(words[-2:]) in _UNASSERTING


def has_verb(words: list[str], verbs: frozenset[str]) -> bool:
    return any(lemma in verbs for word in words for lemma, _ in verb_forms(word))


def may_be_noun(word: str) -> bool:
    return bool(look_up(word).noun or noun_senses(word)[0]) and not state_senses(word)
