"""`tiptap listen`."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

import tiptap
from tiptap import TipTapError
from tiptap.cli import keys, options, pace_options, report
from tiptap.formats.decoding import mend
from tiptap.formats.tables import aligned_text
from tiptap.language.text import printable
from tiptap.listening.listener import Listener, Progress, Transcript, calibration_from, refused
from tiptap.rhythm.timeline import Tap
from tiptap.translation import dialect_of

_SECONDS_BEFORE_BAR = 0.5
_BAR_STEPS = 1000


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
    glossary: "tiptap.Glossary | None",
    criminal: bool,
    strict: bool,
    as_json: bool,
) -> None:
    """Decode a performance: timing CSV, audio, two keys or the microphone.

    \b
    Examples:
      tiptap listen recording.wav
      tiptap listen --calibrate feet.wav phone.mp3
      tiptap listen --keys
    """
    if bool(files) + use_keys + use_microphone > 1:
        raise click.UsageError("Give files, or --keys, or --mic, but only one of them.")
    listener = Listener(
        dialect_of(glossary, criminal=criminal),
        bpm,
        calibration_from(Path(calibrate)) if calibrate else None,
    )
    if use_microphone:
        heard = iter([("microphone", _from_microphone(listener))])
    elif use_keys or (not files and sys.stdin.isatty()):
        heard = iter([("keys", _from_keys(listener))])
    else:
        heard = ((mend(name), _from_file(listener, name)) for name in files or ["-"])
    exit_code = 0
    for name, transcript in heard:
        if as_json:
            report.show_json({"file": name, **transcript.to_dict()})
        else:
            _show(printable(name), transcript, titled=len(files) > 1)
        unreadable = any(note.code == "unreadable-file" for note in transcript.notes)
        failed = report.fails(transcript.notes, strict=strict, approximate=bool(transcript.notes))
        exit_code = max(exit_code, 2 if unreadable else int(failed))
    sys.exit(exit_code)


def _from_file(listener: Listener, name: str) -> Transcript:
    try:
        with _seekable(name) as path, _progress_bar(name) as progress:
            return listener.to_file(path, mend(name), progress)
    except TipTapError as error:
        return refused("unreadable-file", str(error))


@contextmanager
def _seekable(name: str) -> Iterator[Path]:
    """Audio cannot be read from a pipe, so one is copied to a file first."""
    if name != "-" and not Path(name).is_fifo():
        yield Path(name)
        return
    with TemporaryDirectory() as folder, click.open_file(name, "rb") as source:
        with (Path(folder) / "input").open("wb") as copy:
            shutil.copyfileobj(source, copy)
        yield Path(folder) / "input"


@contextmanager
def _progress_bar(name: str) -> Iterator[Progress]:
    """A bar that appears only once the file has proved long."""
    started = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def progress(share: float) -> None:
            if (
                not bars
                and sys.stderr.isatty()
                and time.monotonic() - started > _SECONDS_BEFORE_BAR
            ):
                bar = click.progressbar(length=_BAR_STEPS, file=sys.stderr, label=printable(name))
                bars.append(stack.enter_context(bar))
            if bars and (steps := int(share * _BAR_STEPS) - bars[0].pos) > 0:
                bars[0].update(steps)

        yield progress


def _from_keys(listener: Listener) -> Transcript:
    if not sys.stdin.isatty():
        raise click.UsageError("--keys needs a terminal.")
    taps: list[Tap] = []
    with keys.single_keys() as read:
        report.tell(f"{keys.KEY_HELP}. R starts again, and Enter ends the message.")
        keys.collect_taps(read, taps, enough=0, quiet=None)
    # Someone who never touches the stomp keys may still mean a quick message.
    stomped = any(tap.stomp for tap in taps)
    return listener.to_taps(
        Tap(t.time - taps[0].time, t.foot, t.stomp if stomped else None) for t in taps
    )


def _from_microphone(listener: Listener) -> Transcript:
    from tiptap.rhythm.devices import recording

    with TemporaryDirectory() as folder:
        path = Path(folder) / "microphone.wav"
        with recording(path), suppress(EOFError):
            report.tell("Listening. Press Enter when the message is over.")
            input()
        return listener.to_file(path, "microphone")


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
            report.tell(f"{label}: {where}{printable(note.message)}")
    for candidate in () if transcript.gloss else transcript.candidates:
        report.show(f"candidate: {candidate}")
