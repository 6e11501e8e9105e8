"""What a design varies, and over which values."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, isfinite
from pathlib import Path
from typing import Any

from msgspec import Struct

from lethe_api.experiments.study.conditions import Condition, typed
from lethe_api.experiments.study.factors import Level, labelled, of_one_type
from lethe_api.experiments.study.form import DesignForm, RangeForm
from lethe_core.errors import LetheError, unknown
from lethe_core.scenarios.bounds import bounds_of
from lethe_core.scenarios.document import key_of
from lethe_core.scenarios.forms import explained
from lethe_core.scenarios.parameters import OWN, bare, catalogue, changed, flatten
from lethe_core.scenarios.varying import is_in_scenario
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import address

ALL = "all"
DIGITS = 6

_NOT_THE_MODEL = ("mind", "embedder", "meetings")
"""They choose the machinery or need a scenario to suit, so they are varied only by name."""


class Range(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A factor of a design: from `low` to `high`, which are whole if it is, or else one of `levels`."""

    name: str
    group: str
    low: int | float = 0
    high: int | float = 0
    log: bool = False
    levels: tuple[Level, ...] = ()
    values: tuple[Any, ...] = ()
    """What each level stands for, with any file read in."""

    @property
    def is_ordered(self) -> bool:
        return len(self.levels) <= 2 or not isinstance(self.levels[0], str)

    def at(self, share: float, *, is_grid: bool) -> Level:
        """The value this share of the way along. Off a grid, each whole number gets an equal stretch."""
        if self.levels:
            return self.levels[min(int(share * len(self.levels)), len(self.levels) - 1)]
        is_whole = isinstance(self.low, int)
        high = self.high + (is_whole and not is_grid)
        value = self.low * (high / self.low) ** share if self.log else self.low + share * (high - self.low)
        near = (round(value) if is_grid else floor(value)) if is_whole else float(f"{value:.{DIGITS}g}")
        return min(max(near, self.low), self.high)

    def value(self, level: Level) -> Any:
        return self.values[self.levels.index(level)] if self.levels else level

    def __str__(self) -> str:
        if self.levels:
            return ", ".join(map(str, self.levels))
        return f"{self.low:g} to {self.high:g}" + ", whole" * isinstance(self.low, int) + ", log scale" * self.log


def entries(vary: Any) -> list[tuple[str, Any]]:
    """Each name under `vary`, with what is said of it. A group's parameters may be nested under it."""
    if isinstance(vary, list | tuple):
        return [entry for each in vary for entry in entries(each)]
    if not isinstance(vary, Mapping):
        return [(key_of(str(vary)), None)]
    found = []
    for key, said in vary.items():
        name = key_of(str(key))
        is_nested = isinstance(said, Mapping) and said and not any(each in RangeForm.known_keys() for each in said)
        if is_nested and not is_in_scenario(name):
            found += entries({f"{name}.{inner}": value for inner, value in said.items()})
        else:
            found.append((name, said))
    return found


class Ranges:
    """Reads the entries of one design, against the condition that it starts from."""

    def __init__(self, form: DesignForm, base: Condition, held: Sequence[str], folder: Path) -> None:
        self._form, self._base, self._held, self._folder = form, base, held, folder
        self._now = flatten(changed(Params(), base.scenario["params"]).model_dump())
        self._known = catalogue()

    def is_group(self, name: str) -> bool:
        return name == ALL or bool(self._under(_bare(name)))

    def left_out(self, name: str) -> list[str]:
        if not (names := self._under(_bare(name)) or [name] * (name in self._known)):
            raise self._unknown(name)
        return names

    def of_group(self, name: str, said: Any) -> list[Range]:
        """Less what the study sets, and what has no range to move in."""
        form = self._read(name, said)
        if form.low is not None or form.high is not None or form.values is not None:
            raise LetheError(
                f"{name} is a group, whose parameters have ranges of their own. Name one to give it yours."
            )
        names = [each for each in self._now if each.partition(".")[0] not in _NOT_THE_MODEL and each in self._known]
        found = []
        for each in names if name == ALL else self._under(_bare(name)):
            bounds = bounds_of(each)
            if each in self._held or bounds.type == "text" or (bounds.choices and not self._form.switches):
                continue
            if bounds.choices:
                found.append(self._choice(each, form, list(bounds.choices)))
            elif (ends := self._usual(each))[0] < ends[1]:
                found.append(self._number(each, form, *ends, log=form.log and ends[0] > 0))
        return found

    def of_one(self, name: str, said: Any) -> Range:
        if name in ("scenario", "mind"):
            raise LetheError(f"a design has one {name}. Run it once for each.")
        is_parameter = name in self._known or address(name)
        if said is None and not (is_parameter or is_in_scenario(name)):
            if name.startswith(f"{OWN}."):
                typed({name: 0})  # which says how to load a rule that is missing
            raise self._unknown(name)
        form = self._read(name, said)
        bounds = bounds_of(name) if is_parameter else None
        if form.values is not None or (bounds and bounds.choices and form.low is None and form.high is None):
            return self._choice(name, form, list(bounds.choices) if bounds and form.values is None else form.values)
        given = [None if end is None else self._typed(name, end) for end in (form.low, form.high)]
        usual = self._usual(name) if bounds and bounds.plausible_low is not None else (None, None)
        low, high = (theirs if ours is None else ours for ours, theirs in zip(given, usual, strict=True))
        if low is None or high is None or not (_is_number(low) and _is_number(high)):
            raise LetheError(f"{name} needs a range of numbers, as in [1, 4], or values, as in {{values: [a, b]}}.")
        if not low < high:
            raise LetheError(f"{name} would go from {low:g} to {high:g}. Give it a range with the lower end first.")
        if form.log and low <= 0:
            raise LetheError(f"{name} starts at {low:g}, and a log scale must start above 0.")
        return self._number(name, form, low, high, log=form.log)

    def _read(self, name: str, said: Any) -> RangeForm:
        """A list of two numbers is a range, and any other list is of values."""
        if isinstance(said, Mapping) and not any(key in RangeForm.known_keys() for key in said):
            said = {"values": said} if said else {}
        elif said is not None and not isinstance(said, Mapping):
            values = [value for _, value in labelled(name, said)]
            is_range = len(values) == 2 and (
                self.is_group(name) or all(_is_number(self._typed(name, x)) for x in values)
            )
            said = {"low": values[0], "high": values[1]} if is_range else {"values": values}
        with explained():
            return RangeForm.model_validate(said or {})

    def _choice(self, name: str, form: RangeForm, given: Any) -> Range:
        if form.values is not None and (form.low is not None or form.high is not None or form.log):
            raise LetheError(f"{name} has both `values` and a range. Keep one.")
        if len(options := labelled(name, given)) < 2:
            raise LetheError(f"{name} needs two values or more. To hold it at one, use `set`.")
        values = [self._typed(name, value) for _, value in options]
        is_plain = not isinstance(given, Mapping) and all(isinstance(each, Level) for each in values)
        levels = of_one_type(
            name,
            (
                each if is_plain and each != "" else label or "(none)"
                for each, (label, _) in zip(values, options, strict=True)
            ),
        )
        ordered = list(zip(levels, values, strict=True))
        ordered = ordered if isinstance(levels[0], str) else sorted(ordered)
        levels_in_order, values_in_order = zip(*ordered, strict=True)
        return Range(name=name, group=self._group(name, form), levels=levels_in_order, values=values_in_order)

    def _number(self, name: str, form: RangeForm, low: float, high: float, *, log: bool) -> Range:
        ends = (low, high) if isinstance(low, int) and isinstance(high, int) else (float(low), float(high))
        return Range(name=name, group=self._group(name, form), low=ends[0], high=ends[1], log=log)

    def _group(self, name: str, form: RangeForm) -> str:
        return form.group or (name.rpartition(".")[0] if self._form.grouped else "") or name

    def _usual(self, name: str) -> tuple[Any, Any]:
        bounds = bounds_of(name)
        usual = self._known[bare(name)].default if bare(name) in self._known else None
        now: Any = self._now.get(name, self._now.get(bare(name), usual))
        if self._form.around is None or not _is_number(now):
            return bounds.plausible_low, bounds.plausible_high
        low, high = (float(f"{now + side * self._form.around * abs(now):.{DIGITS}g}") for side in (-1, 1))
        low, high = (
            low if bounds.low is None else max(low, bounds.low),
            high if bounds.high is None else min(high, bounds.high),
        )
        return (floor(low), ceil(high)) if bounds.type == "int" else (float(low), float(high))

    def _typed(self, name: str, value: Any) -> Any:
        if not is_in_scenario(name):
            return typed({name: value})[name]
        return Condition.of(self._base.scenario, self._base.mind, {name: value}, (), self._folder).value_of(name)

    def _under(self, prefix: str) -> list[str]:
        return [name for name in self._known if name.startswith(f"{prefix}.")]

    def _unknown(self, name: str) -> LetheError:
        groups = (known.rpartition(".")[0] for known in self._known if "." in known)
        return unknown(name, [ALL, *groups, *self._known], "parameter or group")


def _bare(group: str) -> str:
    return group.removesuffix("*").removesuffix(".")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value)
