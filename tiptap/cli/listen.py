"""`tiptap listen`."""

import os
import sys
from contextlib import suppress
from glob import glob
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import tiptap
from tiptap import TipTapError
from tiptap.api.listening import Listener, Transcript, listener_for, refused
from tiptap.api.playing import Tap, from_presses
from tiptap.api.text import aligned_text, mend, printable
from tiptap.api.translation import dialect_of
from tiptap.cli import keyboard, keys, options, pace_options, report, unused
from tiptap.cli.bars import progress_bar


@click.command("listen")
@click.argument("files", nargs=-1, type=options.PATH, metavar="[FILE]...")
@click.option("--bpm", type=pace_options.TEMPO, metavar="N", help="The tempo, if you know it.")
@click.option(
    "--calibrate",
    type=options.PATH,
    metavar="FILE",
    help="For mono: a few left taps, then a few right.",
)
@click.option("--keys", "use_keys", is_flag=True, help="Tap on two keys. The default with no FILE.")
@click.option("--mic", "use_microphone", is_flag=True, help="Record the microphone until Enter.")
@keys.foot_keys
@options.glossary
@options.criminal
@options.strict
@options.as_json
def command(
    files: tuple[str, ...],
    bpm: float | None,
    calibrate: str | None,
    use_keys: bool,
    use_microphone: bool,
    foot_keys: keys.FootKeys,
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    strict: bool,
    as_json: bool,
) -> None:
    """Decode a performance: timing CSV, audio, two keys or the microphone.

    \b
    Examples:
      tiptap listen recording.wav
      tiptap listen --calibrate feet.wav phone.m4a
      tiptap listen --keys
    """
    if bool(files) + use_keys + use_microphone > 1:
        raise click.UsageError("Give files, or --keys, or --mic, but only one of them.")
    files = tuple(match for name in files for match in _matches(name))
    on_keys = use_keys or (not files and not use_microphone and sys.stdin.isatty())
    if not on_keys:
        unused.warn("foot_keys", unless="you tap on keys")
    if on_keys or (files and all(name.lower().endswith((".csv", ".tsv")) for name in files)):
        unused.warn("calibrate", unless="you listen to audio")
    listener = listener_for(dialect_of(glossary, criminal=criminal), bpm, calibrate or None)
    if use_microphone:
        heard = iter([("microphone", _from_microphone(listener))])
    elif on_keys:
        heard = iter([("keys", _from_keys(listener, foot_keys))])
    else:
        heard = ((mend(name), _from_file(listener, name)) for name in files or ["-"])
    exit_code = 0
    for name, transcript in heard:
        if as_json:
            report.show_json(transcript.to_dict() | {"file": name})
        else:
            _show(printable(name), transcript, titled=len(files) > 1)
        unreadable = any(note.code == "unreadable-file" for note in transcript.notes)
        failed = report.fails(transcript.notes, strict=strict, approximate=bool(transcript.notes))
        exit_code = max(exit_code, 2 if unreadable else int(failed))
    sys.exit(exit_code)


def _matches(name: str) -> list[str]:
    """The files that a pattern such as *.wav stands for, since Windows shells do not list them."""
    return [name] if os.path.exists(name) else sorted(glob(name)) or [name]


def _from_file(listener: Listener, name: str) -> Transcript:
    source = sys.stdin.buffer if name == "-" else Path(name)
    try:
        with progress_bar(printable(name)) as progress:
            return listener.to_file(source, mend(name), progress)
    except TipTapError as error:
        return refused("unreadable-file", str(error))


def _from_keys(listener: Listener, foot_keys: keys.FootKeys) -> Transcript:
    if not sys.stdin.isatty():
        raise click.UsageError("--keys needs a terminal.")
    taps: list[Tap] = []
    with keyboard.single_keys() as read:
        report.tell(f"{foot_keys.help}. R starts again, and Enter ends the message.")
        keys.collect_taps(read, taps, enough=0, quiet=None, foot_keys=foot_keys)
    return listener.to_taps(from_presses(taps))


def _from_microphone(listener: Listener) -> Transcript:
    from tiptap.api.devices import recording

    with TemporaryDirectory() as folder:
        path = Path(folder) / "microphone.wav"
        with recording(path), suppress(EOFError):
            report.tell("Listening. Press Enter when the message is over.")
            input()
        with progress_bar("microphone") as progress:
            return listener.to_file(path, "microphone", progress)


def _show(name: str, transcript: Transcript, *, titled: bool) -> None:
    if titled and (transcript.gloss or transcript.candidates):
        report.show(f"{name}:")
    if transcript.gloss:
        rows = [
            [
                f"{word.start:.2f}",
                word.id,
                f"{word.confidence:.0%}",
                f"or {word.rival}" if word.rival else "",
            ]
            for word in transcript.words
        ]
        for line in (transcript.gloss, transcript.english_with_names, transcript.taps):
            report.show(line or "")
        report.show(f"{transcript.bpm:.0f} bpm\n")
        report.show(aligned_text([["time", "word", "sure", ""], *rows]).rstrip("\n"))
    for note in transcript.notes:
        # The table has shown the doubtful words, and a file's error names it already.
        if note.code != "doubtful-word":
            where = "" if note.code == "unreadable-file" else f"{name}: "
            label = "note" if note.severity == "info" else note.severity
            report.tell(f"{label}: {where}{report.worded(note)}")
    for candidate in () if transcript.gloss else transcript.candidates:
        report.show(f"candidate: {candidate}")
