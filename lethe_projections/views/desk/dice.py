"""Dice as tables name them, and the sharing out of their results by weight."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from lethe_core.errors import LetheError

MOST_DICE, MOST_RESULTS = 10, 1000
_NOTATION = re.compile(r"(?:([0-9]{1,4})?\s*d\s*)?([0-9]{1,4}|%)")


class Dice(NamedTuple):
    name: str
    results: tuple[int, ...]
    ways: tuple[int, ...]
    """Of rolling each."""


def dice_named(name: str | int) -> Dice:
    """Such as d20, 20, d% or 2d6. A d66 is two six-sided dice read as tens and units."""
    found = _NOTATION.fullmatch(str(name).strip().lower())
    number, sides = (int(found[1] or 1), 100 if found[2] == "%" else int(found[2])) if found else (0, 0)
    if not (1 <= number <= MOST_DICE and sides >= 2 and number * sides <= MOST_RESULTS):
        raise LetheError(
            f"'{str(name)[:40]}' is not a die that a table can use. Name one such as d6, d20, d100 or 2d6, "
            f"with up to {MOST_DICE} dice and results up to {MOST_RESULTS:,}."
        )
    if (number, sides) == (1, 66):
        return Dice("d66", tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)), (1,) * 36)
    ways = [1]
    for _ in range(number):
        ways = [sum(ways[max(total - sides + 1, 0) : total + 1]) for total in range(len(ways) + sides - 1)]
    return Dice(f"{number if number > 1 else ''}d{sides}", tuple(range(number, number * sides + 1)), tuple(ways))


def shared_out(dice: Dice, weights: Sequence[int]) -> list[range]:
    """For each weight, a run of places in `dice.results`. Each result is in one run, and no run is empty.

    The weights come heaviest first, and there are no more of them than results. A heavier never has the worse odds.
    """
    runs = _evenly(len(dice.ways), weights) if len(set(dice.ways)) == 1 else _unevenly(dice.ways, weights)
    return sorted(runs, key=lambda run: -sum(dice.ways[run.start : run.stop]))


def _evenly(faces: int, weights: Sequence[int]) -> list[range]:
    """One face each, and the rest by the method of Sainte-Laguë."""
    counts = [1] * len(weights)
    for _ in range(faces - len(weights) if weights else 0):
        counts[max(range(len(weights)), key=lambda n: weights[n] / (2 * counts[n] + 1))] += 1
    return [range(end - count, end) for count, end in zip(counts, accumulate(counts), strict=True)]


def _unevenly(ways: Sequence[int], weights: Sequence[int]) -> list[range]:
    """The heaviest go in the middle, where the odds are. Each run ends where the odds so far are nearest their due."""
    arranged = [*weights[1::2][::-1], *weights[::2]]
    odds, ends = [0, *accumulate(ways)], [0]
    for done, share in enumerate(accumulate(arranged), start=1):
        due, last = odds[-1] * share / sum(weights), len(ways) - (len(weights) - done)
        ends.append(min(range(ends[-1] + 1, last + 1), key=lambda end: abs(odds[end] - due)))
    return list(map(range, ends, ends[1:]))
