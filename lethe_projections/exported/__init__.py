"""All that the page asks a server, for every day of a branch, as one document. `web/exported/` answers from it.

The views are the server's own. Most are taken daily. The chronicle and the cases are slow to write, so a long history
has them on some days only. Traces, rumours' trees and lives are taken once, and the page cuts them off at its day.
"""

from collections import defaultdict
from typing import Any

from lethe_core.collector import collector_paused
from lethe_core.history.branch import Branch
from lethe_core.village import events as e
from lethe_core.village.day import Moment
from lethe_core.village.intent.events import Lied
from lethe_core.village.state import Village
from lethe_projections.exported.minds import Memories
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.traces import Traces
from lethe_projections.exported.tracks import Packer, Track
from lethe_projections.views.casebook.case_file import case_file
from lethe_projections.views.casebook.docket import cases, dossiers
from lethe_projections.views.chronicle import chronicle
from lethe_projections.views.facts import Facts
from lethe_projections.views.lies import lie_views
from lethe_projections.views.life import MOST_CURVES, doings, thresholds
from lethe_projections.views.lineage import MOST_LIES, Origin
from lethe_projections.views.news import news
from lethe_projections.views.prose import Prose
from lethe_projections.views.rumour import rumour_tree, rumours
from lethe_projections.views.scene import MOST_CLAIMS, scene
from lethe_projections.views.society import society
from lethe_projections.views.timeline import timeline
from lethe_projections.views.village import village_view
from lethe_projections.views.villager import portrayed

MOST_EDITIONS = 40
"""Of the chronicle."""


@collector_paused()
def document(source: Branch, first: int, last: int) -> dict[str, Any]:
    """Its `tables` hold packed values, each under a name, an id or a day."""
    branch = Perusal(source, last)
    end, days, traces = branch.village(last), _Days(branch, first, last), Traces(branch)
    for day in range(first, last + 1):
        traces.note(village := branch.village(day), days.note(village))
    packer = Packer()

    def packed(tables: dict[str, dict[str, Any]]) -> dict[str, Any]:
        """As pairs, since JavaScript would put an object's keys in another order."""
        return {name: [(packer.pack(k), packer.pack(v)) for k, v in table.items()] for name, table in tables.items()}

    tables = packed({**days.tracks, **_once(branch, end, list(days.tracks["villagers"]))})
    nodes, openings = traces.graph(end, set(packer.strings))
    tables |= packed({"nodes": nodes, "openings": openings})
    return {
        "name": end.setting.name,
        "branch": branch.name,
        "first": first,
        "last": last,
        "most": {"claims": MOST_CLAIMS, "curves": MOST_CURVES, "lies": MOST_LIES},
        "forward": Prose(branch.speech)("trace", "titles", "forward"),
        "tables": tables,
        "shapes": list(packer.shapes),
        "strings": list(packer.strings),
    }


class _Days:
    """The views that are followed from day to day."""

    def __init__(self, branch: Perusal, first: int, last: int) -> None:
        self._branch, self._memories = branch, Memories(branch.speech)
        self.tracks: dict[str, dict[str, Track]] = defaultdict(lambda: defaultdict(Track))
        self._editions = {*range(first, last, (last - first) // MOST_EDITIONS + 1), last}
        end = branch.village(last)
        self._sittings = {
            case.id: {max(step.tick, case.opened) for step in case_file(branch, end, case.id).steps} | {case.opened}
            for case in cases(branch, end)
        }

    def note(self, village: Village) -> list[str]:
        """Gives the memories that have changed."""
        branch, day, now = self._branch, village.tick, Moment(village)
        views = {
            "scene": scene(branch, village),
            "village": village_view(branch, village),
            "society": society(branch, village),
            "rumours": rumours(village, branch.speech),
            "thresholds": thresholds(village),
        }
        if day in self._editions:
            views["chronicle"] = chronicle(branch, village, 0)
        for name, view in views.items():
            self.tracks["views"][name].note(day, view)
        for name, villager in village.villagers.items():
            self.tracks["villagers"][name].note(
                day, portrayed(branch, village, villager, self._memories.of(now, villager))
            )
        lies = list(branch.logged(0, day, Lied))
        for lie in lie_views(branch, village, lies, Facts(branch, village, [each.story for each in lies])):
            self.tracks["lies"][lie.id].note(day, lie)
        for case, sittings in self._sittings.items():
            if day in sittings or (day in self._editions and day > min(sittings)):
                self.tracks["cases"][case].note(day, case_file(branch, village, case))
        return self._memories.end_day()


def _once(branch: Perusal, end: Village, names: list[str]) -> dict[str, dict[str, Any]]:
    """The views of the last day that hold those of the days before."""
    last = end.tick
    told: dict[str, list[int]] = defaultdict(list)
    for hop in branch.logged(0, last, e.Told):
        told[hop.origin].append(hop.tick)
    return {
        "whole": {"timeline": timeline(branch, last), "cases": cases(branch, end)},
        "news": {str(day): items for day in range(last + 1) if (items := news(branch, day, day))},
        "dockets": {
            event.id: each.inquiries[0].id
            for each in dossiers(branch, end)[0]
            for event in (each.happening, *each.inquiries, *each.verdicts)
            if event
        },
        "trees": {each.id: rumour_tree(branch, end, each.id) for each in branch.history if isinstance(each, Origin)},
        "tellings": told,
        "doings": {name: doings(branch, name, 0, last) for name in names},
    }
