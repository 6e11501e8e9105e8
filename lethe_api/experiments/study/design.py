"""A design: points sampled from the ranges of many factors, where a sweep would cross them all."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path

import numpy as np
from msgspec import Struct

from lethe_api.experiments.study.conditions import Changes, Condition, by_name
from lethe_api.experiments.study.factors import Level, Option
from lethe_api.experiments.study.form import MAX_WORLDS, DesignForm, StudyForm
from lethe_api.experiments.study.ranges import Range, Ranges, entries
from lethe_core.errors import LetheError, refuse_duplicates
from lethe_core.scenarios.document import key_of
from lethe_projections.analytics import sensitivity
from lethe_projections.analytics.factorial import Numbers
from lethe_projections.analytics.sensitivity import CHANCE, Method

MAX_VALUES = 5_000_000
"""Worlds times factors."""
REPEAT_STRIDE = 1_000_000
"""Between the seeds of a point's worlds, so that more samples or more worlds leave the others' seeds as they were."""

About = Callable[..., AbstractContextManager[None]]
"""Puts the file and line of the keys given on any error."""


class DesignPoint(Struct, frozen=True, omit_defaults=True):
    changes: dict[str, Level]
    """From the point before, since most of a design's points differ from it in one factor or two."""
    seed: int = 0
    """Added to the study's."""
    step: tuple[str, int] | None = None
    """In a Morris trajectory, what was moved to get here: up by 1, down by -1, or 0 if it has no order."""


class Design(Struct, frozen=True, kw_only=True, dict=True):
    method: Method
    samples: int
    levels: int
    pairs: bool
    ranges: list[Range]
    points: list[DesignPoint]

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys(each.group for each in self.ranges))

    @cached_property
    def places(self) -> dict[str, int]:
        """By each point's name."""
        return {f"point-{place + 1}": place for place in range(len(self.points))}

    @cached_property
    def table(self) -> list[tuple[Level, ...]]:
        """Each point's value of each factor."""
        now: dict[str, Level] = {}
        return [tuple((now := now | point.changes).values()) for point in self.points]

    def changes(self, name: str) -> Changes:
        levels = self.table[self.places[name]]
        return {each.name: each.value(level) for each, level in zip(self.ranges, levels, strict=True)}

    def seeds(self, name: str, first: int, worlds: int) -> range:
        start = first + self.points[self.places[name]].seed
        return range(start, start + worlds * REPEAT_STRIDE, REPEAT_STRIDE)

    @property
    def columns(self) -> list[str]:
        return ["sample", *["moved"] * (self.method == "morris"), *(each.name for each in self.ranges)]

    def cells(self, name: str) -> list[Level | None]:
        place = self.places[name]
        step, sample = self.points[place].step, place * self.samples // len(self.points) + 1
        return [sample, *[step[0] if step else None] * (self.method == "morris"), *self.table[place]]

    def extends(self, earlier: "Design") -> bool:
        return self.ranges == earlier.ranges and self.points[: len(earlier.points)] == earlier.points


def designed(
    study: StudyForm,
    crossing: Mapping[str, Sequence[Option]],
    base: Condition,
    worlds: int,
    folder: Path,
    about: About,
) -> Design:
    """One sample serves every condition. Whatever a range takes from the scenario is from `base`, the baseline."""
    form = study.design
    assert form
    setters = {name: each for options in crossing.values() for each in options for name in each.changes}
    ranges = _ranges(form, Ranges(form, base, [*by_name(study.set), *setters], folder), about)
    for each in ranges:
        with about("design", "vary", each.name):
            if name := next((name for name in setters if f"{name}.".startswith(f"{each.name}.")), None):
                setter = "the sweep" if setters[name].factor == name else f"'{setters[name].label}'"
                raise LetheError(f"{setter} sets {name}, which varying {each.name} would override. Remove one.")
    with about("design"):
        if form.pairs and form.method != "sobol":
            raise LetheError("`pairs` is for the sobol method.")
        if "levels" in form.model_fields_set and form.method != "morris":
            raise LetheError("`levels` is for the morris method.")
        if form.method == "latin" and any(each.group != each.name for each in ranges):
            raise LetheError("a Latin hypercube has no groups. Use morris or sobol, or remove them.")
        groups = [each.group for each in ranges]
        refuse_duplicates([*dict.fromkeys(groups), CHANCE], "group")
        samples = form.samples or {"latin": max(50, 2 * len(ranges)), "morris": 10, "sobol": 64}[form.method]
        size = sensitivity.block_size(form.method, len(set(groups)), form.pairs)
        if (count := samples * size * worlds * len(crossing)) > (most := min(MAX_WORLDS, MAX_VALUES // len(ranges))):
            crossed = f" in each of {len(crossing):,} conditions" * (len(crossing) > 1)
            raise LetheError(
                f"it makes {count:,} worlds: {samples:,} samples, of {size:,} points each, with {worlds:,} for each "
                f"point{crossed}. The limit is {most:,} for {len(ranges):,} factors. Take fewer samples, or vary less."
            )
        shares = sensitivity.sample(form.method, groups, samples, study.seed, levels=form.levels, pairs=form.pairs)
    points = _points(form.method, ranges, shares.reshape(samples, size, -1), study.seed)
    return Design(
        method=form.method, samples=samples, levels=form.levels, pairs=form.pairs, ranges=ranges, points=points
    )


def _ranges(form: DesignForm, reader: Ranges, about: About) -> list[Range]:
    """A parameter that is named has the last word over its group, and over `except`."""
    with about("design", "except"):
        left_out = {name for each in form.left_out for name in reader.left_out(key_of(each))}
    listed = entries(form.vary)
    found: dict[str, Range] = {}
    with about("design", "vary"):
        refuse_duplicates((name for name, _ in listed), "factor")
    for name, said in sorted(listed, key=lambda entry: (not reader.is_group(entry[0]), entry[0] != "all")):
        with about("design", "vary", name):
            if reader.is_group(name):
                found |= {each.name: each for each in reader.of_group(name, said) if each.name not in left_out}
            else:
                found[name] = reader.of_one(name, said)
    with about("design", "vary"):
        if not found:
            raise LetheError("nothing is left to vary. Name a parameter, a group or `all`.")
    return list(found.values())


def _points(method: Method, ranges: Sequence[Range], blocks: Numbers, seed: int) -> list[DesignPoint]:
    """A sample has two seeds, which are the values that chance takes in it. A hypercube's point has one."""
    points: list[DesignPoint] = []
    before: dict[str, Level] = {}
    for number, block in enumerate(blocks):
        # A Morris step would only ever compare the same few pairs of choices, so each trajectory reorders them.
        luck = np.random.default_rng([seed, number])
        orders = {
            each.name: dict(
                zip(each.levels, (each.levels[at] for at in luck.permutation(len(each.levels))), strict=True)
            )
            for each in ranges
            if method == "morris" and not each.is_ordered
        }
        for place, (*shares, chance) in enumerate(block.tolist()):
            now = {
                each.name: each.at(share, is_grid=method == "morris")
                for each, share in zip(ranges, shares, strict=True)
            }
            now |= {name: order[now[name]] for name, order in orders.items()}
            changes = {name: level for name, level in now.items() if name not in before or before[name] != level}
            offset = number if method == "latin" else 2 * number + bool(abs(chance - block[0, -1]) > 1e-12)
            step = _step(ranges, block[place] - block[place - 1]) if method == "morris" and place else None
            points.append(DesignPoint(changes, offset, step))
            before = now
    return points


def _step(ranges: Sequence[Range], change: Numbers) -> tuple[str, int]:
    first, *others = np.flatnonzero(np.abs(change) > 1e-9).tolist()
    way = 1 if change[first] > 0 else -1
    if first == len(ranges):
        return CHANCE, way
    return ranges[first].group, way if ranges[first].is_ordered and not others else 0
