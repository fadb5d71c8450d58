"""The tags that the files in `lexicon/english/` use, as types that mypy can check."""

from typing import Literal

Person = Literal["i", "guard", "civilian", "colleague", "boss", "subordinate"]
Item = Literal["valuable", "lock", "junk", "consumable", "food", "beverage", "document", "tool"]
Site = Literal["safety", "workplace", "home"]
Direction = Literal["front", "left", "right", "behind"]
# The keys of `[other]` in nouns.toml.
Uncovered = Literal["credit", "rest", "waters", "spot", "time", "material", "creature"]
Pronoun = Literal[
    "i", "we", "you", "it", "him", "someone", "anyone", "nobody", "something", "everything",
    "nothing",
]  # fmt: skip
# What a noun phrase is about. A bare number is an "amount".
Kind = Person | Item | Site | Direction | Uncovered | Pronoun | Literal["amount", "unknown"]
# A kind's class if a concept covers it, and otherwise the kind itself.
KindClass = Literal["person", "item", "place", "amount", "unknown"] | Uncovered | Pronoun

Colour = Literal["bright", "yellow", "red", "dark", "green", "cold"]
AdjectiveKind = Colour | Literal["physical", "other", "reversing"]
DegreeKind = Literal["degree", "excess"]

# The determiner that a noun phrase keeps, or "" if it has none.
Determiner = Literal["", "definite", "indefinite", "ours", "yours", "theirs", "single"]
DeterminerKind = (
    Determiner | Literal["none", "few", "many", "two", "half", "loose", "rough", "partial"]
)
DetailKind = Literal[
    "aside", "manner", "here", "spot", "later", "earlier", "doubt", "company", "compass",
    "quantity", "unknown",
]  # fmt: skip
AdverbKind = Literal[
    "harmless", "aside", "company", "here", "manner", "elsewhere", "past", "later", "denying"
]
PrepositionKind = Literal["at", "to", "from", "by", "with"]
RequestKind = Literal["plain", "denied", "together", "asking", "wanting"]
# What joins a clause to the one before. The first clause of a sentence has ".", and so does an
# order after "so", which shares nothing with the clause before.
Link = Literal[".", ",", "and", "but", "then"]

Action = Literal["take", "store", "go", "eat", "drink", "relax", "work"]
Signal = Literal["flee", "help"]
# "present" is the form of "am" and of the modals, which cannot be a command.
VerbForm = Literal["base", "s", "present", "past", "participle", "ing"]
# The kinds of wording that a paraphrased sense has, as its data file names them.
Part = Literal["calls", "states", "verbs"]
Share = Literal["few", "many"]
