"""The `tiptap` command. Each subcommand is a module here, loaded only when it is run."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from tiptap import TipTapError, __version__
from tiptap.language.text import printable

_COMMANDS = (
    "translate",
    "validate",
    "number",
    "lexicon",
    "phrasebook",
    "coin",
    "play",
    "drill",
    "practice",
    "progress",
    "listen",
    "render",
    "sheet",
    "font",
    "serve",
    "garble",
    "goblin",
    "elvish",
)
# The extra that installs each optional package.
_EXTRAS = {
    **dict.fromkeys(("numpy", "soundfile", "miniaudio", "mido"), "sound"),
    **dict.fromkeys(("fsrs", "platformdirs"), "practice"),
    **dict.fromkeys(("brotli", "fpdf", "resvg_py"), "print"),
    **dict.fromkeys(("flask", "ifaddr", "segno", "waitress", "werkzeug"), "web"),
    "genanki": "anki",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        # Listing the commands loads them all, so each imports its extras only when it runs.
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _silence_output()
            ctx.exit(0)
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(_INTERRUPTED)
        except click.UsageError as error:
            # Click echoes a stray argument as it came.
            if error.message.replace("\n", "").isprintable():
                raise
            raise click.UsageError(printable(error.message), error.ctx) from None
        except MemoryError:
            problem = "there is not enough memory for this; try less at a time"
        except ModuleNotFoundError as error:
            if not (extra := _EXTRAS.get(str(error.name).partition(".")[0])):
                raise
            problem = (
                f'this needs {error.name}; in the project folder, run: pip install ".[{extra}]"'
            )
        except TipTapError as error:
            problem = str(error)
        except OSError as error:
            problem = ": ".join(str(p) for p in (error.filename, error.strerror or error) if p)
            if error.filename is None:
                _silence_output()
        for line in problem.split("\n"):
            click.echo(f"tiptap: {printable(line)}", err=True)
        raise click.exceptions.Exit(2)


def _silence_output() -> None:
    """Drop what is still buffered, or Python would report the failed write again as it exits."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tiptap")
def cli() -> None:
    """Tip Tap, the code that dwarves tap with their feet.

    \b
    Example:
      tiptap translate "The guard eats food"
    """


def main() -> None:
    # Almost nothing that a command makes is cyclic, so collecting often only costs time.
    gc.set_threshold(100_000)
    # numpy would reserve memory for a thread on every core, which our small arrays do not need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python gives None for a stream that was closed before it started.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # Commands flush wherever someone may be waiting, so PYTHONUNBUFFERED need not slow them.
        sys.stdout.reconfigure(write_through=False)
    try:
        cli(prog_name="tiptap")
    finally:
        # Otherwise Python searches the whole vocabulary for cycles as it exits.
        gc.freeze()
