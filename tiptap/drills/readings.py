"""Accepts a learner's word-for-word English, which the translator may refuse as unclear.

"The guard is right" could mean that he is correct, but not from someone who has just read the taps
for "guard right".
"""

import re

from tiptap.english.word_meanings import word_meanings
from tiptap.language.dialect import Dialect
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import SENTENCE_BREAK

# Tip Tap has no taps for these, so a reading may put them in or leave them out.
_UNTAPPED = frozenset({"the", "a", "an", "is", "are", "am", "do", "does", "'s", "'m", "'re", "my"})
_DENIAL = re.compile(r"n't\b"), " not"
_LINK = r"\b(?:is|are|am|not)|'s|n't"
_SENTENCE_END = re.compile(r"\s/\s|[.!?;]\s")
_WORD = re.compile(r"'?\w+")


def is_word_for_word(text: str, gloss: str, dialect: Dialect) -> bool:
    """Whether the text gives each word of the gloss in turn, in any of its senses."""
    typed, wanted = _SENTENCE_END.split(text), gloss.split(SENTENCE_BREAK)
    return len(typed) == len(wanted) and all(
        re.fullmatch(_pattern(sentence.split(), dialect), _tapped_words(each))
        for each, sentence in zip(typed, wanted, strict=True)
    )


def with_places_in_full(text: str, ids: list[str], dialect: Dialect) -> str:
    """Spell out the message's places in the text, so that "is right" becomes "is to my right"."""
    for word in dict.fromkeys(ids):
        place = dialect.morphemes.get(word.rpartition(".")[2])
        if place and dialect.classes.get(place.id) == "place" and not dialect.is_coined(place.id):
            text = re.sub(rf"({_LINK}) {place.id}\b", rf"\1 {place.senses[0]}", text)
    return text


def _pattern(ids: list[str], dialect: Dialect) -> str:
    choices = []
    for word, meaning in zip(
        ids, word_meanings(build_sentence(ids, dialect), dialect), strict=True
    ):
        forms = [word, meaning, *meaning.split("/")]
        if word in dialect.morphemes and not word.isdigit():
            forms += dialect.morphemes[word].senses
        choices.append(f"(?:{'|'.join(re.escape(_tapped_words(form)) for form in forms)})")
    return " ".join(choices)


def _tapped_words(text: str) -> str:
    contraction, in_full = _DENIAL
    words = _WORD.findall(contraction.sub(in_full, text.casefold()))
    return " ".join(word for word in words if word not in _UNTAPPED)
