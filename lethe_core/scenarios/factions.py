"""From a scenario's factions to the setting's, and to who belongs to which."""

from collections import defaultdict
from collections.abc import Iterator

from lethe_core.errors import LetheError, refuse_duplicates, within
from lethe_core.language.vocabulary import Phrases
from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.faction_forms import MAX_FACTIONS, FactionForm
from lethe_core.scenarios.intervention_forms import StrangerForm
from lethe_core.scenarios.schema import PlayerForm, Scenario, VillagerForm
from lethe_core.village.setting import Faction


def factions(scenario: Scenario, cast: Cast) -> tuple[Faction, ...]:
    forms = _declared(scenario)
    refuse_duplicates([form.name for form in forms], "faction")
    names, members = Phrases(form.name for form in forms), _members(scenario, cast)
    own: dict[str, dict[str, float]] = defaultdict(dict)
    returned: dict[str, dict[str, float]] = defaultdict(dict)
    places = {}
    for form in forms:
        with within(f"faction {form.name}"):
            places[form.name] = cast.place(form.place)
            for written, standing in form.standing.items():
                if (other := names.resolve(written, "faction")) in own[form.name]:
                    raise LetheError(f"Its standing with {other} is given twice. Remove one.")
                own[form.name][other] = standing
                if form.mutual:
                    returned[other][form.name] = standing
    for player in scenario.players:
        with within(f"player {player.name}"):
            for name in (names.resolve(each, "faction") for each in player.faction):
                members[name] += [player.name] * (player.name not in members[name])
    offstage = set(cast.setting.offstage)
    return tuple(
        Faction(
            name, returned[name] | own[name], places[name], tuple(each for each in members[name] if each in offstage)
        )
        for name in names
    )


def memberships(scenario: Scenario, cast: Cast) -> dict[str, tuple[str, ...]]:
    """The factions of each person who has any: those that list them, and those that they name themselves."""
    joined: dict[str, list[str]] = defaultdict(list)
    for faction, members in _members(scenario, cast).items():
        for name in members:
            joined[name].append(faction)
    for person in _people(scenario):
        with within(f"villager {person.name}"):
            joined[person.name] += map(cast.faction, person.faction)
    return {name: tuple(dict.fromkeys(each)) for name, each in joined.items() if each}


def _people(scenario: Scenario) -> Iterator[VillagerForm | PlayerForm | StrangerForm]:
    yield from scenario.villagers
    yield from scenario.players
    yield from (form for form in scenario.interventions if isinstance(form, StrangerForm))


def _declared(scenario: Scenario) -> list[FactionForm]:
    """With no `factions`, a villager's `faction` declares one. With any, a name that is not among them is a slip."""
    if scenario.factions:
        return scenario.factions
    named: dict[str, str] = {}
    for name in (name for person in _people(scenario) for name in person.faction):
        named.setdefault(likeness(name), name)
    if len(named) > MAX_FACTIONS:
        raise LetheError(f"The scenario has {len(named):,} factions, past the limit of {MAX_FACTIONS}.")
    return [FactionForm(name=name) for name in named.values()]


def _members(scenario: Scenario, cast: Cast) -> dict[str, list[str]]:
    members = defaultdict(list)
    for form in scenario.factions:
        with within(f"faction {form.name}"):
            members[form.name] = list(dict.fromkeys(map(cast.person, form.members)))
    return members
