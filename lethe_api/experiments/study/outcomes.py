"""All that is worked out from a study's rows."""

from collections.abc import Mapping, Sequence
from math import nan

import numpy as np
from msgspec import Struct, field

from lethe_api.experiments.study import measuring
from lethe_api.experiments.study.design import Design
from lethe_api.experiments.study.plan import Plan
from lethe_projections.analytics import effects, equivalence, factorial, sensitivity
from lethe_projections.analytics.csv_files import Cell, Row
from lethe_projections.analytics.curves import PLOTTED
from lethe_projections.analytics.effects import Comparison
from lethe_projections.analytics.equivalence import Equivalence, Margin
from lethe_projections.analytics.factorial import Factors, Grid, Interaction, MainEffect, Numbers, Term
from lethe_projections.analytics.sensitivity import Pair, Ranked


class Outcomes(Struct, kw_only=True):
    """Each is a CSV file, if it has any rows."""

    effects: list[Comparison] = field(default_factory=list)
    equivalence: list[Equivalence] = field(default_factory=list)
    main_effects: list[MainEffect] = field(default_factory=list)
    interactions: list[Interaction] = field(default_factory=list)
    anova: list[Term] = field(default_factory=list)
    sensitivity: list[Ranked] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)


def outcomes(plan: Plan, rows: Sequence[Row]) -> Outcomes:
    if not rows:
        return Outcomes()
    measures = plan.outcomes or numeric_measures(plan, rows)
    if plan.design:
        return _indices(plan, plan.design, rows, list(dict.fromkeys([*foremost(plan, rows), *measures])))
    found = (
        by_factor(rows, plan.factors, plan.cells(plan.baseline), measures, plan.margins) if plan.factors else Outcomes()
    )
    found.effects = effects.compare(rows, plan.baseline, measures)
    found.equivalence = equivalence.judge(rows, found.effects, plan.margins)
    return found


def by_factor(
    rows: Sequence[Row],
    factors: Factors,
    references: Mapping[str, Cell],
    measures: Sequence[str],
    margins: Mapping[str, Margin],
) -> Outcomes:
    grids = [Grid(rows, factors, measure) for measure in measures]
    return Outcomes(
        main_effects=equivalence.judge_levels(grids, factorial.main_effects(grids, references), margins),
        interactions=factorial.interactions(grids, references),
        anova=factorial.anova(grids),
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


def _indices(plan: Plan, design: Design, rows: Sequence[Row], measures: Sequence[str]) -> Outcomes:
    found, inputs = Outcomes(), _inputs(design) if design.method == "latin" else {}
    for measure in measures:
        values = _by_point(plan, design, rows, measure)
        if design.method == "morris":
            found.sensitivity += sensitivity.morris(
                measure, values, [each.step for each in design.points], design.levels
            )
        elif design.method == "sobol":
            indices, pairs = sensitivity.sobol(measure, values, design.groups, plan.seed, pairs=design.pairs)
            found.sensitivity += indices
            found.pairs += pairs
        else:
            found.sensitivity += sensitivity.latin(measure, values, inputs)
    return found


def _by_point(plan: Plan, design: Design, rows: Sequence[Row], measure: str) -> Numbers:
    """The mean of each point's worlds. It is NaN unless all have a value, since points are compared seed for seed."""
    numbers: list[list[float]] = [[] for _ in design.points]
    for row in rows:
        if isinstance(value := row[measure], int | float):
            numbers[design.places[str(row["condition"])]].append(value)
    return np.array([sum(each) / len(each) if len(each) == plan.worlds else nan for each in numbers])


def _inputs(design: Design) -> dict[str, list[float]]:
    """Choices have no rank, so each but the first is a yes-or-no factor of its own."""
    inputs: dict[str, list[float]] = {}
    for each, column in zip(design.ranges, zip(*design.table, strict=True), strict=True):
        if each.levels and isinstance(each.levels[0], str):
            inputs |= {f"{each.name}={level}": [float(value == level) for value in column] for level in each.levels[1:]}
        else:
            inputs[each.name] = list(map(float, column))
    return inputs
