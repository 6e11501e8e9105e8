"""From a scenario to the events that found its world."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from lethe_core.errors import LetheError, refuse_duplicates, resolve, within
from lethe_core.language.packs import PACKS, pack_for
from lethe_core.language.reading.aims import is_office
from lethe_core.language.words import head, stem
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.factions import memberships
from lethe_core.scenarios.furnishing import furnish
from lethe_core.scenarios.goals import read_goal
from lethe_core.scenarios.intervention_forms import DEFAULT_GOD, StrangerForm
from lethe_core.scenarios.parameters import changed
from lethe_core.scenarios.schema import RelationshipForm, Scenario, VillagerForm, refuse_crowd
from lethe_core.scenarios.timing import held_back
from lethe_core.scenarios.understanding import creeds, understand, with_creeds
from lethe_core.village.chance import Chance, make_id
from lethe_core.village.events import Arrived, Event, Founded
from lethe_core.village.interventions import Planned, Rumour, Stranger
from lethe_core.village.params import Params
from lethe_core.village.people import mood
from lethe_core.village.people.newcomers import draw_goal, make_person, name_for
from lethe_core.village.setting import Setting
from lethe_core.village.social.ties import first_trust
from lethe_core.village.state import Person, Setup, Tie
from lethe_core.village.tick import RULES_VERSION
from lethe_core.village.value import clamped

MAX_SEED = 2**63 - 1

Memberships = Mapping[str, tuple[str, ...]]


def checked_seed(seed: int) -> int:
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


def found(scenario: Scenario, seed: int, mind: str, changes: Mapping[str, Any]) -> list[Event]:
    """The founding and its founders. The opening rumours are in its script, at tick 0."""
    params = changed(changed(Params(), scenario.params), changes)
    chance = Chance(checked_seed(seed), 0)
    population = _population(scenario)
    setting, matters = furnish(scenario, population, params, chance)
    generated = [name_for(setting, seat, 0) for seat in range(len(scenario.villagers), population)]
    forms = [*scenario.villagers, *(VillagerForm.model_construct(name=name, goals=[]) for name in generated)]
    cast = Cast(setting, tuple(form.name for form in forms), texts=scenario.texts(), matters=matters)
    strangers = [form.name for form in scenario.interventions if isinstance(form, StrangerForm)]
    whole_cast = cast.expecting(strangers)
    joined = memberships(scenario, whole_cast)
    people = _people(scenario, forms, whole_cast, chance, joined)
    ties, links = _relations(scenario, people, cast, params)

    setup = Setup(seed, mind, params.model_dump(), RULES_VERSION)
    founded = Founded(
        id=make_id("e", 0, "founded"),
        tick=0,
        setting=setting,
        setup=setup,
        script=_script(scenario, cast, people, joined),
    )
    arrivals = [
        Arrived(
            id=make_id("e", 0, "arrived", person.name),
            tick=0,
            villager=person.name,
            person=person,
            mood=mood.baseline(params.mood, person.traits),
            ties=ties[person.name],
            links=tuple(links[person.name]),
        )
        for person in people
    ]
    return [founded, *arrivals]


def _population(scenario: Scenario) -> int:
    named = len(scenario.villagers)
    refuse_duplicates([*(villager.name for villager in scenario.villagers), *scenario.unseen], "name")
    if not (named or scenario.population):
        raise LetheError("A scenario needs `villagers` or `population`.")
    if scenario.population and scenario.population < named:
        raise LetheError(f"`population` is {scenario.population}, but {named} villagers are named. Raise it.")
    founders = scenario.population or named
    refuse_crowd(founders + sum(isinstance(form, StrangerForm) for form in scenario.interventions))
    return founders


def _people(
    scenario: Scenario, forms: Sequence[VillagerForm], cast: Cast, chance: Chance, joined: Memberships
) -> list[Person]:
    setting = cast.setting
    roles = sorted(scenario.roles or defaults().roles or [], key=lambda role: chance.draw("role order", role))
    places = {each.name: each.places for each in setting.neighbourhoods}
    people = []
    for seat, form in enumerate(forms):
        with within(f"villager {form.name}"):
            home = cast.neighbourhood(form.neighbourhood) or _home(setting, seat)
            role = form.role or roles[seat % len(roles)]
            workplace = form.workplace and resolve(cast.spelled(form.workplace), places[home], "place")
            goals = [read_goal(goal, cast, form.name) for goal in form.goals]
        person = make_person(
            chance,
            setting,
            name=form.name,
            role=role,
            neighbourhood=home,
            workplace=workplace or chance.pick(_workplaces(role, places[home]), "workplace", form.name),
            seat=seat,
            traits=form.traits.given() if form.traits else None,
            voice=form.voice,
            goals=goals or [draw_goal(chance, setting, form.name, founder=True)],
        )
        inquires = is_office(role) if form.inquires is None else form.inquires
        people.append(replace(person, inquires=inquires, factions=joined.get(form.name, ())))
    return people


def _home(setting: Setting, seat: int) -> str:
    """Seats fill the neighbourhoods in blocks, so that people listed together live together."""
    return setting.neighbourhoods[seat * len(setting.neighbourhoods) // setting.seats].name


@lru_cache(maxsize=1 << 10)
def _workplaces(role: str, places: tuple[str, ...]) -> tuple[str, ...]:
    """The ferrywoman works at the ferry, if there is one."""
    return tuple(place for place in places if head(place) and head(role).startswith(stem(head(place)))) or places


def _relations(
    scenario: Scenario, people: Sequence[Person], cast: Cast, params: Params
) -> tuple[dict[str, dict[str, Tie]], dict[str, dict[str, None]]]:
    """Each founder's ties, and their links in the scenario's network."""
    social = params.social
    belongs = {person.name: person.factions for person in people if params.factions.enabled}

    def usual(name: str, toward: str) -> Tie:
        ours, theirs = belongs.get(name), belongs.get(toward, ())
        return Tie(
            first_trust(params, cast.setting.standing(ours, theirs, params.factions.cohesion) if ours else 0), 0.0
        )

    def given(form: RelationshipForm, name: str, toward: str) -> Tie:
        first = usual(name, toward).trust
        trust = first if form.trust is None else form.trust
        # Unless told otherwise, give the affinity that would keep this trust where it is.
        steady = clamped((trust - first) / (social.liking or 1), -1)
        return Tie(trust, steady if form.affinity is None else form.affinity)

    ties: dict[str, dict[str, Tie]] = defaultdict(dict)
    links: dict[str, dict[str, None]] = defaultdict(dict)
    if params.meetings == "network" and not scenario.relationships:
        raise LetheError("With `meetings: network` nobody would ever meet. Add `relationships`.")
    for number, form in enumerate(scenario.relationships, 1):
        with within(f"relationship {number}"):
            source, target = cast.villager(form.source), cast.villager(form.to)
            if source == target:
                raise LetheError(f"{source} is at both ends. Name two villagers.")
        ties[source][target] = given(form, source, target)
        back = given(form, target, source) if form.mutual else ties[target].get(source)
        ties[target][source] = back or usual(target, source)
        links[source][target] = links[target][source] = None

    if params.meetings != "network":
        fellows = _grouped((name, faction) for name, factions in belongs.items() for faction in factions)
        neighbours = _grouped((person.name, person.neighbourhood) for person in people)
        # People know their own faction first, but it leaves room for neighbours.
        for circles, most in ((fellows, social.acquaintances // 2), (neighbours, social.acquaintances)):
            for name, other in (pair for circle in circles for pair in _next_in(circle, most)):
                if len(ties[name]) < most and other not in ties[name]:
                    ties[name][other] = usual(name, other)
    return ties, links


def _grouped(belonging: Iterable[tuple[str, str]]) -> list[list[str]]:
    groups = defaultdict(list)
    for name, group in belonging:
        groups[group].append(name)
    return list(groups.values())


def _next_in(circle: Sequence[str], most: int) -> Iterator[tuple[str, str]]:
    """Each member, with the few who come after them."""
    for index, name in enumerate(circle):
        for step in range(1, min(len(circle), most + 1)):
            yield name, circle[(index + step) % len(circle)]


def _script(scenario: Scenario, cast: Cast, people: Sequence[Person], joined: Memberships) -> tuple[Planned, ...]:
    numbered = [(f"rumour {n}", form) for n, form in enumerate(scenario.rumours, 1)]
    given = creeds(people, DEFAULT_GOD, cast)
    script = [Planned(0, rumour) for rumour in given]
    for where, form in sorted(
        [*numbered, *((f"intervention {n}", form) for n, form in enumerate(scenario.interventions, 1))],
        key=lambda entry: entry[1].tick or 0,
    ):
        with within(where):
            act = understand(form, cast)
            act = replace(act, factions=joined.get(act.name, ())) if isinstance(act, Stranger) else act
            acts = with_creeds(act, cast)
            given += [each for each in acts[1:] if isinstance(each, Rumour)]
            for each in acts:
                script.append(Planned(form.tick or 0, each))
                cast = cast.after(each)
    return held_back(script, given)
