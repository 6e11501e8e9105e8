from itertools import product
from typing import Any

from matplotlib.figure import Figure

from findings.drawing import forest, key
from findings.estimates import Difference, difference, family, rows
from findings.measures import CONFIDENCES, DAYS, HELD, HOLDERS, QUORUM, definition

MARGIN = 0.1
GENERATIONS = {"generations": "", "no generations": ", no generations"}
PRIMARY = {"claims shared at one time": "at_a_time"} | {
    f"different claims shared for {days} day{'s' * (days > 1)}": f"varied_{definition(days, QUORUM, HELD)}"
    for days in (1, 10, 30)
}
DEFINITIONS = {each: f"varied_{definition(*each)}" for each in product(DAYS, HOLDERS, CONFIDENCES)}
SECONDARY = {
    "versions of a story": "variants",
    "supernatural claims shared at one time": "supernatural",
    "factions": "camps",
    "days of the longest-shared claim": "varied_longest",
}


def compared(measure: str, before: str, after: str) -> Difference:
    return difference(*(rows("forgetting", condition=each)[measure] for each in (before, after)), of_baseline=MARGIN)


def both_ways(measures: dict[Any, str]) -> dict[str, dict[Any, Difference]]:
    """Human against perfect memory, with generations on and off, as one family."""
    found = family(
        {
            (generations, name): compared(measure, f"perfect{suffix}", f"human{suffix}")
            for generations, suffix in GENERATIONS.items()
            for name, measure in measures.items()
        }
    )
    return {generations: {name: found[generations, name] for name in measures} for generations in GENERATIONS}


def variation(before: str, after: str) -> dict[str, Difference]:
    return family({name: compared(measure, before, after) for name, measure in PRIMARY.items()})


def unforgetting(generations: str) -> dict[str, Difference]:
    """The human profile with its fading and rewriting off, from the next study, against perfect memory."""
    suffix = GENERATIONS[generations]
    perfect = rows("forgetting", condition=f"perfect{suffix}")
    neither = rows("fading", fading="kept", rewriting="intact", **{"generations.enabled": not suffix})
    return family({name: difference(perfect[x], neither[x], of_baseline=MARGIN) for name, x in PRIMARY.items()})


def results() -> dict[str, Any]:
    return {
        "primary": both_ways(PRIMARY),
        "secondary": both_ways(SECONDARY),
        "grid": both_ways(DEFINITIONS),
        "neither": {generations: unforgetting(generations) for generations in GENERATIONS},
        "unlost": variation("perfect", "human, nothing lost"),
        "five": variation("perfect, five", "human, five"),
        "fast": variation("human", "human, fast"),
        "retelling": variation("perfect, faithful", "perfect"),
        "DAYS": DAYS,
        "THRESHOLDS": list(product(HOLDERS, CONFIDENCES)),
    }


def draw(figure: Figure) -> None:
    figure.set_figheight(3.6)
    panels = figure.subplots(1, 2, sharex=True, sharey=True)
    titles = ("When the old retire (the default)", "If nobody retires")
    for axes, title, (generations, human) in zip(panels, titles, both_ways(PRIMARY).items(), strict=True):
        series = {"human memory": human, "with no fading or rewriting (added later)": unforgetting(generations)}
        forest(axes, {name: [x.percent for x in found.values()] for name, found in series.items()}, list(PRIMARY))
        axes.set_title(title, loc="left", size=9)
        axes.set_xlabel("against perfect memory (95% intervals)")
        axes.locator_params(axis="x", nbins=4)
    key(figure, panels[0])
