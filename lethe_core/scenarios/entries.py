"""One map of a file, with each value under the key by which its form knows it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from pydantic_core import PydanticCustomError

from lethe_core.language.packs import Pack
from lethe_core.scenarios.keys import Keys, folded
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.written import Refused, Written, key_of, spot_of

_MOST_LISTED = 16


class Entry:
    def __init__(self, data: Mapping[Any, Any], keys: Keys, added: Collection[str], problems: Problems | None) -> None:
        self.values: dict[str, Any] = {}
        self.packs: set[Pack] = set()
        """The languages of the keys that are not the form's own."""
        self.is_flawed = False
        self._keys, self._added, self._problems = keys, added, problems
        for written in sorted(data, key=self._gives_way):
            key = str(written) if written in keys else self._mended(written, data)
            if key is None or isinstance(data[written], Refused):
                self._lose(data[written])
            elif data[written] is not None:
                self._take(Written.at(spot_of(written), key), data[written])

    def move(self, key: str, to: str, value: Any = None) -> None:
        """Give a key's value, or this one, to another key."""
        spot, old = self._pop(key)
        self._take(Written.at(spot_of(spot), to), old if value is None else value)

    def set_aside(self, key: str) -> None:
        """Keep it as a note, under the key as it was written."""
        written, value = self._pop(key)
        spot = spot_of(written)
        self._set_aside("notes", Written.at(spot, str(spot.path[-1]) if spot else key), value)

    def add(self, key: str, value: Any) -> None:
        self._take(Written.at(spot_of(value), key), value)

    def move_items(self, key: str, to: str, belongs: Callable[[Any], bool]) -> None:
        items = self.values.get(key)
        if isinstance(items, list) and (moved := [each for each in items if belongs(each)]):
            self.move(key, to, moved)
            if kept := [each for each in items if not belongs(each)]:
                self.values[key] = kept

    def is_respelled(self, key: str) -> bool:
        """Whether it was given, and by another of its names."""
        spot = spot_of(next((each for each in self.values if each == key), None))
        return bool(spot and spot.path[-1] != key)

    def refuse(self, key: str, problem: str) -> None:
        written, value = self._pop(key)
        self._refuse(written, "refusal", problem)
        self._lose(value)

    def _pop(self, key: str) -> tuple[str, Any]:
        return next(each for each in self.values if each == key), self.values.pop(key)

    def _gives_way(self, key: object) -> bool:
        return folded(key) in self._keys.asides and self._keys.field(key) != key_of(str(key))

    def _take(self, key: Written, value: Any) -> None:
        field, aside = self._keys.field(key), self._keys.asides.get(folded(key))
        if pack := self._keys.packs.get(folded(key)):
            self.packs.add(pack)
        if field in ("notes", "regards"):
            for label, each in value.items() if isinstance(value, Mapping) else [(key, value)]:
                self._set_aside(field, label, each)
        elif field and field not in self.values:
            self.values[Written.at(key.spot, field)] = value
        elif field and field in self._added:
            self.values[field] = [*_as_list(self.values[field]), *_as_list(value)]
        elif aside:
            self._set_aside(aside, key, value)
        else:
            self._refuse(key, "refusal", f"'{field}' is given twice, once as '{key}'. Remove one.")
            self._lose(value)

    def _set_aside(self, field: str, key: object, value: Any) -> None:
        label = Written.at(spot_of(key), key_of(str(key)).replace("_", " "))
        kept = self.values.setdefault(Written.at(label.spot, field), {})
        if value is not None:
            kept[label] = [kept[label], value] if label in kept else value

    def _mended(self, written: object, data: Mapping[Any, Any]) -> str | None:
        """Tell of an unknown key, and give the one that it is plainly a slip for."""
        if isinstance(written, Refused):
            return None
        key, nearest = str(written), self._keys.nearest(str(written))
        if data[written] is None and " " in key:
            nearest, problem = None, f"'{key[:200]}' was read as a key. Put text that has a comma in it in quotes."
        elif nearest:
            problem = f"Unknown key '{key[:200]}'. Did you mean '{nearest.key}'?"
        else:
            own = [each for each in self._keys.own if each not in ("notes", "regards")]
            problem = f"Unknown key '{key[:200]}'. Choose from: {', '.join(own[:_MOST_LISTED])}"
            problem += ", …" if own[_MOST_LISTED:] else "."
        if "notes" in self._keys.own and data[written] is not None and not (nearest and nearest.is_sure):
            problem += " To keep it as a note, put it under `notes`."
        self._refuse(written, "unknown_key", problem)
        if not (nearest and nearest.is_sure):
            self._lose(written)
            return None
        field = self._keys.field(nearest.key)
        return None if field and field in map(self._keys.field, data) else nearest.key

    def _refuse(self, key: object, kind: str, problem: str) -> None:
        if self._problems is None:
            raise PydanticCustomError(kind, "{problem}", {"problem": problem, "key": key_of(str(key))})
        self._problems.add(spot_of(key), problem)

    def _lose(self, value: Any) -> None:
        self.is_flawed = True
        if self._problems is not None:
            self._problems.lose(value)


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
