"""A scenario with each person in one list and each name once, ready to be founded."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from lethe_core.names import likeness
from lethe_core.scenarios.people.edges import nodes_of
from lethe_core.scenarios.people.forms import PersonForm, VillagerForm
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.schema import Scenario


class _Named(Protocol):
    name: str

    @property
    def origin(self) -> Origin: ...


N = TypeVar("N", bound=_Named)


def settled(scenario: Scenario, problems: Problems) -> Scenario:
    scenario = _with_its_network(scenario, problems)

    def distinct(what: str, forms: Iterable[N]) -> list[N]:
        return problems.distinct(what, ((form.name, form.origin["name"], form) for form in forms))

    def distinct_names(what: str, origin: Origin, names: Iterable[str]) -> list[str]:
        return problems.distinct(what, ((name, origin, name) for name in names))

    people: list[PersonForm] = distinct("name", [*_with_the_absent(scenario), *scenario.players])
    villagers = [each for each in people if isinstance(each, VillagerForm)]
    for form in (each for each in villagers if "alive" in each.fates and each.fate in ("dead", "killed")):
        problems.add(form.origin["name"].find(), f"{form.name} is said to be both alive and dead. Remove one.")
    founders = [form.name for form in villagers if form.fate == "alive"]
    described = {likeness(each.name) for each in people} - {*map(likeness, founders)}
    offstage = distinct_names("name", scenario.origin["offstage"], [*founders, *scenario.offstage])[len(founders) :]
    update = {
        "villagers": villagers,
        "players": [each for each in people if not isinstance(each, VillagerForm)],
        "offstage": [name for name in offstage if likeness(name) not in described],
        "dead": [],
        "absent": [],
        "places": distinct_names(
            "place", scenario.origin["locations" if scenario.locations else "places"], scenario.places
        ),
        "neighbourhoods": distinct("neighbourhood", scenario.neighbourhoods),
        "factions": distinct("faction", scenario.factions),
    }
    return scenario.model_copy(update=update)


def _with_its_network(scenario: Scenario, problems: Problems) -> Scenario:
    """A network gives the cast, or how many are in it, where the scenario does not."""
    if (network := scenario.network) is None:
        return scenario
    others = (*scenario.offstage, *(each.name for each in (*scenario.players, *scenario.absent)))
    apart = {*map(likeness, others)}
    villagers = scenario.villagers or [each for each in nodes_of(network) if likeness(each.name) not in apart]
    if network.seats and network.seats != (scenario.population or max(network.seats, len(scenario.founders))):
        problem = f"The network has {network.seats:,} nodes, and there are {scenario.headcount:,} villagers."
        if scenario.population:
            problem = f"The network has {network.seats:,} nodes, and `population` is {scenario.population:,}."
        problems.add(scenario.origin["relationships"].find(), f"{problem} Make them agree, or give only one.")
    population = scenario.population or (network.seats and max(network.seats, len(scenario.founders)))
    return scenario.model_copy(update={"villagers": villagers, "population": population})


def _with_the_absent(scenario: Scenario) -> list[VillagerForm]:
    """A name alone under `dead` may be of someone who is described among the villagers."""
    listed = {likeness(each.name) for each in (*scenario.villagers, *scenario.absent)}
    marks = [each for each in scenario.dead if likeness(each.name) in listed and each == VillagerForm(name=each.name)]
    dead = {likeness(each.name) for each in scenario.dead}
    absent = [each.model_copy(update={"offstage": True}) for each in scenario.absent]
    everyone = [*scenario.villagers, *absent, *(each for each in scenario.dead if each not in marks)]
    return [each.model_copy(update={"dead": True}) if likeness(each.name) in dead else each for each in everyone]
