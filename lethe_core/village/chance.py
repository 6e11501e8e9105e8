"""Keyed chance, after the common random numbers of Klein et al. (2024).

A draw is a hash of what it is for, never the next number of a stream. Changing one villager's day
therefore leaves every other draw in the world as it was, which is what makes a fork a counterfactual.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

LUCKS = 1_000_000

_SCALE = 2.0**-48
_as_number = int.from_bytes
_new_id_hasher = blake2b(digest_size=5).copy


class Chance:
    """The draws of one seed on one tick. `key` says what a draw is for, and whom and what it is about."""

    __slots__ = ("_primed",)

    def __init__(self, seed: int, tick: int, act: str = "") -> None:
        """`act` gives one intervention draws of its own."""
        self._primed = blake2b(f"{seed}|{tick}{act}|".encode(), digest_size=6).copy

    def draw(self, *key: str) -> float:
        """A number in [0, 1)."""
        return self._number(key)

    def happens(self, probability: float, *key: str) -> bool:
        return probability > 0.0 and (probability >= 1.0 or self._number(key) < probability)

    def luck(self, *key: str) -> int:
        """One draw that stands for many, by `luck_of`."""
        return int(self._number(key) * LUCKS)

    def between(self, low: float, high: float, *key: str) -> float:
        return low + (high - low) * self._number(key)

    def pick(self, options: Sequence[T], *key: str) -> T:
        return options[int(self._number(key) * len(options))] if len(options) > 1 else options[0]

    def weighted(self, options: Sequence[T], weights: Sequence[float], *key: str) -> T | None:
        """One option, in proportion to its weight; None when nothing has any."""
        if len(options) < 2:
            return options[0] if options and weights[0] > 0 else None
        return choose(options, weights, self._number(key))

    def _number(self, key: tuple[str, ...]) -> float:
        hasher = self._primed()
        hasher.update("|".join(key).encode())
        return _as_number(hasher.digest()) * _SCALE


def choose(options: Sequence[T], weights: Iterable[float], draw: float) -> T | None:
    """The option that a number in [0, 1) falls on, when each has room in proportion to its weight."""
    bounds = list(accumulate(weights))
    return options[bisect(bounds, draw * bounds[-1])] if bounds[-1] > 0 else None


def luck_of(luck: int, key: str) -> float:
    """One of the many numbers in [0, 1) that go with a `luck`. It costs a product, where a draw costs a hash."""
    return (luck + 1) * _stride(key) % 1.0


@lru_cache(maxsize=1 << 14)
def _stride(key: str) -> float:
    return Chance(0, 0).draw("stride", key)


@lru_cache(maxsize=16)
def ids_on(tick: int) -> Callable[..., str]:
    """What makes ids such as `m12-3fa9c1d2e0`: a letter for what it is, its tick, and a hash of its causes.

    No seed goes into an id, so the same cause has the same id in every world.
    """
    day = f"{tick}-"

    def make(letter: str, *causes: str) -> str:
        hasher = _new_id_hasher()
        hasher.update("|".join(causes).encode())
        return f"{letter}{day}{hasher.hexdigest()}"

    return make


def make_id(letter: str, tick: int, *causes: str) -> str:
    return ids_on(tick)(letter, *causes)


def tick_of(event_id: str) -> int | None:
    """The tick that an id names, or None if it is not an id."""
    match = re.fullmatch(r"[a-z]([0-9]{1,9})-[0-9a-f]{10}", event_id)
    return int(match[1]) if match else None
