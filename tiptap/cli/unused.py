"""Refuses options that would have no effect, so that none is silently ignored."""

import click
from click.core import ParameterSource


def given(*names: str) -> list[str]:
    """The flags of those of these parameters that were typed on the command line."""
    ctx = click.get_current_context()
    return [
        param.opts[-1]
        for param in ctx.command.params
        if param.name in names
        and ctx.get_parameter_source(param.name or "") is ParameterSource.COMMANDLINE
    ]


def refuse(*names: str, unless: str) -> None:
    if flags := given(*names):
        raise click.UsageError(f"There is no use for {' or '.join(flags)} unless {unless}.")
