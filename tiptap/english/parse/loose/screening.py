"""A quick look at a line and its stretches, so that the slow search skips what is no message."""

import re
from functools import lru_cache
from itertools import compress

from tiptap.english.parse.loose.stretch import Stretch, wordings_at
from tiptap.english.parse.tokens import PAUSES, Token, is_name
from tiptap.english.words import senses, small_words
from tiptap.english.words.function_words import CLOSED, KNOWN, QUESTION_WORDS
from tiptap.english.words.nouns import CURATED_NOUNS
from tiptap.english.words.small_words import HELPERS, PLACES, PRONOUNS, SEEKING, listed
from tiptap.english.words.verbs import IRREGULAR_LEMMAS, has_base
from tiptap.english.words.vocabulary import CACHED_WORDS, Entry, look_up

# The most words in a stretch: in any, in one with an unknown word, and in one with no topic. Real
# messages are short.
_MAX_WORDS, _MAX_WITH_STRANGE, _MAX_WITHOUT_TOPIC = 10, 5, 7
# A past tense or an unknown word is a sign of a story. A sentence longer than the first limit is a
# story with one sign, and one within the second limit is never a story.
_MAX_WITH_SIGN, _MAX_WITH_SIGNS = 8, 3
_MAX_NARRATED, _MAX_REPORTS = 5, 2
_NARRATING, _PAST = listed("narrating"), listed("past")
_SIGHTING, _GRAVE = listed("sighting"), listed("grave")
_SPEAKERS, _UNSPOKEN = listed("speakers"), listed("unspoken")
_PRESENT = listed("present")
_SMALL_WORDS = KNOWN | small_words.KNOWN | listed("locating") | listed("lengths")
_PLACE_WORDS = frozenset(phrase for phrase, _ in PLACES.items())
_SOMEONE = frozenset(phrase for phrase, kind in PRONOUNS.items() if kind == "someone")
_TOPICS = _PLACE_WORDS | _SOMEONE | (senses.NOUN_STARTS - _SMALL_WORDS)
_QUOTES = frozenset('"”’')
# This matches dialogue in a story, such as: "Run," he said. It is compiled only if needed.
_DIALOGUE = r"""([,!?]["”’]|["”’],) \w"""


def is_story(text: str, tokens: list[Token]) -> bool:
    """Whether a line is narration throughout, by its words alone.

    One part that is not, such as the order in "they knew we were coming, fall back", saves it.
    """
    if (
        not _QUOTES.isdisjoint(text)
        and re.search(_DIALOGUE, text)
        and any(_is_past(token.word) for token in tokens)
    ):
        return True
    part: list[Token] = []
    for token in tokens:
        if token.word not in PAUSES:
            part.append(token)
        elif part and not _tells_story(text, part):
            return False
        else:
            part = []
    return not part or _tells_story(text, part)


def _tells_story(text: str, tokens: list[Token]) -> bool:
    size = len(tokens)
    if size <= _MAX_WITH_SIGNS:
        return False
    words = [token.word for token in tokens]
    if words[0] in _NARRATING and words[1] in _GRAVE and size <= _MAX_WITH_SIGN:
        return False
    if size > _MAX_NARRATED and words[0] in _NARRATING and _is_past(words[1]):
        return not senses.is_call(words)
    # No story opens with "found" or "spotted", since it would name who did.
    if words[0] in _SIGHTING:
        return False
    # After "is", "has" or an adverb such as "magically", a word such as "cursed" tells how things
    # are now.
    before = compress(["", *words], map(_is_past, words))
    past = any(word not in _PRESENT and not word.endswith("ly") for word in before)
    if past and size > _MAX_WITH_SIGN:
        return not senses.is_call(words)
    for token in compress(tokens, map(_is_unlisted, words)):
        # A hyphenated word is judged later, once its stretch has split it into parts.
        if not _is_usable(token.entry) and "-" not in token.word:
            if past or size > _MAX_WITH_SIGN or _tells_of_someone(text, token):
                return True
    return False


def _tells_of_someone(text: str, token: Token) -> bool:
    """Whether this name is talked about, and is not addressed as in "Bob, go left"."""
    calls = text.startswith(",", token.end) or text.endswith(", ", 0, token.start)
    return not (calls or token.entry.parts) and is_name(text, token)


def worth_reading(stretches: list[Stretch], *, questions: bool) -> list[bool]:
    """For each stretch, whether to search it. None is searched unless one could give a sentence.

    `questions` tells whether the dialect can ask one.
    """
    likely = [_may_be_part(each, questions) for each in stretches]
    if len(stretches) > 1:
        stories = (_tells_story(each.text, each.tokens[: each.size]) for each in stretches)
        likely = [is_part and not story for is_part, story in zip(likely, stories, strict=True)]
    hopeful = any(map(_may_be_message, compress(stretches, likely)))
    return likely if hopeful and not _rambles(stretches) else [False] * len(stretches)


def _rambles(stretches: list[Stretch]) -> bool:
    """Whether a long line looks like chatter: it orders nothing, and some stretch has no topic."""
    if len(stretches) == 1:
        return False
    long = len(stretches) > _MAX_REPORTS or any(each.size > _MAX_NARRATED for each in stretches)
    if not long or any(map(_may_order, stretches)):
        return False
    # A stretch of one word needs no topic, since it may be an aside such as "sorry".
    return any(each.size > 1 and not _has_topic(each) for each in stretches)


def _may_order(stretch: Stretch) -> bool:
    words = stretch.words
    if has_base(senses.verb_forms(words[0])):
        return True
    helper = HELPERS.match(words, 0)
    if helper and helper[0] in ("do", "order", "request", "denial", "stop"):
        return True
    calls = [each for each, _ in wordings_at(words, 0, words[0]) if each.part == "calls"]
    return not all(senses.SENSES[name].aside for call in calls for name in call.senses)


def _may_be_part(stretch: Stretch, questions: bool) -> bool:
    """Whether a stretch is worth reading, if only because it may delay or cancel the message."""
    words = stretch.words
    if stretch.size > _MAX_WORDS or (
        stretch.asks and not (questions or _may_ask_for_something(words))
    ):
        return False
    # A stretch such as "he was tired" is narration and no message.
    if words[0] in _NARRATING and not _PAST.isdisjoint(words):
        return senses.is_call(words[: stretch.size])
    unlisted = compress(stretch.tokens, map(_is_unlisted, words[: stretch.size]))
    # The token's own entry may come from a glossary.
    strange = len([token for token in unlisted if not _is_usable(token.entry)])
    if strange != 1:
        return not strange
    short = stretch.size <= _MAX_WITH_STRANGE and (words[0] not in _NARRATING or words[1] in _GRAVE)
    return short or _may_order(stretch) or (words[0] in _SPEAKERS and words[1] in _UNSPOKEN)


def _may_ask_for_something(words: list[str]) -> bool:
    if SEEKING.match(words, 0) or senses.is_call(list(filter(None, words))):
        return True
    helper = HELPERS.match(words, 0)
    return helper[0] in ("can", "must", "request") if helper else words[0] not in QUESTION_WORDS


def _may_be_message(stretch: Stretch) -> bool:
    """Whether a stretch has a topic, is a call, or is short and has a place or listed wording."""
    if _has_topic(stretch):
        return True
    words = stretch.words
    if stretch.size > _MAX_WITHOUT_TOPIC:
        return senses.is_call(words[: stretch.size])
    for at, word in enumerate(words[: stretch.size]):
        if PLACES.match(words, at) or wordings_at(words, at, word):
            return True
        for lemma, _ in senses.verb_forms(word):
            if lemma != word and wordings_at(words, at, lemma):
                return True
    return False


def _has_topic(stretch: Stretch) -> bool:
    """Whether it has a thing, a place, a colour or a number, or a word that a glossary taught."""
    for token in stretch.tokens[: stretch.size]:
        if _is_topic(token.word) or token.value is not None:
            return True
        if token.entry is not (built_in := look_up(token.word)) and token.entry != built_in:
            return True
    return False


@lru_cache(maxsize=CACHED_WORDS)
def _is_topic(word: str) -> bool:
    entry = look_up(word)
    named = entry.noun and entry.noun.lemma in CURATED_NOUNS and word not in CLOSED
    colour = entry.adjective and entry.adjective.sense
    return bool(named or colour or word in _TOPICS or senses.noun_senses(word)[0])


@lru_cache(maxsize=CACHED_WORDS)
def _is_past(word: str) -> bool:
    if word in _PAST or word in _PLACE_WORDS:
        return word in _PAST
    if not (word.endswith("ed") or word in IRREGULAR_LEMMAS):
        return False
    forms = senses.verb_forms(word)
    return forms[0][1] == "past" if forms else word.endswith("ed") and "V" in look_up(word).parts


@lru_cache(maxsize=CACHED_WORDS)
def _is_unlisted(word: str) -> bool:
    if word in _SMALL_WORDS or _is_usable(look_up(word)) or senses.is_listed(word):
        return False
    return word not in senses.later_words()


def _is_usable(entry: Entry) -> bool:
    return entry.usable and not (entry.noun and entry.noun.kind == "unknown")
