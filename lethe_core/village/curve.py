"""Forgetting curves, which give a memory's fidelity on any tick with nothing more in the log."""

from bisect import bisect
from math import exp, log
from typing import Literal, NamedTuple

from lethe_core.village.chance import LUCKS
from lethe_core.village.value import Value

POWER_LAW_EXPONENT = 0.8
"""Part of the stored format: it is what the curve kind `power` means."""
CLEAR = 0.1
"""A fidelity at which few would set a memory to be let go."""
_MOST_LOG_AGE = 12
_MOST_DAYS = 10**15
"""Longer than any world runs, and within what a snapshot can store."""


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
            level += (levels[after] - level) * (age - ages[after - 1]) / (ages[after] - ages[after - 1])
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
        if self.kind == "history":
            strength = self.strength(tick)
            return self.level * strength**self.rate if strength < 1.0 else self.level
        if self.kind == "power":
            return self.level / (1 + self.rate * (tick - self.anchor)) ** POWER_LAW_EXPONENT  # type: ignore[no-any-return]
        if self.kind == "exponential":
            return self.level * exp(-self.rate * (tick - self.anchor))
        return self.level * self.shape.at(tick - self.anchor) if self.shape else self.level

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
