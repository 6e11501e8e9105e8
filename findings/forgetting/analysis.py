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


def unforgetting(measure: str) -> Difference:
    """The human profile with its fading and rewriting off, from the next study, against perfect memory."""
    neither = rows("fading", fading="kept", rewriting="intact", **{"generations.enabled": True})
    return difference(rows("forgetting", condition="perfect")[measure], neither[measure], of_baseline=MARGIN)


def results() -> dict[str, Any]:
    return {
        "primary": both_ways(PRIMARY),
        "secondary": both_ways(SECONDARY),
        "grid": both_ways(DEFINITIONS),
        "neither": family({name: unforgetting(measure) for name, measure in PRIMARY.items()}),
        "unlost": variation("perfect", "human, nothing lost"),
        "five": variation("perfect, five", "human, five"),
        "fast": variation("human", "human, fast"),
        "retelling": variation("perfect, faithful", "perfect"),
        "DAYS": DAYS,
        "THRESHOLDS": list(product(HOLDERS, CONFIDENCES)),
    }


def draw(figure: Figure) -> None:
    figure.set_figheight(4.2)
    axes = figure.subplots()
    at_a_time, *lasting = PRIMARY.items()
    firm = {"…for 30 days, firmly, by eight": f"varied_{definition(30, 8, 0.6)}"}
    measures = dict(lasting) | {"…for 60 days": f"varied_{definition(60, QUORUM, HELD)}"} | firm | dict([at_a_time])
    on, off = (found.values() for found in both_ways(measures).values())
    series = {
        "by default": on,
        "no fading or rewriting (added later)": map(unforgetting, measures.values()),
        "if nobody retires": off,
    }
    forest(axes, {name: [each.percent for each in found] for name, found in series.items()}, list(measures))
    axes.set_xlabel("the human profile against the perfect one, in a village of 25 (95% intervals)")
    key(figure, axes)
