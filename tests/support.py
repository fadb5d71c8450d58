"""The language as its description gives it, written out by hand to check the package against.

Nothing here imports `tiptap`, so a mistake in the package's data cannot hide in both.
"""

import re
from itertools import product

from hypothesis import strategies as st

NOTATIONS = ("glyphs", "ascii", "gloss", "monograms")

# glyph: left lifts, right lifts, ascii
BEATS = {
    "⚌": (0, 0, "_"),
    "⚍": (1, 0, "L"),
    "⚎": (0, 1, "R"),
    "⚏": (1, 1, "B"),
    "𝌁": (0, 2, "RR"),
    "𝌂": (1, 2, "RLR"),
    "𝌃": (2, 0, "LL"),
    "𝌄": (2, 1, "LRL"),
    "𝌅": (2, 2, "BB"),
}
STOMPS = {"𝌪": "SL", "𝍎": "SSL", "𝌊": "SR", "𝌎": "SSR"}


def _table(text):
    cells = text.split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


QUICK = _table("flee 𝌪⚌𝌪  help 𝍎⚌𝌪")
PEOPLE = _table("i ⚏⚏  guard ⚏⚍  civilian ⚏⚎  colleague ⚏𝌅  boss ⚏𝌁  subordinate ⚏𝌂")
ITEMS = _table(
    "valuable ⚍⚏  lock ⚍⚍  junk ⚍⚎  consumable ⚍𝌅 "
    "food ⚍𝌅⚎  beverage ⚍𝌅𝌂  document ⚍𝌁  tool ⚍𝌂"
)
PLACES = _table(
    "front ⚎⚏  left ⚎⚍  right ⚎⚎  behind ⚎𝌅  safety ⚎𝌁  workplace ⚎𝌂  home ⚎⚏⚎"
)
ADJECTIVES = _table("bright 𝌁⚏  yellow 𝌁⚍  red 𝌁⚎  dark 𝌁𝌅  green 𝌁𝌁  cold 𝌁𝌂")
ACTIONS = _table("take 𝌂⚏  store 𝌂⚍  go 𝌂⚎  eat 𝌂𝌅⚎  drink 𝌂𝌅𝌂  relax 𝌂𝌁  work 𝌂𝌂")
VAGUE = _table("few 𝌅⚏  many 𝌅𝌅")
ADDENDS = {8: "𝌂", 4: "𝌁", 2: "⚎", 1: "⚍"}


def addends(units):
    return "".join(glyph for worth, glyph in ADDENDS.items() if units & worth)


SOMEONES = {f"someone.{place}": "⚏" + taps for place, taps in PLACES.items()}
NUMBERS = {str(n): "𝌅" + addends(n) for n in range(16)}
MONEY = {f"{scale}.{n}": VAGUE[scale] + addends(n) for scale in VAGUE for n in range(1, 16)}
PLAIN = {"not": "𝌃"} | PEOPLE | SOMEONES | ITEMS | PLACES | ADJECTIVES | ACTIONS | NUMBERS | VAGUE
WORDS = QUICK | PLAIN | MONEY


def spell(ids, notation="glyphs"):
    if notation == "gloss":
        return " ".join(ids)
    join = "-" if notation == "ascii" else ""
    return " ".join(join.join(_beat(glyph, notation) for glyph in WORDS[i]) for i in ids)


def _beat(glyph, notation):
    if notation == "ascii":
        return STOMPS.get(glyph) or BEATS[glyph][2]
    if notation == "monograms" and glyph in BEATS:
        return "".join("⚊⚋𝌀"[lifts] for lifts in BEATS[glyph][:2])
    return glyph


# The grammar as a regular expression, with a letter for each kind of word.
_LETTERS = {
    "q": QUICK,
    "n": ["not"],
    "t": [*PEOPLE, *SOMEONES, *ITEMS],
    "p": PLACES,
    "a": ADJECTIVES,
    "v": ACTIONS,
    "w": ["take", "store"],
    "d": NUMBERS,
    "x": VAGUE,
    "M": [i for i in MONEY if i.startswith("many")],
    "F": [i for i in MONEY if i.startswith("few")],
}
_LETTER = {word_id: letter for letter, ids in _LETTERS.items() for word_id in ids}
_QUALITY = "(n?a)"
_THING = f"(n?t{_QUALITY}*([dx]{_QUALITY}*)?)"
_PLACE = f"(n?p{_QUALITY}*)"


def _sentence_pattern(amount):
    clause = f"({_THING}{_PLACE}?)?(n?w)?n?[vw]({_THING}|{amount})?{_PLACE}?"
    return re.compile(f"q|n|{clause}|{_THING}{_PLACE}?|{_PLACE}|{_QUALITY}+|{amount}")


_SENTENCE = {False: _sentence_pattern("[dx]"), True: _sentence_pattern("(x|Md?F?|dF?|F)")}


def is_grammatical(ids, criminal=False):
    return bool(_SENTENCE[criminal].fullmatch("".join(_LETTER[i] for i in ids)))


def is_one_number(run):
    return bool(re.fullmatch("𝌅[𝌅⚏]?[⚍⚎𝌁𝌂]*", run))


def brute_force_readings(runs, criminal=False):
    """The gloss of every grammatical split of some runs of toe beats."""
    words = {taps: i for i, taps in (PLAIN | MONEY if criminal else PLAIN).items()} | {"𝌄": "not"}
    # Stands for the ⚏ of `someone` when a pause parts it from its place.
    opener = "someone."

    def splits(run):
        if run in ("", "⚏"):
            yield [opener] if run else []
        for size in range(1, len(run) + 1):
            if run[:size] in words:
                yield from ([words[run[:size]], *rest] for rest in splits(run[size:]))

    def ways(run):
        if run in words:
            return [[words[run]]]
        return [] if is_one_number(run) else list(splits(run))

    found = set()
    for choice in product(*map(ways, runs)):
        ids = " ".join(i for part in choice for i in part).replace(opener + " ", opener).split()
        if all(i in WORDS for i in ids) and is_grammatical(ids, criminal):
            found.add(" ".join(ids))
    return found


def _one(*tables):
    return st.sampled_from([[word_id] for table in tables for word_id in table])


def _maybe(part):
    return st.just([]) | part


def _row(*parts):
    return st.tuples(*parts).map(lambda lists: [i for ids in lists for i in ids])


def sentences(criminal=False):
    """A strategy for the ids of any grammatical sentence."""
    denial = st.sampled_from([[], [], [], ["not"]])
    quality = _row(denial, _one(ADJECTIVES))
    qualities = _maybe(quality | _row(quality, quality))
    count = _one(NUMBERS, VAGUE)
    thing = _row(denial, _one(_LETTERS["t"]), qualities, _maybe(_row(count, qualities)))
    place = _row(denial, _one(PLACES), qualities)
    terms = _row(*(_maybe(_one(_LETTERS[letter])) for letter in "MdF")).filter(bool)
    amount = count | terms if criminal else count
    described = _row(thing, _maybe(place))
    clause = _row(
        _maybe(described),
        _maybe(_row(denial, _one(_LETTERS["w"]))),
        denial,
        _one(ACTIONS),
        _maybe(thing | amount),
        _maybe(place),
    )
    short = st.one_of(_one(QUICK, ["not"]), described, place, _row(quality, qualities), amount)
    return st.booleans().flatmap(lambda is_long: clause if is_long else short)


def in_either_register(strategy):
    """A strategy for (criminal, value), from a function of the register."""
    return st.one_of(st.tuples(st.just(flag), strategy(flag)) for flag in (False, True))
