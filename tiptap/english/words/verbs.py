"""What each English verb can do, from `lexicon/english/verbs.toml`."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from tiptap.english.words.kinds import Action, Direction, Kind, KindClass, Signal, Site, VerbForm
from tiptap.english.words.phrases import items
from tiptap.language.data import read_toml
from tiptap.language.sentence import Sentence

_FILE = read_toml("lexicon/english/verbs.toml")
_VOWELS = "aeiou"


class Frame(NamedTuple):
    """One way to use a verb, with the objects and places that it takes. See `verbs.toml`."""

    lemma: str
    fixed: list[str]
    particle: list[str]
    action: Action | None = None
    exact: bool = False
    objects: frozenset[Kind | KindClass] = frozenset()
    bare: bool = False
    place: Literal["at", "to", "needed", "none"] = "at"
    goes: Direction | Site | None = None
    motion: bool = False
    signal: Signal | None = None
    wanting: bool = False
    state: bool = False
    mine: bool = False
    only: Literal["command", "dining"] | None = None
    sense: str = ""
    rival: str = ""
    # For a glossary's verb, its whole gloss, such as `eat food` or `not go`.
    given: Sentence | None = None
    # The coined word that `action` stands in for.
    coined: str = ""


class Helper(NamedTuple):
    """An auxiliary, or a verb that leads to another. The data file explains the fields."""

    lemma: str
    fixed: list[str]
    then: VerbForm
    loses: Literal["past", "future", "modal", "phase"] | None = None
    wish: Literal["take", "store"] | None = None
    wanting: bool = False
    denies: bool = False
    denied: Literal["never", "always"] | None = None
    orders: bool = False
    only: Literal["command", "present", "you"] | None = None


def _frames(rows: list[dict[str, Any]]) -> dict[str, list[Frame]]:
    frames: dict[str, list[Frame]] = {}
    for row in rows:
        patterns = items(row.pop("verbs"))
        row["objects"] = frozenset(items(row.get("objects", "")))
        for pattern in patterns:
            head, _, particle = pattern.partition("*")
            lemma, *fixed = head.split()
            frames.setdefault(lemma, []).append(Frame(lemma, fixed, particle.split(), **row))
    for found in frames.values():
        found.sort(key=lambda frame: -len(frame.fixed) - len(frame.particle))
    return frames


def _helpers(table: dict[str, dict[str, Any]]) -> dict[str, list[Helper]]:
    helpers: dict[str, list[Helper]] = {}
    for pattern in sorted(table, key=lambda pattern: -pattern.count(" ")):
        lemma, *fixed = pattern.split()
        helpers.setdefault(lemma, []).append(Helper(lemma, fixed, **table[pattern]))
    return helpers


FRAMES = _frames(_FILE["frames"])
WANTING = next(frame for frame in FRAMES["want"] if frame.exact)
HAVING = next(frame for frame in FRAMES["have"] if frame.state)
_SPELLING = _FILE["spelling"]
GOING = next(frame for frame in FRAMES["head"] if frame.motion)
HELPERS = _helpers(_FILE["helpers"])
IDIOMS = {lemma: frozenset(items(nouns)) for lemma, nouns in _FILE["idioms"].items()}
LINKING, STAYING, NEARING, GIVING, TURNING, MODALS = (
    frozenset(items(_FILE["lists"][name]))
    for name in ("linking", "staying", "nearing", "giving", "turning", "modals")
)
NO_PURPOSE, DOUBTING = (
    frozenset(items(_FILE["lists"][name])) for name in ("no_purpose", "doubting")
)
SET_PAIRS = frozenset(tuple(pair.split()) for pair in items(_FILE["lists"]["set_pairs"]))
# The words after a verb that belong to one of its patterns.
PATTERN_WORDS = frozenset(
    [word for found in FRAMES.values() for frame in found for word in frame.fixed + frame.particle]
    + [word for found in HELPERS.values() for helper in found for word in helper.fixed]
)


def inflections(lemma: str) -> list[tuple[str, VerbForm]]:
    """Each spelling of a verb with its form: base, s, past, participle or ing."""
    stems = [lemma[:-1] if lemma.endswith("e") and not lemma.endswith("ee") else lemma]
    if len(lemma) > 2 and lemma[-1] not in _VOWELS + "wxy" and lemma[-2] in _VOWELS:
        if lemma[-3] not in _VOWELS or lemma in _SPELLING["doubled"]:
            # Only stress tells whether the last letter doubles, so longer verbs get both.
            short = sum(letter in _VOWELS for letter in lemma) == 1
            stems = [lemma + lemma[-1]] + ([] if short else stems)
    soft_y = lemma.endswith("y") and lemma[-2:-1] not in _VOWELS
    if soft_y:
        third = lemma[:-1] + "ies"
    else:
        third = lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    if lemma in _FILE["irregular"]:
        past, *participles = _FILE["irregular"][lemma].split()
        pasts = [past]
    else:
        participles = pasts = [lemma[:-1] + "ied"] if soft_y else [stem + "ed" for stem in stems]
    ings = [lemma[:-2] + "ying"] if lemma.endswith("ie") else [stem + "ing" for stem in stems]
    return [
        (lemma, "base"),
        (_SPELLING["third"].get(lemma, third), "s"),
        *((word, "past") for word in pasts),
        *((word, "participle") for word in participles),
        *((word, "ing") for word in ings),
    ]


def _forms() -> dict[str, tuple[tuple[str, VerbForm], ...]]:
    forms: dict[str, tuple[tuple[str, VerbForm], ...]] = {
        word: tuple(uses.items()) for word, uses in _FILE["forms"].items()
    }
    for lemma in dict.fromkeys([*FRAMES, *HELPERS, *sorted(LINKING | STAYING | NEARING)]):
        if lemma not in _FILE["forms"]:
            modal: list[tuple[str, VerbForm]] = [(lemma, "present")]
            for word, form in modal if lemma in MODALS else inflections(lemma):
                forms[word] = (*forms.get(word, ()), (lemma, form))
    return forms


# For each spelling, the verbs that it can be: (lemma, form).
FORMS = _forms()
# For each irregular past or participle, its verbs.
IRREGULAR_LEMMAS: dict[str, list[str]] = {}
for _lemma, _spellings in _FILE["irregular"].items():
    for _spelling in set(_spellings.split()):
        IRREGULAR_LEMMAS.setdefault(_spelling, []).append(_lemma)


def has_base(forms: Iterable[tuple[str, VerbForm]]) -> bool:
    """Whether a word with these forms can be a plain verb, such as opens an order."""
    return any(form == "base" for _, form in forms)
