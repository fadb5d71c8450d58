"""Two keys as two feet: which keys they are, and the taps that they make."""

import sys
import time
import unicodedata
from typing import NamedTuple

import click

from tiptap.api.language import Foot
from tiptap.api.playing import Tap
from tiptap.cli.keyboard import END_OF_INPUT, ReadKey

ENTER = ("\r", "\n")

_AGAIN = ("r", "\b")
# These keys cannot be feet, because each already does what is written here.
_TAKEN = {"r": "starts again", "q": "stops the trainer", "?": "gives a hint"}


class FootKeys(NamedTuple):
    """The key of each foot, in lower case. A stomp's key is empty if it has none."""

    left: str = "f"
    right: str = "j"
    left_stomp: str = "d"
    right_stomp: str = "k"

    @property
    def feet(self) -> dict[str, tuple[Foot, bool]]:
        """The foot of each key, and whether it stomps."""
        taps: list[tuple[Foot, bool]] = [("L", False), ("R", False), ("L", True), ("R", True)]
        return {key: tap for key, tap in zip(self, taps, strict=True) if key}

    @property
    def toes(self) -> str:
        return f"{_cap(self.left)} and {_cap(self.right)}"

    @property
    def help(self) -> str:
        toes = f"{_cap(self.left)} is the left foot and {_cap(self.right)} the right"
        stomps = f" ({_cap(self.left_stomp)} and {_cap(self.right_stomp)} stomp)"
        return toes + (stomps if self.left_stomp else "")


def _cap(key: str) -> str:
    """The key as its cap shows it. A few letters have no capital of their own."""
    return key.upper() if key.upper().lower() == key else key


DEFAULT_KEYS = FootKeys()


def _chosen_keys(_ctx: click.Context, _param: click.Parameter, text: str) -> FootKeys:
    text = "".join(unicodedata.normalize("NFC", text).split())
    # Keys may be typed as "f,j". A comma may be a key itself, so commas are dropped only when one
    # stands between every two keys.
    if len(text) % 2 and set(text[1::2]) == {","}:
        text = text[::2]
    chosen = [key.lower() for key in text]
    if len(chosen) not in (2, 4) or not text.isprintable():
        raise click.BadParameter(
            "give two keys, left then right, or four with the stomps last, as in fjdk"
        )
    for key in chosen:
        if key in _TAKEN:
            raise click.BadParameter(f"{_cap(key)} {_TAKEN[key]}, so it cannot be a foot")
        if chosen.count(key) > 1:
            raise click.BadParameter(f"{_cap(key)} is given twice")
    if len(chosen) == 2 and {DEFAULT_KEYS.left_stomp, DEFAULT_KEYS.right_stomp} & set(chosen):
        chosen += ["", ""]
    return FootKeys(*chosen)


foot_keys = click.option(
    "--foot-keys",
    default="".join(DEFAULT_KEYS),
    envvar="TIPTAP_FOOT_KEYS",
    show_default=True,
    show_envvar=True,
    metavar="KEYS",
    callback=_chosen_keys,
    help="Left and right foot, then their stomps if you like.",
)


def collect_taps(
    read: ReadKey,
    taps: list[Tap],
    *,
    enough: int,
    quiet: float | None,
    commands: str = "",
    foot_keys: FootKeys = DEFAULT_KEYS,
) -> str:
    """Add taps until Enter or one of `commands`, which is returned. R starts again.

    Once there are `enough` taps, `quiet` seconds without one count as Enter. Until then there is
    no time limit.
    """
    feet, advised = foot_keys.feet, False
    while True:
        key = read(quiet if len(taps) >= enough else None)
        now = time.perf_counter()
        key = ENTER[0] if key is None else key.lower()
        if key in feet:
            taps.append(Tap(now, *feet[key]))
            _echo(" " + ("S" if taps[-1].stomp else "") + taps[-1].foot)
        elif key in _AGAIN:
            taps.clear()
            _echo("\n  again:")
        elif (key in ENTER and taps) or key == END_OF_INPUT or (len(key) == 1 and key in commands):
            _echo("\n")
            return key
        elif key.isalpha() and not taps and not advised:
            advised = True
            _echo(f"  {_cap(key)} is no foot. Use {foot_keys.toes}, or choose with --foot-keys.\n")


def _echo(text: str) -> None:
    sys.stderr.write(text)
    sys.stderr.flush()
