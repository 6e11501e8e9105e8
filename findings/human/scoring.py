"""Marking a remembered story against its original, part by part."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Literal

from findings.human.materials import LADDERS
from lethe_core.village.story import Story

Mark = Literal["accurate", "minor", "major", "omitted"]
Scores = dict[str, float | None]
"""One world's results by measure. None is undefined, such as a share of nothing."""

MAIN_PARTS = ("actor", "thing", "place", "when")


def marks(original: Story, version: Story | None) -> Counter[Mark]:
    """A swapped actor, thing, place or time is a major error, and an exaggerated detail a minor one.

    The date is not marked, because no telling says it. Nor is an invented detail, which is no part of the original.
    """
    found: Counter[Mark] = Counter(mark_detail(detail.text, version) for detail in original.details)
    for part in MAIN_PARTS:
        if (truth := getattr(original, part)) is not None:
            given = getattr(version, part, None)
            found["omitted" if given is None else "accurate" if given == truth else "major"] += 1
    return found


def mark_detail(detail: str, version: Story | None) -> Mark:
    given = {each.text for each in version.details} if version else set()
    if detail in given:
        return "accurate"
    return "minor" if any(detail in ladder and given.intersection(ladder) for ladder in LADDERS) else "omitted"


def share(original: Story, version: Story | None, *wanted: Mark) -> float:
    """The share of the original's parts that earn one of these marks."""
    found = marks(original, version)
    return sum(found[mark] for mark in wanted) / found.total()


def surviving(details: Iterable[str], version: Story | None) -> float:
    """The share of these details that the version has, exaggerated or not."""
    return fmean(mark_detail(detail, version) != "omitted" for detail in details)


def cohens_d(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The difference of means over the pooled deviation of two equal groups. Undefined where nobody differs."""
    spread = sqrt((variance(first) + variance(second)) / 2)
    return (fmean(first) - fmean(second)) / spread if spread else None
