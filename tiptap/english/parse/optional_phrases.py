"""Finds tails: phrases that a whole clause can do without, even if Tip Tap lacks their words.

A tail is a purpose ("to open the gate", "for the trip"), company, a setting, a topic or a cause. It
is cut off only when the clause cannot be read with it.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tiptap.english.parse.draft import Draft
from tiptap.english.parse.segments import Segment
from tiptap.english.parse.tokens import STOPS, Token, is_name
from tiptap.english.words import cues
from tiptap.english.words.function_words import (
    ADVERBS,
    CLOSED,
    DETERMINERS,
    LASTING,
    PRONOUNS,
    TAIL_IDIOMS,
    TAIL_OPENERS,
    TAIL_STOPPERS,
    WHEN,
)
from tiptap.english.words.kinds import Action
from tiptap.english.words.verbs import FRAMES, GIVING, NO_PURPOSE
from tiptap.language.lexicon import CLASS
from tiptap.language.notes import Span

_OWN_ACTIONS: tuple[Action, ...] = ("eat", "drink", "work", "relax")
_BREAKS = STOPS | cues.CLAUSE_BREAKS | {","}
_MAX_WORDS = 8


# What a tail names. After "to" it is a "verb", or a "deed" if that verb has an object.
_Named = Literal["person", "name", "time", "thing", "verb", "deed"]


class Tail(NamedTuple):
    opener: str
    span: Span
    names: _Named
    # True if its noun has no article or owner, which suggests an idiom such as "in mind".
    bare: bool = False


def may_be_in_tail(tokens: list[Token], words: list[str], at: int) -> bool:
    """Guess quickly whether this word lies in a tail, so that screening does not refuse it."""
    opened = False
    for before in range(at - 1, max(at - 2 * _MAX_WORDS, -1), -1):
        # A comma or "and" may stand between the verb and its tail, but not inside the tail.
        if words[before] in (STOPS if opened else _BREAKS):
            break
        if opened and _may_host(tokens[before]):
            return True
        opened = opened or words[before] in TAIL_OPENERS
    return False


def _may_host(token: Token) -> bool:
    entry = token.entry
    return bool(entry.frame or entry.adjective) or any(lemma in FRAMES for lemma, _ in entry.verbs)


def without_tails(segment: Segment) -> Iterator[tuple[Segment, list[Tail]]]:
    """The segment with its last tail cut off, then with the last two, and so on."""
    tails: list[Tail] = []
    for at in range(segment.size - 2, 0, -1):
        if segment.words[at] in TAIL_OPENERS and (found := _tail_at(segment, at)):
            tails = [found[0], *tails]
            kept = segment.tokens[:at] + segment.tokens[found[1] : segment.size]
            segment = Segment(segment.text, kept, segment.link)
            yield segment, tails


def _tail_at(segment: Segment, at: int) -> tuple[Tail, int] | None:
    # The tail stays if a denial or a direction may belong to it, as in "for the dog on the left".
    for token in segment.tokens[at : segment.size]:
        if token.word in TAIL_STOPPERS or token.entry.reverses:
            return None
    # So does a price, as in "sell the key for thirteen gold".
    if segment.words[at] in cues.BEFORE_BENEFIT and _is_price(segment, at + 1):
        return None
    found = (
        _purpose(segment, at)
        if segment.words[at] in cues.INFINITIVE_MARKS
        else _phrase(segment, at)
    )
    if found and all(_is_word(segment, each) for each in segment.tokens[at : found[1]]):
        return found
    return None


def _is_price(segment: Segment, at: int) -> bool:
    noun = segment.tokens[at + 1].entry.noun
    paid_in = noun is None or noun.kind in ("valuable", "credit")
    return segment.tokens[at].value is not None and paid_in


def _is_word(segment: Segment, token: Token) -> bool:
    """Whether this is a real word or name. A typo such as "at hme" may matter, so it must stay."""
    entry = token.entry
    return bool(entry.usable or entry.parts or entry.noun) or is_name(segment.text, token)


def _purpose(segment: Segment, at: int) -> tuple[Tail, int] | None:
    words, verb = segment.words, segment.tokens[at + 1]
    if "v" not in verb.entry.parts or verb.word in CLOSED or verb.word in NO_PURPOSE | GIVING:
        return None
    if segment.text[verb.start].isupper():
        return None
    for index in range(at + 2, segment.size):
        adverb = ADVERBS.match(words, index)
        noun = segment.tokens[index].entry.noun
        timed = (adverb and adverb[0] == "later") or (noun and noun.kind == "time")
        if timed or words[index] in cues.ENDING_PURPOSE or _opens_clause(segment, index):
            return None
    has_object = DETERMINERS.match(words, at + 2) or PRONOUNS.match(words, at + 2)
    after = segment.tokens[at + 2].entry.noun
    deed = has_object or (after and not verb.entry.noun) or segment.is_our_verb(at + 1)
    names: _Named = "deed" if deed and words[at + 2] else "verb"
    return Tail(words[at], segment.span(at, segment.size), names), segment.size


def _opens_clause(segment: Segment, at: int) -> bool:
    """Whether a new clause begins here with no comma, like "go" in "for the trip go home"."""
    entry = segment.tokens[at].entry
    after_article = DETERMINERS.match(segment.words, at - 1)
    return bool(
        entry.verbs and segment.words[at] not in cues.POSSESSIVE_ENDINGS and not after_article
    )


def _phrase(segment: Segment, at: int) -> tuple[Tail, int] | None:
    words, tokens = segment.words, segment.tokens
    start = at + 1
    while article := DETERMINERS.match(words, start):
        start = article[1]
    end = start
    while end - start < _MAX_WORDS and _continues(segment, start, end):
        end += 1
    if end == start or TAIL_IDIOMS.intersection(words[start:end]):
        return None
    if words[at:start] in cues.BEFORE_WOUND and words[end - 1] in cues.WOUNDED_PARTS:
        return None
    head = tokens[end - 1]
    noun = head.entry.noun
    if noun and (noun.kind == "creature" or CLASS.get(noun.kind) == "person"):
        names: _Named = "person"
    elif noun and noun.kind == "time":
        names = "time"
    elif segment.text[head.start : head.end].istitle():
        names = "name"
    elif noun or "n" in head.entry.parts or head.word in cues.POSSESSIVE_ENDINGS:
        names = "thing"
    else:
        return None
    return Tail(words[at], segment.span(at, end), names, bare=start == at + 1), end


def _continues(segment: Segment, start: int, at: int) -> bool:
    """Whether this word is still part of a noun phrase that began at `start`."""
    word, entry = segment.words[at], segment.tokens[at].entry
    if word in cues.POSSESSIVE_ENDINGS:
        return at > start
    if not word or word in CLOSED or word in WHEN or word in LASTING:
        return False
    before = segment.tokens[at - 1].entry
    if at == start or before.adjective or segment.words[at - 1] in cues.POSSESSIVE_ENDINGS:
        return not _opens_clause(segment, at) or bool(entry.noun)
    # A person after a noun begins a new clause, like "guards" in "with Borin guards are asleep".
    person = entry.noun and CLASS.get(entry.noun.kind) == "person"
    return not (entry.verbs or person or ADVERBS.match(segment.words, at))


def can_lose(clause: Draft, tail: Tail) -> bool:
    """Whether the clause is whole without the tail, and means no more than it did with it."""
    frame, thing = clause.frame, clause.object
    if not frame or clause.negative or tail.span[0] < clause.verb_span[1]:
        return False
    if frame.lemma in cues.COPULAS:
        return tail.opener in cues.CAUSES and bool(thing)
    if thing and tail.span[0] < thing.span[1]:
        return False
    if frame.action in _OWN_ACTIONS:
        return _action_can_lose(clause, frame.action, tail)
    if frame.action == "take" and thing and thing.word_class == "item":
        return _taking_can_lose(clause, tail)
    if frame.motion and clause.place and clause.place.head.span[1] <= tail.span[0]:
        return tail.names == "deed" or (
            tail.opener in cues.BEFORE_MEANS and tail.names in ("person", "name")
        )
    return False


def _action_can_lose(clause: Draft, action: Action, tail: Tail) -> bool:
    if tail.opener in cues.INFINITIVE_MARKS:
        # The purpose is the whole point of "drink this to die", so it is left out only if the
        # object is a named item, or if there is no object and the purpose has one.
        return clause.object.word_class == "item" if clause.object else tail.names == "deed"
    if tail.opener in cues.BEFORE_MEANS:
        # "Sleep with" is an idiom, so `relax` cannot lose its company.
        return action != "relax" and (tail.names in ("person", "name") or not tail.bare)
    if tail.opener in cues.BEFORE_BENEFIT:
        return bool(clause.object) and tail.names in ("thing", "time")
    # After "work" or "sleep", "on" names a task or a problem, which cannot be left out.
    return _is_setting(clause, tail) and (
        tail.opener not in cues.BEFORE_TASK or action in ("eat", "drink")
    )


def _taking_can_lose(clause: Draft, tail: Tail) -> bool:
    frame, thing = clause.frame, clause.object
    assert frame is not None
    assert thing is not None
    if tail.opener in cues.INFINITIVE_MARKS:
        # "I want the key to turn" asks for no key, and "I have a letter to write" has no letter.
        if frame.wanting and not frame.mine and thing.determiner not in ("", "indefinite"):
            return False
        asked = frame.mine or frame.wanting or frame.lemma in cues.NEEDING
        return tail.names == "deed" or (asked and thing.determiner in ("", "indefinite"))
    if tail.opener in cues.BEFORE_BENEFIT:
        # A person after "for" is the receiver, who cannot be left out.
        return tail.names in ("thing", "time")
    if tail.opener in cues.BEFORE_TOPIC:
        return thing.kind == "document"
    if tail.opener in cues.BEFORE_MEANS:
        return tail.names == "thing" and not tail.bare
    if frame.lemma in cues.BUYING:
        return tail.opener in cues.BEFORE_SELLER or _is_setting(clause, tail)
    return frame.state and _is_setting(clause, tail)


def _is_setting(clause: Draft, tail: Tail) -> bool:
    # "Eat at the signal" is a command for later, so a command may lose fewer kinds of setting.
    openers = cues.COMMAND_SETTINGS if clause.group.command else cues.SETTINGS
    placed = tail.names == "name" or (tail.names == "thing" and not tail.bare)
    return tail.opener in openers and placed
