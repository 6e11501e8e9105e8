"""The stuff of one world: its places, matters, kinds of happening and stock of words.

All of it is logged at the founding, so a world goes on as it began whatever becomes of its scenario file.
"""

from typing import Literal

from lethe_core.village.value import Value

Deed = Literal["work", "quarrel", "kindness", "loss", "accident", "disaster", "sight"]


class Neighbourhood(Value, frozen=True):
    """People who keep each other's company. They gather at the first of their places."""

    name: str
    places: tuple[str, ...]


class Matter(Value, frozen=True):
    """A standing topic. `things` stand for it in stories; `words` only help to recognise it."""

    name: str
    things: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


class HappeningKind(Value, frozen=True):
    """Something that can happen. `text` may use {actor}, {other}, {cause}, {thing} and {place}."""

    deed: Deed
    text: str
    weight: float
    valence: float
    arousal: float
    importance: float
    matter: str | None = None
    causes: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    motif: str | None = None


class Goal(Value, frozen=True):
    text: str
    place: str | None = None
    matter: str | None = None


class Setting(Value, frozen=True):
    name: str
    description: str
    language: str
    neighbourhoods: tuple[Neighbourhood, ...]
    matters: tuple[Matter, ...]
    offstage: tuple[str, ...]
    happenings: tuple[HappeningKind, ...]
    times: tuple[str, ...]
    details: tuple[tuple[str, ...], ...]
    """Each is a ladder from the plain version to the most exaggerated."""
    embellishments: tuple[tuple[str, ...], ...]
    """Ladders of details that only tellers add."""
    goals: tuple[Goal, ...]
    given_names: tuple[str, ...]
    """In the order in which they are handed out."""
    family_names: tuple[str, ...]
    seats: int
    """How many founders there were."""
    shade: str
    """The motif made of someone who is gone, with {person}."""
    haunting: str
    """The motif made of a place, with {place}."""

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(place for each in self.neighbourhoods for place in each.places))

    @property
    def causes(self) -> tuple[str, ...]:
        """The ordinary causes of trouble in this world."""
        return tuple(dict.fromkeys(cause for kind in self.happenings for cause in kind.causes))

    def things_of(self, matter: str | None) -> tuple[str, ...]:
        return next((each.things for each in self.matters if each.name == matter), ())
