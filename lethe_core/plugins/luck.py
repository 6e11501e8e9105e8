"""Keyed chance for users' rules. A draw depends on the seed, the day, the rule and its key, and on no other draw."""

from collections.abc import Iterable, Set
from numbers import Integral, Real
from statistics import NormalDist
from typing import Any, TypeVar

from lethe_core.errors import LetheError
from lethe_core.village.chance import Chance, choose

T = TypeVar("T")

_HALF_A_STEP = 2.0**-49
_NORMAL = NormalDist()


class Luck:
    """A key says what a draw is for and whom it is about. The same key gives the same draw all day."""

    def __init__(self, seed: int, tick: int, rule: str, *key: str) -> None:
        self._chance, self._key = Chance(seed, tick, f"own.{rule}"), key

    def draw(self, *key: object) -> float:
        """A number from 0 up to 1."""
        return self._chance.draw(*self._key, *map(key_of, key))

    def happens(self, probability: float, *key: object) -> bool:
        return self.draw(*key) < _number(probability, "A probability")

    def between(self, low: float, high: float, *key: object) -> float:
        return low + (high - low) * self.draw(*key)

    def normal(self, mean: float, deviation: float, *key: object) -> float:
        return mean + deviation * _NORMAL.inv_cdf(self.draw(*key) + _HALF_A_STEP)

    def pick(self, options: Iterable[T], *key: object) -> T:
        if not (listed := _listed(options)):
            raise LetheError("There is nothing to pick from.")
        return listed[int(self.draw(*key) * len(listed))]

    def weighted(self, options: Iterable[T], weights: Iterable[float], *key: object) -> T | None:
        """One option, in proportion to its weight. None if nothing has any."""
        listed, shares = list(options), [_number(weight, "A weight") for weight in weights]
        if isinstance(options, Set) or len(listed) != len(shares) or not all(0 <= x < float("inf") for x in shares):
            raise LetheError("Give a list of options, and for each a finite weight of 0 or more.")
        return choose(listed, shares, self.draw(*key)) if listed else None

    def shuffled(self, options: Iterable[T], *key: object) -> list[T]:
        """Each has a draw of its own, so that the rest keep their order if one is left out. Slice it for a sample."""
        return sorted(options, key=lambda option: self.draw(*key, option))


def key_of(value: Any) -> str:
    """The same in every process, which an object's `repr` need not be."""
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, str | bytes):
        return repr(str(value))
    if isinstance(value, Real):
        return str(int(value) if isinstance(value, Integral) or float(value).is_integer() else float(value))  # type: ignore[call-overload]
    if isinstance(value, tuple | list | Set):
        return f"({','.join(map(key_of, _listed(value)))})"
    if hasattr(value, "tolist"):
        return key_of(value.tolist())
    for attribute in ("id", "key", "name"):
        if isinstance(label := getattr(value, attribute, None), str):
            return key_of(label)
    raise LetheError(f"A {type(value).__name__} cannot key a draw. Use texts, numbers, villagers, memories or beliefs.")


def _listed(options: Iterable[T]) -> list[T]:
    """A set's order differs from one process to the next."""
    return sorted(options, key=key_of) if isinstance(options, Set) else list(options)


def _number(value: Any, what: str) -> float:
    if not hasattr(value, "__float__") or value != value:
        raise LetheError(f"{what} should be a number, not {value!r:.60}.")
    return float(value)
