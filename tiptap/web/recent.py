"""What the server remembers between requests."""

from collections import OrderedDict
from threading import Lock
from typing import Generic, TypeVar

from tiptap.web.errors import ApiError

T = TypeVar("T")


class Recent(Generic[T]):
    """Holds `most` items by key. The least recently used is forgotten first."""

    def __init__(self, most: int, what: str) -> None:
        self._items: OrderedDict[str, T] = OrderedDict()
        self._most, self._what, self._lock = most, what, Lock()

    def put(self, key: str, item: T) -> None:
        with self._lock:
            self._items[key] = item
            self._items.move_to_end(key)
            if len(self._items) > self._most:
                self._items.popitem(last=False)

    def find(self, key: str) -> T | None:
        with self._lock:
            if key in self._items:
                self._items.move_to_end(key)
            return self._items.get(key)

    def get(self, key: str) -> T:
        if (item := self.find(key)) is None:
            raise ApiError(404, f"{self._what}-gone", f"the server no longer has this {self._what}")
        return item
