"""Reads a request's JSON, and refuses what is missing or of the wrong kind."""

from collections import OrderedDict
from collections.abc import Collection
from threading import Lock
from typing import Any, Generic, TypeVar

from flask import request

from tiptap.language.decoding import mend
from tiptap.language.notes import TipTapError
from tiptap.rhythm.timeline import FEET, Tap

T = TypeVar("T")
_LATEST_TAP = 1e12


class ApiError(TipTapError):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def _bad(name: str, wanted: str) -> ApiError:
    return ApiError(400, "bad-request", f'"{name}" must be {wanted}')


class Fields:
    """A field that is absent or null takes its default; with none, it is required."""

    def __init__(self, values: object, name: str = "the body") -> None:
        if not isinstance(values, dict):
            raise ApiError(400, "bad-request", f"{name} must be a JSON object")
        self._values: dict[str, Any] = values

    @classmethod
    def of_request(cls) -> "Fields":
        try:
            return cls(request.get_json())
        except RecursionError:
            raise ApiError(400, "bad-request", "the JSON is nested too deeply") from None

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def _get(self, name: str, default: object) -> object:
        return self._values[name] if self.has(name) else default

    def text(self, name: str, default: str | None = None, longest: int | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str):
            raise _bad(name, "a string")
        if longest and len(value) > longest:
            raise _bad(name, f"at most {longest:,} characters")
        return mend(value)

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str) or value not in choices:
            raise _bad(name, f"one of {', '.join(choices)}")
        return value

    def flag(self, name: str) -> bool:
        value = self._get(name, False)
        if not isinstance(value, bool):
            raise _bad(name, "true or false")
        return value

    def number(self, name: str, low: float, high: float, default: float | None = None) -> float:
        value = self._get(name, default)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value <= high
        ):
            raise _bad(name, f"a number from {low:g} to {high:g}")
        return value

    def whole(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.number(name, low, high, default)
        if value != int(value):
            raise _bad(name, "a whole number")
        return int(value)

    def taps(self, most: int) -> list[Tap]:
        rows = self._get("taps", None)
        if not isinstance(rows, list) or len(rows) > most:
            raise _bad("taps", f"a list of at most {most} taps")
        taps = [Fields(row, "each tap") for row in rows]
        return [
            Tap(
                tap.number("time", 0, _LATEST_TAP),
                FEET[FEET.index(tap.choice("foot", FEET))],
                tap.flag("stomp") if tap.has("stomp") else None,
            )
            for tap in taps
        ]


class Recent(Generic[T]):
    """What the server remembers between requests. The least recently used is forgotten first."""

    def __init__(self, most: int, what: str) -> None:
        self._items: OrderedDict[str, T] = OrderedDict()
        self._most, self._what, self._lock = most, what, Lock()

    def put(self, key: str, item: T) -> None:
        with self._lock:
            self._items[key] = item
            if len(self._items) > self._most:
                self._items.popitem(last=False)

    def get(self, key: str) -> T:
        with self._lock:
            if key not in self._items:
                raise ApiError(
                    404, f"{self._what}-gone", f"the server no longer has this {self._what}"
                )
            self._items.move_to_end(key)
            return self._items[key]
