from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from findings.drawing import BLUE, GREY, PALE, RED, bare, key
from findings.estimates import Difference, difference, family, rows

MARGIN = 0.1
DEEDS = ("killing", "arson")
WINDOW = {"killing": "late", "arson": "early"}
"""When truth is compared: while the story should be alive with rites or without."""
RITES = {"none": "no rites", "usual": "default rites", "eager": "eager rites", "fixed": "eager, no drift"}
SHARES = {"known": "has an account", "right": "names the culprit", "wrong": "names another cause"}


def value(deed: str, rites: str, measure: str, window: str = "late") -> pd.Series:
    worlds = rows("rites", deed=deed, rites=rites)
    if measure == "true":
        return worlds[f"story_{window}_right"] / worlds[f"story_{window}_known"]
    return worlds[f"story_{window}_{measure}"]


def compared(deed: str, rites: str, measure: str, window: str = "late") -> Difference:
    return difference(*(value(deed, each, measure, window) for each in ("none", rites)), margin=MARGIN)


def results() -> dict[str, Any]:
    def main(rites: str) -> dict[str, Difference]:
        alive = {f"{deed}, alive": compared(deed, rites, "known") for deed in DEEDS}
        return family(alive | {f"{deed}, true": compared(deed, rites, "true", WINDOW[deed]) for deed in DEEDS})

    everyone = {f"{deed}: {SHARES[x]}": compared(deed, "eager", x) for deed in DEEDS for x in ("right", "wrong")}
    everyone |= {f"{deed}: remembers the deed": compared(deed, "eager", "remembered") for deed in DEEDS}
    everyone |= {f"{deed}: parts right": compared(deed, "eager", "accuracy", WINDOW[deed]) for deed in DEEDS}
    return {
        "main": {rites: main(rites) for rites in ("usual", "eager", "fixed")},
        "everyone": family(everyone),
        "late_arson": family({RITES[x]: compared("arson", x, "true") for x in ("usual", "eager", "fixed")}),
        "seeds": len(value("arson", "none", "known")),
        "value": value,
        "RITES": RITES,
    }


def draw(figure: Figure) -> None:
    panels = figure.subplots(1, 2, sharey=True)
    for axes, deed in zip(panels, ("arson", "killing"), strict=True):
        known, right, wrong, unseen = (
            pd.Series({label: value(deed, rites, measure).mean() for rites, label in RITES.items()})
            for measure in (*SHARES, "supernatural")
        )
        parts = {
            "the culprit": (right, BLUE),
            "a shade or other power": (unseen, RED),
            "someone else": (wrong - unseen, "#f0b48a"),
            "cannot say who": (known - right - wrong, GREY),
            "knows nothing of it": (1 - known, PALE),
        }
        left = 0 * known
        for label, (shares, colour) in parts.items():
            bars = axes.barh(shares.index, shares, 0.7, left, color=colour, label=label)
            ink = "white" if colour in (BLUE, RED, GREY) else "black"
            axes.bar_label(bars, [f"{x:.0%}" * (x > 0.08) for x in shares], label_type="center", color=ink)
            left += shares
        axes.set_title(f"Who did the {deed}, two generations on?", loc="left")
        axes.set(xlim=(0, 1), xlabel="villagers, over days 201 to 300")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        bare(axes)
    panels[0].invert_yaxis()
    key(figure, panels[0])
