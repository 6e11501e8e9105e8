"""All that the page asks a server, for every day of a branch, as one document. `web/exported/` answers from it.

The views are the server's own. Most are taken daily. The chronicle, the desk and the cases are slow to write, so a
long history has them on some days only. Traces, rumours' trees and lives are taken once, and the page cuts them off.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from lethe_core.collector import collector_paused
from lethe_core.history.branch import Branch
from lethe_core.history.log import Log
from lethe_projections import crew
from lethe_projections.exported.graph import graph
from lethe_projections.exported.minds import minds
from lethe_projections.exported.observations import daily, once
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.tracks import Packer, Tables
from lethe_projections.views.life import MOST_CURVES, MOST_DAYS
from lethe_projections.views.lineage import MOST_LIES
from lethe_projections.views.prose import Prose
from lethe_projections.views.scene import MOST_CLAIMS

LEAST_VILLAGER_DAYS_A_CORE = 750


class _Task(NamedTuple):
    branch: str
    language: str | None
    days: range
    digest: str


@collector_paused()
def document(source: Branch, days: range, progress: Callable[[int, int], object] | None = None) -> dict[str, Any]:
    """Its `tables` hold packed values, each under a name, an id or a day. Another core follows the villagers."""
    branch, packer = Perusal(source, days[-1]), Packer()
    end = branch.village(days[-1])
    shares = crew.divided(branch.log, range(len(days) * len(end.villagers)), LEAST_VILLAGER_DAYS_A_CORE)
    task = _Task(branch.name, branch.language, days, branch.seal(end.tick).digest)
    with crew.at_work(branch.log, _minds_apart, [task] if len(shares) > 1 else []) as results:
        packer.add(daily(branch, days, progress))
        packer.add(once(branch, end))
        helped = next(results, None)
        packer.add(helped or minds(branch, days))
    packer.add(graph(branch, end, packer.strings))
    return {
        "name": end.setting.name,
        "branch": branch.name,
        "first": days[0],
        "last": days[-1],
        "most": {"claims": MOST_CLAIMS, "curves": MOST_CURVES, "days": MOST_DAYS, "lies": MOST_LIES},
        "forward": Prose(branch.speech)("trace", "titles", "forward"),
        "tables": packer.tables,
        "shapes": list(packer.shapes),
        "strings": list(packer.strings),
    }


@collector_paused()
def _minds_apart(log: Log, task: _Task) -> Tables | None:
    """None if the last day has gained events since the export began."""
    branch = Perusal(Branch(log, task.branch, language=task.language), task.days[-1])
    return minds(branch, task.days) if branch.seal(task.days[-1]).digest == task.digest else None
