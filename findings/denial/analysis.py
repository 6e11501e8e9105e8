from typing import Any

import numpy as np
from matplotlib.figure import Figure

from findings.drawing import BLUE, GREY, bare
from findings.estimates import Difference, difference, family, rows, share
from lethe_projections.analytics.statistics import mean_and_margin

CONDITIONS = {"no denial": "never denied", "late": "denied on day 15", "early": "denied on day 2"}
OUTCOMES = {
    "Believers on day 40": "still_believe",
    "Ever believed": "ever_believed",
    "Ever held the planted story": "heard",
}


def compared(measure: str) -> dict[str, Difference]:
    never, late, early = (rows("denial", condition=each)[measure] for each in CONDITIONS)
    pairs = {"early against never": (never, early), "late against never": (never, late)}
    pairs["early against late"] = (late, early)
    return {name: difference(*pair) for name, pair in pairs.items()}


def results() -> dict[str, Any]:
    never, _, early = (rows("denial", condition=each).still_believe for each in CONDITIONS)
    found = family({(outcome, name): x for outcome in OUTCOMES for name, x in compared(OUTCOMES[outcome]).items()})
    tables = {outcome: {name: x for (of, name), x in found.items() if of == outcome} for outcome in OUTCOMES}
    return {"tables": tables, "stopped": share(early == 0), "died": share(never == 0)}


def draw(figure: Figure) -> None:
    figure.set_figheight(2.9)
    axes = figure.subplots()
    for row, condition in enumerate(CONDITIONS):
        believers = rows("denial", condition=condition).still_believe
        mean, margin = mean_and_margin(believers.tolist())
        axes.plot(believers, row + np.linspace(0.12, 0.36, len(believers)), ".", color=GREY, alpha=0.6)
        axes.errorbar(mean, row, xerr=margin, fmt="o", color=BLUE, linewidth=2)
        axes.annotate(f"{mean:.1f}", (mean, row), (0, 6), textcoords="offset points", ha="center", color=BLUE)
    axes.set_yticks(range(len(CONDITIONS)), CONDITIONS.values())
    axes.set(ylim=(2.55, -0.45), xlim=(-0.5, 40))
    axes.set_xlabel(
        "of 40 colleagues, those who believe the charge on day 40 (mean and 95% interval; a dot is a world)"
    )
    bare(axes)
