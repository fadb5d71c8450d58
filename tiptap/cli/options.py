"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

import tiptap
from tiptap.api.text import mend, printable
from tiptap.cli import report

F = TypeVar("F", bound=Callable[..., Any])
_DASHED_TEXT = re.compile(r"-[^A-Za-z-]")
# This is put before text that starts with a dash, so that click does not take it for an option. No
# real argument can hold this character.
_SHIELD = "\0"


class FilePath(click.Path):
    """A path that may start with ~ for the home folder, which Windows shells leave as typed."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # Only ~ before a slash counts, since a file's own name may start with ~ too.
        in_home = str(value).replace(os.sep, "/").partition("/")[0] == "~"
        path = super().convert(os.path.expanduser(value) if in_home else value, param, ctx)
        # With --each, only numbered files are written.
        if ctx and param and not (ctx.resilient_parsing or ctx.params.get("each") is True):
            _guard_inputs(os.fsdecode(path), ctx, is_output=param.name == "output")
        return path


def _guard_inputs(path: str, ctx: click.Context, *, is_output: bool) -> None:
    """Refuse an output that is also an input, whichever of the two is named first."""
    named: dict[bool, list[str]] = ctx.meta.setdefault(__name__, {True: [], False: []})
    if os.path.isfile(path):
        if any(os.path.samefile(path, other) for other in named[not is_output]):
            raise tiptap.TipTapError(f"{path}: -o would replace this input; give another name")
        named[is_output].append(path)


# This type checks nothing, but lets the shell complete a file's name.
PATH = FilePath(readable=False)

text = click.argument("text", nargs=-1)
input_file = click.option(
    "-i",
    "--input",
    "input_file",
    type=PATH,
    metavar="FILE",
    help="Read the lines of FILE (- is stdin).",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object per line.")
keep_rows = click.option(
    "--keep-rows", is_flag=True, help="Print a line for each input line, empty if it has no result."
)
criminal = click.option("--criminal", is_flag=True, help="Use the criminal register, for money.")
strict = click.option("--strict", is_flag=True, help="Exit 1 on approximations and warnings too.")
seed = click.option("--seed", type=int, metavar="N", help="Make the random choices repeatable.")
round_amounts = click.option(
    "--round", "round_amounts", is_flag=True, help="Round an amount that cannot be said."
)
table_format = click.option(
    "--format",
    "form",
    type=click.Choice(["table", "json", "csv", "markdown"]),
    default="table",
    show_default=True,
)


def output(described: str, *, required: bool = False) -> Callable[[F], F]:
    return click.option(
        "-o", "--output", type=PATH, metavar="FILE", required=required, help=described
    )


def _named(ctx: click.Context, param: click.Parameter, paths: tuple[str, ...]) -> tuple[str, ...]:
    """Drop empty paths, which a list in an environment variable often has at either end."""
    return tuple(filter(None, paths)) or paths


def _load_glossary(ctx: click.Context, param: click.Parameter, paths: tuple[str, ...]) -> object:
    paths = _named(ctx, param, paths)
    if not paths or ctx.resilient_parsing:
        return None
    loaded = tiptap.Glossary.load(*paths)
    for warning in loaded.warnings:
        report.tell(f"warning: {printable(warning)}")
    return loaded


_glossary_option = partial(
    click.option,
    "--glossary",
    type=PATH,
    metavar="FILE",
    multiple=True,
    envvar="TIPTAP_GLOSSARY",
    help='Your campaign\'s words, as TOML or CSV, or "crew". May be repeated.',
)
glossary = _glossary_option(callback=_load_glossary)
glossary_paths = _glossary_option(callback=_named, required=True)


class TextCommand(click.Command):
    """A command whose text may begin with a minus sign or a bullet, as `-3` and `- run` do."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {name for p in self.params if not getattr(p, "is_flag", True) for name in p.opts}
        shielded = [
            _SHIELD + arg if _DASHED_TEXT.match(arg) and before not in valued else arg
            for before, arg in zip(["", *args], args, strict=False)
        ]
        rest = super().parse_args(ctx, shielded)
        ctx.params["text"] = tuple(
            mend(arg.removeprefix(_SHIELD)) for arg in ctx.params["text"] or ()
        )
        return rest
