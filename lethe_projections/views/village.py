"""The village at one tick."""

from msgspec.structs import asdict

from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.village.events import Intervened
from lethe_core.village.state import Village
from lethe_projections.analytics.measures import Measures, measure
from lethe_projections.views.acts import with_latest_play
from lethe_projections.views.belief import ClaimView, Influence, claim_views, influences
from lethe_projections.views.doctrine import DoctrineView, doctrine_views
from lethe_projections.views.narration import narrate
from lethe_projections.views.prose import Line, Prose
from lethe_projections.views.sect import SectView, sect_views
from lethe_projections.views.view import View
from lethe_projections.views.villager import VillagerSummary, summary

MOST_SAYINGS = 5


class Totals(View, frozen=True, kw_only=True):
    """Since the founding, the dead and the forgotten included."""

    events: int
    villagers: int
    happenings: int
    memories: int
    distortions: int
    gossip_hops: int
    beliefs: int
    doctrines: int
    core_memories: int
    interventions: int
    model_calls: int
    unusable_replies: int
    """Of those calls. A request may be tried twice."""
    fallbacks: int
    """Events that the rules worded because no reply could be used."""
    lies: int
    liars_caught: int
    """The times that someone was taken for a liar, rightly or not."""
    confessions: int
    goal_acts: int
    inquiries: int
    convictions: int
    wrongful_convictions: int
    rites_kept: int
    sects: int
    reforms: int
    schisms: int
    mergers: int
    prophets: int
    prophecies: int
    failed_prophecies: int


class Status(View, frozen=True, kw_only=True):
    """Where a branch stands."""

    name: str
    branch: str
    tick: int
    digest: str
    seed: int
    mind: str
    counts: Totals


class VillageView(Status, frozen=True, kw_only=True):
    description: str
    villagers: tuple[VillagerSummary, ...]
    claims: tuple[ClaimView, ...]
    doctrines: tuple[DoctrineView, ...]
    sects: tuple[SectView, ...]
    interventions: tuple[Line, ...]
    """Of what players have said, only the latest few. `acts` has more."""
    gods: tuple[Influence, ...]
    shortages: tuple[str, ...]
    measures: Measures


def status(branch: Branch, village: Village) -> Status:
    seal = branch.seal(village.tick)
    return Status(
        name=village.setting.name,
        branch=branch.name,
        tick=village.tick,
        digest=seal.digest,
        seed=village.setup.seed,
        mind=village.setup.mind,
        counts=Totals(**asdict(village.counts), model_calls=seal.model_calls, unusable_replies=seal.unusable_replies),
    )


def village_view(branch: Branch, village: Village) -> VillageView:
    acts = landmarks(branch, village.tick, Intervened)
    say = Prose(branch.speech)
    gods = dict.fromkeys(event.intervention.god for event in acts)
    doctrines = doctrine_views(branch, village.tick)
    return VillageView(
        **asdict(status(branch, village)),
        description=say.name(village.setting.description),
        villagers=tuple(summary(branch, village, villager) for _, villager in sorted(village.villagers.items())),
        claims=claim_views(village, say.speech),
        doctrines=doctrines,
        sects=sect_views(branch, village, doctrines),
        interventions=tuple(
            line for event in with_latest_play(acts, MOST_SAYINGS) if (line := narrate(event, branch, say))
        ),
        gods=influences(village, list(gods)),
        shortages=tuple(map(say.name, village.scarce)),
        measures=measure(village),
    )
