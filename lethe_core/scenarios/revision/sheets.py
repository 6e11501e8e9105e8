"""What a scenario file says, in a form in which two versions can be compared."""

from collections.abc import Iterator, Mapping, Sequence

from lethe_core.scenarios.upgrading import with_deeds
from lethe_core.village.events import Arrived, Founded
from lethe_core.village.interventions import Regard, Sheet
from lethe_core.village.params import Params
from lethe_core.village.personal.values import Personal, overlaid
from lethe_core.village.setting import Setting
from lethe_core.village.social.ties import first_trust
from lethe_core.village.state import Person, Tie
from lethe_core.village.value import clamped


def sheet_of(founded: Founded, arrivals: Sequence[Arrived]) -> Sheet:
    people = {event.villager: event.person for event in arrivals}
    personal = {event.villager: event.personal for event in arrivals}
    trusts = Trusts(founded.setting, people, Params.model_validate(founded.setup.params), personal)
    return Sheet(
        setting=with_deeds(founded.setting),
        people=people,
        regards=tuple(regard for event in arrivals for regard in trusts.stated(event)),
        script=founded.script,
    )


class Trusts:
    """Between a tie and what a file must have said to give it. What follows from factions alone is not said."""

    def __init__(
        self, setting: Setting, people: dict[str, Person], params: Params, personal: Mapping[str, tuple[Personal, ...]]
    ) -> None:
        self._setting, self._people, self._params = setting, people, params.plain()
        self._own = {name: overlaid(self._params, own) for name, own in personal.items()}

    def stated(self, event: Arrived) -> Iterator[Regard]:
        for toward, tie in event.ties.items():
            bare = Regard(event.villager, toward, linked=toward in event.links)
            trust = None if tie.trust == self.tie(bare).trust else tie.trust
            steady = self.tie(Regard(event.villager, toward, trust)).affinity
            affinity = None if tie.affinity == steady else tie.affinity
            if bare.linked or trust is not None or affinity is not None:
                yield Regard(event.villager, toward, trust, affinity, bare.linked)

    def tie(self, regard: Regard) -> Tie:
        params = self._own.get(regard.villager, self._params)
        ours, theirs = self._factions(regard.villager), self._factions(regard.toward)
        standing = self._setting.standing(ours, theirs, params.factions.cohesion) if params.factions.enabled else 0
        first = first_trust(params, standing)
        trust = first if regard.trust is None else regard.trust
        steady = clamped((trust - first) / (params.social.liking or 1), -1)
        return Tie(trust, steady if regard.affinity is None else regard.affinity)

    def _factions(self, name: str) -> tuple[str, ...]:
        if person := self._people.get(name):
            return person.factions
        return tuple(each.name for each in self._setting.factions if name in each.offstage)
