"""Reads a request's JSON, and refuses what is missing or of the wrong kind."""

from collections.abc import Collection
from typing import Any

from flask import request

from tiptap.formats.decoding import mend
from tiptap.rhythm.timeline import FEET, Tap
from tiptap.web.errors import ApiError, bad_request

_LATEST_TAP = 1e12
_FLAGS = ("crew", "criminal")


def _must_be(name: str, wanted: str) -> ApiError:
    return bad_request(f'"{name}" must be {wanted}')


class Fields:
    """A field that is absent or null takes its default; with none, it is required."""

    def __init__(self, values: object, name: str = "the body") -> None:
        if not isinstance(values, dict):
            raise bad_request(f"{name} must be a JSON object")
        self._values: dict[str, Any] = values

    @classmethod
    def of_request(cls) -> "Fields":
        try:
            return cls(request.get_json())
        except RecursionError:
            raise bad_request("the JSON is nested too deeply") from None

    @classmethod
    def of_query(cls) -> "Fields":
        """A query holds only text, so its flags are read from "true" and "false"."""
        values: dict[str, Any] = request.args.to_dict()
        for name in values.keys() & _FLAGS:
            values[name] = {"true": True, "false": False}.get(values[name], values[name])
        return cls(values)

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
        rows = self._get("taps", None)
        if not isinstance(rows, list) or len(rows) > most:
            raise _must_be("taps", f"a list of at most {most} taps")
        taps = [Fields(row, "each tap") for row in rows]
        return [
            Tap(
                tap.number("time", 0, _LATEST_TAP),
                FEET[FEET.index(tap.choice("foot", FEET))],
                tap.flag("stomp") if tap.has("stomp") else None,
            )
            for tap in taps
        ]
