from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from findings.drawing import BLUE, GREY, RED, forest
from findings.estimates import Difference, difference, family, rows
from findings.measures import CHARGES, QUORUM

FORMS = ("hearsay", "sworn")
MARGIN = 0.2


def myths(source: str, measure: str = "days", stories: Any = CHARGES, forms: Any = FORMS) -> pd.Series:
    """A value for each myth, indexed by its world's seed."""
    worlds = rows("myths", condition=source if source == "untold" else [f"{source}, {form}" for form in forms])
    return pd.concat([worlds[f"myth_{story}_{measure}"] for story in stories])


def compared(measure: str = "days", *, least: int = 0, **which: Any) -> Difference:
    sides = [myths(source, measure, **which) for source in ("error", "lie")]
    return difference(*(side >= least if least else side for side in sides), of_baseline=MARGIN)


def results() -> dict[str, Any]:
    kinds = {story: compared(stories=[story]) for story in CHARGES} | {form: compared(forms=[form]) for form in FORMS}
    others = {
        "share that ever take hold": compared(least=1),
        "days with one believer or more": compared("days_with_1"),
        "days with eight or more": compared("days_with_8"),
        "days alive after the founders have gone": compared("late_days"),
        "believer-days": compared("believer_days"),
        "share alive on the last day": compared("believers", least=QUORUM),
    }
    return {
        "life": compared(),
        "kinds": family(kinds),
        "others": family(others),
        "untold": myths("untold").mean(),
        "untold_killing": myths("untold", stories=["killing"]).mean(),
        "censored": {x: (myths(x, "believers", ["killing"]) >= QUORUM).mean() for x in ("error", "lie")},
    }


def draw(figure: Figure) -> None:
    curves, gaps = figure.subplots(1, 2, width_ratios=[3, 2])
    days, life = np.arange(1, 279), compared()
    for source, label, colour, dashes in (
        ("error", f"honest error: {life.before:.0f} days on average", BLUE, "-"),
        ("lie", f"lie: {life.after:.0f} days", RED, "--"),
        ("untold", "the same charges, with nobody to start them", GREY, ":"),
    ):
        lives = myths(source)
        curves.plot(days, [(lives >= day).mean() for day in days], dashes, color=colour, linewidth=2, label=label)
    curves.set(xlim=(0, 280), ylim=(0, 1), xlabel="days with three or more believers")
    curves.set_ylabel("false charges that last at least so long")
    curves.yaxis.set_major_formatter(PercentFormatter(1))
    curves.legend(frameon=False)
    found = {"all": life} | {story: compared(stories=[story]) for story in CHARGES}
    forest(gaps, {"": [each.percent for each in found.values()]}, list(found))
    gaps.set_xlabel("a lie's life against an error's\n(95% intervals; grey is the margin)")
