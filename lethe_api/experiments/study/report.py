"""A study's `report.md`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean

from lethe_api.experiments.study import exhibits
from lethe_api.experiments.study.design import Design
from lethe_api.experiments.study.outcomes import Outcomes, foremost
from lethe_api.experiments.study.pictures import Pictures
from lethe_api.experiments.study.plan import Plan
from lethe_projections.analytics import figures
from lethe_projections.analytics.csv_files import Row
from lethe_projections.analytics.curves import PLOTTED, Point
from lethe_projections.analytics.effects import ALPHA, Comparison, shown
from lethe_projections.analytics.sensitivity import Ranked, by_subject
from lethe_projections.legible import as_label

MOST_EFFECTS = 40
MOST_FACTORS = 15
MOST_CONDITIONS = 32
"""Past these, a line or a column for each cannot be read."""

_METHODS = {
    "latin": "A Latin hypercube of {samples:,} points, each on seeds of its own. A partial rank correlation runs "
    "from -1 to 1, and misses an effect that turns back on itself. One idle factor in twenty passes the noise floor.",
    "morris": "Morris screening, by {samples:,} trajectories. Each step moves one factor and keeps the seed. μ\\* is "
    "the mean size of the change, scaled to the factor's whole range; μ keeps its sign, and sigma is its spread.",
    "sobol": "Sobol's indices, from {samples:,} samples. The total index is the share of the variance that a factor "
    "has any part in, and the first order is what it accounts for alone.",
}
_NOISE = (
    "The factor (chance) changes only the seed. Its index is the noise floor: what a factor can get merely by sending "
    "history another way. A factor is above it if its whole interval is."
)
_MODERATORS = (
    "Every condition runs the same points on the same seeds. These are the same indices, of a condition's difference "
    "from the baseline at each point: a factor ranks high if it matters more in one than in the other. Every index is "
    "in `moderators.csv`."
)
_SAMPLES = "Below, conditions are compared over all that was sampled. Each sample's mean stands for one seed."

Draw = Callable[[str, str], str]
"""Saves the figure of a kind, and gives its Markdown with these words; or nothing, if the study has no such figure."""


def write(folder: Path, plan: Plan, rows: Sequence[Row], found: Outcomes, curves: Sequence[Point], failed: int) -> None:
    pictures = Pictures(plan, rows, found, lambda *_: curves)

    def draw(kind: str, words: str) -> str:
        if (figure := pictures.drawn(kind)) is None:
            return ""
        figures.save(figure, folder / f"{kind}.svg")
        return f"![{words}]({kind}.svg)"

    layout = (
        f"{len(plan.design.points):,} points, over {len(plan.design.ranges):,} factors."
        + f" Each is run in {len(plan.conditions)} conditions. The baseline is **{_text(plan.baseline)}**."
        * (len(plan.conditions) > 1)
        if plan.design
        else f"{len(plan.conditions)} conditions, each on seeds {plan.seeds[0]} to {plan.seeds[-1]}. "
        f"The baseline is **{_text(plan.baseline)}**."
    )
    parts = [
        f"# {_text(plan.name)}",
        _text(plan.description),
        f"{len(rows):,} worlds of {plan.ticks:,} ticks: {layout}",
        f"**{failed:,} more failed**, and are left out. See `failures.csv`, and run the study again to retry them."
        * bool(failed),
    ]
    if found.sensitivity and plan.design:
        parts += _sensitivity(plan.design, foremost(plan, rows), found, draw)
    if found.moderators:
        parts += ["## What the differences depend on", _MODERATORS, draw("moderators", "The factors by rank")]
        parts += [*_rankings(found.moderators, foremost(plan, rows)), _SAMPLES]
    if found.main_effects:
        parts += _by_factor(found, draw)
    if found.equivalence:
        parts += ["## Within the margin?", *_exhibit(exhibits.equivalence(found.equivalence, MOST_EFFECTS))]
        parts.append(draw("equivalence", "Each difference against its margin"))
    if found.effects:
        parts += _effects(plan, found.effects, draw)
    if rows and len(plan.names) <= MOST_CONDITIONS and not plan.design:
        parts += [f"## Means at tick {plan.ticks:,}", _means(plan, rows)]
        parts += ["## Over time" * bool(curves), draw("curves", "Each condition's mean by tick, with its 95% interval")]
    parts += ["## How it was made", _conditions(plan)]
    if plan.design:
        ranges = [(each.name, each, each.group * (each.group != each.name)) for each in plan.design.ranges]
        width = 2 + any(group for *_, group in ranges)
        parts.append(_table(("Factor", "Sampled from", "Group")[:width], (each[:width] for each in ranges)))
    parts.append(
        f"Lethe {plan.version}, with rules `{plan.rules}`. `study.json` has each scenario, query and parameter. "
        "`lethe reproduce FOLDER CONDITION SEED` makes any row of `worlds.csv` into a world."
    )
    (folder / "report.md").write_text("\n\n".join(filter(None, parts)) + "\n", encoding="utf-8", newline="\n")


def _exhibit(exhibit: exhibits.Exhibit) -> list[str]:
    columns = [
        name[0].upper() + name[1:] if name[:2].isalpha() and name.isascii() else name for name in exhibit.columns
    ]
    return [_text(exhibit.sentence), _table(columns, exhibit.rows) if exhibit.rows else ""]


def _sensitivity(design: Design, measures: Sequence[str], found: Outcomes, draw: Draw) -> list[str]:
    parts = [
        "## Which factors matter",
        _METHODS[design.method].format(samples=design.samples),
        "The samples are not a power of 2, so they are less evenly spread than they could be."
        * (design.method == "sobol" and design.samples.bit_count() > 1),
        _NOISE * (design.method != "latin"),
        "A factor that is not above the floor may still matter. The ranks hold for the ranges below, and the intervals "
        "are not corrected for the number of factors. Every index is in `sensitivity.csv`.",
        draw("sensitivity", "The factors by rank"),
    ]
    parts += _rankings(found.sensitivity, measures)
    if pairs := [each for each in found.pairs if each.measure in measures]:
        parts += _exhibit(exhibits.pairs(pairs, MOST_FACTORS))
    return [
        *parts,
        draw("scatter", "Each world, against the highest ranked factors") if design.method == "latin" else "",
    ]


def _rankings(indices: Sequence[Ranked], measures: Sequence[str]) -> Iterator[str]:
    for measure in measures:
        for ranked in islice(by_subject(x for x in indices if x.measure == measure).values(), MOST_CONDITIONS):
            yield from _exhibit(exhibits.indices(ranked, MOST_FACTORS))


def _by_factor(found: Outcomes, draw: Draw) -> list[str]:
    parts = ["## By factor", draw("means", "Means by factor")]
    parts.append(draw("heat_map", "Means by two factors") if found.interactions else "")
    parts += _exhibit(exhibits.anova(found.anova, MOST_EFFECTS)) if found.anova else []
    parts += [
        "A main effect is a level less the baseline's level, averaged over the other factors. An interaction is how "
        "much that difference changes between two levels of a second factor. Each is worked out within every seed, and "
        "its interval is over seeds. Holm's correction is within each of `anova.csv`, `main_effects.csv` and "
        "`interactions.csv`.",
        "With a third factor, it is how much that interaction changes in turn."
        * any(each.also_by for each in found.interactions),
        *_exhibit(exhibits.contrasts(found.main_effects, "main effects", MOST_EFFECTS)),
    ]
    if found.interactions:
        parts += _exhibit(exhibits.contrasts(found.interactions, "interactions", MOST_EFFECTS))
    return [*parts, draw("main_effects", "Main effects and interactions")]


def _effects(plan: Plan, effects: Sequence[Comparison], draw: Draw) -> list[str]:
    """The outcomes that the study names, whatever came of them; or else those that stand out."""
    clear = [each for each in effects if each.is_clear]
    is_whole = plan.outcomes and len(plan.conditions) <= MOST_CONDITIONS
    listed = list(effects) if is_whole else sorted(clear, key=lambda each: -abs(each.d or 0))[:MOST_EFFECTS]
    summary = (
        f"{len(clear)} of {len(effects)} comparisons with the baseline have p < {ALPHA} after Holm's correction. "
        "Intervals are 95%, paired by seed, and not corrected. d is Cohen's, over the pooled deviation. "
        f"All of them are in `effects.csv`. {exhibits.NOT_ABSENCE * (len(clear) < len(effects))}".strip()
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
    return ["## Effects", summary, _table(columns, body) if body else "", draw("effects", "Effect sizes")]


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
        for name, each in islice(plan.conditions.items(), MOST_CONDITIONS)
    ]
    rest = f"\n\nThese are the first {len(body)}." * (len(body) < len(plan.conditions))
    return _table(("Condition", "Scenario", "Mind", "Parameters set", "Interventions"), body) + rest


def _table(columns: Sequence[str], body: Iterable[Sequence[object]]) -> str:
    lines = [[_text(str(cell)) for cell in line] for line in (columns, *body)]
    lines.insert(1, ["---"] * len(columns))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text(text: str) -> str:
    """Users' words, which Markdown must not take for markup."""
    return re.sub(r"([\\`*\[\]<>|&#!~$]|(?<!\w)_|_(?!\w))", r"\\\1", as_label(text))
