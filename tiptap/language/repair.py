"""Explains runs of beats that make no sentence, and finds the nearest that do."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, product

from tiptap.language.beats import BEATS, REST, TOE_BEATS, glyph_for, one_lift_away, swap_feet
from tiptap.language.dialect import Dialect
from tiptap.language.lexicon import ADDENDS, ID_OF_TAPS, LARGEST, SOMEONE, TAPS, ids_of, term_id
from tiptap.language.numbers import split_number
from tiptap.language.plausibility import surprise
from tiptap.language.splitter import (
    LONGEST_WORD,
    any_split,
    beat_ranges,
    build_lattice,
    find_readings,
    vocabulary,
)
from tiptap.language.word_order import Fault, Repair, reorder

# Searching for a slip parses the sentence once per candidate, so it is kept to real lengths.
MAX_SEARCHED_BEATS = 48
_MAX_GUESSES = 2
_SINGLE_LIFTS = one_lift_away(REST)


def best_reading(runs: Sequence[str], dialect: Dialect) -> list[str] | None:
    best = find_readings(build_lattice(runs, dialect), 1, dialect).best
    return best[0] if best else None


def check_number(run: str, dialect: Dialect) -> tuple[str, str, str] | None:
    """If the run is an ill-formed number, return the broken rule's code, a detail and its id."""
    number = split_number(run)
    if number is None or run in vocabulary(dialect):
        return None
    prefix, addends = number
    total = sum(addends)
    if prefix != "0" and not dialect.criminal:
        return "money-outside-criminal", "drop the addends, or turn it on", prefix
    if total > LARGEST:
        code = "number-too-big" if prefix == "0" else "money-term-too-big"
        meant = "many" if prefix == "0" else term_id(prefix, LARGEST)
        return code, f"these addends make {total}", meant
    code = "addend-repeated" if len(set(addends)) < len(addends) else "addend-order"
    return code, f"this is read as {term_id(prefix, total)}", term_id(prefix, total)


def repair_quick(stomps: Sequence[str]) -> Repair:
    """Read one or two stomps. The repair has no faults if they are a quick message."""
    beats = "".join(stomps)
    first = BEATS[beats[0]]
    same_foot = glyph_for(min(first.left, 1), min(first.right, 1), stomp=True)
    meant = [[ID_OF_TAPS[f"{first.glyph}{REST}{same_foot}"]]]
    if REST.join(stomps) in ID_OF_TAPS:
        return Repair(meant, [])
    if len(beats) == 2 and bool(first.left) != bool(BEATS[beats[1]].left):
        return Repair(meant, [Fault("quick-changes-foot", 0, 2)])
    if REST.join(beats) in ID_OF_TAPS:
        return Repair(meant, [Fault("quick-needs-rest", 0, 2)])
    detail = f"this is neither {' nor '.join(ids_of('quick'))}"
    return Repair(meant, [Fault("stray-stomp", 0, len(beats), detail)])


def fill_guesses(runs: Sequence[str], guessed: Sequence[int], dialect: Dialect) -> Sequence[str]:
    """Try other beats where a wrong sign had to be guessed, and keep the most plausible.

    `guessed` holds the indexes of those beats. Runs that parse already are left as they are.
    """
    beats = list("".join(runs))
    searchable = 0 < len(guessed) <= _MAX_GUESSES and len(beats) <= MAX_SEARCHED_BEATS
    if not searchable or best_reading(runs, dialect):
        return runs
    ends = list(accumulate(map(len, runs)))
    found = []
    for choice in product(TOE_BEATS, repeat=len(guessed)):
        for at, glyph in zip(guessed, choice, strict=True):
            beats[at] = glyph
        filled = ["".join(beats[end - len(run) : end]) for run, end in zip(runs, ends, strict=True)]
        if ids := best_reading(filled, dialect):
            found.append((surprise(ids, dialect), filled))
    return min(found, key=lambda pair: pair[0])[1] if found else runs


def repair(runs: Sequence[str], dialect: Dialect, *, tapped: bool, search: bool = True) -> Repair:
    """Mend runs that have no reading. `tapped` is False for a gloss, where no foot can slip."""
    strategies: list[Callable[[Sequence[str], Dialect], Repair | None]] = []
    if tapped and search and sum(map(len, runs)) <= MAX_SEARCHED_BEATS:
        if all(run in vocabulary(dialect) for run in runs):
            strategies = [_reordered, _joined, _swapped]
        else:
            strategies = [_joined, _signal_apart, _zero_added, _swapped, _reordered, _one_slip]
    for strategy in strategies:
        if found := strategy(runs, dialect):
            return found
    return _piecemeal(runs, dialect, search=bool(strategies))


def _reordered(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    ids = any_split(build_lattice(runs, dialect), dialect)
    found = reorder(ids, dialect) if ids else None
    return _in_beats(found, beat_ranges(ids, dialect)) if found and ids else None


def _in_beats(found: Repair, ranges: Sequence[tuple[int, int]]) -> Repair:
    faults = [
        f._replace(first=ranges[f.first][0], after=ranges[f.after - 1][1]) for f in found.faults
    ]
    return Repair(found.sentences, faults)


def _joined(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    """Take out one pause, or a few in a row, or all of them."""
    starts = [0, *accumulate(map(len, runs))]
    sizes = [size for size in range(2, LONGEST_WORD + 1) if size < len(runs)] + [len(runs)]
    for size in sizes:
        found = []
        for at in range(len(runs) - size + 1):
            word = "".join(runs[at : at + size])
            is_plausible = word in vocabulary(dialect) or max(map(len, runs)) == 1
            joined = [*runs[:at], word, *runs[at + size :]]
            if is_plausible and (ids := best_reading(joined, dialect)):
                found.append(Repair([ids], [Fault("pause-in-word", starts[at], starts[at + size])]))
        if found:
            return min(found, key=lambda fix: surprise(fix.sentences[0], dialect))
    return None


def _signal_apart(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    """Cut a coined signal off the start or the end of the passage."""
    size, found = sum(map(len, runs)), []
    for signal in dialect.ids_of("signal"):
        taps = dialect.taps[signal]
        if runs[-1].endswith(taps):
            rest = [*runs[:-1], runs[-1].removesuffix(taps)]
            if ids := best_reading(list(filter(None, rest)), dialect):
                found.append((surprise(ids, dialect), [ids, [signal]], size - len(taps), size))
        if runs[0].startswith(taps):
            rest = [runs[0].removeprefix(taps), *runs[1:]]
            if ids := best_reading(list(filter(None, rest)), dialect):
                found.append((surprise(ids, dialect), [[signal], ids], 0, len(taps)))
    if not found:
        return None
    _, sentences, first, after = min(found)
    return Repair(sentences, [Fault("signal-in-run", first, after)])


def _zero_added(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    """Mend a run of three or four addends, largest first, by adding the zero that it lacks."""
    words = vocabulary(dialect)
    for index, (run, end) in enumerate(zip(runs, accumulate(map(len, runs)), strict=True)):
        number = TAPS["0"] + run
        if len(run) < 3 or run in words or not words.get(number, "").isdigit():
            continue
        if ids := best_reading([*runs[:index], number, *runs[index + 1 :]], dialect):
            detail = f"did you mean {words[number]}?"
            return Repair([ids], [Fault("missing-zero", end - len(run), end, detail)])
    return None


def _swapped(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    ids = best_reading([swap_feet(run) for run in runs], dialect)
    detail = "this reads well with the feet swapped"
    return Repair([ids], [Fault("swapped-feet", 0, sum(map(len, runs)), detail)]) if ids else None


def _slips(run: str) -> Iterator[tuple[str, int, str]]:
    """Yield what a run may have been meant as, likeliest first.

    Each is the fault's code, the index of the faulty beat, and the mended run.
    """
    if len(run) <= len(ADDENDS) and all(glyph in ADDENDS for glyph in run):
        yield "missing-zero", 0, TAPS["0"] + run
    for at, glyph in enumerate(run):
        for near in one_lift_away(glyph):
            yield "lift-slip", at, run[:at] + near.strip(REST) + run[at + 1 :]
    yield "swapped-feet", 0, swap_feet(run)
    for at, glyph in enumerate(run):
        yield "swapped-feet", at, run[:at] + swap_feet(glyph) + run[at + 1 :]
    for at, glyph in product(range(len(run) + 1), _SINGLE_LIFTS):
        yield "lift-slip", min(at, len(run) - 1), run[:at] + glyph + run[at:]


def _one_slip(runs: Sequence[str], dialect: Dialect) -> Repair | None:
    words = vocabulary(dialect)
    found: dict[str, tuple[int, list[str], Fault]] = {}
    start = 0
    for index, run in enumerate(runs):
        for code, at, mended in () if run in words else _slips(run):
            ids = mended and best_reading([*runs[:index], mended, *runs[index + 1 :]], dialect)
            if ids:
                first, size = (0, len(run)) if mended in words else (at, 1)
                fault = Fault(code, start + first, start + first + size)
                # A beat too many or too few is less likely than a lift wrong within one.
                cost = surprise(ids, dialect) + (
                    8 if code == "lift-slip" and len(mended) != len(run) else 0
                )
                found.setdefault(words.get(mended, " ".join(ids)), (cost, ids, fault))
        start += len(run)
    if not found:
        return None
    meant = sorted(found, key=lambda name: found[name][0])[:3]
    _, ids, fault = found[meant[0]]
    return Repair([ids], [fault._replace(detail=f"did you mean {' or '.join(meant)}?")])


def _piecemeal(runs: Sequence[str], dialect: Dialect, *, search: bool) -> Repair:
    """Mend each run by itself and then the word order. This is the last resort of `repair`."""
    words = vocabulary(dialect)
    ids: list[str] = []
    ranges: list[tuple[int, int]] = []
    faults = []
    start = 0
    for run in _someone_rejoined(runs):
        end = start + len(run)
        if split := any_split(build_lattice([run], dialect), dialect):
            ids += split
            ranges += [
                (start + first, start + after) for first, after in beat_ranges(split, dialect)
            ]
        else:
            slips = _slips(run) if search else ()
            code, meant = next(((c, words[m]) for c, _, m in slips if m in words), (None, None))
            if code and meant:
                faults.append(Fault(code, start, end, f"did you mean {meant}?"))
                ids.append(meant)
                ranges.append((start, end))
            else:
                faults.append(Fault("unknown-word", start, end, "this one is not"))
                kept = _words_within(run, words)
                ids += kept
                ranges += [(start, end)] * len(kept)
        start = end
    ordered = reorder(ids, dialect, or_split=True) if ids else None
    if ordered is None:
        return Repair([], faults)
    # Once a word is wrong, a fault in the order most often comes from our guess at that word, so it
    # is not reported.
    return Repair(ordered.sentences, faults or _in_beats(ordered, ranges).faults)


def _someone_rejoined(runs: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for run in runs:
        if joined and joined[-1] == SOMEONE.taps and ID_OF_TAPS.get(run) in ids_of("place"):
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def _words_within(run: str, words: dict[str, str]) -> list[str]:
    ids, at = [], 0
    while at < len(run):
        size = next((n for n in range(LONGEST_WORD, 0, -1) if run[at : at + n] in words), 0)
        if size:
            ids.append(words[run[at : at + size]])
        at += size or 1
    return ids
