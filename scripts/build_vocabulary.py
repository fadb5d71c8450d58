"""Generate the open English vocabulary in lexicon/english/ from WordNet 3.0.

The roots of each kind and the corrections are in vocabulary-review.toml, beside this script.
A wrong noun gives a silently wrong message, so every doubt leaves the noun out.
"""

import argparse
import re
import textwrap
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tiptap.english.words.nouns import CURATED_NOUNS

SCRIPTS = Path(__file__).resolve().parent
LEXICON = SCRIPTS.parent / "lexicon"
ENGLISH = LEXICON / "english"

PEOPLE = ("guard", "civilian", "colleague", "boss", "subordinate")
ITEMS = ("valuable", "lock", "junk", "consumable", "food", "beverage", "document", "tool")
CONCEPTS = (*PEOPLE, *ITEMS, "safety", "workplace", "home")
KINDS = (*CONCEPTS, "spot", "creature", "none")

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# These are WordNet's numbers for its topics (its "lexicographer files").
ANIMAL, PERSON, PLANT = 5, 18, 20
# A word is kept if it is a noun in this share of its uses, and one kind has this share of those.
NOUN_SHARE = 0.6
KIND_SHARE = 0.66
SLUR = re.compile(r"offensive|derogatory|disparaging|ethnic slur|obscene|vulgar|pejorative")
HEADER = """\
# Generated from WordNet 3.0 by `python scripts/build_vocabulary.py WORDNET_DIR`. Do not edit:
# corrections go in scripts/vocabulary-review.toml. See WORDNET-LICENSE for the licence.
"""


class Synset(NamedTuple):
    topic: int
    # Each spelling, with its case, and the number that its sense key holds.
    words: dict[str, int]
    parents: tuple[str, ...]
    gloss: str


def items(listing: str) -> list[str]:
    return [item for item in map(str.strip, listing.split(",")) if item]


def by_item(table: Mapping[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, listing in table.items():
        for item in items(listing):
            if found.setdefault(item, key) != key:
                raise SystemExit(f"{item!r} is under both {found[item]} and {key}")
    return found


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def spaced(lemma: str) -> str:
    return lemma.replace("_", " ").replace("-", " ")


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.synsets = {part: dict(self._synsets(name)) for part, name in PARTS.items()}
        self.senses = {part: dict(self._index(name)) for part, name in PARTS.items()}
        self.irregular = {
            part: {form: stems for form, *stems in map(str.split, self._lines(f"{name}.exc"))}
            for part, name in PARTS.items()
        }
        self.uses: Counter[tuple[str, str]] = Counter()
        self.noun_uses: Counter[tuple[str, int, int]] = Counter()
        for key, _, count in map(str.split, self._lines("cntlist.rev")):
            lemma, sense = key.split("%")
            digit, topic, number = sense.split(":")[:3]
            self.uses[lemma, PART_OF_SENSE_KEY[digit]] += int(count)
            if digit == "1":
                self.noun_uses[lemma, int(topic), int(number)] += int(count)

    def _text(self, name: str) -> list[str]:
        return (self.folder / name).read_text(encoding="utf-8").splitlines()

    def _lines(self, name: str) -> list[str]:
        return [line for line in self._text(name) if not line.startswith(" ")]

    def _index(self, name: str) -> Iterator[tuple[str, list[str]]]:
        for fields in map(str.split, self._lines(f"index.{name}")):
            yield fields[0], fields[-int(fields[2]) :]

    def _synsets(self, name: str) -> Iterator[tuple[str, Synset]]:
        for line in self._lines(f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            words = {fields[i].split("(")[0]: int(fields[i + 1], 16) for i in range(4, end, 2)}
            pointers = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            parents = tuple(fields[i + 1] for i in pointers if fields[i] == "@")
            yield fields[0], Synset(int(fields[1]), words, parents, gloss.split('; "')[0].strip())

    def licence(self) -> str:
        lines = [line for line in self._text("data.noun") if line.startswith(" ")]
        return "".join(line.strip().partition(" ")[2] + "\n" for line in lines)

    def common_senses(self, lemma: str, part: str = "n") -> list[str]:
        """The senses in which a word is written in lower case, which leaves out proper names."""
        senses = self.senses[part].get(lemma, [])
        return [sense for sense in senses if lemma in self.synsets[part][sense].words]

    def noun_weights(self, lemma: str) -> dict[str, float]:
        """How often each sense is meant. WordNet's counts are sparse, so order adds a bonus."""
        weights = {}
        for rank, sense in enumerate(self.common_senses(lemma), 1):
            synset = self.synsets["n"][sense]
            weights[sense] = self.noun_uses[lemma, synset.topic, synset.words[lemma]] + 1 / rank
        return weights

    def verb_stems(self, word: str) -> set[str]:
        stems = {word, *self.irregular["v"].get(word, ())}
        for ending in ("ing", "ed"):
            if word.endswith(ending):
                stems |= {word.removesuffix(ending), word.removesuffix(ending) + "e"}
        return stems & self.senses["v"].keys()

    def mostly_noun(self, word: str) -> bool:
        readings = [(stem, "v") for stem in sorted(self.verb_stems(word))]
        readings += [(word, part) for part in "ar" if word in self.senses[part]]
        stems = (word[:-1], word[:-2], *self.irregular["a"].get(word, ()))
        readings += [(s, "a") for s in stems if word.endswith("er") and s in self.senses["a"]]
        other = sum(self.uses[reading] + 0.5 for reading in readings)
        noun = self.uses[word, "n"] + 1
        return noun / (noun + other) >= NOUN_SHARE

    def is_plural(self, word: str) -> bool:
        stems = list(self.irregular["n"].get(word, ()))
        if word.endswith("s") and not word.endswith(("ss", "us")):
            stems += [word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"]
        return any(stem != word and self.common_senses(stem) for stem in stems)


class Nouns:
    """Sorts WordNet's nouns into kinds."""

    def __init__(self, wordnet: WordNet, review: Mapping[str, Any]) -> None:
        self.wordnet = wordnet
        self.synsets = wordnet.synsets["n"]
        self.roots = {self._sense(name): kind for name, kind in by_item(review["roots"]).items()}
        self.corrections = by_item(review["corrections"])
        self.plain_starts = frozenset(items(review["compounds"]["plain_starts"]))
        self.joints = frozenset(items(review["compounds"]["joints"]))
        self.curated = {spaced(noun): kind for noun, kind in CURATED_NOUNS.items()}

    def _sense(self, name: str) -> str:
        lemma, _, number = name.rpartition(".")
        return self.wordnet.senses["n"][lemma][int(number) - 1]

    def kind_of_sense(self, sense: str) -> str:
        """The kind of the nearest root above it; of equally near ones, the least specific."""
        level = {sense}
        while level:
            if found := {self.roots[s] for s in level if s in self.roots}:
                return max(found, key=(*KINDS, "drop").index)
            level = {parent for s in level for parent in self.synsets[s].parents}
        return "drop"

    def kind_of_lemma(self, lemma: str) -> str:
        weights = self.wordnet.noun_weights(lemma)
        kinds = {sense: self.kind_of_sense(sense) for sense in weights}
        eaten = not {"food", "beverage"}.isdisjoint(kinds.values())
        shares: defaultdict[str, float] = defaultdict(float)
        for sense, weight in weights.items():
            # WordNet puts the plant before its fruit, but people mean the fruit.
            if not (eaten and self.synsets[sense].topic == PLANT and kinds[sense] == "drop"):
                shares[kinds[sense]] += weight
        total = sum(shares.values())
        return next((kind for kind in KINDS if shares[kind] >= KIND_SHARE * total), "drop")

    def _lemmas(self) -> Iterator[str]:
        for lemma in sorted(self.wordnet.senses["n"]):
            senses = self.wordnet.common_senses(lemma)
            if (
                senses
                and re.fullmatch(r"[a-z]{3,}([_-][a-z]{2,}){0,2}", lemma)
                and re.search("[aeiouy]", lemma)
                and not SLUR.search(self.synsets[senses[0]].gloss)
                and not self.wordnet.is_plural(lemma)
            ):
                yield lemma

    def _is_name(self, word: str) -> bool:
        return self.wordnet.senses["n"][word][0] not in self.wordnet.common_senses(word)

    def _kind_of_word(self, word: str) -> str:
        if self._is_name(word) or not self.wordnet.mostly_noun(word):
            return "drop"
        return self.kind_of_lemma(word)

    def _kind_of_compound(self, lemma: str, singles: Mapping[str, str]) -> str:
        words = spaced(lemma).split()
        if words[0] in self.plain_starts or not self.joints.isdisjoint(words):
            return "drop"
        head = singles.get(words[-1]) or singles.get(words[-1].removesuffix("s"), "drop")
        kind = self.kind_of_lemma(lemma)
        if kind == head:
            return "drop"
        if kind in CONCEPTS or kind == "spot":
            return kind
        senses = self.wordnet.common_senses(lemma)
        topics = {self.synsets[sense].topic for sense in senses}
        if head not in CONCEPTS or any(self.kind_of_sense(s) == head for s in senses):
            return "drop"
        # "Wild strawberry" and "rich man" mean what their words say, so they need no entry.
        described = words[0] in self.wordnet.senses["a"]
        if head == "food" and (PLANT in topics or (ANIMAL in topics and described)):
            return "drop"
        return "drop" if head in PEOPLE and PERSON in topics and described else "none"

    def sort(self) -> dict[str, str]:
        lemmas = list(self._lemmas())
        kinds = {lemma: self._kind_of_word(lemma) for lemma in lemmas if lemma.isalpha()}
        singles = kinds | self.corrections | self.curated
        for lemma in lemmas:
            if not lemma.isalpha():
                kinds[spaced(lemma)] = self._kind_of_compound(lemma, singles)
        return {
            noun: kind
            for noun, kind in (kinds | self.corrections).items()
            if kind != "drop" and noun not in self.curated
        }


def words_at_large(wordnet: WordNet, nouns: Mapping[str, str]) -> dict[str, set[str]]:
    words = {
        part: {w for w in wordnet.senses[part] if w.isalpha() and wordnet.common_senses(w, part)}
        for part in PARTS
    }
    # A word is probably obscure if no definition uses it and WordNet counted no use of it.
    defining = Counter(
        word
        for synsets in wordnet.synsets.values()
        for synset in synsets.values()
        for word in set(re.findall(r"\b[a-z]+\b", synset.gloss))
    )
    everyday = {word for (word, _), count in wordnet.uses.items() if count >= 3}
    inflected = {form for form, stems in wordnet.irregular["v"].items() if form not in stems}

    def is_known(word: str, part: str) -> bool:
        senses = wordnet.common_senses(word, part)
        if wordnet.uses[word, part] or defining[word] + defining[word + "s"] > 1:
            return True
        if part == "n" and {wordnet.synsets["n"][s].topic for s in senses} <= {ANIMAL, PLANT}:
            return False
        if word in defining or word + "s" in defining or len(word) <= (4 if part == "n" else 7):
            return True
        # A compound of two everyday words, such as "snowstorm", counts as known too.
        halves = ((word[:i], word[i:]) for i in range(4, len(word) - 3))
        return (len(senses) > 1 and len(word) <= 11) or any(map(everyday.issuperset, halves))

    # Nouns with a kind need no second entry, unless they could pass for another part of speech.
    others = words["v"] | words["a"] | words["r"]
    words["n"] = {w for w in words["n"] if is_known(w, "n") or (w in nouns and w in others)}
    words["a"] = {w for w in words["a"] if is_known(w, "a")}
    words["n"] |= {
        form
        for form, stems in wordnet.irregular["n"].items()
        if form.isalpha() and any(stem in words["n"] for stem in stems)
    }
    words["V"] = {form for form in inflected if form.isalpha()}
    return {part: {w for w in found if len(w) > 1} for part, found in words.items()}


def listing(key: str, entries: Iterable[str], joint: str) -> str:
    # A line must not end inside a compound.
    text = joint.join(entry.replace(" ", "_") for entry in sorted(entries))
    return f"{key} = '''\n{textwrap.fill(text, 97).replace('_', ' ')}'''\n"


def write(name: str, text: str) -> None:
    (ENGLISH / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="WORDNET_DIR", type=Path, help="holds data.noun")
    folder = parser.parse_args().folder
    try:
        wordnet = WordNet(folder)
    except OSError as error:
        parser.error(f"cannot read {error.filename}: {error.strerror}")
    review = read_toml(SCRIPTS / "vocabulary-review.toml")
    if unknown := {*review["roots"], *review["corrections"]} - {*KINDS, "drop"}:
        parser.error(f"unknown kinds in the review: {', '.join(sorted(unknown))}")

    nouns = Nouns(wordnet, review).sort()
    tables = [listing(kind, (n for n in nouns if nouns[n] == kind), ", ") for kind in KINDS]
    write("wordnet-nouns.toml", HEADER + "\n[nouns]\n" + "".join(tables))
    words = words_at_large(wordnet, nouns)
    tables = [listing(part, found, " ") for part, found in words.items()]
    write("wordnet-words.toml", HEADER + "\n" + "".join(tables))
    write("WORDNET-LICENSE", wordnet.licence())
    for kind, count in Counter(nouns.values()).most_common():
        print(f"{count:6} {kind}")


if __name__ == "__main__":
    main()
