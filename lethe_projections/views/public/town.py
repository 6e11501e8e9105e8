"""The town today, as a visitor finds it: who lives here, what they do for a living, and where they are."""

from typing import Literal

from lethe_core.errors import NotFoundError, resolve_person
from lethe_core.history.branch import Branch
from lethe_core.history.registers import landmarks
from lethe_core.language.speech import Speech
from lethe_core.village.events import Left
from lethe_core.village.state import Village, Villager
from lethe_projections.views.prose import Prose
from lethe_projections.views.view import View


class Neighbour(View, frozen=True, kw_only=True):
    """What they are doing is left out, since it would say why they are there."""

    name: str
    role: str
    title: str
    """The name with the role."""
    neighbourhood: str
    among: str
    """The neighbourhood that they are in today."""
    place: str
    where: str
    """The place, in words."""
    penalty: Literal["exile", "shunning"] | None


class Quarter(View, frozen=True, kw_only=True):
    name: str
    places: tuple[str, ...]


class Absentee(View, frozen=True, kw_only=True):
    name: str
    tick: int


class Town(View, frozen=True, kw_only=True):
    name: str
    tick: int
    day: str
    """The tick in words."""
    language: str
    neighbourhoods: tuple[Quarter, ...]
    names: dict[str, str]
    """What places and neighbourhoods are called in the output's language, where that is not their id."""
    villagers: tuple[Neighbour, ...]
    gone: tuple[Absentee, ...]
    players: tuple[str, ...]
    """Those whom the scenario declares. Anyone else who is offstage may be a secret."""
    shortages: tuple[str, ...]


def town(branch: Branch, village: Village) -> Town:
    setting, speech = village.setting, branch.speech
    ids = [*setting.places, *(each.name for each in setting.neighbourhoods)]
    return Town(
        name=setting.name,
        tick=village.tick,
        day=Prose(speech).day(village.tick),
        language=speech.pack.code,
        neighbourhoods=tuple(Quarter(name=each.name, places=each.places) for each in setting.neighbourhoods),
        names={each: name for each in ids if (name := speech.name(each)) != each},
        # By name, since a scenario is apt to list its culprit first.
        villagers=tuple(neighbour(each, speech) for _, each in sorted(village.villagers.items())),
        gone=tuple(Absentee(name=name, tick=tick) for name, tick in _gone(branch, village).items()),
        players=setting.players,
        shortages=tuple(map(speech.name, village.scarce)),
    )


def neighbour(villager: Villager, speech: Speech) -> Neighbour:
    say, role = Prose(speech, "public"), speech.role(villager.person.role, villager.name)
    return Neighbour(
        name=villager.name,
        role=role,
        title=say.common("who", name=villager.name, role=role),
        neighbourhood=villager.person.neighbourhood,
        among=villager.among,
        place=villager.place,
        where=say("in exile") if villager.is_exiled else speech.where(villager.place),
        penalty=villager.sentence.penalty if villager.sentence else None,
    )


def find(branch: Branch, village: Village, name: str) -> Villager:
    """A refusal names only those who live here or once did."""
    if name in village.villagers:
        return village.villagers[name]
    gone = _gone(branch, village)
    name = resolve_person(name, [*sorted(village.villagers), *gone], "villager")
    if name in gone:
        raise NotFoundError(f"{name} has been gone since day {gone[name]}.")
    return village.villagers[name]


def _gone(branch: Branch, village: Village) -> dict[str, int]:
    left = landmarks(branch, village.tick, Left)
    return {event.villager: event.tick for event in left if event.villager not in village.villagers}
