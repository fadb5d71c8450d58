"""The options of commands that deal in time."""

import math
from typing import Any

import click

from tiptap.rhythm.timeline import BPM_RANGE, DEFAULT_BPM, GAP_RANGE, WORD_GAP


class Between(click.FloatRange):
    """A range that also refuses NaN, which passes every comparison."""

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
