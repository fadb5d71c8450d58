"""Checks a caller's arguments, and names the extra to install when a package is missing."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tiptap.language.notes import TipTapError
from tiptap.language.text import LINE_TOO_LONG, MAX_LINE, quote

_Choice = TypeVar("_Choice", bound=str)
# The extra that installs each optional package.
_EXTRAS = {
    **dict.fromkeys(("av", "numpy", "soundfile", "miniaudio", "mido"), "sound"),
    **dict.fromkeys(("fsrs", "platformdirs"), "practice"),
    **dict.fromkeys(("brotli", "fpdf", "resvg_py", "segno"), "print"),
    **dict.fromkeys(("flask", "ifaddr", "waitress", "werkzeug"), "web"),
    "PIL": "video",
    "genanki": "anki",
}


@contextmanager
def naming_extras() -> Iterator[None]:
    """Turns a missing optional package into a TipTapError that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        if not (extra := _EXTRAS.get(str(error.name).partition(".")[0])):
            raise
        raise TipTapError(
            f'this needs {error.name}; in the project folder, run: pip install ".[{extra}]"'
        ) from error


def must_be(name: str, wanted: str, value: object) -> TipTapError:
    if isinstance(value, str):
        given = quote(value)
    elif isinstance(value, int) and value.bit_length() > 64:
        given = "a number this large"
    else:
        given = str(value) if isinstance(value, int | float | None) else type(value).__name__
    return TipTapError(f"{name} must be {wanted}, not {given}")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise must_be(name, "a str", value)
    return value


def texts(name: str, value: object) -> list[str]:
    """Check an argument that is one str, several or None, and return it as a list."""
    if value is None:
        return []
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [text(name, each) for each in value]
    return [text(name, value)]


def choice(name: str, value: object, choices: Collection[_Choice]) -> _Choice:
    for each in choices:
        if isinstance(value, str) and value.lower() == each:
            return each
    raise must_be(name, f"one of {', '.join(choices)}", value)


def number(name: str, value: object, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise must_be(name, f"a number from {low:,} to {high:,}", value)
    return float(value)


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise must_be(name, f"a whole number from {low:,} to {high:,}", value)
    return value


def seed(value: object) -> int | None:
    if value is not None and not isinstance(value, int):
        raise must_be("seed", "a whole number", value)
    return value


def check_query(query: object) -> None:
    """A search's text, which may be None."""
    if query is not None and not isinstance(query, str):
        raise TipTapError(f"the query must be a str, not {type(query).__name__}")
    if query and len(query) > MAX_LINE:
        raise TipTapError(LINE_TOO_LONG)
