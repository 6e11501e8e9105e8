"""Everything that is wrong with a scenario, gathered to be told at once and in the order of its lines.

Reading goes on past a mistake, without whatever it spoilt. What follows only from that loss is not told.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

from lethe_core.errors import LetheError, UnknownNameError
from lethe_core.language.words import bare, words
from lethe_core.names import likeness
from lethe_core.scenarios.written import Spot, spot_of, texts_in

MOST_TOLD = 50
MOST_SOUGHT = 200
MOST_COMPARED = 500_000
"""Known names that are searched for the nearest, in all."""
_MOST_IN_ONE_ENTRY = 30
_MOST_REPEATS = 8
_QUOTED = re.compile(r"'(.+?)'(?!\w)|`(\w+)`")

T = TypeVar("T")
V = TypeVar("V")


class Problem(NamedTuple):
    file: str | None
    line: int | None
    message: str


class ScenarioError(LetheError):
    """A scenario cannot be founded. The message has a line for each of its `problems`."""

    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Origin:
    """What a form was read from. It has no bearing on whether two forms are equal."""

    written: Any = field(default=None, compare=False)
    is_flawed: bool = field(default=False, compare=False)
    """Whether something of it was left out for a mistake."""

    def __getitem__(self, key: str) -> "Origin":
        written = self.written if isinstance(self.written, Mapping) else {}
        return Origin([each for each in written.items() if each[0] == key] or self.written, self.is_flawed)

    def __or__(self, other: "Origin") -> "Origin":
        kept = {key: value for key, value in self.written.items() if key not in other.written}
        return Origin(other.written | kept, self.is_flawed or other.is_flawed)

    @cached_property
    def _texts(self) -> list[tuple[str, Spot]]:
        return [(likeness(each), spot) for each in texts_in(self.written) if (spot := spot_of(each))]

    def find(self, *texts: str, last: bool = False) -> Spot | None:
        """Where the first of these stands, alone or else among other words. Failing that, where the form begins."""
        own = self._texts
        for wanted in map(likeness, texts):
            found = [spot for text, spot in own if text == wanted] or [spot for text, spot in own if wanted in text]
            if found:
                return found[-last]
        return own[0][1] if own else None


class Problems:
    def __init__(self) -> None:
        self.losses = 0
        self.people: Sequence[str] = ()
        """Everyone in the scenario, lest a short name be taken for the wrong one."""
        self.reading: list[Mapping[str, Any]] = []
        """The maps that are being read, the innermost last."""
        self.warnings: list[str] = []
        """Of what a file has that is left out, or only kept as notes."""
        self._found: dict[str, dict[Spot | None, str]] = {}
        self._lost: set[str] = set()
        self._compared = 0

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, spot: Spot | None, message: str, gist: str | None = None) -> None:
        """Those with one gist are one mistake, and are told together."""
        self._found.setdefault(gist or message, {}).setdefault(spot, message)
        if len(self._found) > MOST_SOUGHT:
            raise self.error(is_whole=False)

    def key(self, field: str | None) -> str | None:
        """As it stands in the map that is being read. An empty list or map under it has no line of its own."""
        return next((key for key in self.reading[-1] if key == field), None) if self.reading else None

    def lose(self, data: Any) -> None:
        """Go on without it. A name in it may yet be met, and is then no further mistake."""
        self.losses += 1
        self._lost.update(map(likeness, texts_in(data)))

    def attempt(self, where: str, origin: Origin, value: V, read: Callable[[V], T]) -> T | None:
        """What is read from a form or a name. Each unknown name is told, and stood in for so as to find the next."""
        stand_ins: set[str] = set()
        for _ in range(_MOST_IN_ONE_ENTRY):
            try:
                return read(value)
            except ScenarioError:
                raise
            except LetheError as error:
                message = f"In {where}: {error}" if where else str(error)
                if not (missing := _unknown_in(error)):
                    if not (stand_ins or origin.is_flawed):
                        self.add(origin.find(*map("".join, _QUOTED.findall(str(error)))), message)
                    return None
                meant = self._in_full(missing) if _fields_naming(value, missing.name) == 1 else None
                if not (meant or missing.name in stand_ins):
                    self._add_unknown(origin, missing, message)
                if missing.name in stand_ins or not (missing.known and _fields_naming(value, missing.name)):
                    return None
                if not meant:
                    stand_ins.add(missing.known[0])
                value = _renamed(value, missing.name, meant or missing.known[0])
        self.add(origin.find(), f"In {where}: Too many of its names are misspelt or cut short. Write them in full.")
        return None

    def distinct(self, what: str, entries: Iterable[tuple[str, Origin, T]]) -> list[T]:
        """The first of each name."""
        firsts: dict[str, T] = {}
        told = set()
        for name, origin, entry in entries:
            if likeness(name) in firsts and likeness(name) not in told:
                told.add(likeness(name))
                advice = "it is already taken. Give each its own."
                self.add(origin.find(name, last=True), f"Duplicate {what} '{name}': {advice}")
            firsts.setdefault(likeness(name), entry)
        return list(firsts.values())

    def check(self) -> None:
        if self:
            raise self.error()

    def error(self, *, is_whole: bool = True) -> ScenarioError:
        told = sorted(map(_together, self._found.values()), key=lambda each: _rank(each[0]))
        lines = [f"{spot}: {message}" if spot else message for spot, message in told[:MOST_TOLD]]
        if len(told) > 1 or not is_whole:
            shown = f" The first {MOST_TOLD}" * (len(told) > MOST_TOLD)
            count = f"{'' if is_whole else 'at least '}{len(told)} problems"
            lines = [f"The scenario has {count}{'.' * bool(shown)}{shown}:", *(f"  {line}" for line in lines)]
        error = ScenarioError("\n".join(lines))
        error.problems = tuple(Problem(spot and spot.source, spot and spot.line, text) for spot, text in told)
        return error

    def _add_unknown(self, origin: Origin, missing: UnknownNameError, message: str) -> None:
        name = likeness(bare(missing.name))
        whole = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
        if not (name in self._lost or any(map(whole.search, self._lost))):
            self.add(origin.find(missing.name), message, f"unknown {name}")
        self._compared += len(missing.known) + len(self._lost)
        if self._compared > MOST_COMPARED:
            raise self.error(is_whole=False)

    def _in_full(self, missing: UnknownNameError) -> str | None:
        """The only person or faction whose name has all its words: Oswin Marsh, for Oswin."""
        own = {*words(bare(missing.name))}
        if not own or not missing.what.startswith(("villager", "faction")):
            return None
        rivals = {*missing.known, *(self.people if missing.what != "faction" else ())}
        fitting = [name for name in rivals if own <= {*words(name)}]
        return fitting[0] if len(fitting) == 1 and fitting[0] != missing.name else None


def _unknown_in(error: BaseException | None) -> UnknownNameError | None:
    return error if error is None or isinstance(error, UnknownNameError) else _unknown_in(error.__cause__)


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(update={key: _renamed(each, old, new) for key, each in value if each})
    if isinstance(value, list):
        return [_renamed(each, old, new) for each in value]
    if isinstance(value, str) and value != old and old in (names := [each.strip() for each in value.split(",")]):
        return ", ".join(_renamed(names, old, new))
    return new if value == old else value


def _fields_naming(value: Any, name: str) -> int:
    parts = [each for _, each in value] if isinstance(value, BaseModel) else [value]
    return sum(_renamed(each, name, "") != each for each in parts)


def _rank(spot: Spot | None) -> tuple[bool, str, int, int]:
    return (False, spot.source, spot.line or 0, spot.order) if spot else (True, "", 0, 0)


def _together(alike: Mapping[Spot | None, str]) -> tuple[Spot | None, str]:
    first, *others = sorted(alike, key=_rank)
    here = [spot for spot in others if spot and first and spot.source == first.source]
    lines = list(dict.fromkeys(str(spot.line) for spot in here if first and spot.line != first.line))
    if lines:
        more = f" and {len(lines) - _MOST_REPEATS:,} more" * (len(lines) > _MOST_REPEATS)
        return first, f"{alike[first]} (Also on line{'s' * bool(lines[1:])} {', '.join(lines[:_MOST_REPEATS])}{more}.)"
    return first, alike[first] + f" ({len(alike):,} times.)" * bool(others)
