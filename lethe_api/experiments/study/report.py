"""A study's `report.md`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from lethe_api.experiments.study.plan import Plan
from lethe_projections.analytics import figures
from lethe_projections.analytics.csv_files import Row
from lethe_projections.analytics.curves import PLOTTED, Point
from lethe_projections.analytics.effects import ALPHA, Comparison, shown

MOST_EFFECTS = 40


def write(
    folder: Path, plan: Plan, rows: Sequence[Row], effects: Sequence[Comparison], curves: Sequence[Point], failed: int
) -> None:
    seeds = plan.seeds
    parts = [
        f"# {_text(plan.name)}",
        _text(plan.description),
        f"{len(rows):,} worlds of {plan.ticks:,} ticks: {len(plan.conditions)} conditions, each on seeds {seeds[0]} to "
        f"{seeds[-1]}. The baseline is **{_text(plan.baseline)}**.",
        f"**{failed:,} more failed**, and are left out. See `failures.csv`, and run the study again to retry them."
        * bool(failed),
    ]
    if effects:
        parts += _effects(folder, plan, effects)
    if rows:
        figures.draw_curves(folder / "curves.svg", curves)
        parts += [f"## Means at tick {plan.ticks:,}", _means(plan, rows), "## Over time"]
        parts.append("![Each condition's mean by tick, with its 95% interval](curves.svg)")
    parts += ["## How it was made", _conditions(plan)]
    parts.append(
        f"Lethe {plan.version}, with rules `{plan.rules}`. `study.json` has each scenario, query and parameter. "
        "`lethe reproduce FOLDER CONDITION SEED` makes any row of `worlds.csv` into a world."
    )
    (folder / "report.md").write_text("\n\n".join(filter(None, parts)) + "\n", encoding="utf-8", newline="\n")


def _effects(folder: Path, plan: Plan, effects: Sequence[Comparison]) -> list[str]:
    """The outcomes that the study names, whatever came of them; or else those that stand out."""
    clear = [each for each in effects if each.is_clear]
    listed = list(effects) if plan.outcomes else sorted(clear, key=lambda each: -abs(each.d or 0))[:MOST_EFFECTS]
    summary = (
        f"{len(clear)} of {len(effects)} comparisons with the baseline have p < {ALPHA} after Holm's correction. "
        "Intervals are 95%, paired by seed, and not corrected. d is Cohen's, over the pooled deviation. "
        "All of them are in `effects.csv`."
    )
    columns = ("Condition", "Measure", "Baseline", "Mean", "Difference", "Interval", "d", "p (Holm)")
    body = [
        (
            e.condition,
            e.measure,
            *map(shown, (e.baseline_mean, e.mean, e.difference)),
            e.interval,
            shown(e.d),
            shown(e.p_holm),
        )
        for e in listed
    ]
    drawn = figures.draw_effects(folder / "effects.svg", effects, {*(plan.outcomes or (*PLOTTED, *plan.measures))})
    return ["## Effects", summary, _table(columns, body) if body else "", "![Effect sizes](effects.svg)" * drawn]


def _means(plan: Plan, rows: Sequence[Row]) -> str:
    def mean(condition: str, measure: str) -> str:
        values = [row[measure] for row in rows if row["condition"] == condition]
        numbers = [value for value in values if isinstance(value, int | float)]
        return shown(fmean(numbers)) if numbers else ""

    body = [(measure, *(mean(name, measure) for name in plan.conditions)) for measure in (*PLOTTED, *plan.measures)]
    return _table(("Measure", *plan.conditions), (line for line in body if any(line[1:])))


def _conditions(plan: Plan) -> str:
    body = [
        (
            name,
            each.scenario.get("name", ""),
            each.mind,
            ", ".join(f"{key}={value}" for key, value in each.scenario["params"].items()),
            len(each.scenario["rumours"]) + len(each.scenario["interventions"]),
        )
        for name, each in plan.conditions.items()
    ]
    return _table(("Condition", "Scenario", "Mind", "Parameters set", "Interventions"), body)


def _table(columns: Sequence[str], body: Iterable[Sequence[object]]) -> str:
    lines = [[_text(str(cell)) for cell in line] for line in (columns, *body)]
    lines.insert(1, ["---"] * len(columns))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text(text: str) -> str:
    """Users' words, which Markdown must not take for markup."""
    return re.sub(r"([\\`*\[\]<>|&#!~$]|(?<!\w)_|_(?!\w))", r"\\\1", " ".join(text.split()))
