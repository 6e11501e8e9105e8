"""From a scenario's factions to the setting's, and to who belongs to which."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lethe_core.errors import LetheError
from lethe_core.language.nouns import without_article
from lethe_core.language.vocabulary import Phrases
from lethe_core.names import likeness
from lethe_core.scenarios.cast import Cast
from lethe_core.scenarios.faction_forms import MAX_FACTIONS, FactionForm
from lethe_core.scenarios.intervention_forms import StrangerForm
from lethe_core.scenarios.people.forms import PersonForm
from lethe_core.scenarios.people.naming import apart, meant_by, named_in
from lethe_core.scenarios.problems import Problems
from lethe_core.scenarios.schema import Scenario
from lethe_core.village.particulars import LEADER
from lethe_core.village.setting import Faction, Note


class Factions(NamedTuple):
    all: tuple[Faction, ...]
    joined: dict[str, tuple[str, ...]]
    """The factions of each person who has any: those that list them, and those that they name themselves."""
    leaders: dict[str, list[str]]
    notes: list[Note]


def factions(scenario: Scenario, cast: Cast, problems: Problems) -> Factions:
    forms = _declared(scenario)
    names = Phrases(form.name for form in forms)

    def faction(name: str) -> str:
        return names.spelling(without_article(name)) or names.resolve(name, "faction")

    own: dict[str, dict[str, float]] = defaultdict(dict)
    returned: dict[str, dict[str, float]] = defaultdict(dict)
    joined: dict[str, list[str]] = defaultdict(list)
    members: dict[str, list[str]] = defaultdict(list)
    places, leaders, notes = {}, {}, []
    for form in forms:
        attempt = partial(problems.attempt, f"faction {form.name}")
        places[form.name] = attempt(form.origin["place"], form.place, cast.place)
        for written, standing in form.standings:
            if (other := attempt(form.origin, written, faction)) in own[form.name]:
                twice = f"In faction {form.name}: Its standing with {other} is given twice. Remove one."
                problems.add(form.origin.find(written, last=True), twice)
            elif other:
                own[form.name][other] = standing
                returned[other] |= {form.name: standing} if form.mutual else {}
        briefly = (form.brief and attempt(form.origin, form.brief, partial(_members_in, cast))) or []
        notes += [Note("faction", form.name, "description", form.brief)] if form.brief and not briefly else []
        leaders[form.name] = [*filter(None, (attempt(form.origin["leader"], n, cast.person) for n in form.leader))]
        notes += (Note("faction", form.name, LEADER, name, heeded=True) for name in leaders[form.name])
        listed = (attempt(form.origin["members"], name, cast.person) for name in form.members)
        for name in filter(None, (*listed, *briefly, *leaders[form.name])):
            joined[name].append(form.name)
            members[form.name].append(name)
    for person in _people(scenario):
        attempt = partial(problems.attempt, f"villager {person.name}", person.origin["faction"])
        for name in filter(None, (attempt(each, faction) for each in person.faction)):
            joined[person.name].append(name)
            members[name].append(person.name)
    offstage = {
        name: tuple(dict.fromkeys(filter({*cast.setting.offstage}.__contains__, members[name]))) for name in names
    }
    made = tuple(Faction(name, returned[name] | own[name], places[name], offstage[name]) for name in names)
    return Factions(made, {name: tuple(dict.fromkeys(each)) for name, each in joined.items() if each}, leaders, notes)


def _members_in(cast: Cast, text: str) -> list[str]:
    """None of them, if it is a description."""
    parts = apart([text], cast)
    if len(parts) > 1 and all(part[:1].isupper() for part in parts):
        return [*map(cast.person, parts)]
    meant_by(text, cast)
    return named_in(text, cast)


def _people(scenario: Scenario) -> Iterator[PersonForm | StrangerForm]:
    yield from scenario.people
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
