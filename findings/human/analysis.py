"""The short answer and its figure. `report.py` writes the whole comparison."""

from typing import Any

from matplotlib.figure import Figure

from findings.drawing import BLUE, RED, bare, key
from findings.estimates import table
from findings.human.published import EXPERIMENTS


def results() -> dict[str, Any]:
    compared = table("human", "comparison")
    held_out = compared[compared.use == "test"]
    return {
        "rows": compared.set_index(["protocol", "measure"]).to_dict("index"),
        "experiments": held_out.protocol.nunique(),
        "direction": held_out.direction.value_counts().to_dict(),
        "size": held_out["size"].value_counts().to_dict(),
        "strictly": int((held_out.strict_size == "agrees").sum()),
        "sized": held_out.dropna(subset="size").protocol.nunique(),
        "most_directions": int(held_out.dropna(subset="direction").protocol.value_counts().max()),
    }


def draw(figure: Figure) -> None:
    compared = table("human", "comparison")
    protocols = [name for name, each in EXPERIMENTS.items() if each.use == "test"]
    panels = figure.subplots(1, 2, sharey=True, sharex=True)
    for axes, kind in zip(panels, ("direction", "size"), strict=True):
        judged = compared[compared.protocol.isin(protocols)].dropna(subset=kind).sort_values(kind, kind="stable")
        judged = judged.assign(x=judged.groupby("protocol").cumcount(), y=judged.protocol.map(protocols.index))
        for verdict, marker, colour in (("agrees", "o", BLUE), ("misses", "X", RED)):
            marks = judged[judged[kind] == verdict]
            axes.plot(marks.x, marks.y, marker, color=colour, markersize=10, label=f"a measure that {verdict}")
        axes.set_title(f"In {kind}: {(judged[kind] == 'agrees').sum()} of {len(judged)} agree", loc="left")
        axes.set(xticks=[], ylim=(len(protocols) - 0.4, -0.7))
        axes.spines["bottom"].set_visible(False)
        bare(axes)
    panels[0].set_yticks(range(len(protocols)), [EXPERIMENTS[name].title for name in protocols])
    key(figure, panels[0])
