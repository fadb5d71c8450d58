"""The curated nouns, from `lexicon/english/nouns.toml` and the author's own senses."""

from typing import cast

from tiptap.english.words.function_words import DIRECTION_IDS, PRONOUNS
from tiptap.english.words.kinds import Kind
from tiptap.english.words.phrases import by_item, items
from tiptap.language.data import read_toml
from tiptap.language.lexicon import MORPHEMES

_FILE = read_toml("lexicon/english/nouns.toml")

# Directions and pronouns are function words, though Tip Tap classes them with the nouns.
EXACT_NOUNS: dict[str, Kind] = by_item(_FILE["exact"]) | {
    sense.removeprefix("my "): cast(Kind, morpheme.id)
    for morpheme in MORPHEMES.values()
    if morpheme.word_class in ("person", "item", "place") and morpheme.id not in DIRECTION_IDS
    for sense in morpheme.senses
    if sense.lower() not in PRONOUNS.by_first
}
PARAPHRASED_NOUNS: dict[str, Kind] = by_item(_FILE["paraphrased"])
CURATED_NOUNS: dict[str, Kind] = (
    by_item(_FILE["other"]) | by_item(_FILE["narrower"]) | PARAPHRASED_NOUNS | EXACT_NOUNS
)
IRREGULAR_PLURALS: dict[str, str] = _FILE["irregular_plurals"]
MEALS, PORTIONS, MEASURES, GROUPS, DETERMINED, PLURALS = (
    frozenset(items(_FILE["lists"][name]))
    for name in ("meals", "portions", "measures", "groups", "determined", "plurals")
)
COINS = frozenset(items(_FILE["lists"]["coins"]))
# For a noun with two senses, the words that show each.
TWO_SENSES: dict[str, dict[Kind, frozenset[str]]] = {
    noun: {kind: frozenset(items(signs)) for kind, signs in senses.items()}
    for noun, senses in _FILE["two_senses"].items()
}
