"""Decodes a file or a list of taps, and words the result."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import tee
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from tiptap.api.results import Status
from tiptap.english.names import Named, names_in
from tiptap.english.writer import write_english
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import write
from tiptap.language.notes import Note, Setting, Severity
from tiptap.language.sentence import Sentence
from tiptap.listening.decoder import HeardWord, decode
from tiptap.listening.reading import Progress, Source, read_performance
from tiptap.listening.reading import calibration_from as calibration_from
from tiptap.listening.search import Heard
from tiptap.listening.stretches import Found, Hearing, find_message
from tiptap.listening.word_graph import ANY_FOOT
from tiptap.rhythm.timeline import Tap

if TYPE_CHECKING:
    from tiptap.listening.timbres import Timbres

_MAYBE_COINED = "if the message has coined words, a glossary may be missing"
_MAYBE_TEMPO = "a message that is very slow or very fast is found only if its tempo is given"
_ALL_STOMPS = "every tap was a stomp{}; if you tap on a pad, switch Stomp off"
_CLIPPED = "the audio is clipped, {}; record it more quietly"
_FEET_UNKNOWN = (
    "the feet cannot be told apart; record in stereo, or calibrate with a sample of each"
)
# A note lists so many noises, and gives one time for any that is shorter than so many seconds.
_MOST_TIMES, _ONE_MOMENT = 5, 0.3
# A performance of up to so many taps is quick enough to decode again, as money.
_TAPS_HEARD_TWICE = 200
_SCALES = ("few", "many")
# No word is surer than this if the feet sound much alike.
_FEET_ALIKE = 0.85
_SLIPS = {
    "missed": "missed taps",
    "extra": "extra taps",
    "foot": "taps on the wrong foot",
    "pause": "missing pauses",
    "sentence pause": "sentence pauses that were short, or words out of order",
}


@dataclass(frozen=True)
class Transcript:
    """What was heard. If it is refused, `gloss`, `taps`, `english` and `bpm` are None.

    `file` is the name of what was read, if it has one.
    """

    status: Status
    notes: list[Note]
    gloss: str | None = None
    taps: str | None = None
    english: str | None = None
    bpm: float | None = None
    words: Sequence[HeardWord] = ()
    candidates: list[str] = field(default_factory=list)
    sentences: Sequence[Sentence] = ()
    names: Named | None = None
    file: str | None = None

    @property
    def english_with_names(self) -> str | None:
        return f"{self.english} ({self.names.aside})" if self.names else self.english

    def to_dict(self) -> dict[str, Any]:
        words = [
            {
                "id": word.id,
                "start": round(word.start, 3),
                "end": round(word.end, 3),
                "confidence": round(word.confidence, 3),
                "rival": word.rival,
            }
            for word in self.words
        ]
        return {
            "file": self.file,
            "status": self.status,
            "gloss": self.gloss,
            "taps": self.taps,
            "english": self.english,
            "bpm": self.bpm,
            "words": words,
            "candidates": self.candidates,
            "notes": [note.to_dict() for note in self.notes],
            **({"names": self.names.to_dict()} if self.names else {}),
        }


def _note(code: str, severity: Severity, message: str, setting: Setting | None = None) -> Note:
    return Note(code, severity, 0, 0, message, setting=setting)


def refused(code: str, message: str) -> Transcript:
    return Transcript("refused", [_note(code, "error", message)])


@dataclass(frozen=True)
class Listener:
    dialect: Dialect = CANON
    bpm: float | None = None
    calibration: "Timbres | None" = None

    def to_taps(self, taps: Iterable[Tap], progress: Progress | None = None) -> Transcript:
        heard = [Heard(*tap) for tap in taps]
        found = self._from_keys(heard, progress)
        if len(heard) <= _TAPS_HEARD_TWICE:
            found = self._with_money_hint(found, lambda thief: thief._from_keys(heard, None))
        if not heard or not all(tap.stomp for tap in heard) or _slips_in(found) == 0:
            return found
        # Only quick messages are stomped, so these were likely meant for the toes.
        on_toes = self._from_keys([tap._replace(stomp=False) for tap in heard], progress)
        if _slips_in(on_toes) < _slips_in(found):
            note = _note("all-stomps", "warning", _ALL_STOMPS.format(", and was read as a toe tap"))
            return replace(on_toes, status="approximate", notes=[note, *on_toes.notes])
        if found.gloss:
            return found
        note = _note("all-stomps", "warning", _ALL_STOMPS.format(""))
        return replace(found, notes=[found.notes[0], note])

    def to_file(self, source: Source, name: str, progress: Progress | None = None) -> Transcript:
        """Decode timing CSV or audio. Raises TipTapError, naming the file, if it cannot be read."""
        performance = read_performance(source, name, _part(progress, 0, 0.5))
        if isinstance(performance, list):
            return self.to_taps(performance, progress)
        from tiptap.listening.hearing import hearings

        attempts, again = tee(hearings(performance, self.calibration))
        found = self._transcribe(attempts, _part(progress, 0.5, 1))
        short = (each for each in again if len(each.taps) <= _TAPS_HEARD_TWICE)
        return self._with_money_hint(found, lambda thief: thief._transcribe(short, None))

    def _with_money_hint(
        self, found: Transcript, hear: "Callable[[Listener], Transcript]"
    ) -> Transcript:
        """Warn if thieves' money, whose sums begin like `few` or `many`, needs fewer excuses."""
        begun = not found.gloss or any(word.id in _SCALES for word in found.words)
        if self.dialect.criminal or not (begun and _slips_in(found)):
            return found
        other = hear(replace(self, dialect=self.dialect.in_register(criminal=True)))
        sums = any(self.dialect.classes[word.id] == "money" for word in other.words)
        if not sums or _slips_in(other) >= _slips_in(found):
            return found
        message = f"this may be money in the criminal register: {other.english}"
        notes = [note for note in found.notes if note.code not in ("maybe-coined", "maybe-tempo")]
        return replace(found, notes=[*notes, _note("maybe-money", "warning", message, "criminal")])

    def _from_keys(self, taps: list[Heard], progress: Progress | None) -> Transcript:
        decoded = decode(taps, self.dialect, bpm=self.bpm, progress=progress)
        return self._worded(Found(decoded)) if decoded else self._nothing_found()

    def _transcribe(self, attempts: Iterable[Hearing], progress: Progress | None) -> Transcript:
        best, clipped, feet = None, False, set[str]()
        for hearing in attempts:
            clipped = bool(hearing.clipped)
            feet.update(tap.foot for tap in hearing.taps)
            if not (found := find_message(hearing, self.dialect, bpm=self.bpm, progress=progress)):
                continue
            if hearing.taps[0].foot == ANY_FOOT:
                return best or _feet_unknown(found)
            worded = self._worded(found)
            if not best or _slips_in(worded) < _slips_in(best):
                best = _with_feet_alike(worded) if hearing.taps[0].feet_alike else worded
            # If taps are missing and sounds were set aside, those may be the taps.
            if not (found.set_aside and any("missed" in word.slips for word in best.words)):
                break
        return best or self._nothing_found(clipped=clipped, feet_unknown=feet == {ANY_FOOT})

    def _nothing_found(self, *, clipped: bool = False, feet_unknown: bool = False) -> Transcript:
        notes = [_note("no-tip-tap", "error", "no Tip Tap found")]
        if clipped:
            notes.append(_note("clipped", "warning", _CLIPPED.format("which can hide a message")))
        elif feet_unknown:
            advice = f"if these are taps, {_FEET_UNKNOWN}"
            notes.append(_note("feet-unknown", "info", advice, "calibrate"))
        else:
            notes.append(_note("maybe-coined", "info", _MAYBE_COINED, "glossary"))
            if self.bpm is None:
                notes.append(_note("maybe-tempo", "info", _MAYBE_TEMPO, "bpm"))
        return Transcript("refused", notes)

    def _worded(self, found: Found) -> Transcript:
        decoded = found.decoded
        notes = [
            _note(
                "doubtful-word", "warning", f"{word.id} at {word.start:.1f} s may be {word.rival}"
            )
            for word in decoded.words
            if word.rival
        ]
        if decoded.candidates and len(decoded.words) < 20:
            others = " or ".join(f'"{gloss}"' for gloss in decoded.candidates[:3])
            notes.append(_note("same-rhythm", "warning", f"the rhythm also fits {others}"))
        elif decoded.candidates and not notes:
            opening = shorten(decoded.candidates[0], 60, placeholder=" …")
            notes.append(_note("same-rhythm", "warning", f'the rhythm also fits "{opening}"'))
        slips = Counter(slip for word in decoded.words for slip in word.slips)
        notes += [
            _note("slips", "info", f"allowed for {_SLIPS[slip]}: {n}") for slip, n in slips.items()
        ]
        # An unknown word is heard as a known one that was played badly.
        if 2 * slips.total() >= len(decoded.words) and slips.total() > 1:
            notes.append(_note("maybe-coined", "info", _MAYBE_COINED, "glossary"))
        notes += _about_the_recording(found)
        sentences = [build_sentence(ids, self.dialect) for ids in decoded.sentences]
        return Transcript(
            "approximate" if notes else "exact",
            notes,
            decoded.gloss,
            write(decoded.sentences, "glyphs", self.dialect),
            write_english(sentences, self.dialect).text,
            round(decoded.bpm, 1),
            decoded.words,
            [decoded.gloss, *decoded.candidates] if decoded.candidates else [],
            sentences,
            names_in(sentences, self.dialect),
        )


def _slips_in(transcript: Transcript) -> float:
    """How many excuses a reading needed. A refusal is worse than any reading."""
    return sum(len(word.slips) for word in transcript.words) if transcript.gloss else math.inf


def _about_the_recording(found: Found) -> Iterator[Note]:
    if found.clipped:
        yield _note("clipped", "warning", _CLIPPED.format("so some words may be wrong"))
    if found.set_aside:
        times = [
            f"at {start:.1f} s" if end - start < _ONE_MOMENT else f"from {start:.1f} to {end:.1f} s"
            for start, end in found.set_aside[:_MOST_TIMES]
        ]
        if more := len(found.set_aside[_MOST_TIMES:]):
            times.append(f"and {more} more")
        yield _note("set-aside", "info", f"set aside other sounds {', '.join(times)}")
    if found.slight:
        yield _note("maybe-chance", "info", "other sounds could have made these taps by chance")


def _with_feet_alike(found: Transcript) -> Transcript:
    message = "the feet sound much alike in the calibration, so any word may be wrong"
    return replace(
        found,
        status="approximate",
        notes=[_note("feet-alike", "warning", message), *found.notes],
        words=[word._replace(confidence=_FEET_ALIKE * word.confidence) for word in found.words],
    )


def _feet_unknown(found: Found) -> Transcript:
    if found.clipped:
        note = _note("clipped", "error", _CLIPPED.format("so the feet cannot be told apart"))
    else:
        note = _note("feet-unknown", "error", _FEET_UNKNOWN, "calibrate")
    return Transcript("refused", [note], candidates=found.decoded.candidates)


def _part(progress: Progress | None, start: float, end: float) -> Progress | None:
    return progress and (lambda share: progress(start + share * (end - start)))
