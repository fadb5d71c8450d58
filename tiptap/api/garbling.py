"""A message as a poor listener catches it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tiptap.api.results import Translation
from tiptap.api.translation import translate_in
from tiptap.language.beats import BEATS, REST, glyph_for, swap_feet
from tiptap.language.dialect import Dialect
from tiptap.language.notation import SENTENCE_BREAK, Notation, respell

# The share of a message's words that slip.
SEVERITIES = {"light": 0.2, "medium": 0.45, "heavy": 0.9}
# A faint lift is missed more easily than a foot is mistaken.
_WEIGHTS = {"missed lift": 3, "wrong foot": 2, "lost pause": 2}


class Slip(NamedTuple):
    """One mistake of the listener.

    `word` and `beat` count from 1. `beat` is None if the slip is in the pause after the word.
    """

    kind: str
    word: int
    id: str
    beat: int | None
    before: str
    after: str

    def __str__(self) -> str:
        where = f"word {self.word} ({self.id})"
        if self.beat is None:
            return f"{self.kind} after {where}"
        change = f"{self.before} became {self.after or 'silence'}"
        return f"{self.kind} in beat {self.beat} of {where}: {change}"


class Garbled(NamedTuple):
    taps: str
    slips: list[Slip]

    def written(self, notation: Notation) -> str:
        return respell(self.taps, notation)


def garble(message: Translation, severity: float, random: Random) -> Garbled:
    """Make a listener's slips in a share of the message's words, given by `severity`.

    Any severity above 0 gives at least one slip. Each word slips at most once.
    """
    words: list[str] = []
    pauses: list[str] = []
    for sentence in (message.taps or "").split(SENTENCE_BREAK):
        words += sentence.split()
        pauses += [" "] * sentence.count(" ") + [SENTENCE_BREAK]
    pauses[-1] = ""
    ids = [word_id for word_id in (message.gloss or "").split() if word_id != "/"]
    slips = []
    for at in sorted(
        random.sample(range(len(words)), max(round(severity * len(words)), severity > 0))
    ):
        changes = {
            "missed lift": list(_missed_lifts(words[at])),
            "wrong foot": [(n, swap_feet(g)) for n, g in enumerate(words[at]) if swap_feet(g) != g],
        }
        kinds = [kind for kind in _WEIGHTS if changes.get(kind, pauses[at])]
        (kind,) = random.choices(kinds, [_WEIGHTS[each] for each in kinds])
        if kind == "lost pause":
            slips.append(Slip(kind, at + 1, ids[at], None, pauses[at], ""))
            pauses[at] = ""
        else:
            beat, glyph = random.choice(changes[kind])
            slips.append(Slip(kind, at + 1, ids[at], beat + 1, words[at][beat], glyph.strip(REST)))
            words[at] = words[at][:beat] + glyph + words[at][beat + 1 :]
    heard = "".join(word + pause for word, pause in zip(words, pauses, strict=True))
    # Silence at the edge of a run is only a longer pause.
    runs = (run.strip(REST) for run in heard.split())
    return Garbled(" ".join(filter(None, runs)), slips)


def _missed_lifts(word: str) -> Iterator[tuple[int, str]]:
    for at, glyph in enumerate(word):
        beat = BEATS[glyph]
        for left, right in ((beat.left - 1, beat.right), (beat.left, beat.right - 1)):
            if min(left, right) >= 0:
                yield at, glyph_for(left, right, stomp=beat.stomp) or REST


def seeming(garbled: Garbled, dialect: Dialect) -> tuple[Translation | None, bool]:
    """What the garbled taps seem to say, and whether they are valid as they stand.

    If they are not, the translation is a listener's best guess, or None if there is none.
    """
    text = garbled.taps
    result = translate_in(dialect, text, source="glyphs")
    if result.valid:
        return result, True
    fixes = {
        note.replaces: note.suggestion for note in result.notes if note.replaces and note.suggestion
    }
    for (start, end), fix in sorted(fixes.items(), reverse=True):
        text = f"{text[:start]} / {fix} / {text[end:]}"
    guess = translate_in(dialect, text, source="glyphs")
    return (guess if guess.valid else None), False
