"""The options of commands that deal in time."""

import math
from collections.abc import Callable
from typing import Any

import click

from tiptap.api.playing import BPM_RANGE, DEFAULT_BPM, GAP_RANGE, MAX_COUNT_IN, WORD_GAP
from tiptap.cli.options import F


class Between(click.FloatRange):
    """A range that also refuses NaN, which click's own check of the bounds lets through."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


TEMPO = Between(*BPM_RANGE)
bpm = click.option(
    "--bpm", type=TEMPO, default=DEFAULT_BPM, show_default=True, metavar="N", help="Beats a minute."
)
gap = click.option(
    "--gap",
    type=Between(*GAP_RANGE),
    default=WORD_GAP,
    show_default=True,
    metavar="N",
    help="Beats between words; tripled between sentences.",
)


def count_in(default: str) -> Callable[[F], F]:
    """The --count-in option, which is None unless given. `default` is only for its help."""
    return click.option(
        "--count-in",
        type=click.IntRange(0, MAX_COUNT_IN),
        metavar="N",
        help=f"Clicks before the message. Default: {default}.",
    )
