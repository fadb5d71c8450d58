"""Everything that one English word can be. Curated entries win over generated ones."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

from tiptap.english.words import function_words, wordnet
from tiptap.english.words.kinds import AdjectiveKind, Colour, DegreeKind, Kind, VerbForm
from tiptap.english.words.nouns import (
    CURATED_NOUNS,
    EXACT_NOUNS,
    GROUPS,
    IRREGULAR_PLURALS,
    MEASURES,
    PLURALS,
    PORTIONS,
)
from tiptap.english.words.phrases import Phrases, by_item, items
from tiptap.english.words.verbs import FORMS, PATTERN_WORDS, Frame, has_base
from tiptap.language.data import read_toml
from tiptap.language.lexicon import MORPHEMES, ids_of
from tiptap.language.sentence import Sentence, Word

# So many words cover most English, and keep a very long file within 80 MB of memory.
CACHED_WORDS = 2560
_ADJECTIVE_FILE = read_toml("lexicon/english/adjectives.toml")

FIGURATIVE, _PHYSICAL, _REVERSING = (
    frozenset(items(_ADJECTIVE_FILE["lists"][name]))
    for name in ("figurative", "physical", "reversing")
)
_DEGREE_KINDS: tuple[DegreeKind, ...] = ("degree", "excess")
DEGREES = Phrases(by_item({kind: _ADJECTIVE_FILE["lists"][kind] for kind in _DEGREE_KINDS}))
STATES: Phrases[str] = Phrases(by_item(_ADJECTIVE_FILE["states"]))


class Noun(NamedTuple):
    lemma: str
    kind: Kind
    exact: bool = False
    plural: bool = False
    # For a glossary's noun, its whole gloss, such as `consumable red`.
    given: Sentence | None = None
    # The coined word that `kind` stands in for.
    coined: str = ""
    # True for a coined pronoun or adverb, such as "you" or "up", which is never part of a compound.
    alone: bool = False


class Adjective(NamedTuple):
    kind: AdjectiveKind
    exact: bool = False
    given: tuple[Word, ...] = ()
    # Which sense of the Tip Tap word this is nearest to, such as "hot" for `red`.
    sense: str = ""


# The parser reads these fields at every step, and slots are quicker to read than a NamedTuple.
@dataclass(frozen=True, slots=True)
class Entry:
    noun: Noun | None = None
    verbs: tuple[tuple[str, VerbForm], ...] = ()
    adjective: Adjective | None = None
    # The word's singular if it can be a measure, like "bottle" in "bottles of ale".
    measure: str | None = None
    # The word's parts of speech in WordNet: n (noun), v (verb), a (adjective), r (adverb), and V
    # for an inflected verb.
    parts: str = ""
    # Whether the parser has any use for this word.
    usable: bool = False
    # An action or a whole message, as a glossary gives it.
    frame: Frame | None = None
    sentences: tuple[Sentence, ...] = ()
    # True if `sentences` only comes near to what was typed.
    near: bool = False

    @property
    def reverses(self) -> bool:
        """Whether it is an adjective such as "fake", whose loss would turn a message round."""
        return self.adjective is not None and self.adjective.kind == "reversing"


_COLOURS = {sense: cast(Colour, i) for i in ids_of("adjective") for sense in MORPHEMES[i].senses}
_NEAR_SENSES: dict[str, str] = by_item(_ADJECTIVE_FILE["near"])
QUALITIES = {
    **{word: Adjective(_COLOURS[sense], sense=sense) for word, sense in _NEAR_SENSES.items()},
    **{sense: Adjective(colour, True, sense=sense) for sense, colour in _COLOURS.items()},
}
LONG_QUALITIES = Phrases({word: found for word, found in QUALITIES.items() if " " in word})
_COMPOUND_STARTS = frozenset(noun.split()[0] for noun in CURATED_NOUNS if " " in noun)
_ALL_MEASURES = frozenset([*PORTIONS, *MEASURES, *GROUPS])
_IN_PHRASES = frozenset(
    [*DEGREES.words(), *STATES.words(), *LONG_QUALITIES.words(), *PATTERN_WORDS]
).union(function_words.KNOWN)


def singulars(word: str) -> list[str]:
    """What a word may be the plural of."""
    if word in IRREGULAR_PLURALS:
        return [IRREGULAR_PLURALS[word]]
    if not word.endswith(("s", "men")) or word.endswith("ss"):
        return []
    if word.endswith("men"):
        return [word[:-3] + "man"]
    if word.endswith("ies"):
        return [word[:-1], word[:-3] + "y"]
    if word.endswith("ves"):
        return [word[:-1], word[:-3] + "fe", word[:-3] + "f"]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        return [word[:-1], word[:-2]]
    return [word[:-1]]


def _find_noun(word: str) -> Noun | None:
    spellings = (word, *singulars(word))
    hyphens = ("-", " ", "") if "-" in word else ("-",)
    for kind_of in (CURATED_NOUNS.get, wordnet.noun_kind):
        for spelling in spellings:
            for hyphen in hyphens:
                if kind := kind_of(lemma := spelling.replace("-", hyphen)):
                    plural = spelling != word or lemma in PLURALS
                    return Noun(lemma, kind, lemma in EXACT_NOUNS, plural)
    return None


def compound(words: list[str], at: int) -> tuple[Noun, int] | None:
    """A noun of two or three words that begins here, and the index after it."""
    if _starts_compound(words[at]):
        for end in (at + 3, at + 2):
            if words[end - 1] and (noun := _cached_noun(" ".join(words[at:end]))):
                return noun, end
    return None


@lru_cache(maxsize=CACHED_WORDS)
def _starts_compound(word: str) -> bool:
    return word in _COMPOUND_STARTS or wordnet.starts_compound(word)


_cached_noun = lru_cache(maxsize=1024)(_find_noun)


def stems_of(word: str, ending: str) -> list[str]:
    if not word.endswith(ending) or len(word) < len(ending) + 2:
        return []
    stem = word[: -len(ending)]
    stems = [stem, stem + "e"]
    if stem[-1] == stem[-2]:
        stems.append(stem[:-1])
    if stem[-1] == "i":
        stems.append(stem[:-1] + "y")
    return stems


def _parts(word: str, singular: list[str]) -> str:
    parts = wordnet.parts_of(word)
    if singular and "n" not in parts and any("n" in wordnet.parts_of(stem) for stem in singular):
        parts += "n"
    stems = singular + stems_of(word, "ed") + stems_of(word, "ing")
    if stems and "V" not in parts and any("v" in wordnet.parts_of(stem) for stem in stems):
        parts += "V"
    return parts


def _find_adjective(word: str, parts: str) -> Adjective | None:
    if word in QUALITIES:
        return QUALITIES[word]
    if word in _REVERSING:
        return Adjective("reversing")
    if word in _PHYSICAL:
        return Adjective("physical")
    if word in function_words.CLOSED:
        return None
    for stem in stems_of(word, "er") + stems_of(word, "est"):
        if stem in QUALITIES and not (word in CURATED_NOUNS or wordnet.noun_kind(word)):
            return QUALITIES[stem]._replace(exact=False)
        if stem in _PHYSICAL and "n" not in parts:
            return Adjective("physical")
    if word.startswith("un") and word.endswith("ed") and not parts:
        return Adjective("reversing")
    if "a" not in parts and word not in STATES.by_first:
        return None
    undoes = word.startswith(("un", "non", "anti", "ex-")) or word.endswith(("less", "free"))
    return Adjective("reversing" if undoes else "other")


@lru_cache(maxsize=CACHED_WORDS)
def look_up(word: str) -> Entry:
    singular = singulars(word)
    parts = _parts(word, singular)
    closed = word in function_words.CLOSED and word not in CURATED_NOUNS
    noun = None if closed else _find_noun(word)
    verbs = FORMS.get(word, ())
    adjective = _find_adjective(word, parts)
    measure = next(filter(_ALL_MEASURES.__contains__, (word, *singular)), None)
    usable = bool((noun and noun.kind != "creature") or verbs or measure or word in _IN_PHRASES)
    usable = usable or bool(adjective and adjective.kind not in ("other", "reversing"))
    return Entry(noun, verbs, adjective, measure, parts, usable)


def is_likely_plain_verb(entry: Entry) -> bool:
    """Whether it is a plain verb that Tip Tap knows, or another that names no known thing."""
    return has_base(entry.verbs) or ("v" in entry.parts and not entry.noun)


def may_be_plain_verb(entry: Entry) -> bool:
    """Whether the word can open an order, even as a verb that Tip Tap lacks."""
    return has_base(entry.verbs) or "v" in entry.parts
