"""From villagers as they were written to the people who found a world."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from lethe_core.errors import resolve
from lethe_core.language.reading.aims import is_office
from lethe_core.language.words import head, stem
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.defaults import defaults
from lethe_core.scenarios.faction_forms import FactionForm
from lethe_core.scenarios.goals import read_goal
from lethe_core.scenarios.people import character
from lethe_core.scenarios.people.forms import VillagerForm
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.chance import Chance
from lethe_core.village.people.newcomers import draw_goal, make_person, name_for
from lethe_core.village.setting import Goal, Setting
from lethe_core.village.state import Person


def with_neighbours(scenario: Scenario, setting: Setting, given: Sequence[str] | None) -> list[VillagerForm]:
    """The named founders, and those who make up the number."""
    named, nobody = scenario.founders, VillagerForm(name="?")
    names = given or (name_for(setting, seat, 0) for seat in range(len(named), setting.seats))
    return [*named, *(nobody.model_copy(update={"name": name}) for name in names)]


def founders(
    scenario: Scenario,
    forms: Sequence[VillagerForm],
    cast: Cast,
    chance: Chance,
    joined: Mapping[str, tuple[str, ...]],
    problems: Problems,
) -> list[Person]:
    setting = cast.setting
    roles = sorted(scenario.roles or defaults().roles or [], key=lambda role: chance.draw("role order", role))
    places = {each.name: each.places for each in setting.neighbourhoods}
    shared = {each.name: list(_goals(each, f"faction {each.name}", cast, problems)) for each in scenario.factions}
    people = []
    for seat, form in enumerate(forms):
        where, factions = f"villager {form.name}", joined.get(form.name, ())
        named = form.neighbourhood and problems.attempt(where, form.origin, form.neighbourhood, cast.neighbourhood)
        home, role = named or _home(setting, seat), form.role or roles[seat % len(roles)]
        within_reach = places[home] if named or not form.neighbourhood else setting.places
        workplace = form.workplace and problems.attempt(
            where, form.origin["workplace"], form.workplace, partial(_place, cast, within_reach)
        )
        goals = [
            *_goals(form, where, cast, problems),
            *(goal for name in factions for goal in shared.get(name, ()) if goal.person != form.name),
        ]
        person = make_person(
            chance,
            setting,
            name=form.name,
            role=role,
            neighbourhood=home,
            workplace=workplace or chance.pick(_workplaces(role, places[home]), "workplace", form.name),
            seat=seat,
            traits=character.temperament(form.personality).traits | (form.traits.given() if form.traits else {}),
            voice=form.voice,
            goals=goals or [draw_goal(chance, setting, form.name, founder=True)],
        )
        age = character.years(form.age) if form.age else None
        people.append(
            replace(
                person,
                inquires=is_office(role) if form.inquires is None else form.inquires,
                factions=factions,
                longevity=person.longevity if age is None else character.longevity(age),
            )
        )
    return people


def _goals(form: VillagerForm | FactionForm, where: str, cast: Cast, problems: Problems) -> Iterator[Goal]:
    read = partial(read_goal, cast=cast, holder=form.name if isinstance(form, VillagerForm) else None)
    for written in (*form.goals, *filter(character.is_goal, form.wishes)):
        origin = form.origin["goals"] if isinstance(written, str) else written.origin
        if goal := problems.attempt(where, origin, written, read):
            yield goal


def _place(cast: Cast, places: Sequence[str], name: str) -> str:
    return resolve(cast.spelled(name), places, "place")


def _home(setting: Setting, seat: int) -> str:
    """Seats fill the neighbourhoods in blocks, so that people listed together live together."""
    return setting.neighbourhoods[seat * len(setting.neighbourhoods) // setting.seats].name


@lru_cache(maxsize=1 << 10)
def _workplaces(role: str, places: tuple[str, ...]) -> tuple[str, ...]:
    """The ferrywoman works at the ferry, if there is one."""
    return tuple(place for place in places if head(place) and head(role).startswith(stem(head(place)))) or places
