"""The calls, verbs, states and nouns to paraphrase, from `lexicon/english/paraphrase/`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from sys import intern
from typing import NamedTuple

from tiptap.english.words.cues import CLITICS
from tiptap.english.words.kinds import Part, VerbForm
from tiptap.english.words.phrases import items
from tiptap.english.words.small_words import ARTICLES
from tiptap.english.words.verbs import FORMS, FRAMES, IRREGULAR_LEMMAS, Frame, inflections
from tiptap.english.words.vocabulary import CACHED_WORDS, singulars, stems_of
from tiptap.language.data import read_toml

# The tag of nouns such as "gas" and "pit".
HAZARD = "hazard"
_PARTS: tuple[Part, ...] = ("calls", "states", "verbs")
# Where two senses share a wording, the earlier one is tried first.
_FILES = ("calls", "haggling", "states", "verbs", "things")


class Sense(NamedTuple):
    """The README beside the data files explains the fields."""

    name: str
    means: str
    tags: tuple[str, ...]
    gloss: str
    guess: str
    aside: bool
    takes_object: bool
    example: str


class Wording(NamedTuple):
    """One wording of some senses.

    `rest` holds its words after the first, and `particle` those that may follow an object.
    """

    part: Part
    rest: tuple[str, ...]
    particle: tuple[str, ...]
    senses: tuple[str, ...]


SENSES: dict[str, Sense] = {}
NOUN_SENSES: dict[str, tuple[str, ...]] = {}
# By first word: the part of speech, the other words, and the sense.
_LISTED: dict[str, list[tuple[Part, str, str]]] = {}
_CALLS: set[str] = set()
_ASIDES: set[str] = set()


def _load() -> None:
    for file in _FILES:
        for name, row in read_toml(f"lexicon/english/paraphrase/{file}.toml").items():
            SENSES[name] = Sense(
                name,
                row.get("means", ""),
                (name, *items(row.get("is", ""))),
                row.get("gloss", ""),
                row.get("guess", ""),
                row.get("aside", False),
                row.get("object", False),
                row.get("example", ""),
            )
            for noun in items(row.get("nouns", "")):
                NOUN_SENSES[noun] = (*NOUN_SENSES.get(noun, ()), name)
            for part in filter(row.__contains__, _PARTS):
                phrases = items(row[part])
                if part == "calls":
                    _CALLS.update(phrases)
                    _ASIDES.update(phrases if SENSES[name].aside else ())
                for phrase in phrases:
                    first, _, rest = phrase.partition(" ")
                    _LISTED.setdefault(first, []).append((part, rest, name))


_load()
_ORDER = {name: index for index, name in enumerate(SENSES)}
FIRST_WORDS = _LISTED.keys()
NOUN_STARTS = frozenset([noun.partition(" ")[0] for noun in NOUN_SENSES if " " in noun])
# The senses that paraphrase the verbs which the literal rules know too.
LITERAL_SENSES = frozenset(
    ["take", "store", "go", "head", "throw", "eat", "drink", "relax", "work", "has", "ask-for"]
)


@cache
def later_words() -> frozenset[str]:
    """The words that stand after the first in some wording or noun."""
    rests = [rest for each in _LISTED.values() for _, rest, _ in each]
    return frozenset(" ".join([*NOUN_SENSES, *rests]).split())


def _literal_sense(frame: Frame) -> str | None:
    if frame.goes or frame.only == "dining" or frame.objects == {"rest"}:
        return None
    if frame.signal:
        return "abort" if frame.signal == "flee" else "plea" if frame.fixed else None
    if frame.mine:
        return "ask-for"
    if frame.state:
        return None
    if frame.motion and frame.place == "needed":
        return "head"
    return "throw" if frame.action == "go" and frame.objects else frame.action


@lru_cache(maxsize=1024)
def wordings(first: str) -> tuple[Wording, ...]:
    """Every wording that begins with this word. A verb is listed under its lemma."""
    listed = list(_LISTED.get(first, ()))
    for frame in FRAMES.get(first, ()):
        if sense := _literal_sense(frame):
            listed.append(("verbs", " ".join([*frame.fixed, "*", *frame.particle]), sense))
    senses: dict[tuple[Part, tuple[str, ...], tuple[str, ...]], list[str]] = {}
    for part, pattern, name in listed:
        # Thousands of wordings are made of the same few words, so each is held only once.
        rest, _, particle = (tuple(map(intern, half.split())) for half in pattern.partition("*"))
        # A particle may also stand right after its verb.
        for key in {(part, rest, particle), (part, rest + particle, ())}:
            senses.setdefault(key, []).append(name)
    return tuple(
        Wording(*key, tuple(sorted(set(names), key=_ORDER.__getitem__)))
        for key, names in sorted(senses.items())
    )


@lru_cache(maxsize=1024)
def state_senses(word: str) -> tuple[str, ...]:
    """The senses of a word as a state by itself, such as "locked"."""
    return next((w.senses for w in wordings(word) if w.part == "states" and not w.rest), ())


def wordings_before(first: str, second: str, third: str) -> list[Wording]:
    """The wordings that begin with `first` and may fit the next words, skipping an article."""
    by_second = _by_second(first)
    found = by_second.get(second, by_second[""])
    if second in ARTICLES:
        return sorted({*found, *by_second[third]}) if third and third in by_second else found
    # Dozens of calls begin with "I am" or "do not", and the third word rules out most.
    if len(found) > 2 and third not in ARTICLES:
        return [each for each in found if len(each.rest) < 2 or each.rest[1] == third]
    return found


@lru_cache(maxsize=1024)
def _by_second(first: str) -> dict[str, list[Wording]]:
    """A word's wordings by their second word. Those that have none are in every list."""
    found: dict[str, list[Wording]] = {"": []}
    for each in wordings(first):
        if each.rest:
            found.setdefault(each.rest[0], []).append(each)
        else:
            found[""].append(each)
    return {second: sorted({*own, *found[""]}) for second, own in found.items()}


@lru_cache(maxsize=CACHED_WORDS)
def verb_forms(word: str) -> tuple[tuple[str, VerbForm], ...]:
    """Each listed verb that this word can be, with its likeliest form."""
    lemmas = [word, *singulars(word), *stems_of(word, "ed"), *stems_of(word, "ing")]
    lemmas += [word.removesuffix("ying") + "ie", *IRREGULAR_LEMMAS.get(word, ())]
    lemmas += [lemma for lemma, _ in FORMS.get(word, ())]
    found = []
    for lemma in dict.fromkeys(lemmas):
        if lemma in FRAMES or (lemma in _LISTED and _is_listed_verb(lemma)):
            forms = [form for spelling, form in inflections(lemma) if spelling == word]
            found += [(lemma, form) for form in forms[:1]]
    return tuple(found)


def _is_listed_verb(lemma: str) -> bool:
    return any(part == "verbs" for part, _, _ in _LISTED[lemma])


@lru_cache(maxsize=CACHED_WORDS)
def noun_senses(noun: str) -> tuple[tuple[str, ...], bool]:
    """The senses of a noun of one or more words, and whether it is a plural."""
    if noun in NOUN_SENSES:
        return NOUN_SENSES[noun], False
    before, space, last = noun.rpartition(" ")
    for singular in singulars(last):
        if senses := NOUN_SENSES.get(before + space + singular):
            return senses, True
    return (), False


def is_listed(word: str) -> bool:
    """Whether some sense has a wording or a noun that begins with this word."""
    return word in _LISTED or word in NOUN_STARTS or bool(noun_senses(word)[0] or verb_forms(word))


def ends_in_owned_noun(words: list[str]) -> bool:
    """Whether the words end in a listed noun that only seems to have an owner: "fool's gold"."""
    return len(words) > 2 and " ".join(words[-3:]) in NOUN_SENSES and words[-2] in CLITICS


def tags_of(senses: Iterable[str]) -> set[str]:
    return {tag for name in senses for tag in SENSES[name].tags}


def is_call(words: list[str]) -> bool:
    return " ".join(words) in _CALLS


def is_aside(words: list[str]) -> bool:
    """Whether the words are a call that adds nothing to a longer line, such as "careful"."""
    return " ".join(words) in _ASIDES


def is_ongoing(wording: str) -> bool:
    """Whether it opens with a verb in -ing, as "taking fire" does."""
    return any(form == "ing" for _, form in verb_forms(wording.partition(" ")[0]))
