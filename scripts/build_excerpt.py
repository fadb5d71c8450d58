"""Copy what the generated vocabulary says of our curated words into a file that loads quickly.

Run it after build_vocabulary.py. A curated word that the excerpt lacks is read just the same,
but it has to wait for the whole vocabulary to load.
"""

import re
from collections import defaultdict

from build_vocabulary import listing, write

from tiptap.english.words import function_words, numerals, senses, small_words, wordnet
from tiptap.english.words.nouns import CURATED_NOUNS, GROUPS, MEASURES, PORTIONS
from tiptap.english.words.plurals import one_and_several
from tiptap.english.words.verbs import FORMS, PATTERN_WORDS
from tiptap.english.words.vocabulary import singulars, stems_of
from tiptap.language.data import read_toml

HEADER = """\
# Copied by `python scripts/build_excerpt.py` from the files that scripts/build_vocabulary.py
# generates from WordNet 3.0. Do not edit. See WORDNET-LICENSE for the licence.
"""


def curated_words() -> set[str]:
    nouns = [*CURATED_NOUNS, *GROUPS, *MEASURES, *PORTIONS]
    phrases = [
        *nouns,
        *(one_and_several(noun)[1] for noun in nouns),
        *FORMS,
        *PATTERN_WORDS,
        *function_words.KNOWN,
        *numerals.OPENERS,
        *small_words.KNOWN,
        *senses.FIRST_WORDS,
        *senses.later_words(),
        *(str(read_toml(f"lexicon/{name}.toml")) for name in ("english/adjectives", "morphemes")),
    ]
    return set(re.findall("[a-z]+", " ".join(phrases)))


def with_stems(word: str) -> list[str]:
    """Every spelling that is looked up for this word."""
    return [word, *singulars(word), *stems_of(word, "ed"), *stems_of(word, "ing")]


def main() -> None:
    covered = {spelling for word in curated_words() for spelling in with_stems(word)}
    whole = wordnet.whole()
    words, nouns = defaultdict(list), defaultdict(list)
    for word in covered:
        words[whole.parts.get(word, "")].append(word)
    for noun, kind in whole.kinds.items():
        if noun.split()[0] in covered:
            nouns[kind].append(noun)
    tables = [
        HEADER,
        "\n[words]\n",
        *(listing(f'"{parts}"', words[parts], " ") for parts in sorted(words)),
        "\n[nouns]\n",
        *(listing(kind, nouns[kind], ", ") for kind in sorted(nouns)),
    ]
    write("wordnet-excerpt.toml", "".join(tables))


if __name__ == "__main__":
    main()
