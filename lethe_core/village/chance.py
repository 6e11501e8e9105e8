"""Keyed chance, after the common random numbers of Klein et al. (2024).

A draw is a hash of what it is for, never the next number of a stream. Changing one villager's day
therefore leaves every other draw in the world as it was, which is what makes a fork a counterfactual.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_SCALE = 2.0**-48


class Chance:
    """The draws of one seed on one tick. `key` says what a draw is for, and whom and what it is about."""

    __slots__ = ("_primed",)

    def __init__(self, seed: int, tick: int) -> None:
        self._primed = blake2b(f"{seed}|{tick}|".encode(), digest_size=6).copy

    def draw(self, *key: str) -> float:
        """A number in [0, 1)."""
        hasher = self._primed()
        hasher.update("|".join(key).encode())
        return int.from_bytes(hasher.digest()) * _SCALE

    def happens(self, probability: float, *key: str) -> bool:
        return probability > 0 and self.draw(*key) < probability

    def between(self, low: float, high: float, *key: str) -> float:
        return low + (high - low) * self.draw(*key)

    def pick(self, options: Sequence[T], *key: str) -> T:
        return options[int(self.draw(*key) * len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float], *key: str) -> T | None:
        """One option, in proportion to its weight; None when nothing has any."""
        remaining = self.draw(*key) * sum(weights)
        for option, weight in zip(options, weights, strict=True):
            remaining -= weight
            if remaining < 0:
                return option
        return None


def make_id(letter: str, tick: int, *causes: str) -> str:
    """An id such as `m12-3fa9c1d2e0`: what it is, the tick to find it on, and a hash of its causes."""
    return f"{letter}{tick}-{blake2b('|'.join(causes).encode(), digest_size=5).hexdigest()}"


def tick_of(event_id: str) -> int | None:
    """The tick that an id names, or None if it is not an id."""
    match = re.fullmatch(r"[a-z]([0-9]{1,9})-[0-9a-f]{10}", event_id)
    return int(match[1]) if match else None
