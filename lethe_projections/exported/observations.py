"""The village from day to day, and the views of its last day that hold those of the days before."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from lethe_core.village import events as e
from lethe_core.village.intent.events import Lied
from lethe_core.village.state import Village
from lethe_projections.exported.perusal import Perusal
from lethe_projections.exported.tracks import Tables, Track, settled_tables
from lethe_projections.views.casebook.case_file import case_file
from lethe_projections.views.casebook.docket import cases, dossiers
from lethe_projections.views.chronicle import chronicle
from lethe_projections.views.desk.rumours import desk
from lethe_projections.views.desk.talk import Filter
from lethe_projections.views.facts import Facts
from lethe_projections.views.lies import lie_views
from lethe_projections.views.life import doings, thresholds
from lethe_projections.views.lineage import Origin
from lethe_projections.views.news import news
from lethe_projections.views.rumour import rumour_tree, rumours
from lethe_projections.views.scene import scene
from lethe_projections.views.society import society
from lethe_projections.views.timeline import timeline
from lethe_projections.views.village import village_view

MOST_EDITIONS = 40
"""Of the chronicle and the desk. A case has as many, and one for each day on which it moved."""


def daily(branch: Perusal, days: range, progress: Callable[[int, int], object] | None) -> Tables:
    views, lies, files = (defaultdict[str, Track](Track) for _ in range(3))
    editions, end = {*days[:: len(days) // MOST_EDITIONS + 1], days[-1]}, branch.village(days[-1])
    sittings = {
        case.id: {case.opened, *(max(step.tick or 0, case.opened) for step in case_file(branch, end, case.id).steps)}
        for case in cases(branch, end)
    }
    for day in days:
        if progress:
            progress(day - days.start, len(days))
        village = branch.village(day)
        for name, view in _views(branch, village).items():
            views[name].note(day, view)
        if day in editions:
            views["chronicle"].note(day, chronicle(branch, village, 0))
            views["desk"].note(day, desk(branch, village, Filter(), None, None))
        told = list(branch.logged(0, day, Lied))
        for lie in lie_views(branch, village, told, Facts(branch, village, [each.story for each in told])):
            lies[lie.id].note(day, lie)
        for case, dates in sittings.items():
            if day in dates or (day in editions and day > min(dates)):
                files[case].note(day, case_file(branch, village, case))
    return settled_tables({"views": views, "lies": lies, "cases": files})


def _views(branch: Perusal, village: Village) -> dict[str, object]:
    return {
        "scene": scene(branch, village),
        "village": village_view(branch, village),
        "society": society(branch, village),
        "rumours": rumours(branch, village),
        "thresholds": thresholds(village),
        "own thresholds": {name: thresholds(village, x) for name, x in village.villagers.items() if x.personal},
    }


def once(branch: Perusal, end: Village) -> Tables:
    last = end.tick
    names = [event.person.name for event in branch.logged(0, last, e.Arrived)]
    told: dict[str, list[int]] = defaultdict(list)
    for hop in branch.logged(0, last, e.Told):
        told[hop.origin].append(hop.tick)
    tables: dict[str, dict[str, Any]] = {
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
    return settled_tables(tables)
