"""The difference between what a scenario file said and what it says now.

The edited file is founded afresh, with the world's seed and its generated villagers, and compared with the founding
or with the file that was last applied. Where the villagers have drifted since has no part in it.
"""

from collections.abc import Mapping
from itertools import count, islice
from typing import Any

from msgspec.structs import replace

from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.founding import founding
from lethe_core.scenarios.parameters import changed, flatten
from lethe_core.scenarios.personal import brought_by, needs_code
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.revision import people, script, setting
from lethe_core.scenarios.revision.comparison import Comparison
from lethe_core.scenarios.revision.sheets import sheet_of
from lethe_core.scenarios.schema import Scenario
from lethe_core.scenarios.settling import settled
from lethe_core.village.events import Founded
from lethe_core.village.interventions import Sheet
from lethe_core.village.params import Params
from lethe_core.village.people.newcomers import name_for
from lethe_core.village.personal.allotment import AS_VILLAGE, BROUGHT, address
from lethe_core.village.state import Village


def compare(scenario: Scenario, old: Sheet, founded: Founded, village: Village, present: Cast) -> Comparison:
    """Its `new` sheet is what the next version of the file is to be compared with."""
    setup, own = founded.setup, settled(scenario, Problems())
    params, generated = Params.model_validate(setup.params), _generated(own, old, founded, present)
    named = scenario.model_copy(update={"name": scenario.name or old.setting.name, "params": {}})
    made = founding(named, setup.seed, setup.mind, params, Problems(), generated)
    new = sheet_of(made.founded, made.arrivals)
    cast = Cast(new.setting, tuple(new.people), texts=own.texts())
    it = Comparison(old, new, own, cast, village, present, params, setup.format == 1 and not old.population)
    parameters = _but_brought(it, scenario)
    _compare_params(it, parameters)
    setting.compare_places(it)
    setting.compare_matters(it)
    setting.compare_stock(it)
    setting.compare_offstage(it)
    setting.compare_factions(it)
    revised = people.compare_people(it)
    people.compare_ties(it, revised)
    people.compare_flow(it)
    setting.compare_notes(it)
    planned = script.compare_script(it)
    people.compare_departures(it)
    population = own.population or len(own.founders)
    if own.population and population < (old.population or old.setting.seats):
        it.refuse("population", n=population)
    it.new = replace(
        new, people=revised, script=planned, population=population, generated=tuple(generated), params=parameters
    )
    return it


def _generated(scenario: Scenario, old: Sheet, founded: Founded, present: Cast) -> list[str]:
    """Those who were generated all stay. More come only if `population` has risen by more than the newly named."""
    first = founded.setting
    before = old.generated
    if not old.population:
        before = tuple(name for seat, name in enumerate(old.people) if name == name_for(first, seat, 0))
    named = {likeness(name) for name in (*(each.name for each in scenario.people), *scenario.offstage)}
    kept = [name for name in before if likeness(name) not in named]
    wanted = (scenario.population or 0) - len(scenario.founders) - len(kept)
    is_raised = (scenario.population or 0) > (old.population or first.seats)
    names = (name_for(first, seat, 0) for seat in count(first.seats))
    spare = (name for name in names if likeness(name) not in named and not present.vocabulary.people.like(name))
    return [*kept, *islice(spare, max(wanted, 0) if is_raised else 0)]


def _but_brought(it: Comparison, scenario: Scenario) -> dict[str, Any]:
    """The file's parameters, less those that a villager whom it has gained comes with, or came with."""
    parameters = scenario.parameters
    for source, form in scenario.tuned:
        if form.name not in it.new.people:
            continue
        villager, is_new = it.village.villagers.get(form.name), form.name not in it.old.people
        given = brought_by(form.name, {name: value for name, value in form.params.items() if not needs_code(name)})
        came_with = [each for each in villager.personal if each.source == BROUGHT] if villager else []
        would_have = it.village.allotment.brought(villager.person, given) if villager else []
        for name in given if is_new else (each.parameter for each in would_have if each in came_with):
            del parameters[f"{source}.{name}"]
    return parameters


def _compare_params(it: Comparison, given: Mapping[str, Any]) -> None:
    """One that the branch has by now, or had at its founding, needs nothing done."""
    wanted = flatten(changed(Params(), given).model_dump())
    touched = flatten(changed(it.params, given).model_dump())
    dropped = flatten(changed(Params(), it.old.params).model_dump())
    usual, began = flatten(Params().model_dump()), flatten(it.params.model_dump())
    has = flatten(Params.model_validate(it.village.setup.params).model_dump())
    for key in has | wanted:
        was_dropped = dropped.get(key) not in (usual.get(key), wanted.get(key))
        value = wanted.get(key, False if key.endswith(".enabled") else None)  # a user's rule may be in only some
        value = AS_VILLAGE if address(key) and key not in wanted else value
        if (touched.get(key) != began.get(key) or was_dropped) and value not in (has.get(key), None):
            it.refuse("params", part=key, value=str(value).lower() if isinstance(value, bool) else str(value))
