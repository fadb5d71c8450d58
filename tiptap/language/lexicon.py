"""The 45 morphemes, and the words that they form."""

from dataclasses import dataclass
from typing import Any, Literal

from tiptap.language.data import read_toml

WordClass = Literal[
    "quick",
    "negation",
    "person",
    "item",
    "place",
    "adjective",
    "action",
    "number",
    "money",
    "signal",
]


@dataclass(frozen=True, slots=True)
class Morpheme:
    """A row of the dictionary. `forms` holds every way to tap it; `taps` is the one we write.

    `canon` is false for a word that a campaign has coined.
    """

    id: str
    word_class: WordClass
    forms: tuple[str, ...]
    senses: tuple[str, ...]
    remark: str = ""
    canon: bool = True

    @property
    def taps(self) -> str:
        return self.forms[0]

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "class": self.word_class,
            "senses": list(self.senses),
            "remark": self.remark,
            "taps": self.taps,
            "forms": list(self.forms),
            "canon": self.canon,
        }


_ROWS = {
    word_id: {"class": word_class, **row}
    for word_class, rows in read_toml("lexicon/morphemes.toml").items()
    for word_id, row in rows.items()
}
MORPHEMES = {
    word_id: Morpheme(
        word_id, row["class"], tuple(row["taps"]), tuple(row["senses"]), row.get("remark", "")
    )
    for word_id, row in _ROWS.items()
}
SOMEONE = MORPHEMES["someone.<place>"]
ADDENDS = {m.taps: int(m.id) for m in MORPHEMES.values() if m.id.isdigit() and m.id != "0"}
LARGEST = sum(ADDENDS.values())
# These are the morphemes that addends may follow (Many, the zero and Few), largest first. Each has
# the credits that one unit is worth after it.
SCALES: dict[str, int] = dict(
    sorted(((i, row["scale"]) for i, row in _ROWS.items() if "scale" in row), key=lambda s: -s[1])
)


def ids_of(word_class: str) -> list[str]:
    return [word_id for word_id, found in CLASS.items() if found == word_class]


def term_id(prefix: str, units: int) -> str:
    """The id of a number or a money term, such as `11` for prefix "0" or `many.3` for "many"."""
    return str(units) if prefix == "0" else f"{prefix}.{units}"


def _addends(units: int) -> str:
    taps = ""
    for glyph, worth in sorted(ADDENDS.items(), key=lambda addend: -addend[1]):
        if worth <= units:
            taps += glyph
            units -= worth
    return taps


def _words() -> dict[str, tuple[WordClass, tuple[str, ...]]]:
    words: dict[str, tuple[WordClass, tuple[str, ...]]] = {}
    for morpheme in MORPHEMES.values():
        if morpheme is SOMEONE:
            for place in MORPHEMES.values():
                if place.word_class == "place":
                    words[f"someone.{place.id}"] = ("person", (SOMEONE.taps + place.taps,))
        elif morpheme.taps not in ADDENDS:
            words[morpheme.id] = (morpheme.word_class, morpheme.forms)
        if morpheme.id in SCALES:
            word_class: WordClass = "number" if morpheme.id == "0" else "money"
            for units in range(1, LARGEST + 1):
                words[term_id(morpheme.id, units)] = (
                    word_class,
                    (morpheme.taps + _addends(units),),
                )
    return words


_WORDS = _words()
# These tables cover every word, including those of several morphemes, such as `someone.behind`,
# `11` and `many.3`.
CLASS = {word_id: word_class for word_id, (word_class, _) in _WORDS.items()}
TAPS = {word_id: forms[0] for word_id, (_, forms) in _WORDS.items()}
ID_OF_TAPS = {form: word_id for word_id, (_, forms) in _WORDS.items() for form in forms}
WISHES = frozenset(word_id for word_id, row in _ROWS.items() if row.get("wish"))
# For each action, this holds the ids and classes that make sense as its object.
OBJECTS = {word_id: tuple(_ROWS[word_id].get("objects", ())) for word_id in ids_of("action")}


def someone_place(word_id: str) -> str | None:
    """The place in a word such as `someone.behind`, or None for any other kind of word."""
    return word_id[8:] if word_id.startswith("someone.") else None
