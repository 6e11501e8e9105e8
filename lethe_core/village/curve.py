"""Forgetting curves, which give a memory's fidelity on any tick with nothing more in the log."""

from bisect import bisect
from collections.abc import Callable
from math import exp, log
from typing import Any, Literal, NamedTuple

from lethe_core.village.chance import LUCKS
from lethe_core.village.value import Value

POWER_LAW_EXPONENT = 0.8
"""Part of the stored format: it is what the curve kind `power` means."""
CLEAR = 0.1
"""A fidelity at which few would set a memory to be let go."""
_MOST_LOG_AGE = 12
_MOST_DAYS = 10**15
"""Longer than any world runs, and within what a snapshot can store."""

Law = Callable[[Any, Any, Any, Any, Callable[[Any], Any]], Any]
"""Fidelity from a level, a rate, the days since the anchor, and what the memory's uses or its shape hold of it."""


def _of_strength(level: Any, rate: Any, age: Any, held: Any, exp: Any) -> Any:
    """A power of what is left of every use of the memory."""
    return level * held**rate


def _exponential(level: Any, rate: Any, age: Any, held: Any, exp: Any) -> Any:
    """Exponential decay, which a rehearsal wins part of back."""
    return level * exp(-rate * age)


def _flat(level: Any, rate: Any, age: Any, held: Any, exp: Any) -> Any:
    """Nothing fades."""
    return level


LAWS: dict[str, Law] = {
    "history": _of_strength,
    "exponential": _exponential,
    "flat": _flat,
    "power": lambda level, rate, age, held, exp: level / (1 + rate * age) ** POWER_LAW_EXPONENT,
    "own": lambda level, rate, age, held, exp: level * held,
}
"""By a curve's kind. These, `Use.at` and `along` are only arithmetic, so that SQL can be made from them."""


def along(age: Any, young: Any, was: Any, old: Any, will_be: Any) -> Any:
    """The level on the line between two points of a shape."""
    return was + (will_be - was) * (age - young) / (old - young)


class Use(Value, frozen=True, array_like=True):
    """One meeting with a story. What it adds to the memory's strength wanes as a power of its age."""

    tick: int
    weight: float
    decay: float
    skipped: tuple[str, ...] = ()
    """The parts that it did nothing for."""

    def at(self, tick: int, pace: float) -> float:
        return self.weight * (1 + pace * (tick - self.tick)) ** -self.decay  # type: ignore[no-any-return]


class Trace(NamedTuple):
    """What a user's curve may depend on, beside age."""

    importance: float
    valence: float
    arousal: float
    core: bool
    rehearsals: int
    """How often it has been told, met again or brought back. Its age is counted from the last time."""


class Shape(Value, frozen=True, array_like=True):
    """A user's curve, as points that are joined by straight lines. It is level after the last."""

    ages: tuple[int, ...]
    levels: tuple[float, ...]
    rehearsals: int = 0
    scale: float | None = None
    """Set if the memory came to it from another curve, so that the two meet on that day."""

    def at(self, age: int) -> float:
        ages, levels = self.ages, self.levels
        after = bisect(ages, age, 1)
        level = levels[after - 1]
        if after < len(ages):
            level = along(age, ages[after - 1], level, ages[after], levels[after])
        return level if self.scale is None else min(level * self.scale, 1.0)


class Curve(Value, frozen=True, array_like=True):
    """`history` is the human profile's kind, and `own` a user's. Only format 1 wrote `power`."""

    kind: Literal["power", "exponential", "flat", "history", "own"]
    anchor: int
    level: float
    rate: float
    pace: float = 0.0
    """The units of age in a day."""
    luck: int = 0
    """Seeds how firmly each part happens to be held."""
    uses: tuple[Use, ...] = ()
    shape: Shape | None = None

    def at(self, tick: int) -> float:
        age = tick - self.anchor
        held = self.shape.at(age) if self.shape else self.strength(tick) if self.uses else 0.0
        return LAWS[self.kind](self.level, self.rate, age, held if held < 1.0 else 1.0, exp)  # type: ignore[no-any-return]

    def bearing(self, tick: int) -> float:
        """What a user's curve multiplies its strength by, so that its parts fade in step with its gist."""
        if self.shape is None or not (strength := self.strength(tick)):
            return 1.0
        return (self.shape.at(tick - self.anchor) ** (1 / self.rate) if self.rate else 1.0) / strength

    def strength(self, tick: int) -> float:
        """What is left of all its uses. A single hearing is worth 1 on its day."""
        total, pace = 0.0, self.pace
        for use in self.uses:
            total += use.weight * (1.0 + pace * (tick - use.tick)) ** -use.decay
        return total

    def safe_until(self) -> int:
        """A day before which its first use alone keeps it above both its luck and `CLEAR`. 0 if none can be given."""
        if self.shape or not (self.uses and self.level > CLEAR and self.rate and self.pace):
            return 0
        first, bar = self.uses[0], max(self.luck / LUCKS, CLEAR / self.level)
        if not (first.weight and first.decay):
            return 0
        log_age = (log(first.weight) - log(bar) / self.rate) / first.decay
        days = (exp(min(log_age, _MOST_LOG_AGE)) - 1) / self.pace
        return first.tick + int(max(-_MOST_DAYS, min(days, _MOST_DAYS)))
