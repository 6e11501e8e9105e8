"""What readers of one world have worked out, kept for the next reader on any thread.

History is only ever added to, so nothing here goes stale, and a file that is replaced ends its `Log`. What is on a
shelf is shared: it is never changed, or else it has a lock of its own.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from lethe_core.history.log import Log

T = TypeVar("T")

ROOM_FOR_STATES = 100_000
"""In memories, beliefs and ties, at about 1 KB each: about 70 days of a town of 25, or 1 of a town of 1,000."""
ROOM_FOR_NOTES = 100_000
"""In events, at 1 or 2 KB each. All the views of a town of 25 take a third of it by day 5,000."""
ROOM_FOR_TABLES = 500_000
"""In events, at 400 bytes each: the rows of DuckDB's tables that have no file."""


class Shelf:
    """When it is full, what was used longest ago goes first. What is larger than the whole shelf is not kept."""

    def __init__(self, room: int) -> None:
        self.room = room
        self._items: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._load = 0
        self._lock = Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            if key not in self._items:
                return None
            self._items.move_to_end(key)
            return self._items[key][0]

    def put(self, key: Hashable, item: object, size: int) -> None:
        with self._lock:
            self._load -= self._items.pop(key, (None, 0))[1]
            if size <= self.room:
                self._items[key] = item, size
                self._load += size
            while self._load > self.room:
                self._load -= self._items.popitem(last=False)[1][1]

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._load -= self._items.pop(key, (None, 0))[1]

    def listed(self) -> list[Any]:
        """The keys."""
        with self._lock:
            return list(self._items)

    def clear(self) -> None:
        with self._lock:
            self._items.clear()
            self._load = 0


class Shelves:
    """States are apart from the rest, so that a long scrub cannot push out what took all of history to make."""

    def __init__(self) -> None:
        self.states, self.notes = Shelf(ROOM_FOR_STATES), Shelf(ROOM_FOR_NOTES)
        self.tables = Shelf(ROOM_FOR_TABLES)

    def clear(self) -> None:
        self.states.clear()
        self.notes.clear()
        self.tables.clear()


class Notes:
    """One branch's part of a shelf. A key names all that its note depends on, and a size is about how many events."""

    def __init__(self, shelf: Shelf, stream: str) -> None:
        self._shelf, self._stream = shelf, stream

    def get(self, key: Hashable) -> Any:
        return self._shelf.get((self._stream, key))

    def put(self, key: Hashable, item: object, size: int) -> None:
        self._shelf.put((self._stream, key), item, size + 1)

    def once(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int] | None = None) -> T:
        """What any reader has made under this key, or else what this one makes."""
        found: T | None = self.get(key)
        if found is None:
            found = make()
            self.put(key, found, size(found) if size else 0)
        return found

    def latest(self, key: Hashable, version: object, make: Callable[[], T], size: int) -> T:
        """Like `once`, for what changes from time to time. One version is kept."""
        kept: tuple[object, T] | None = self.get(key)
        if kept is None or kept[0] != version:
            self.put(key, kept := (version, make()), size)
        return kept[1]


_shelves: WeakKeyDictionary[Log, Shelves] = WeakKeyDictionary()


def shelves_of(log: Log) -> Shelves:
    """They go when the log does, so nothing on them may refer to it."""
    return _shelves.get(log) or _shelves.setdefault(log, Shelves())
