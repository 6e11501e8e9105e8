"""Factions as a scenario declares them."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from lethe_core.names import likeness
from lethe_core.scenarios.entries import Entry
from lethe_core.scenarios.fitting import STOCK
from lethe_core.scenarios.forms import Many, Name, Names, People, Signed, Text, at_most
from lethe_core.scenarios.goal_forms import WrittenGoal
from lethe_core.scenarios.keys import folded
from lethe_core.scenarios.lore.forms import Facts
from lethe_core.scenarios.shapes import Flag, Noted, by_name, flag, meanings

MAX_FACTIONS = 200


def _as_number(written: Any) -> Any:
    if not isinstance(written, str) or not written.strip()[:1].isalpha():
        return written
    standings = STOCK["standings"]
    for number, words in standings.items():
        if likeness(written) in words:
            return number
    choices = ", ".join(words[0] for words in standings.values())
    raise ValueError(f"'{written[:80]}' is no standing. Give a number from -1 to 1, or one of: {choices}")


def _regard(key: str) -> str:
    if folded(key) not in meanings("standings"):
        raise ValueError(f"'{key}' should be allies, friends, rivals or enemies")
    return key


Standing = Annotated[Signed, BeforeValidator(_as_number)]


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
    brief: Text | None = None
    """What followed its name in a map: its one member, or else a description."""

    @classmethod
    def reshape(cls, entry: Entry) -> None:
        if flag(entry.values.get("secrets")) is not None:
            entry.set_aside("secrets")

    @property
    def standings(self) -> list[tuple[str, float]]:
        sorts = meanings("standings")
        worded = ((name, sorts[folded(key)]) for key, names in self.regards.items() for name in names)
        return [*self.standing.items(), *((name, float(_as_number(sort))) for name, sort in worded)]


def _briefly(rest: Any) -> dict[str, Any]:
    return {"brief" if isinstance(rest, str) else "members": rest}


Factions = Annotated[Names[FactionForm], at_most(MAX_FACTIONS), by_name(FactionForm, _briefly)]
