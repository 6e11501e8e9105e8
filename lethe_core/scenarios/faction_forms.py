"""Factions as a scenario declares them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from lethe_core.scenarios.act_forms import Standing, as_standing
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.forms import Many, Name, Names, People, Text, at_most
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.lore.forms import Facts
from lethe_core.scenarios.shapes import Flag, Noted, by_name, flag, meanings

MAX_FACTIONS = 200


def _regard(key: str) -> str:
    if folded(key) not in meanings("standings"):
        raise ValueError(f"'{key}' should be allies, friends, rivals or enemies")
    return key


class FactionForm(Noted):
    section = "faction"
    added = ("goals", "wishes", "secrets", "members", "leader")

    name: Name
    members: People[Name] = Field(default_factory=list)
    leader: People[Name] = Field(default_factory=list)
    standing: dict[Name, Standing] = Field(default_factory=dict)
    """How it regards other factions, or itself."""
    regards: dict[Annotated[Name, AfterValidator(_regard)], Names[Name]] = Field(default_factory=dict)
    """The factions under such keys as `enemies` and `allies`."""
    mutual: Flag = True
    """Whether those others feel the same, where they do not say."""
    place: Name | None = None
    goals: Many[WrittenGoal] = Field(default_factory=list)
    wishes: Many[Text] = Field(default_factory=list)
    secrets: Facts = Field(default_factory=list)
    params: dict[str, Any] = Field(default_factory=dict)
    """Those of its members."""
    brief: Text | None = None
    """What followed its name in a map: its one member, or else a description."""

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        if entry.is_respelled("standing") and not isinstance(entry.values["standing"], Mapping):
            entry.set_aside("standing")
        if flag(entry.values.get("secrets")) is not None:
            entry.set_aside("secrets")

    @property
    def standings(self) -> list[tuple[str, float]]:
        sorts = meanings("standings")
        worded = ((name, sorts[folded(key)]) for key, names in self.regards.items() for name in names)
        return [*self.standing.items(), *((name, float(as_standing(sort))) for name, sort in worded)]


def _briefly(rest: Any) -> dict[str, Any]:
    return {"brief" if isinstance(rest, str) else "members": rest}


Factions = Annotated[Names[FactionForm], at_most(MAX_FACTIONS), by_name(FactionForm, _briefly)]
