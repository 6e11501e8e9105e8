"""All that is worked out from a study's rows."""

from collections.abc import Mapping, Sequence
from math import isnan, nan

import numpy as np
from msgspec import Struct, field
from msgspec.structs import replace

from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.design import Design
from lethe_api.experiments.study.factors import VARIANT
from lethe_api.experiments.study.plan import Plan
from lethe_projections.analytics import effects, equivalence, factorial, sensitivity
from lethe_projections.analytics.csv_files import Cell, Row
from lethe_projections.analytics.curves import PLOTTED
from lethe_projections.analytics.effects import Comparison
from lethe_projections.analytics.equivalence import Equivalence, Margin
from lethe_projections.analytics.factorial import USUAL_ORDER, Factors, Grid, Interaction, MainEffect, Numbers, Term
from lethe_projections.analytics.sensitivity import Pair, Ranked

_DECIMALS = 10
"""Measures have no more, so past these two differences are unlike only by rounding."""


class Outcomes(Struct, kw_only=True):
    """Each is a CSV file, if it has any rows."""

    effects: list[Comparison] = field(default_factory=list)
    equivalence: list[Equivalence] = field(default_factory=list)
    main_effects: list[MainEffect] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    anova: list[Term] = field(default_factory=list)
    sensitivity: list[Ranked] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    moderators: list[Ranked] = field(default_factory=list)


def outcomes(plan: Plan, rows: Sequence[Row]) -> Outcomes:
    if not rows:
        return Outcomes()
    measures = plan.outcomes or numeric_measures(plan, rows)
    found = Outcomes()
    if plan.factors or not plan.design:
        units = compared(plan, rows, measures)
        if plan.factors and not (plan.design and list(plan.factors) == [VARIANT]):
            found = by_factor(
                units, plan.factors, plan.levels(plan.baseline), measures, plan.margins, plan.interactions
            )
        found.effects = effects.compare(units, plan.baseline, measures)
        found.equivalence = equivalence.judge(units, found.effects, plan.margins)
    if plan.design:
        for measure in dict.fromkeys([*foremost(plan, rows), *measures]):
            _rank(found, plan, plan.design, rows, measure)
    return found


def compared(plan: Plan, rows: Sequence[Row], measures: Sequence[str]) -> Sequence[Row]:
    """The rows by which conditions are compared. The points of one sample of a design are not independent, so each
    sample is one row, of their means, and its number stands for the seed."""
    if not (design := plan.design):
        return rows
    means = {
        (condition, measure): values.reshape(design.samples, -1).mean(axis=1).tolist()
        for measure in measures
        for condition, values in _by_point(plan, design, rows, measure).items()
    }
    return [
        {"condition": condition, "seed": sample + 1, **plan.levels(condition)}
        | {measure: None if isnan(mean := means[condition, measure][sample]) else mean for measure in measures}
        for condition in plan.conditions
        for sample in range(design.samples)
    ]


def by_factor(
    rows: Sequence[Row],
    factors: Factors,
    references: Mapping[str, Cell],
    measures: Sequence[str],
    margins: Mapping[str, Margin],
    order: int = USUAL_ORDER,
) -> Outcomes:
    grids = [Grid(rows, factors, measure) for measure in measures]
    return Outcomes(
        main_effects=equivalence.judge_levels(grids, factorial.main_effects(grids, references), margins),
        interactions=factorial.interactions(grids, references, order),
        anova=factorial.anova(grids, order),
    )


def numeric_measures(plan: Plan, rows: Sequence[Row]) -> list[str]:
    return effects.numeric_columns(rows, besides=plan.columns)


def foremost(plan: Plan, rows: Sequence[Row]) -> list[str]:
    """The measures that figures show unless others are asked for: the outcomes, or else the study's own."""
    numeric = numeric_measures(plan, rows)
    own = [
        name for name in measuring.columns(plan.measures, ()) if name not in (*measuring.MEASURES, *measuring.TOTALS)
    ]
    choices = ([name for name in names if name in numeric] for names in (plan.outcomes, own, PLOTTED))
    return next(filter(None, choices), [])


def _rank(found: Outcomes, plan: Plan, design: Design, rows: Sequence[Row], measure: str) -> None:
    """The factors in each condition, and for each condition's difference from the baseline, point by point."""
    by_condition = _by_point(plan, design, rows, measure)
    for name, values in by_condition.items():
        condition = name if plan.factors else None
        indices, pairs = _indices(design, plan.seed, measure, values)
        found.sensitivity += [replace(each, condition=condition) for each in indices]
        found.pairs += [replace(each, condition=condition) for each in pairs]
        if name != plan.baseline:
            gaps = (values - by_condition[plan.baseline]).round(_DECIMALS)
            indices, _ = _indices(design, plan.seed, measure, gaps)
            found.moderators += [replace(each, condition=name, baseline=plan.baseline) for each in indices]


def _indices(design: Design, seed: int, measure: str, values: Numbers) -> tuple[Sequence[Ranked], list[Pair]]:
    if design.method == "morris":
        return sensitivity.morris(measure, values, [each.step for each in design.points], design.levels), []
    if design.method == "sobol":
        return sensitivity.sobol(measure, values, design.groups, seed, pairs=design.pairs)
    return sensitivity.latin(measure, values, _inputs(design)), []


def _by_point(plan: Plan, design: Design, rows: Sequence[Row], measure: str) -> dict[str, Numbers]:
    """In each condition, the mean of each point's worlds. It is NaN unless all have a value, since points are compared
    seed for seed."""
    numbers: dict[str, list[list[float]]] = {name: [[] for _ in design.points] for name in plan.conditions}
    for row in rows:
        if isinstance(value := row[measure], int | float):
            condition, point = plan.parts[str(row["condition"])]
            numbers[condition][design.places[point]].append(value)
    return {
        name: np.array([sum(each) / len(each) if len(each) == plan.worlds else nan for each in points])
        for name, points in numbers.items()
    }


def _inputs(design: Design) -> dict[str, list[float]]:
    """Choices have no rank, so each but the first is a yes-or-no factor of its own."""
    inputs: dict[str, list[float]] = {}
    for each, column in zip(design.ranges, zip(*design.table, strict=True), strict=True):
        if each.levels and isinstance(each.levels[0], str):
            inputs |= {f"{each.name}={level}": [float(value == level) for value in column] for level in each.levels[1:]}
        else:
            inputs[each.name] = list(map(float, column))
    return inputs
