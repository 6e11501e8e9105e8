"""Who is in the village, who has gone, and who trusts whom."""

from msgspec.structs import asdict

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Left
from lethe_core.village.state import Village
from lethe_projections.views.factions import FactionView, faction_views
from lethe_projections.views.view import View
from lethe_projections.views.villager import TieView, VillagerSummary, summary, tie_views


class Member(VillagerSummary, frozen=True, kw_only=True):
    ties: tuple[TieView, ...]


class Departed(View, frozen=True, kw_only=True):
    name: str
    tick: int
    how: str
    successor: str | None


class Society(View, frozen=True, kw_only=True):
    tick: int
    first_trust: float
    """What a villager gives to someone not yet known."""
    villagers: tuple[Member, ...]
    """By neighbourhood and then by seat, so that a successor stands where their predecessor did."""
    gone: tuple[Departed, ...]
    factions: tuple[FactionView, ...]


def society(branch: Branch, village: Village) -> Society:
    homes = [each.name for each in village.setting.neighbourhoods]
    seated = sorted(
        village.villagers.values(),
        key=lambda v: (homes.index(v.person.neighbourhood), v.person.seat is None, v.person.seat or 0, v.name),
    )
    return Society(
        tick=village.tick,
        first_trust=village.params.social.first_trust,
        villagers=tuple(
            Member(**asdict(summary(branch, village, each)), ties=tie_views(village, each)) for each in seated
        ),
        gone=tuple(
            Departed(name=event.villager, tick=event.tick, how=event.how, successor=event.successor)
            for event in landmarks(branch, village.tick, Left)
        ),
        factions=faction_views(village, branch.speech),
    )
