from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from findings.drawing import BLUE, PALE, RED
from findings.estimates import Difference, Share, difference, family, rows, share, share_difference
from lethe_projections.analytics.statistics import mean_and_margin

MODELS = {"defaults": "the defaults", "classic": "the classic profile, with the stub mind"}
MARGINS = {"valence": 0.05, "trust": 0.02, "beliefs": 2, "emergence": 0.06}
SETTINGS = ("less distortion", "one rumour at a time", "half the meetings")
HIGH = "high trauma"


def value(model: str, village: str, measure: str) -> pd.Series:
    values = rows("earlier", model=model, village=village)[measure]
    return values > 0 if measure.startswith("total_doctrines") else values


def compared(model: str, measure: str, margin: float, after: str = HIGH) -> Difference:
    return difference(value(model, "neutral", measure), value(model, after, measure), margin=margin)


def whispers(model: str) -> dict[str, Difference]:
    formed = (value(model, village, "total_doctrines_at_120") for village in ("no god", HIGH))
    return family(
        {
            "core memories by day 40": compared(model, "total_core_memories_at_40", 0.75),
            "bystanders' valence to day 40": compared(model, "legacy_bystander_valence", MARGINS["valence"]),
            "valence on day 120": compared(model, "valence_at_120", MARGINS["valence"]),
            "valence on day 400": compared(model, "valence", MARGINS["valence"]),
            "trust on day 120": compared(model, "trust_at_120", MARGINS["trust"]),
            "trust on day 400": compared(model, "trust", MARGINS["trust"]),
            "a doctrine by day 120, against no god": share_difference(*formed, margin=0.1),
        }
    )


def settings(model: str) -> dict[str, Difference]:
    return family({f"{x}: {y}": compared(model, f"{y}_at_40", MARGINS[y], x) for x in SETTINGS for y in MARGINS})


def shares(model: str) -> dict[str, Share]:
    return {
        "no god: a doctrine by day 120": share(value(model, "no god", "total_doctrines_at_120")),
        "neutral: a doctrine by day 120": share(value(model, "neutral", "total_doctrines_at_120")),
        "high trauma: a doctrine by day 120": share(value(model, HIGH, "total_doctrines_at_120")),
        "no god: a doctrine by day 400": share(value(model, "no god", "total_doctrines")),
        "high trauma: a doctrine by day 400": share(value(model, HIGH, "total_doctrines")),
        "neutral: one outlives the founders": share(value(model, "neutral", "legacy_survived").dropna()),
        "high trauma: one outlives the founders": share(value(model, HIGH, "legacy_survived").dropna()),
    }


def results() -> dict[str, Any]:
    tables = {each.__name__: {model: each(model) for model in MODELS} for each in (whispers, settings, shares)}
    return tables | {"MODELS": MODELS, "classic_rewrites": value("classic", "neutral", "total_distortions_at_40").sum()}


SEEN = "seen"
PANELS = (
    ("Charge makes\ncore memories", SEEN, "core memories by day 40", "total_core_memories_at_40", ("neutral", HIGH)),
    ("Trauma darkens\nothers' mood", SEEN, "their valence to day 40", "legacy_bystander_valence", ("neutral", HIGH)),
    ("Trauma lowers\ntrust for long", "not sizeably", "trust on day 400", "trust", ("neutral", HIGH)),
    (
        "Doctrines form alike,\ngod or no god",
        "not seen",
        "worlds with one by day 120",
        "total_doctrines_at_120",
        ("no god", HIGH),
    ),
)
"""What was reported, whether Lethe shows it, and the measure and villages that say so."""


def _with_margins(values: pd.Series) -> tuple[float, float, float]:
    """The mean, and how far its interval reaches below and above."""
    if values.dtype == bool:
        found = share(values)
        return found.mean, found.mean - found.low, found.high - found.mean
    mean, margin = mean_and_margin(values.tolist())
    return mean, margin, margin


def draw(figure: Figure) -> None:
    figure.set_figheight(3.5)
    for axes, (report, verdict, label, measure, villages) in zip(figure.subplots(1, 4), PANELS, strict=True):
        means, *margins = zip(*(_with_margins(value("defaults", each, measure)) for each in villages), strict=True)
        colour = BLUE if verdict == SEEN else RED
        axes.bar(villages, means, 0.6, yerr=margins, color=[PALE, colour])
        axes.set_title(f"“{report}”\n{verdict}", size=8.5, color=colour, y=1.02)
        axes.set_ylabel(label)
        axes.locator_params(axis="y", nbins=4)
    figure.supxlabel("four of the reports: means under Lethe's defaults, with 95% intervals", size=9)
