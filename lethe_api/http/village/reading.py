"""The routes that look at a world."""

from functools import partial

from litestar import get
from litestar.params import FromQuery

from lethe_api.gods import Receipt
from lethe_api.http.village.parameters import At, Living
from lethe_projections.analytics.measures import Measures
from lethe_projections.views.acts import ActView
from lethe_projections.views.branches import BranchView
from lethe_projections.views.casebook.case_file import CaseFile
from lethe_projections.views.casebook.docket import CaseSummary
from lethe_projections.views.chronicle import Chronicle
from lethe_projections.views.diff import Diff
from lethe_projections.views.factions import FactionView
from lethe_projections.views.life import Life
from lethe_projections.views.lineage import Trace
from lethe_projections.views.news import Item
from lethe_projections.views.recall import RecallView
from lethe_projections.views.rumour import RumourSummary, RumourTree
from lethe_projections.views.scene import Scene
from lethe_projections.views.search import Matches
from lethe_projections.views.society import Society
from lethe_projections.views.timeline import Timeline
from lethe_projections.views.village import VillageView
from lethe_projections.views.villager import VillagerView
from lethe_projections.views.vocabulary import Vocabulary

read = partial(get, sync_to_thread=True)


@read("/village")
def village(living: Living, at: At = None) -> VillageView:
    """What `lethe show` gives: villagers, claims, doctrines, interventions, counts and measures."""
    return living.show(at=at)


@read("/scene")
def scene(living: Living, at: At = None) -> Scene:
    """Who is where on one day, who meets, and what they tell each other."""
    return living.scene(at=at)


@read("/news")
def news(living: Living, days: FromQuery[int] = 1, at: At = None) -> list[Item]:
    """The most notable events of each of the last days."""
    return living.news(days, at=at)


@read("/chronicle")
def chronicle(living: Living, since: FromQuery[int] = 0, at: At = None) -> Chronicle:
    """The history as a short story."""
    return living.chronicle(since=since, at=at)


@read("/timeline")
def timeline(living: Living, at: At = None) -> Timeline:
    """The landmarks of all history, and a sample of its measures."""
    return living.timeline(at=at)


@read("/measures")
def measures(living: Living, since: FromQuery[int] = 0, at: At = None) -> list[Measures]:
    """One row for each tick."""
    return living.measures(since=since, at=at)


@read("/society")
def society(living: Living, at: At = None) -> Society:
    """Everyone who is here, with their ties, and everyone who has gone."""
    return living.society(at=at)


@read("/factions")
def factions(living: Living, at: At = None) -> list[FactionView]:
    """The declared factions, with their standing toward each other and how far their members really trust."""
    return living.factions(at=at)


@read("/cases")
def cases(living: Living, at: At = None) -> list[CaseSummary]:
    """Every incident that somebody has looked into."""
    return living.cases(at=at)


@read("/case")
def case(living: Living, id: FromQuery[str], at: At = None) -> CaseFile:
    """One case's suspects, clues, lies, hearings and verdicts, beside the truth."""
    return living.case(id, at=at)


@read("/villager")
def villager(living: Living, name: FromQuery[str], at: At = None) -> VillagerView:
    """One villager's traits, mood, thoughts, dread, beliefs and memories."""
    return living.villager(name, at=at)


@read("/recall")
def recall(
    living: Living, name: FromQuery[str], about: FromQuery[str | None] = None, at: At = None
) -> list[RecallView]:
    """What a villager would report: the stories that match `about`, or all that comes to mind. Nothing is changed."""
    return list(living.recall(name, about, at=at))


@read("/life")
def life(living: Living, name: FromQuery[str], at: At = None) -> Life:
    """A villager's forgetting curves, and their confidence in each belief over time."""
    return living.life(name, at=at)


@read("/rumours")
def rumours(living: Living, at: At = None) -> list[RumourSummary]:
    """The stories that are going round."""
    return living.rumours(at=at)


@read("/rumour-tree")
def rumour_tree(living: Living, id: FromQuery[str], at: At = None) -> RumourTree:
    """Who told a story to whom, and every version of it."""
    return living.rumour_tree(id, at=at)


@read("/search")
def search(
    living: Living, q: FromQuery[str], villager: FromQuery[str | None] = None, limit: FromQuery[int] = 20, at: At = None
) -> Matches:
    """The memories that have these words, or began with them."""
    return living.search(q, villager=villager, limit=limit, at=at)


@read("/trace")
def trace(living: Living, id: FromQuery[str], forward: FromQuery[bool] = False, at: At = None) -> Trace:
    """Where a memory, telling, belief or doctrine came from; or all that an event led to."""
    return living.trace(id, forward=forward, at=at)


@read("/branches")
def branches(living: Living, hidden: FromQuery[bool] = False) -> list[BranchView]:
    """Parents before their children. With `hidden`, those that are hidden too."""
    return living.branches(hidden=hidden)


@read("/diff")
def diff(living: Living, other: FromQuery[str], at: At = None) -> Diff:
    """This branch against another, by default on the last tick that both have."""
    return living.diff(other, at=at)


@read("/interventions")
def acts(living: Living, reported: FromQuery[bool] = False, at: At = None) -> list[ActView]:
    """Every intervention whose day has come, and why any lapsed. `reported` adds that day's meetings and moves."""
    return living.acts(reported=reported, at=at)


@read("/vocabulary")
def vocabulary(living: Living, at: At = None) -> Vocabulary:
    """The players, the others who are offstage, and the deeds that a `story` can have."""
    return living.vocabulary(at=at)


@read("/interventions/pending")
def pending(living: Living) -> list[Receipt]:
    """What is in the inbox and has not happened yet."""
    return living.pending()


ROUTES = [
    *(village, scene, news, chronicle, timeline, measures, society, villager, recall, life),
    *(rumours, rumour_tree, search, trace, branches, diff, acts, pending, factions, cases, case, vocabulary),
]
