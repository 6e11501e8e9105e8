"""The scenario file. `docs/scenarios.md` describes each key."""

from collections.abc import Mapping
from itertools import chain, islice
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lethe_core.errors import LetheError, resolve
from lethe_core.language.nouns import KINDS, Kind
from lethe_core.names import likeness
from lethe_core.scenarios.deeds import DeedForm
from lethe_core.scenarios.faction_forms import Factions
from lethe_core.scenarios.forms import WHOLE, Form, Keyword, Many, Name, Names, People, Share, Signed, Text, at_most
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.intervention_forms import InterventionForm, Pronoun, RumourForm, TaleForm, TraitsForm
from lethe_core.scenarios.lists import refuse_cast_as_one_item
from lethe_core.scenarios.templates import check_slots, slots
from lethe_core.village.setting import Sort

MAX_VILLAGERS = 10_000
_TEXTS_ENOUGH = 200


def refuse_crowd(villagers: int) -> None:
    if villagers > MAX_VILLAGERS:
        raise LetheError(f"With strangers, that makes {villagers:,} villagers, past the limit of {MAX_VILLAGERS:,}.")


def _kind(written: Any) -> Any:
    try:
        return resolve(written, KINDS, "kind of thing") if isinstance(written, str) and written.strip() else written
    except LetheError as error:
        raise ValueError(str(error)) from None


class VillagerForm(Form):
    name: Name
    role: Name | None = None
    pronouns: Pronoun | None = None
    traits: TraitsForm | None = None
    voice: Text | None = None
    goals: Many[WrittenGoal] = Field(default_factory=list)
    neighbourhood: Name | None = None
    workplace: Name | None = None
    inquires: bool | None = None
    """Whether it is their office to look into misdeeds. Left out, it goes by their role."""
    faction: Names[Name] = Field(default_factory=list)


class PlayerForm(Form):
    name: Name
    pronouns: Pronoun | None = None
    faction: Names[Name] = Field(default_factory=list)
    notes: Text | None = None


class NeighbourhoodForm(Form):
    name: Name
    places: Names[Name] = Field(default_factory=list)


class ThingForm(Form):
    name: Name
    kind: Annotated[Kind, BeforeValidator(_kind)] | None = None


class MatterForm(ThingForm):
    things: Names[ThingForm] = Field(default_factory=list)
    words: Names[Name] = Field(default_factory=list)


class RelationshipForm(Form):
    source: Name = Field(alias="from")
    to: Name
    trust: Share | None = None
    affinity: Signed | None = None
    mutual: bool = False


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


class Scenario(Form):
    extends: Text | None = None
    name: Name | None = None
    description: Text | None = None
    language: Name = "English"

    villagers: Annotated[People[VillagerForm], at_most(MAX_VILLAGERS), BeforeValidator(refuse_cast_as_one_item)] = (
        Field(default_factory=list)
    )
    population: Annotated[int, Field(ge=1, le=MAX_VILLAGERS), WHOLE] | None = None
    offstage: People[Name] = Field(default_factory=list)
    players: People[PlayerForm] = Field(default_factory=list)
    pronouns: dict[Name, Pronoun] = Field(default_factory=dict)
    relationships: Many[RelationshipForm] = Field(default_factory=list)
    factions: Factions = Field(default_factory=list)
    meetings: Keyword[Literal["places", "network", "game"]] | None = None

    places: Names[Name] = Field(default_factory=list)
    neighbourhoods: Names[NeighbourhoodForm] = Field(default_factory=list)
    matters: Names[MatterForm] = Field(default_factory=list)
    deeds: dict[Name, DeedForm] = Field(default_factory=dict)

    rumours: Many[RumourForm] = Field(default_factory=list)
    interventions: Many[InterventionForm] = Field(default_factory=list)
    params: dict[str, Any] = Field(default_factory=dict)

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

    @property
    def unseen(self) -> tuple[str, ...]:
        """Everyone who is offstage. A player may be listed there too."""
        players = {likeness(each.name) for each in self.players}
        return (*(each.name for each in self.players), *(n for n in self.offstage if likeness(n) not in players))

    def texts(self) -> list[str]:
        """Enough of its own words to tell what language it is written in."""
        tales = (form.text for form in (*self.rumours, *self.interventions) if isinstance(form, TaleForm))
        kinds = (form.text for form in (*(self.happenings or []), *self.extra_happenings))
        places = (place for each in self.neighbourhoods for place in each.places)
        words = chain([self.description], self.places, places, (each.name for each in self.matters), tales, kinds)
        return list(islice(filter(None, words), _TEXTS_ENOUGH))
