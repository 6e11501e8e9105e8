"""What all interventions have in common, and how they name hearers and stories."""

from lethe_core.village.story import Story
from lethe_core.village.value import Value

EVERYONE = "everyone"


class Topic(Value, frozen=True):
    """A user's words for a story that somebody may know."""

    text: str
    terms: tuple[tuple[str, ...], ...]
    """What a story must mention, each in any one of its forms."""
    story: Story | None = None
    """If the words tell of a deed."""


class Audience(Value, frozen=True):
    """Several people. A group is whoever belongs to it on the day. An act that has one has its label for `to`."""

    people: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    neighbourhoods: tuple[str, ...] = ()
    everyone: bool = False

    @property
    def has_groups(self) -> bool:
        return bool(self.everyone or self.factions or self.neighbourhoods)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.people, *self.factions, *self.neighbourhoods, *[EVERYONE] * self.everyone)


class Act(Value, frozen=True, kw_only=True, tag_field="kind"):
    god: str

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)
