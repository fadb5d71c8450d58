"""Reads a request's JSON, and refuses what is missing or of the wrong kind."""

from base64 import b64decode
from collections.abc import Collection, Mapping
from typing import Any

from tiptap.api.playing import FEET, Tap, from_presses
from tiptap.api.text import mend
from tiptap.web.errors import ApiError, bad_request

SHORT_TEXT = 200
_LATEST_TAP = 1e12
_FLAGS = ("crew", "criminal")


def _must_be(name: str, wanted: str) -> ApiError:
    return bad_request(f'"{name}" must be {wanted}')


class Fields:
    """A request's fields. An absent or null one takes its default, or is refused if it has none."""

    def __init__(self, values: object, name: str = "the body") -> None:
        if not isinstance(values, dict):
            raise bad_request(f"{name} must be a JSON object")
        self._values: dict[str, Any] = values

    @classmethod
    def of_query(cls, query: Mapping[str, str]) -> "Fields":
        """The fields of a URL's query, in which flags are the text "true" and "false"."""
        values: dict[str, Any] = dict(query)
        for name in values.keys() & _FLAGS:
            values[name] = {"true": True, "false": False}.get(values[name], values[name])
        return cls(values)

    def adding(self, more: Mapping[str, object]) -> "Fields":
        return Fields({**self._values, **more})

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def _get(self, name: str, default: object) -> object:
        return self._values[name] if self.has(name) else default

    def text(self, name: str, default: str | None = None, longest: int | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str):
            raise _must_be(name, "a string")
        if longest and len(value) > longest:
            raise _must_be(name, f"at most {longest:,} characters")
        return mend(value)

    def texts(self, name: str) -> list[str]:
        values = self._get(name, None)
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise _must_be(name, "a list of strings")
        return values

    def data(self, name: str) -> bytes:
        try:
            return b64decode(self.text(name), validate=True)
        except ValueError:
            raise _must_be(name, "base64") from None

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str) or value not in choices:
            raise _must_be(name, f"one of {', '.join(choices)}")
        return value

    def flag(self, name: str) -> bool:
        value = self._get(name, False)
        if not isinstance(value, bool):
            raise _must_be(name, "true or false")
        return value

    def number(self, name: str, low: float, high: float, default: float | None = None) -> float:
        value = self._get(name, default)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value <= high
        ):
            raise _must_be(name, f"a number from {low:g} to {high:g}")
        return value

    def whole(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.number(name, low, high, default)
        if value != int(value):
            raise _must_be(name, "a whole number")
        return int(value)

    def taps(self, most: int) -> list[Tap]:
        """The request's taps. If its `pad` flag is set, they are raw presses of a pad or keys."""
        rows = self._get("taps", None)
        if not isinstance(rows, list):
            raise _must_be("taps", f"a list of at most {most} taps")
        if len(rows) > most:
            raise ApiError(
                413, "request-entity-too-large", f"this request holds at most {most:,} taps"
            )
        taps = [
            Tap(
                tap.number("time", 0, _LATEST_TAP),
                FEET[FEET.index(tap.choice("foot", FEET))],
                tap.flag("stomp") if tap.has("stomp") else None,
            )
            for tap in (Fields(row, "each tap") for row in rows)
        ]
        return from_presses(taps) if self.flag("pad") else taps
