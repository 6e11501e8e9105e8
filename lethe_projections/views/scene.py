"""One day as an onlooker would see it: who is where, who meets whom, and what passes between them."""

from msgspec.structs import asdict

from lethe_core.history.branch import Branch
from lethe_core.history.records import day_end
from lethe_core.language.speech import Speech
from lethe_core.village.events import Happened, Talked, Told
from lethe_core.village.setting import Neighbourhood, Setting
from lethe_core.village.state import Village
from lethe_projections.analytics.measures import Measures
from lethe_projections.analytics.series import measures_of
from lethe_projections.views.belief import ClaimView, claim_views
from lethe_projections.views.facts import began_as_lie
from lethe_projections.views.intrigue import is_speech
from lethe_projections.views.view import View
from lethe_projections.views.villager import VillagerSummary, summary

MOST_CLAIMS = 6


class Figure(VillagerSummary, frozen=True, kw_only=True):
    among: str
    """The neighbourhood that they are in today."""
    doctrines: tuple[str, ...]


class Meeting(View, frozen=True, kw_only=True):
    first: str
    second: str
    line: str | None


class Telling(View, frozen=True, kw_only=True):
    id: str
    teller: str
    hearer: str
    origin: str
    text: str
    said: str
    """As the teller spoke it."""
    changed: bool
    known: bool
    lie: bool
    """Whether the teller made it up."""
    from_lie: bool
    confided: bool
    public: bool
    """Whether it was said to a whole hearing."""
    reported: bool = False
    """Whether it came of a report, after the day's own events."""


class Incident(View, frozen=True, kw_only=True):
    id: str
    place: str | None
    witnesses: tuple[str, ...]
    deed: str
    text: str
    reported: bool = False


class Scene(View, frozen=True, kw_only=True):
    name: str
    description: str
    branch: str
    tick: int
    mind: str
    neighbourhoods: tuple[Neighbourhood, ...]
    matters: tuple[str, ...]
    factions: tuple[str, ...]
    names: dict[str, str]
    """What places, neighbourhoods and matters are called in the output's language, where that is not their id."""
    villagers: tuple[Figure, ...]
    meetings: tuple[Meeting, ...]
    tellings: tuple[Telling, ...]
    incidents: tuple[Incident, ...]
    shortages: tuple[str, ...]
    claims: tuple[ClaimView, ...]
    """The most widely held."""
    claim_count: int
    """How many are held in all."""
    measures: Measures


def scene(branch: Branch, village: Village) -> Scene:
    today = list(branch.events(village.tick, village.tick, Talked, Told, Happened))
    reported = {each.id for each in branch.between(day_end(village.tick), branch.end(village.tick), Told, Happened)}
    creeds: dict[str, tuple[str, ...]] = {}
    for doctrine in village.doctrines.values():
        name = branch.speech.doctrine(doctrine).name
        for adherent in doctrine.adherents:
            creeds[adherent.name] = (*creeds.get(adherent.name, ()), name)
    claims = claim_views(village, branch.speech)
    return Scene(
        name=village.setting.name,
        description=branch.speech.name(village.setting.description),
        branch=branch.name,
        tick=village.tick,
        mind=village.setup.mind,
        neighbourhoods=village.setting.neighbourhoods,
        matters=tuple(matter.name for matter in village.setting.matters),
        factions=tuple(faction.name for faction in village.setting.factions),
        names=_names(village.setting, branch.speech),
        villagers=tuple(
            Figure(**asdict(summary(branch, village, villager)), among=villager.among, doctrines=creeds.get(name, ()))
            for name, villager in sorted(village.villagers.items())
        ),
        meetings=tuple(
            Meeting(first=e.first.villager, second=e.second.villager, line=e.line)
            for e in today
            if isinstance(e, Talked)
        ),
        tellings=tuple(_telling(e, e.id in reported) for e in today if isinstance(e, Told) and not e.inherited),
        incidents=tuple(
            Incident(
                id=e.id, place=e.place, witnesses=e.witnesses, deed=e.story.deed, text=e.text, reported=e.id in reported
            )
            for e in today
            if isinstance(e, Happened)
        ),
        shortages=tuple(map(branch.speech.name, village.scarce)),
        claims=claims[:MOST_CLAIMS],
        claim_count=len(claims),
        measures=measures_of(branch, village),
    )


def _names(setting: Setting, speech: Speech) -> dict[str, str]:
    ids = [*setting.places, *(each.name for each in setting.neighbourhoods), *(each.name for each in setting.matters)]
    ids += [each.name for each in setting.factions]
    return {each: name for each in ids if (name := speech.name(each)) != each}


def _telling(hop: Told, reported: bool) -> Telling:
    return Telling(
        id=hop.id,
        teller=hop.teller,
        hearer=hop.hearer,
        origin=hop.origin,
        text=hop.text,
        said=hop.said or hop.text,
        changed=bool(hop.changes),
        known=hop.known,
        lie=hop.insincere,
        from_lie=began_as_lie(hop.origin),
        confided=hop.confided is not None,
        public=is_speech(hop),
        reported=reported,
    )
