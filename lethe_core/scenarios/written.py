"""Text that knows where it was written, so that a problem has a line however its entry has since been reshaped."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, Self

from lethe_core.numeric import plain

MAX_DEPTH = 16

Location = tuple[str | int, ...]


class Spot(NamedTuple):
    source: str
    line: int | None
    """None in a map that came from Python."""
    path: Location = ()
    order: int = 0

    def __str__(self) -> str:
        if self.line or not self.path:
            return f"{self.source}, line {self.line}" if self.line else self.source
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return f"{self.source}, at {steps.removeprefix('.')}"


class Written(str):
    __slots__ = ("spot",)
    spot: Spot | None

    @classmethod
    def at(cls, spot: Spot | None, text: str) -> Self:
        written = cls(text)
        written.spot = spot
        return written


class Wrapped(Written):
    """Text that runs over several lines. That suits a sentence, but a name then lacks its dash or comma."""

    __slots__ = ()


class Refused(Written):
    """Text whose problem has been told already."""

    __slots__ = ()


def key_of(text: str) -> str:
    """Keys match in any letter case, and spaces and `-` match `_`."""
    return "_".join(text.casefold().replace("-", " ").split())


def texts_in(data: Any) -> Iterator[str]:
    """Keys too, in the order written."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping):
        for pair in data.items():
            yield from texts_in(pair)
    elif isinstance(data, list | tuple):
        for each in data:
            yield from texts_in(each)


def spot_of(data: Any) -> Spot | None:
    """Where a text is, or where a list or map begins."""
    if isinstance(data, str):
        return getattr(data, "spot", None)
    first = next(filter(None, map(spot_of, texts_in(data))), None)
    return first and first._replace(path=first.path[:-1])


def traced(data: Any, source: str) -> Any:
    """A copy of a program's map, in which each text knows its path."""
    orders = count()

    def trace(value: Any, path: Location) -> Any:
        if isinstance(value, Written):
            return value
        value = value if isinstance(value, dict | list | tuple) else plain(value)
        if isinstance(value, str):
            return Written.at(Spot(source, None, path, next(orders)), str.__str__(value))
        if isinstance(value, Mapping | list | tuple) and len(path) > MAX_DEPTH:
            return None
        if isinstance(value, Mapping):
            paths = {key: (*path, key_of(str(key))) for key in value}
            return {trace(key, paths[key]): trace(each, paths[key]) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [trace(each, (*path, index)) for index, each in enumerate(value)]
        return value

    return trace(data, ())
