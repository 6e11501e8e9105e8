"""The scenario file. `docs/scenarios.md` describes each key."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from lethe_core.errors import LetheError, resolve
from lethe_core.language.nouns import KINDS, Kind
from lethe_core.language.packs import ENGLISH
from lethe_core.names import likeness
from lethe_core.scenarios.deeds import DeedForm
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.faction_forms import FactionForm, Factions
from lethe_core.scenarios.forms import (
    MAX_NAME,
    MAX_TEXT,
    WHOLE,
    Form,
    Keyword,
    Many,
    Name,
    Names,
    People,
    Share,
    Signed,
    Text,
    at_most,
)
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.intervention_forms import Pronoun, TaleForm
from lethe_core.scenarios.lists import refuse_cast_as_one_item
from lethe_core.scenarios.lore.forms import Events, Gossip, Script, Secrets, is_dated, kind_of
from lethe_core.scenarios.people.forms import PersonForm, Players, Villagers
from lethe_core.scenarios.people.forms import RelationshipForm as RelationshipForm
from lethe_core.scenarios.people.forms import VillagerForm as VillagerForm
from lethe_core.scenarios.people.networks import MAX_VILLAGERS as MAX_VILLAGERS
from lethe_core.scenarios.people.networks import NetworkForm, Ties
from lethe_core.scenarios.personal import by_names
from lethe_core.scenarios.problems import Origin
from lethe_core.scenarios.shapes import Noted, by_name
from lethe_core.scenarios.templates import check_slots, slots
from lethe_core.village.personal.allotment import MEMBERS, VILLAGERS, handle
from lethe_core.village.setting import Sort

_TEXTS_ENOUGH = 200


def refuse_crowd(villagers: int) -> None:
    if villagers > MAX_VILLAGERS:
        raise LetheError(f"With strangers, that makes {villagers:,} villagers, past the limit of {MAX_VILLAGERS:,}.")


def _kind(written: Any) -> Any:
    try:
        return resolve(written, KINDS, "kind of thing") if isinstance(written, str) and written.strip() else written
    except LetheError as error:
        raise ValueError(str(error)) from None


class PlaceForm(Noted):
    section = "place"

    name: Name


class NeighbourhoodForm(Form):
    name: Name
    places: Names[Name] = Field(default_factory=list)


class ThingForm(Form):
    name: Name
    kind: Annotated[Kind, BeforeValidator(_kind)] | None = None


class MatterForm(ThingForm):
    things: Names[ThingForm] = Field(default_factory=list)
    words: Names[Name] = Field(default_factory=list)


class HappeningKindForm(Form):
    kind: Keyword[Sort] | None = None
    deed: Name | None = None
    text: Text | None = None
    weight: Annotated[float, Field(ge=0, le=1e6)] = 1.0
    valence: Signed | None = None
    arousal: Share | None = None
    importance: Share | None = None
    matter: Name | None = None
    things: Names[Name] = Field(default_factory=list)
    causes: Names[Name] = Field(default_factory=list)
    places: Many[Name] = Field(default_factory=list)
    motif: Name | None = None

    @model_validator(mode="after")
    def _slots_can_be_filled(self) -> Self:
        if not (self.deed or (self.kind and self.text)):
            raise ValueError("a happening needs a kind and a text, or a deed")
        if slots(self.motif or "") - {"place"}:
            raise ValueError("a motif's only slot is {place}")
        if self.text:
            check_slots(self.text)
            used = slots(self.text)
            if "other" in used and "actor" not in used:
                raise ValueError("a text with {other} needs {actor} too")
            if ("cause" in used) != bool(self.causes):
                raise ValueError("{cause} in the text and a list of causes go together")
        return self


class LadderForm(Form):
    rungs: Annotated[Many[Text], Field(min_length=1)]
    suits: Names[Name] = Field(default_factory=list, alias="for")


def _as_ladder(written: Any) -> Any:
    """A ladder may be written as its rungs. A text with a colon in it looks like a map, but has no `rungs`."""
    keyed = isinstance(written, Mapping) and not {"rungs", "for"}.isdisjoint(likeness(str(key)) for key in written)
    return written if keyed or isinstance(written, LadderForm) else {"rungs": written}


Ladders = Many[Annotated[LadderForm, BeforeValidator(_as_ladder)]]


def _described(rest: Any) -> dict[str, Any]:
    return {"description": rest}


class Scenario(Noted):
    section = "scenario"
    added = ("locations", "events", "interventions")

    extends: Text | None = None
    name: Name | None = None
    description: Text | None = None
    language: Name = "English"

    villagers: Annotated[Villagers, at_most(MAX_VILLAGERS), BeforeValidator(refuse_cast_as_one_item)] = Field(
        default_factory=list
    )
    population: Annotated[int, Field(ge=1, le=MAX_VILLAGERS), WHOLE] | None = None
    offstage: People[Name] = Field(default_factory=list)
    absent: Annotated[Villagers, at_most(MAX_VILLAGERS)] = Field(default_factory=list)
    """Those of `offstage` of whom more is said than a name."""
    dead: Annotated[Villagers, at_most(MAX_VILLAGERS)] = Field(default_factory=list)
    players: Annotated[Players, at_most(MAX_VILLAGERS)] = Field(default_factory=list)
    pronouns: dict[Name, Pronoun] = Field(default_factory=dict)
    relationships: Ties = Field(default_factory=list)
    factions: Factions = Field(default_factory=list)
    meetings: Keyword[Literal["places", "network", "game"]] | None = None

    places: Names[Name] = Field(default_factory=list)
    locations: Annotated[Names[PlaceForm], by_name(PlaceForm, _described)] = Field(default_factory=list)
    """Places with their notes. Each is among `places` too."""
    neighbourhoods: Names[NeighbourhoodForm] = Field(default_factory=list)
    matters: Names[MatterForm] = Field(default_factory=list)
    deeds: dict[Name, DeedForm] = Field(default_factory=dict)

    events: Events = Field(default_factory=list)
    secrets: Secrets = Field(default_factory=list)
    rumours: Gossip = Field(default_factory=list)
    interventions: Script = Field(default_factory=list)
    params: dict[str, Any] = Field(default_factory=dict)
    vary: dict[str, Any] = Field(default_factory=dict)
    """Once it is loaded, these are among `params`."""

    # The stock that a world is made from. Whatever is left out comes from `defaults.yaml`.
    happenings: Many[HappeningKindForm] | None = None
    extra_happenings: Many[HappeningKindForm] = Field(default_factory=list)
    details: Ladders | None = None
    embellishments: Ladders | None = None
    times: Names[Name] | None = None
    goals: Annotated[Many[WrittenGoal], Field(min_length=1)] | None = None
    roles: Annotated[Names[Name], Field(min_length=1)] | None = None
    names: Annotated[People[Name], Field(min_length=1)] | None = None
    family_names: Annotated[People[Name], Field(min_length=1)] | None = None

    _left_out: Origin = PrivateAttr(Origin(()))

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        values = entry.values
        for key, longest in (("name", MAX_NAME), ("description", MAX_TEXT)):
            if entry.is_respelled(key) and not (isinstance(values[key], str) and len(values[key]) <= longest):
                entry.set_aside(key)
        for key, fuller in (("places", "locations"), ("offstage", "absent")):
            given = values.get(key)
            if any(isinstance(each, Mapping) for each in (given if isinstance(given, list) else [given])):
                entry.move(key, fuller)
        entry.move_items("happenings", "events", is_dated)
        entry.move_items("events", "interventions", lambda item: kind_of(item) not in (None, "happening"))
        if entry.packs and ENGLISH not in entry.packs:
            values.setdefault("language", min(entry.packs).names[0])

    @model_validator(mode="after")
    def _with_each_location(self) -> Self:
        if added := [each.name for each in self.locations if each.name not in self.places]:
            self.places = [*self.places, *added]
        return self

    @property
    def left_out(self) -> tuple[str, ...]:
        """A warning of each thing in its files that was not taken up."""
        return tuple(self._left_out.written)

    def leaving_out(self, warnings: Iterable[str]) -> Self:
        scenario = self.model_copy()
        scenario._left_out = Origin(tuple(warnings))
        return scenario

    @property
    def network(self) -> NetworkForm | None:
        return self.relationships if isinstance(self.relationships, NetworkForm) else None

    @property
    def implied_params(self) -> dict[str, Any]:
        """Whoever brings a network means it to govern who talks to whom, unless they say otherwise."""
        return {"meetings": "network", "social.confined": True} if self.network else {}

    @property
    def headcount(self) -> int:
        """How many found its world, near enough to tell how much work that will be."""
        network = self.network
        nodes = (network.seats or len(network.nodes or ())) if network else 0
        return max(self.population or 0, len(self.villagers), nodes)

    @property
    def ids(self) -> dict[str, str]:
        """The name of each villager who has an id beside it."""
        return {likeness(each.notes["id"]): each.name for each in self.villagers if "id" in each.notes}

    @property
    def founders(self) -> list[VillagerForm]:
        return [each for each in self.villagers if each.fate == "alive"]

    @property
    def tuned(self) -> list[tuple[str, VillagerForm | FactionForm]]:
        """Those with `params` of their own, each with what goes before the names of these."""
        people = ((VILLAGERS, each) for each in (*self.villagers, *self.absent, *self.dead))
        forms: list[tuple[str, VillagerForm | FactionForm]] = [*people, *((MEMBERS, each) for each in self.factions)]
        return [(f"{scope}.{handle(form.name)}", form) for scope, form in forms if form.params]

    @property
    def parameters(self) -> dict[str, Any]:
        """Its `params`, over those of its villagers and factions."""
        theirs = {f"{source}.{name}": value for source, form in self.tuned for name, value in form.params.items()}
        return theirs | self.by_names(self.params)

    def by_names(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """With its villagers' names in the place of their ids."""
        return by_names(params, self.ids, (each.name for each in self.people))

    @property
    def absentees(self) -> list[VillagerForm]:
        """Those of `villagers` who are dead, missing or away."""
        return [each for each in self.villagers if each.fate != "alive"]

    @property
    def people(self) -> list[PersonForm]:
        return [*self.villagers, *self.players]

    def texts(self) -> list[str]:
        """Enough of its own words to tell what language it is written in."""
        tales = (form.text for form in (*self.rumours, *self.interventions) if isinstance(form, TaleForm))
        kinds = (form.text for form in (*(self.happenings or []), *self.extra_happenings))
        places = (place for each in self.neighbourhoods for place in each.places)
        own = (form for person in self.people for form in (*person.secrets, *person.knows))
        facts = (form.text for form in chain(self.events, self.secrets, own))
        matters = (each.name for each in self.matters)
        words = chain([self.description], self.places, places, matters, tales, kinds, facts)
        return list(islice(filter(None, words), _TEXTS_ENOUGH))
