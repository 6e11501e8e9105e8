"""The fields that an exported page leaves out: the game master's notes, and those it never shows or has elsewhere."""

from functools import cache

from msgspec import Struct

from lethe_projections.views.belief import BeliefView, Holder
from lethe_projections.views.lineage import Step
from lethe_projections.views.memory import MemoryView
from lethe_projections.views.rumour import Carrier
from lethe_projections.views.scene import Scene
from lethe_projections.views.society import Member
from lethe_projections.views.village import VillageView
from lethe_projections.views.villager import ThoughtView, TieView, VillagerSummary, VillagerView

_ON_THE_MAP = tuple(name for name in VillagerSummary.__struct_fields__ if name != "name")

_OMITTED: dict[type[Struct], tuple[str, ...]] = {
    Scene: ("claims",),
    VillageView: ("villagers", "measures", "counts", "digest", "interventions", "gods"),
    Holder: ("confidence",),
    Member: _ON_THE_MAP,
    VillagerView: (*_ON_THE_MAP, "ties", "notes"),
    TieView: ("affinity",),
    ThoughtView: ("why", "mind"),
    MemoryView: ("story", "valence", "arousal", "distortion", "hops", "parent", "truth", "began_as"),
    BeliefView: ("supports", "gravity"),
    Carrier: ("text", "changes"),
    Step: ("villagers", "causes"),
}


@cache
def fields_shown(kind: type[Struct]) -> tuple[str, ...]:
    return tuple(name for name in kind.__struct_fields__ if name not in _OMITTED.get(kind, ()))
