"""How a scenario's people, factions and keys were understood, in the world's language."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from lethe_core.language.speech import Speech
from lethe_core.language.text import sentence
from lethe_core.scenarios.forms import Form
from lethe_core.scenarios.founding import Founding
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.lore.fates import victim_of
from lethe_core.scenarios.people.character import temperament, years
from lethe_core.scenarios.people.forms import PersonForm, VillagerForm
from lethe_core.scenarios.shapes import meanings
from lethe_core.scenarios.written import spot_of
from lethe_core.village.events import Arrived
from lethe_core.village.interventions import Happening, Intervention, Stranger
from lethe_core.village.params import Params
from lethe_core.village.people.generations import tenure
from lethe_core.village.personal.values import overlaid
from lethe_core.village.setting import Faction
from lethe_core.village.state import Person
from lethe_projections.views.personal import as_settings, own_params
from lethe_projections.views.readings import audience_names, faction_reading, person_readings


class Prep:
    def __init__(self, made: Founding, speech: Speech) -> None:
        self._made, self._speech, self._setting = made, speech, made.founded.setting
        self._say = partial(speech.phrase, "scenario", "readings")
        self._params = Params.model_validate(made.founded.setup.params).plain()
        self._toward: dict[str, dict[str, None]] = defaultdict(dict)
        for bond in made.bonds:
            self._toward[bond.source][bond.target] = None
        self._shared = {each.name for each in made.scenario.factions if each.goals or each.wishes}

    def villager(self, form: VillagerForm, arrival: Arrived) -> list[str]:
        say, person = self._say, arrival.person
        has_goals = form.goals or form.wishes or not self._shared.isdisjoint(person.factions)
        ties = ((name, arrival.ties[name]) for name in self._toward[form.name])
        return [
            *self._nature(form, arrival),
            *person_readings(person, person.goals if has_goals else (), self._speech),
            *(say("bond", name=name, trust=f"{tie.trust:g}", affinity=f"{tie.affinity:+g}") for name, tie in ties),
            *([say("params", settings=as_settings(own_params(arrival.personal)))] if arrival.personal else []),
        ]

    def _nature(self, form: VillagerForm, arrival: Arrived) -> Iterator[str]:
        person, generations = arrival.person, overlaid(self._params, arrival.personal).generations
        if (nature := temperament(form.personality)).read:
            named = partial(self._speech.phrase, "pages", "traits")
            traits = ", ".join(f"{named(trait)} {getattr(person.traits, trait):g}" for trait in nature.traits)
            yield self._say("traits", words=", ".join(nature.read), traits=traits)
        if form.age and (age := years(form.age)) is not None:
            day = tenure(generations, person)
            yield self._say("retires", age=str(age), day=day) if generations.enabled else self._say("ageless")

    def offstage(self, form: PersonForm) -> str:
        fate = form.fate if isinstance(form, VillagerForm) else "player"
        role = sentence(form.role) if form.role else ""
        return f"{role} {self._say('dead' if fate == 'killed' else fate)}".strip()

    def faction(self, faction: Faction) -> list[str]:
        acts = (each.intervention for each in self._made.founded.script)
        everyone: list[Person | Stranger] = [each.person for each in self._made.arrivals]
        everyone += (act for act in acts if isinstance(act, Stranger))
        members = [each.name for each in everyone if faction.name in each.factions]
        leaders = self._speech.listed(self._made.leaders.get(faction.name, []))
        return [faction_reading(faction, members, self._speech), *[self._say("leader", names=leaders)] * bool(leaders)]

    def knowers(self, act: Intervention) -> str | None:
        """Of a happening that is no secret, and whose witnesses are named."""
        if not isinstance(act, Happening) or act.tale.secrecy or act.witnesses is None:
            return None
        if act.audience and act.audience.everyone:
            return self._say("common knowledge")
        names = [*act.witnesses, *(audience_names(act.audience, self._speech) if act.audience else ())]
        return self._say("known", names=self._speech.listed(names)) if names else None

    def warnings(self) -> Iterator[str]:
        for planned in self._made.founded.script:
            if planned.tick > 1 and (name := victim_of(planned.intervention)) and name in self._setting.dead:
                yield self._say("killed later", name=name, day=planned.tick)
        for note in (each for each in self._setting.notes if each.of == "faction"):
            if folded(note.label).startswith("secret") and meanings("answers").get(folded(note.text)) == "yes":
                yield self._say("open faction", name=note.name)


def respelled(value: Any) -> dict[str, str]:
    """Each key that was read as another, as it was written."""
    found: dict[str, str] = {}
    if isinstance(value, Form):
        for key in (each for each in value.origin.written or () if each not in ("notes", "regards")):
            spot = spot_of(key)
            written = str(spot.path[-1]) if spot else key
            keys = value.known_keys()
            if written in keys and written not in keys.own and written.removesuffix("s") != key.removesuffix("s"):
                found[written] = str(key)
        value = [each for _, each in value]
    for each in value if isinstance(value, list) else ():
        found |= respelled(each)
    return found
