"""Warns of options that have no effect. They are no errors, since scripts may pass them."""

import click
from click.core import ParameterSource

from tiptap.cli import report


def given(*names: str) -> list[str]:
    """The flags for whichever of these parameters were typed on the command line."""
    ctx = click.get_current_context()
    return [
        param.opts[-1]
        for param in ctx.command.params
        if param.name in names
        and ctx.get_parameter_source(param.name or "") is ParameterSource.COMMANDLINE
    ]


def warn(*names: str, unless: str) -> None:
    if flags := given(*names):
        report.tell(f"warning: there is no use for {' or '.join(flags)} unless {unless}")


def warn_of_rounding(*, criminal: bool) -> None:
    if not criminal:
        warn("round_amounts", unless="you give --criminal")
