"""From a scenario to the events that found its world."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from lethe_core.errors import LetheError
from lethe_core.language.packs import PACKS, pack_for
from lethe_core.numeric import plain
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.furnishing import furnish
from lethe_core.scenarios.intervention_forms import StrangerForm
from lethe_core.scenarios.notes import notes
from lethe_core.scenarios.parameters import changed, with_mind
from lethe_core.scenarios.people.bonds import Bond, Bonds
from lethe_core.scenarios.people.edges import wiring
from lethe_core.scenarios.people.founders import founders, with_neighbours
from lethe_core.scenarios.people.ties import first_ties
from lethe_core.scenarios.personal import faults
from lethe_core.scenarios.problems import Origin, Problems
from lethe_core.scenarios.schema import Scenario, refuse_crowd
from lethe_core.scenarios.script import script
from lethe_core.scenarios.seeding import Seeder
from lethe_core.scenarios.settling import settled
from lethe_core.village.chance import Chance, make_id
from lethe_core.village.events import Arrived, Event, Founded
from lethe_core.village.interventions import Stranger
from lethe_core.village.params import Params
from lethe_core.village.people import mood
from lethe_core.village.personal.allotment import VARY, Allotment
from lethe_core.village.personal.values import overlaid
from lethe_core.village.state import Setup
from lethe_core.village.tick import RULES_VERSION

MAX_SEED = 2**63 - 1


class Founding(NamedTuple):
    """The events, and what of their making they do not show."""

    founded: Founded
    arrivals: list[Arrived]
    scenario: Scenario
    bonds: list[Bond]
    leaders: Mapping[str, list[str]]


def checked_seed(seed: int) -> int:
    seed = plain(seed)
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise LetheError(f"The seed should be a whole number from 0 to {MAX_SEED}, not {seed!r}.")
    return seed


def language_warning(language: str, mind: str) -> str | None:
    if mind != "rules" or pack_for(language):
        return None
    spoken = " and ".join(pack.names[0] for pack in PACKS)
    return (
        f"The rules mind reads and speaks {spoken}, and not {language}. Your names and texts will stand as they are, "
        "among English sentences. Give each text a `story` or a `claim`, and for villagers who speak it use a "
        "language model."
    )


def found(scenario: Scenario, seed: int, mind: str, changes: Mapping[str, Any] | Params) -> list[Event]:
    """The founding and its founders. The opening rumours are in its script, at tick 0."""
    made = founding(scenario, seed, mind, changes, Problems())
    return [made.founded, *made.arrivals]


def founding(
    scenario: Scenario,
    seed: int,
    mind: str,
    changes: Mapping[str, Any] | Params,
    problems: Problems,
    neighbours: Sequence[str] | None = None,
) -> Founding:
    """Raises `ScenarioError` with all that is wrong with the scenario, and with the `problems` that it came with.

    `neighbours` take the place of those who would be generated to make up its population. `changes` may be
    a world's own parameters, which need none of a user's code.
    """
    own = scenario.implied_params | scenario.parameters
    params = changes if isinstance(changes, Params) else changed(changed(Params(), own), scenario.by_names(changes))
    params = with_mind(params, mind)
    setup = Setup(checked_seed(seed), mind, params.model_dump(), RULES_VERSION)
    made = problems.attempt(
        "", Origin(scenario.origin.written), None, lambda _: _made(scenario, setup, params, problems, neighbours)
    )
    if made and not isinstance(changes, Params):
        _refuse_strays(scenario, made, params, problems)
    problems.check()
    assert made
    return made


def _refuse_strays(scenario: Scenario, made: Founding, params: Params, problems: Problems) -> None:
    acts = (each.intervention for each in made.founded.script)
    people = [*(each.villager for each in made.arrivals), *(act.name for act in acts if isinstance(act, Stranger))]
    forms, factions = dict(scenario.tuned), [each.name for each in made.founded.setting.factions]
    for source, fault in dict(faults(params, people, factions)).items():
        origin = forms[source].origin if source in forms else scenario.origin
        key = VARY if source.startswith(VARY) and VARY in origin.written else "params"
        if key not in origin.written or not any(name.startswith(f"{source}.") for name in scenario.parameters):
            raise LetheError(f"{source}: {fault}")
        problems.add(origin[key].find(), f"{source}: {fault}")


def _made(
    scenario: Scenario, setup: Setup, params: Params, problems: Problems, neighbours: Sequence[str] | None
) -> Founding:
    scenario, chance = settled(scenario, problems), Chance(setup.seed, 0)
    strangers = [form.name for form in scenario.interventions if isinstance(form, StrangerForm)]
    problems.people = [*(each.name for each in scenario.people), *scenario.offstage, *strangers]
    population = _population(scenario, problems)
    population = population if neighbours is None else max(len(scenario.founders) + len(neighbours), 1)
    refuse_crowd(population + len(strangers))
    setting, matters, factions = furnish(scenario, population, params, chance, problems)
    forms = with_neighbours(scenario, setting, neighbours)
    cast = Cast(setting, tuple(form.name for form in forms), texts=scenario.texts(), matters=matters)
    cast.ids = scenario.ids
    people = founders(scenario, forms, cast.expecting(strangers), chance, factions.joined, problems)
    cast.roles.update((person.name, person.role) for person in people)
    wired = wiring(scenario, cast, params.social.first_trust, chance, problems)
    bonds = Bonds(scenario, cast, factions, problems, wired.worded)
    if params.meetings == "network" and not (bonds.all or scenario.relationships or scenario.origin.is_flawed):
        problem = "With `meetings: network` nobody would ever meet. Add `relationships`."
        problems.add(scenario.origin.find("meetings"), problem)
    allotment, plain = Allotment(params, setup.seed, setting.seats), params.plain()
    personal = {person.name: allotment.of(person) for person in people}
    theirs = {name: overlaid(plain, own) for name, own in personal.items()}
    ties, links = first_ties([*wired.bonds, *bonds.all], people, setting, params, theirs)
    linked = {person.name: tuple(links[person.name]) for person in people}
    cast.seeder = Seeder(lambda: linked, chance, count().__next__, is_blind=bool(problems and scenario.relationships))
    founded = Founded(
        id=make_id("e", 0, "founded"),
        tick=0,
        setting=replace(
            setting, notes=notes(scenario, setting, [*factions.notes, *bonds.notes]), one_way=wired.one_way
        ),
        setup=setup,
        script=script(scenario, cast, people, factions.joined, problems),
    )
    arrivals = [
        Arrived(
            id=make_id("e", 0, "arrived", person.name),
            tick=0,
            villager=person.name,
            person=person,
            mood=mood.baseline(theirs[person.name].mood, person.traits),
            ties=ties[person.name],
            links=linked[person.name],
            weights=wired.weights.get(person.name, {}),
            personal=personal[person.name],
        )
        for person in people
    ]
    return Founding(founded, arrivals, scenario, bonds.all, factions.leaders)


def _population(scenario: Scenario, problems: Problems) -> int:
    named, origin = len(scenario.founders), scenario.origin
    if not (named or scenario.population or origin.is_flawed):
        alive = ", and none of its villagers is alive and here" * bool(scenario.villagers)
        problems.add(origin["villagers"].find(), f"A scenario needs `villagers` or `population`{alive}.")
        problems.lose(origin.written)
    if scenario.population and scenario.population < named:
        problem = f"`population` is {scenario.population}, but {named} villagers are named. Raise it."
        problems.add(origin["population"].find(), problem)
    return max(scenario.population or 1, named)
