"""What a view says from day to day, kept as the changes to each of its parts. `web/exported/tracks.js` reads it.

Packed, a number, a bool or null is itself, and a string is its place in a table, in hexadecimal. Anything else is a
list, whose first item says what it is:

| First | Then |
| --- | --- |
| `LIST` | its items |
| `TRACK` | the gaps between the days on which it changed, its value from each of those, and a pool of rows |
| `ROWS` | places in the pool of the track that it is a value of |
| `FIGURES` | like a track's gaps, and the changes in a figure, in ten-thousandths |
| more | an object's values. The number, less `OBJECT`, is the place of its keys in a table of shapes |
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec import Struct

from lethe_projections.exported.omissions import fields_shown

LIST, TRACK, ROWS, FIGURES, OBJECT = range(5)
_PRECISION = 10_000
_KEYS = ("id", "origin", "name", "toward", "memory", "claim", "tick")
"""The first of these that a row has tells it from its fellows."""
_NOTHING = object()

Tables = dict[str, list[list[Any]]]
"""Each is pairs of a key and a value, since JavaScript would put an object's keys in another order."""


class _Parts(NamedTuple):
    kind: type
    tracks: dict[str, "Track"]


class _Rows(NamedTuple):
    places: list[int]


class Track:
    """Give it a value for each day, in order. A day that is left out is like the one before."""

    __slots__ = ("_places", "days", "latest", "pool", "values")

    def __init__(self) -> None:
        self.latest: Any = _NOTHING
        self.days: list[int] = []
        self.values: list[Any] = []
        self.pool: list[Track] = []
        self._places: dict[Hashable, int] = {}

    def note(self, day: int, value: Any) -> None:
        if value == self.latest:
            return
        self.latest = value
        if isinstance(value, Struct):
            self._note_parts(day, value)
        elif type(value) in (tuple, list) and value and (key := _key_of(value[0])):
            self._note_rows(day, value, key)
        else:
            self._change(day, value)

    def _change(self, day: int, value: Any) -> None:
        self.days.append(day)
        self.values.append(value)

    def _note_parts(self, day: int, value: Struct) -> None:
        parts = self.values[-1] if self.values else None
        if not (isinstance(parts, _Parts) and parts.kind is type(value)):
            self._change(day, parts := _Parts(type(value), {name: Track() for name in fields_shown(type(value))}))
        for name, track in parts.tracks.items():
            if (part := getattr(value, name)) != track.latest:
                track.note(day, part)

    def _note_rows(self, day: int, rows: Sequence[Struct], key: str) -> None:
        keys = [getattr(row, key) for row in rows]
        if len(set(keys)) < len(keys):
            keys = _numbered(keys)
        places = [self._places.setdefault(each, len(self._places)) for each in keys]
        self.pool += (Track() for _ in range(len(self._places) - len(self.pool)))
        for place, row in zip(places, rows, strict=True):
            self.pool[place].note(day, row)
        if not (self.values and isinstance(last := self.values[-1], _Rows) and last.places == places):
            self._change(day, _Rows(places))


def _key_of(row: object) -> str | None:
    return next((key for key in _KEYS if key in row.__struct_fields__), None) if isinstance(row, Struct) else None


def _numbered(keys: Sequence[Hashable]) -> list[Hashable]:
    met: Counter[Hashable] = Counter()
    numbered: list[Hashable] = []
    for key in keys:
        numbered.append((key, met[key]))
        met[key] += 1
    return numbered


def settled(value: Any) -> Any:
    """In plain lists, as it will be packed, but with its strings in place and an object's keys as its first item."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Track):
        return _settled_track(value)
    if isinstance(value, Struct):
        names = fields_shown(type(value))
        return [names, *(settled(getattr(value, name)) for name in names)]
    if isinstance(value, _Parts):
        return [fields_shown(value.kind), *map(_settled_track, value.tracks.values())]
    if isinstance(value, _Rows):
        return [ROWS, *value.places]
    if isinstance(value, Mapping):
        return [tuple(value), *map(settled, value.values())]
    return [LIST, *map(settled, value)]


def _settled_track(track: Track) -> Any:
    values = track.values
    if len(values) == 1 and not track.pool:
        return settled(values[0])
    gaps = _differences(track.days)
    if all(type(each) is float for each in values):
        return [FIGURES, gaps, _differences([round(each * _PRECISION) for each in values])]
    return [TRACK, gaps, list(map(settled, values)), list(map(_settled_track, track.pool))]


def _differences(numbers: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *numbers])]


def settled_tables(tables: Mapping[str, Mapping[str, Any]]) -> Tables:
    return {name: [[key, settled(value)] for key, value in table.items()] for name, table in tables.items()}


class Packer:
    """Everything that it packs shares its strings and shapes."""

    def __init__(self) -> None:
        self.tables: Tables = {}
        self.strings: dict[str, str] = {}
        self.shapes: dict[tuple[str, ...], int] = {}

    def add(self, tables: Tables) -> None:
        """They are packed in place."""
        for name, pairs in tables.items():
            self.tables.setdefault(name, []).extend(self._pack(pairs))

    def _pack(self, items: list[Any]) -> list[Any]:
        for place, item in enumerate(items):
            if type(item) is list:
                self._pack(item)
            elif type(item) is tuple:
                items[place] = OBJECT + self.shapes.setdefault(item, len(self.shapes))
            elif isinstance(item, str):
                items[place] = self.strings.get(item) or self.strings.setdefault(item, f"{len(self.strings):x}")
        return items
