"""Finds the coined word that some English words are, in any inflection."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tiptap.english.words.function_words import CONTRACTIONS, ENDINGS
from tiptap.english.words.kinds import VerbForm
from tiptap.english.words.phrases import items
from tiptap.english.words.verbs import inflections
from tiptap.english.words.vocabulary import singulars, stems_of
from tiptap.english.words.wording import WORDING
from tiptap.language.dialect import Dialect, per_dialect
from tiptap.language.lexicon import Morpheme, WordClass

Words = tuple[str, ...]
_NOUNS: tuple[WordClass, ...] = ("person", "item", "place")
_GRADES = ("er", "est")


class Use(NamedTuple):
    """One sense of a coined word, as it was inflected. It is `exact` if the sense is the id."""

    id: str
    word_class: WordClass
    lemma: str
    exact: bool
    plural: bool = False
    forms: tuple[VerbForm, ...] = ()


class CoinedWords:
    def __init__(self, coined: Sequence[Morpheme]) -> None:
        self._uses: dict[Words, list[Use]] = {}
        # Ids come first, so that no other word's sense can hide one.
        for each in coined:
            self._add(each, each.id, exact=True)
            for same in (each.senses[0], *_same(each)):
                self._add(each, same, exact=True)
        for each in coined:
            for sense in (*each.senses, *_pronouns(each, "near")):
                self._add(each, sense, exact=False)
        self._longest: dict[str, int] = {}
        for first, *rest in self._uses:
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(rest))
        self.longest_from = lru_cache(maxsize=4096)(self._longest_from)

    def _longest_from(self, word: str) -> int:
        """The most words of any sense that may begin with this one. It is 0 for most words."""
        graded = (stem for ending in _GRADES for stem in stems_of(word, ending))
        return max(self._longest.get(each, 0) for each in (word, *singulars(word), *graded))

    def _add(self, word: Morpheme, sense: str, *, exact: bool) -> None:
        lemma = sense.lower().replace("’", "'").strip(" .!?")
        if not (words := _written_out(lemma)):
            return
        if word.word_class != "action":
            use = Use(word.id, word.word_class, lemma, exact)
            self._uses.setdefault(words, []).append(use)
            return
        forms: dict[str, tuple[VerbForm, ...]] = {}
        for spelling, form in inflections(words[0]):
            forms[spelling] = (*forms.get(spelling, ()), form)
        for spelling, found in forms.items():
            use = Use(word.id, "action", lemma, exact, forms=found)
            self._uses.setdefault((spelling, *words[1:]), []).append(use)

    def find(self, words: Sequence[str]) -> list[Use]:
        """What exactly these words can be: at most one use of each class, the exact ones first."""
        by_class: dict[WordClass, Use] = {}
        for use in sorted(self._every_use(tuple(words)), key=lambda use: not use.exact):
            by_class.setdefault(use.word_class, use)
        return list(by_class.values())

    def _every_use(self, words: Words) -> Iterator[Use]:
        yield from self._uses.get(words, ())
        # The plural ending is on the last word ("trap doors") or the first ("coils of rope").
        for at in {len(words) - 1, 0}:
            for singular in singulars(words[at]):
                for use in self._uses.get((*words[:at], singular, *words[at + 1 :]), ()):
                    if use.word_class in _NOUNS and use.id not in WORDING["pronouns"]:
                        yield use._replace(plural=True)
        for ending in _GRADES if len(words) == 1 else ():
            for stem in stems_of(words[0], ending):
                for use in self._uses.get((stem,), ()):
                    if use.word_class == "adjective":
                        yield use._replace(exact=False)


def _written_out(lemma: str) -> Words:
    """The words as the tokenizer gives them, without its costly look-ups."""
    words: list[str] = []
    for word in lemma.replace(",", " , ").split():
        ending = next(filter(word.endswith, ENDINGS), None) if "'" in word else None
        if word in CONTRACTIONS:
            words += CONTRACTIONS[word].split()
        else:
            words += [word.removesuffix(ending), ENDINGS[ending]] if ending else [word]
    return tuple(words)


def _same(word: Morpheme) -> list[str]:
    """The other wordings that our own English output uses for this word, such as "talk to"."""
    if word.word_class == "place":
        return list(WORDING["particles"].get(word.id, {}).values())
    if word.word_class == "action" and (link := WORDING["linking"].get(word.id)):
        return [sense for sense in word.senses if sense == f"{word.id} {link['any']}"]
    return _pronouns(word, "same")


def _pronouns(word: Morpheme, closeness: str) -> list[str]:
    wording = WORDING["pronouns"].get(word.id) if word.word_class == "person" else None
    return items(wording[closeness]) if wording else []


@per_dialect
def coined_words(dialect: Dialect) -> CoinedWords:
    plain = dialect.in_register(criminal=False)
    return CoinedWords(dialect.coined) if plain is dialect else coined_words(plain)
