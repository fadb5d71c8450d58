"""A progress bar for work whose length is not known beforehand."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

_STEPS = 1000


@contextmanager
def progress_bar(label: str, *, after: float = 0.5) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share done. The bar appears `after` this many seconds."""
    started = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def progress(share: float) -> None:
            if not bars and sys.stderr.isatty() and time.monotonic() - started >= after:
                bar = click.progressbar(length=_STEPS, file=sys.stderr, label=label)
                bars.append(stack.enter_context(bar))
            if bars and (steps := int(share * _STEPS) - bars[0].pos) > 0:
                bars[0].update(steps)

        yield progress
