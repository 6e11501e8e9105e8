"""Which figures a study has, and what goes in each."""

from collections.abc import Callable, Sequence
from itertools import combinations, islice
from typing import TypeVar

from matplotlib.figure import Figure

from lethe_api.experiments.study.folder import FIGURES
from lethe_api.experiments.study.outcomes import Outcomes, compared, foremost, numeric_measures
from lethe_api.experiments.study.plan import Plan
from lethe_core.errors import LetheError, resolve
from lethe_projections.analytics import factor_figures, figures
from lethe_projections.analytics.csv_files import Row
from lethe_projections.analytics.curves import PLOTTED, Point
from lethe_projections.analytics.equivalence import Equivalence
from lethe_projections.analytics.factor_figures import MOST_ACROSS
from lethe_projections.analytics.factorial import Contrast, Factors, Grid
from lethe_projections.analytics.sensitivity import CHANCE, Ranked, by_subject

MOST_MEASURES = 6
MOST_PANELS = 12

T = TypeVar("T", bound=Contrast | Equivalence | Ranked)

_NEEDS = {
    "means": "conditions or a sweep, and an x that is crossed, not sampled",
    "heat_map": "two factors",
    "main_effects": "a sweep or factors, and the measure among its outcomes",
    "equivalence": "two conditions, and a margin for the measure",
    "sensitivity": "a design, and the measure among its outcomes",
    "moderators": "a design that is crossed with conditions, and the measure among its outcomes",
    "scatter": "a design",
    "effects": "two conditions that differ in the measure",
    "curves": "conditions or a sweep, no design, and a measure that is in ticks.csv",
}


class Pictures:
    def __init__(
        self,
        plan: Plan,
        rows: Sequence[Row],
        found: Outcomes,
        points: Callable[[Sequence[str], str | None], Sequence[Point]],
    ) -> None:
        self._plan, self._rows, self._found, self._points = plan, rows, found, points
        self._varied = [name for name, levels in plan.factors.items() if len(levels) > 1]

    def asked_for(self, kind: str | None, measures: Sequence[str], x: str | None, by: str | None) -> Figure:
        kind = resolve(kind.replace("heatmap", "heat_map"), FIGURES, "kind of figure") if kind else None
        x, by = (self._column(name) if name else None for name in (x, by))
        if not kind:
            is_sampled = self._plan.design and x not in self._plan.factors
            kind = ("scatter" if x else "sensitivity") if is_sampled else "means"
        if (x or (by and kind != "curves")) and kind not in ("means", "heat_map", "scatter"):
            raise LetheError(f"A {kind} figure takes no {'x' if x else 'by'}. That is for means, heat_map and scatter.")
        named = [resolve(name, numeric_measures(self._plan, self._rows), "measure") for name in measures]
        if x and x == by:
            raise LetheError(f"x and by are both {x}. Name two factors.")
        if (figure := self.drawn(kind, named, x, by)) is None:
            raise LetheError(f"This study has no {kind} figure. For one it needs {_NEEDS[kind]}.")
        return figure

    def _column(self, name: str) -> str:
        columns = self._plan.columns or ["condition"]
        if len(ending := [each for each in columns if each.endswith(f".{name}")]) == 1 and name not in columns:
            return ending[0]
        return f"{name}_level" if f"{name}_level" in columns else resolve(name, columns, "factor")

    def drawn(self, kind: str, named: Sequence[str] = (), x: str | None = None, by: str | None = None) -> Figure | None:
        """None if the study has nothing of the kind."""
        found, usual = self._found, foremost(self._plan, self._rows)
        measures = named or usual[:MOST_MEASURES]
        if not measures:
            return None
        is_crossed = not self._plan.design or (self._varied and {x, by} <= {None, *self._plan.factors})
        match kind:
            case "means" | "heat_map" if is_crossed and (kind == "means" or self._varied[1:] or not self._plan.design):
                return self._crossed(measures, x, by, is_map=kind == "heat_map")
            case "scatter" | "heat_map" if self._plan.design:
                return self._sampled(measures, x, by, is_map=kind == "heat_map")
            case "main_effects" if contrasts := _of(measures, [*found.main_effects, *found.interactions]):
                return factor_figures.contrasts(contrasts)
            case "equivalence" if tests := _of(named or list(self._plan.margins), found.equivalence):
                return factor_figures.equivalences(tests)
            case "sensitivity" | "moderators" if ranked := _of(measures, getattr(found, kind)):
                panels = by_subject(each for of_one in ranked.values() for each in of_one)
                return factor_figures.indices(dict(islice(panels.items(), max(MOST_PANELS, len(ranked)))))
            case "effects":
                return figures.forest(found.effects, named or self._plan.outcomes or {*usual, *PLOTTED})
            case "curves" if self._plan.series and not self._plan.design:
                points = self._points(named or (measures if by else ()), by)
                return figures.curves(points) if points else None
        return None

    def _crossed(self, measures: Sequence[str], x: str | None, by: str | None, *, is_map: bool) -> Figure | None:
        factors: Factors = self._plan.factors or {"condition": [*self._plan.names]}
        # Numbers go along the foot, and so does the factor with the most levels.
        order = sorted(
            self._varied or factors, key=lambda name: (isinstance(factors[name][0], str | bool), -len(factors[name]))
        )
        pairs: Sequence[tuple[str, str | None]]
        if x or by:
            others = (name for name in order if name not in (x, by))
            pairs = [(x or next(others, ""), by or (next(others, None) if is_map else None))]
        else:
            pairs = list(combinations(order, 2))[:MOST_ACROSS] if order[1:] else [(order[0], None)]
        if not pairs[0][0] or (is_map and not pairs[0][1]):
            return None
        rows = compared(self._plan, self._rows, measures)
        grids = [Grid(rows, factors, measure) for measure in measures]
        panels = [(grid, *pair) for grid in grids for pair in pairs]
        across = len(pairs) if len(pairs) > 1 else min(len(panels), 2)
        return (factor_figures.heat_maps if is_map else factor_figures.means)(panels, across)

    def _sampled(self, measures: Sequence[str], x: str | None, by: str | None, *, is_map: bool) -> Figure | None:
        """Worlds are told apart by their condition, or by their level of `by` if that is a crossed factor."""
        plan, worlds = self._plan, dict[str, list[Row]]()
        for row in self._rows:
            condition = plan.parts[str(row["condition"])][0] if plan.factors else ""
            worlds.setdefault(f"{by}={row[by]}" if by and by in plan.factors else condition, []).append(row)
        by = None if by in plan.factors else by
        is_map = is_map or bool(by)
        panels: list[tuple[str, str, str | None]] = []
        for measure in measures:
            names = list(dict.fromkeys(filter(None, [x, *(name for name in self._by_rank(measure) if name != by)])))
            if not is_map:
                panels += [(measure, name, None) for name in names[: 1 if x else MOST_ACROSS]]
            elif len(names) > (not by):
                panels.append((measure, names[0], by or names[1]))
        logs = [each.name for each in plan.design.ranges if each.log] if plan.design else []
        return factor_figures.scatters(dict(islice(worlds.items(), MOST_PANELS)), panels, logs) if panels else None

    def _by_rank(self, measure: str) -> list[str]:
        design = self._plan.design
        assert design
        indices = sorted((x for x in self._found.sensitivity if x.measure == measure), key=lambda each: each.rank)
        ranked = (each.factor.partition("=")[0] for each in indices)
        groups = dict.fromkeys([*ranked, *design.groups])
        columns = self._plan.sampled
        return [
            columns[each.name] for group in groups if group != CHANCE for each in design.ranges if each.group == group
        ]


def _of(measures: Sequence[str], views: Sequence[T]) -> dict[str, list[T]]:
    found = {measure: [each for each in views if each.measure == measure] for measure in measures}
    return {measure: each for measure, each in found.items() if each}
