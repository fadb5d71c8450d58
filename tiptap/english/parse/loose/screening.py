"""A first look at a line and its stretches, which spares the search most that is no message."""

import re
from functools import lru_cache
from itertools import compress

from tiptap.english.parse.loose.stretch import Stretch, match_words
from tiptap.english.parse.tokens import STOPS, Token, is_name
from tiptap.english.words import senses, small_words
from tiptap.english.words.function_words import CLOSED, KNOWN, QUESTION_WORDS
from tiptap.english.words.nouns import CURATED_NOUNS
from tiptap.english.words.small_words import HELPERS, PLACES, SEEKING, listed
from tiptap.english.words.verbs import IRREGULAR_LEMMAS
from tiptap.english.words.vocabulary import Entry, look_up

# Messages are short, and one that holds a strange word must be shorter still to be trusted.
_MAX_WORDS, _MAX_WITH_STRANGE, _MAX_WITHOUT_TOPIC = 10, 5, 7
# The most words in a sentence that has one sign of being a story, and in one that has two.
_MAX_WITH_SIGN, _MAX_WITH_SIGNS = 8, 3
_MAX_NARRATED, _MAX_REPORTS = 5, 2
_NARRATING, _PAST = listed("narrating"), listed("past")
_SMALL_WORDS = KNOWN | small_words.KNOWN
_PLACE_WORDS = frozenset(phrase for phrase, _ in PLACES.items())
_TOPICS = _PLACE_WORDS | (senses.NOUN_STARTS - _SMALL_WORDS)
# A quotation that closes before its sentence does: "Run," he said.
_DIALOGUE = re.compile(r"""[,!?]["”’] \w""")


def is_story(text: str, tokens: list[Token]) -> bool:
    """Whether some sentence of a line is narration, by its words alone."""
    sentence: list[Token] = []
    for token in tokens:
        if token.word in STOPS:
            if _tells_story(text, sentence):
                return True
            sentence = []
        elif token.word != ",":
            sentence.append(token)
    return _tells_story(text, sentence)


def _tells_story(text: str, tokens: list[Token]) -> bool:
    size = len(tokens)
    if size <= _MAX_WITH_SIGNS:
        return False
    words = [token.word for token in tokens]
    if size > _MAX_NARRATED and words[0] in _NARRATING and _is_past(words[1]):
        return True
    past = any(map(_is_past, words))
    if past and (size > _MAX_WITH_SIGN or _DIALOGUE.search(text)):
        return True
    for token in tokens:
        # The parts of a hyphenated word are looked at with its stretch.
        if _is_unlisted(token.word) and not _is_usable(token.entry) and "-" not in token.word:
            if past or size > _MAX_WITH_SIGN or _tells_of_someone(text, token):
                return True
    return False


def _tells_of_someone(text: str, token: Token) -> bool:
    """Whether this is a name, and does not only call someone as in "Bob, go left"."""
    calls = text.startswith(",", token.end) or text.endswith(", ", 0, token.start)
    return not (calls or token.entry.parts) and is_name(text, token)


def worth_reading(stretches: list[Stretch], *, questions: bool) -> list[bool]:
    """For each stretch, whether to search it. None is searched unless one could give a sentence.

    `questions` tells whether the dialect can ask one.
    """
    likely = [_may_be_part(each, questions) for each in stretches]
    hopeful = any(map(_may_be_message, compress(stretches, likely)))
    return likely if hopeful and not _rambles(stretches) else [False] * len(stretches)


def _rambles(stretches: list[Stretch]) -> bool:
    """Whether a line of many or long stretches orders nothing, and strays from our topics."""
    if len(stretches) == 1:
        return False
    long = len(stretches) > _MAX_REPORTS or any(each.size > _MAX_NARRATED for each in stretches)
    if not long or any(map(_may_order, stretches)):
        return False
    # One word may be only an aside: "sorry".
    return any(each.size > 1 and not _has_topic(each) for each in stretches)


def _may_order(stretch: Stretch) -> bool:
    words = stretch.words
    if any(form == "base" for _, form in senses.verb_forms(words[0])):
        return True
    helper = HELPERS.match(words, 0)
    if helper and helper[0] in ("do", "order", "request", "denial", "stop"):
        return True
    calls = [each for each in _worded(words, 0, words[0]) if each.part == "calls"]
    return not all(senses.SENSES[name].aside for call in calls for name in call.senses)


def _may_be_part(stretch: Stretch, questions: bool) -> bool:
    """Whether a stretch is worth reading beside a message, which it may time or take back."""
    words = stretch.words
    if stretch.size > _MAX_WORDS or (
        stretch.asks and not (questions or _may_ask_for_something(words))
    ):
        return False
    # What someone else was or had done is a story.
    if words[0] in _NARRATING and not _PAST.isdisjoint(words):
        return False
    strange = sum(map(_is_strange, stretch.tokens[: stretch.size]))
    brief = stretch.size <= _MAX_WITH_STRANGE and words[0] not in _NARRATING
    return strange <= brief


def _may_ask_for_something(words: list[str]) -> bool:
    if SEEKING.match(words, 0):
        return True
    helper = HELPERS.match(words, 0)
    return helper[0] in ("can", "must", "request") if helper else words[0] not in QUESTION_WORDS


def _may_be_message(stretch: Stretch) -> bool:
    """Whether a stretch has a topic, or else is short and holds a place or a listed wording."""
    if _has_topic(stretch):
        return True
    words = stretch.words
    for at, word in enumerate(words[: stretch.size] if stretch.size <= _MAX_WITHOUT_TOPIC else ()):
        lemmas = (word, *[lemma for lemma, _ in senses.verb_forms(word)])
        if PLACES.match(words, at) or any(_worded(words, at, lemma) for lemma in lemmas):
            return True
    return False


def _worded(words: list[str], at: int, lemma: str) -> list[senses.Wording]:
    wordings = senses.wordings_before(lemma, words[at + 1], words[at + 2])
    return [each for each in wordings if match_words(words, at + 1, each.rest)]


def _has_topic(stretch: Stretch) -> bool:
    """Whether it has a thing, a place, a colour or a number, or a word that a glossary taught."""
    return any(
        _is_topic(token.word) or token.value is not None or token.entry != look_up(token.word)
        for token in stretch.tokens[: stretch.size]
    )


@lru_cache(maxsize=10_000)
def _is_topic(word: str) -> bool:
    entry = look_up(word)
    named = entry.noun and entry.noun.lemma in CURATED_NOUNS and word not in CLOSED
    colour = entry.adjective and entry.adjective.sense
    return bool(named or colour or word in _TOPICS or senses.noun_senses(word)[0])


@lru_cache(maxsize=10_000)
def _is_past(word: str) -> bool:
    if word in _PAST or word in _PLACE_WORDS:
        return word in _PAST
    if not (word.endswith("ed") or word in IRREGULAR_LEMMAS):
        return False
    forms = senses.verb_forms(word)
    return forms[0][1] == "past" if forms else word.endswith("ed") and "V" in look_up(word).parts


def _is_strange(token: Token) -> bool:
    # The token's own entry may come from a glossary.
    return _is_unlisted(token.word) and not _is_usable(token.entry)


@lru_cache(maxsize=10_000)
def _is_unlisted(word: str) -> bool:
    if word in _SMALL_WORDS or word in senses.LATER_WORDS or _is_usable(look_up(word)):
        return False
    return not senses.is_listed(word)


def _is_usable(entry: Entry) -> bool:
    return entry.usable and not (entry.noun and entry.noun.kind == "unknown")
