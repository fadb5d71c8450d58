"""The `tiptap` command. Each subcommand is a module here, loaded only when it is run."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click
from click.exceptions import Exit

from tiptap import TipTapError, __version__
from tiptap.api.checks import naming_extras
from tiptap.api.text import printable
from tiptap.cli import process
from tiptap.cli.flags import with_flag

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
    "scene",
    "listen",
    "render",
    "sheet",
    "font",
    "serve",
    "site",
    "garble",
    "goblin",
    "elvish",
)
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

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        # --help and --version print while the arguments are read.
        with _faults_in_one_line():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with _faults_in_one_line(), naming_extras():
            return super().invoke(ctx)


@contextmanager
def _faults_in_one_line() -> Iterator[None]:
    try:
        try:
            yield
            return
        finally:
            sys.stdout.flush()
    except (KeyboardInterrupt, click.Abort):
        raise Exit(_INTERRUPTED) from None
    except click.UsageError as error:
        # Click's message repeats a stray argument as it was typed, so control characters in it must
        # be spelled out.
        if error.message.replace("\n", "").isprintable():
            raise
        raise click.UsageError(printable(error.message), error.ctx) from None
    except MemoryError:
        problem = "there is not enough memory for this; try less at a time"
    except TipTapError as error:
        problem = with_flag(str(error), error.setting)
    except OSError as error:
        if error.filename is None:
            process.drop_output()
        if process.is_closed_pipe(error):
            raise Exit(0) from None
        problem = ": ".join(str(p) for p in (error.filename, error.strerror or error) if p)
    for line in problem.split("\n"):
        click.echo(f"tiptap: {printable(line)}", err=True)
    raise Exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tiptap")
def cli() -> None:
    """Tip Tap, the code that dwarves tap with their feet.

    \b
    Example:
      tiptap translate "The guard eats food"
    """


def main() -> None:
    process.prepare()
    try:
        # On Windows, click would otherwise replace a message such as "Go?" with the name of a file.
        cli(prog_name="tiptap", windows_expand_args=False)
    finally:
        # Otherwise Python's garbage collector walks the whole vocabulary as it exits, which takes
        # time.
        gc.freeze()
