"""Decodes a file or a list of taps, and words the result."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from tiptap.english.names import Named, names_in
from tiptap.english.writer import write_english
from tiptap.formats.decoding import decode as decode_text
from tiptap.language.dialect import CANON, Dialect
from tiptap.language.grammar import build_sentence
from tiptap.language.notation import write
from tiptap.language.notes import Note, Severity, TipTapError
from tiptap.language.sentence import Sentence
from tiptap.listening.decoder import Decoded, HeardWord, decode
from tiptap.listening.search import Heard
from tiptap.listening.word_graph import ANY_FOOT
from tiptap.results import Status
from tiptap.rhythm import timing_files
from tiptap.rhythm.timeline import Tap

if TYPE_CHECKING:
    from tiptap.listening.spectra import Spectra
    from tiptap.listening.timbres import Timbres

# Is told what share of the work is done, from 0 to 1.
Progress = Callable[[float], object]

_AUDIO_MARKS = (
    b"RIFF",
    b"RF64",
    b"FORM",
    b"fLaC",
    b"OggS",
    b"ID3",
    b"\xff\xfb",
    b"\xff\xf3",
    b"\xff\xe3",
)
_AUDIO_ENDINGS = (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aiff")
_MAYBE_COINED = "if the message has coined words, a glossary may be missing"
_SLIPS = {
    "missed": "missed taps",
    "extra": "extra taps",
    "foot": "taps on the wrong foot",
    "pause": "missing pauses",
    "sentence pause": "sentence pauses that were short, or words out of order",
}


@dataclass(frozen=True)
class Transcript:
    """What was heard. If it is refused, `gloss`, `taps`, `english` and `bpm` are None."""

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


def _note(code: str, severity: Severity, message: str) -> Note:
    return Note(code, severity, 0, 0, message)


def refused(code: str, message: str) -> Transcript:
    return Transcript("refused", [_note(code, "error", message)])


@dataclass(frozen=True)
class Listener:
    dialect: Dialect = CANON
    bpm: float | None = None
    calibration: "Timbres | None" = None

    def to_taps(self, taps: Iterable[Tap], progress: Progress | None = None) -> Transcript:
        return self._transcribe([[Heard(*tap) for tap in taps]], progress)

    def to_file(self, path: Path, name: str, progress: Progress | None = None) -> Transcript:
        """Decode timing CSV or audio. Raises TipTapError, naming the file, if it cannot be read."""
        try:
            with path.open("rb") as file:
                start = file.read(4)
                is_audio = start.startswith(_AUDIO_MARKS) or path.suffix.lower() in _AUDIO_ENDINGS
                data = b"" if is_audio else start + file.read(timing_files.MAX_BYTES)
        except OSError as error:
            raise TipTapError(f"{name}: {error.strerror}") from None
        if not start:
            raise TipTapError(f"{name}: the file is empty")
        if is_audio:
            from tiptap.listening.hearing import hearings

            spectra = _spectra(path, name, _part(progress, 0, 0.5))
            return self._transcribe(hearings(spectra, self.calibration), _part(progress, 0.5, 1))
        if len(data) > timing_files.MAX_BYTES:
            raise TipTapError(
                f"{name}: a timing file holds at most {timing_files.MAX_BYTES // 10**6} MB"
            )
        text = decode_text(data)
        if "\0" in text:
            raise TipTapError(f"{name}: this is no timing CSV, WAV, FLAC, OGG or MP3 file")
        return self.to_taps(timing_files.read_timing(text, name), progress)

    def _transcribe(self, attempts: Iterable[list[Heard]], progress: Progress | None) -> Transcript:
        for heard in attempts:
            if decoded := decode(heard, self.dialect, bpm=self.bpm, progress=progress):
                return (
                    _feet_unknown(decoded) if heard[0].foot == ANY_FOOT else self._worded(decoded)
                )
        nothing = _note("no-tip-tap", "error", "no Tip Tap found")
        return Transcript("refused", [nothing, _note("maybe-coined", "info", _MAYBE_COINED)])

    def _worded(self, decoded: Decoded) -> Transcript:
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
            notes.append(_note("maybe-coined", "info", _MAYBE_COINED))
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


def _feet_unknown(decoded: Decoded) -> Transcript:
    message = "the feet cannot be told apart; record in stereo, or use --calibrate"
    return Transcript(
        "refused", [_note("feet-unknown", "error", message)], candidates=decoded.candidates
    )


def calibration_from(path: Path) -> "Timbres":
    from tiptap.listening.timbres import calibrated

    if not path.is_file():
        raise TipTapError(f"{path}: there is no such file")
    spectra = _spectra(path, str(path), None)
    try:
        return calibrated(spectra)
    except TipTapError as error:
        raise TipTapError(f"{path}: {error}") from None


def _part(progress: Progress | None, start: float, end: float) -> Progress | None:
    return progress and (lambda share: progress(start + share * (end - start)))


def _spectra(path: Path, name: str, progress: Progress | None) -> "Spectra":
    from tiptap.listening.audio_files import open_recording
    from tiptap.listening.spectra import analyse

    try:
        with open_recording(path) as recording:

            def blocks() -> Iterator[Any]:
                frames = 0
                for block in recording.blocks():
                    yield block
                    frames += len(block)
                    if progress:
                        progress(frames / recording.rate / recording.seconds)

            return analyse(blocks(), recording.rate)
    except TipTapError as error:
        raise TipTapError(f"{name}: {error}") from None
