from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from findings.drawing import forest
from findings.estimates import Difference, by_seed, difference, family, rows
from findings.forgetting.analysis import DEFINITIONS, GENERATIONS, MARGIN, PRIMARY, SECONDARY
from findings.measures import CONFIDENCES

NEITHER, FADING, REWRITING, BOTH = (
    ("kept", "intact"),
    ("faded", "intact"),
    ("kept", "rewritten"),
    ("faded", "rewritten"),
)
CONTRASTS = {
    "fading alone": (NEITHER, FADING),
    "rewriting alone": (NEITHER, REWRITING),
    "rewriting added to fading": (FADING, BOTH),
}
EITHER = (True, False)


def cell(which: tuple[str, str], measure: str, generations: Sequence[bool] = EITHER) -> pd.Series:
    where = {"fading": which[0], "rewriting": which[1], "generations.enabled": list(generations)}
    return by_seed(rows("fading", **where)[measure])


def compared(before: Any, after: Any, measure: str, generations: Sequence[bool] = EITHER) -> Difference:
    margin = MARGIN * cell(NEITHER, measure, generations).mean()
    return difference(cell(before, measure, generations), cell(after, measure, generations), margin=margin)


def interaction(measure: str) -> Difference:
    """What rewriting adds with fading, against what it adds without."""
    without, given = (cell(b, measure) - cell(a, measure) for a, b in ((NEITHER, REWRITING), (FADING, BOTH)))
    return difference(without, given, margin=MARGIN * cell(NEITHER, measure).mean())


def contrasts(generations: Sequence[bool]) -> dict[str, dict[str, Difference]]:
    found = family(
        {
            (contrast, name): compared(*pair, measure, generations)
            for contrast, pair in CONTRASTS.items()
            for name, measure in PRIMARY.items()
        }
    )
    return {contrast: {name: found[contrast, name] for name in PRIMARY} for contrast in CONTRASTS}


def gap(measure: str) -> Difference:
    """Of human over perfect memory, averaged over generations on and off."""
    conditions = ([profile + suffix for suffix in GENERATIONS.values()] for profile in ("perfect", "human"))
    return difference(*(rows("forgetting", condition=each)[measure] for each in conditions), of_baseline=MARGIN)


def by_definition(before: Any, after: Any) -> dict[tuple[int, int, float], Difference]:
    return family({key: compared(before, after, measure) for key, measure in DEFINITIONS.items()})


def results() -> dict[str, Any]:
    return {
        "gaps": family({name: gap(measure) for name, measure in PRIMARY.items()}),
        "firm": [each for (*_, held), each in by_definition(NEITHER, FADING).items() if held == max(CONFIDENCES)],
        "primary": contrasts(EITHER),
        "apart": {"generations": contrasts([True]), "no generations": contrasts([False])},
        "definitions": {
            contrast: list(by_definition(*pair).values())
            for contrast, pair in (CONTRASTS | {"both together": (NEITHER, BOTH)}).items()
        },
        "both": family({name: compared(NEITHER, BOTH, x) for name, x in (PRIMARY | SECONDARY).items()}),
        "rewrites": {
            "alone": cell(REWRITING, "total_distortions").mean(),
            "both": cell(BOTH, "total_distortions").mean(),
        },
        "interaction": family({name: interaction(measure) for name, measure in PRIMARY.items()}),
    }


def draw(figure: Figure) -> None:
    figure.set_figheight(2.9)
    at_a_time, *lasting = PRIMARY.items()
    panels = figure.subplots(1, len(PRIMARY), sharex=True, sharey=True)
    for axes, (name, measure) in zip(panels, [*lasting, at_a_time], strict=True):
        forest(axes, {"": [compared(*pair, measure).percent for pair in CONTRASTS.values()]}, list(CONTRASTS))
        axes.set_title(name.replace(" shared", "\nshared"), loc="left", size=9, y=1.02)
        axes.locator_params(axis="x", nbins=4)
    figure.supxlabel("change, averaged over generations on and off (95% intervals; grey is the margin)", size=9)
