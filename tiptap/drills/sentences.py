"""Makes up sensible sentences from a given stock of words."""

from collections.abc import Callable, Iterable
from random import Random

from tiptap.language.data import read_toml
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.lexicon import WISHES, someone_place

_SENSE = read_toml("lexicon/drills.toml")
_COINED = _SENSE["coined"]
_TRIES = 300
# How much likelier the word being drilled is than another that would fit.
_FOCUS_CHANCE = 0.8


class _OutOfWordsError(Exception):
    """The available words include none that fits a slot in the shape of sentence being tried."""


class SentenceMaker:
    def __init__(self, words: Iterable[str], random: Random, dialect: Dialect = CANON) -> None:
        self._dialect, self._classes = dialect, dialect.classes
        self._words = [word for word in words if self._classes[word] != "money"]
        self._random = random
        self._focus: str | None = None
        self._loners: set[str | None] = set()

    def sentence(self, focus: str | None = None) -> list[str]:
        """Word ids that include `focus`. If the stock makes no sentence, one word alone.

        A signal may follow a sentence, with "/" between them.
        """
        if focus and self._classes[focus] == "signal":
            shapes = _COINED["follows"].get(focus)
            before = self._attempt(shapes, None) if shapes else None
            return [*before, "/", focus] if before else [focus]
        if focus not in self._loners and (ids := self._attempt(_SENSE["shapes"], focus)):
            return ids
        self._loners.add(focus)
        return [focus or self._random.choice(self._words)]

    def _attempt(self, shapes: list[str], focus: str | None) -> list[str] | None:
        self._focus = focus
        for _ in range(_TRIES):
            try:
                ids = self._fill(self._random.choice(shapes).split())
            except _OutOfWordsError:
                continue
            if (focus is None or focus in ids) and _is_natural(ids, self._dialect):
                return ids
        return None

    def _fill(self, shape: list[str]) -> list[str]:
        ids: list[str] = []
        for slot in shape:
            if slot.endswith("?") and not self._maybe(slot[:-1].__eq__, 0.3):
                continue
            if slot == "DEED":
                ids += self._deed(ids)
            else:
                ids += self._slot(slot.rstrip("?"))
        return ids

    def _slot(self, slot: str) -> list[str]:
        if slot == "ACTOR" and self._maybe("i".__eq__, 0.3):
            return ["i"]
        if slot in ("PERSON", "ACTOR"):
            return self._thing(lambda word: _is_named_person(word, self._dialect))
        if slot == "ITEM":
            return self._thing(lambda word: self._classes[word] == "item")
        if slot in ("NOUN", "SPOT"):
            classes = ("place",) if slot == "SPOT" else ("person", "item")
            noun = self._pick(
                lambda word: self._classes[word] in classes and not someone_place(word)
            )
            denial = ["not"] if self._maybe("not".__eq__, 0.2) else []
            return [noun, *denial, self._pick(lambda word: _describes(word, noun, self._dialect))]
        fits: dict[str, Callable[[str], object]] = {
            "PLACE": lambda word: self._classes[word] == "place",
            "QUICK": lambda word: self._classes[word] == "quick",
            "SOMEONE": someone_place,
            "WISH": WISHES.__contains__,
        }
        return [self._pick(fits.get(slot, slot.__eq__))]

    def _deed(self, before: list[str]) -> list[str]:
        wished, is_coined = bool(before) and before[-1] in WISHES, self._dialect.is_coined
        action = self._pick(
            lambda word: (
                self._classes[word] == "action"
                and (not wished or word in _SENSE["wished"] or is_coined(word))
            )
        )
        ids = [action]
        objects = _COINED["objects"].get(action, ())

        def is_object(word: str) -> bool:
            if is_coined(action):
                fits = word in objects or self._classes[word] in objects
                return fits and word not in (*before, "i", "you") and not someone_place(word)
            return self._classes[word] == "item" and self._dialect.suits(action, word)

        def is_place(word: str) -> bool:
            if self._classes[word] == "place" and is_coined(word):
                return is_coined(action) or action in _COINED["placed"]
            return word in _SENSE["places"].get(action, _COINED["places"])

        if action in WISHES or objects or self._maybe(is_object, 0.3 if action == "go" else 0.8):
            ids += self._thing(is_object, counted_out=not before)
        located = any(someone_place(word) for word in before)
        if ids == ["go"] or (not located and self._maybe(is_place, 0.3 if len(ids) > 1 else 0.6)):
            ids.append(self._pick(is_place))
        return ids

    def _thing(self, fits: Callable[[str], bool], *, counted_out: bool = False) -> list[str]:
        """A noun with what may follow it. `counted_out` is for commands, where 0 makes no sense."""
        noun = self._pick(fits)
        if noun in _COINED["pronouns"]:
            return [noun]
        # `civilian 0` (⚏⚎ 𝌅) differs from `someone.behind` (⚏⚎𝌅) only by a pause.
        barred = "0" if counted_out or noun == "civilian" else ""
        adjective = self._maybe(lambda word: _describes(word, noun, self._dialect), 0.3)
        countable = noun not in _SENSE["unique"]
        count = self._maybe(
            lambda word: countable and self._classes[word] == "number" and word != barred, 0.2
        )
        return [word for word in (noun, adjective, count) if word]

    def _pick(self, fits: Callable[[str], object]) -> str:
        if word := self._maybe(fits, 1):
            return word
        raise _OutOfWordsError

    def _maybe(self, fits: Callable[[str], object], chance: float) -> str | None:
        if self._focus and fits(self._focus) and self._random.random() < _FOCUS_CHANCE:
            return self._focus
        if self._random.random() >= chance:
            return None
        choices = [word for word in self._words if fits(word)]
        return self._random.choice(choices) if choices else None


def _is_natural(ids: list[str], dialect: Dialect) -> bool:
    """Whether anyone would say it, given that each word suits its neighbours."""
    counts = [at for at, word in enumerate(ids) if dialect.classes[word] == "number"]
    actions = [at for at, word in enumerate(ids) if dialect.classes[word] == "action"]
    wished = len(actions) > 1
    denied = "not" in ids or (wished and ids[actions[0]] == "store")
    # "Nine guards eat nine" and "don't take one tool" are puzzles, not practice.
    if len(counts) > 1 or (denied and counts and actions and counts[0] > actions[0]):
        return False
    # A zero beside a denial or a wish is a puzzle too, as in "no guards don't eat" or "I want to
    # drink no water".
    if "0" in ids and (denied or wished or "store" in ids):
        return False
    # Directions move with the tapper, so "I go to my left" makes sense but "I am to my left" does
    # not.
    moves = {"go", "store"} & set(ids[-3:])
    return bool(ids[0] != "i" or ids[-1] not in _SENSE["directions"] or moves)


def _is_named_person(word: str, dialect: Dialect) -> bool:
    return dialect.classes[word] == "person" and word != "i" and not someone_place(word)


def _describes(word: str, noun: str, dialect: Dialect) -> bool:
    if dialect.is_coined(word) and dialect.classes[word] == "adjective":
        nouns = _COINED["adjectives"].get(word, ("person", "item"))
    elif dialect.is_coined(noun):
        return word in _COINED["described"][dialect.classes[noun]]
    else:
        nouns = _SENSE["adjectives"].get(word, ())
    return noun in nouns or dialect.classes[noun] in nouns
