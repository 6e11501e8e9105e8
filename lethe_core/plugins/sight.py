"""A village as a user's code sees it. Nothing here can change it, so it can only be changed by events."""

from collections.abc import Mapping
from types import MappingProxyType

from lethe_core.errors import resolve_person
from lethe_core.village.day import Moment
from lethe_core.village.state import Belief, Doctrine, Memory, Mood, Tie, Traits, Villager


class Someone:
    """A villager. What it gives is always current."""

    __slots__ = ("_now", "_villager")

    def __init__(self, now: Moment, villager: Villager) -> None:
        self._now, self._villager = now, villager

    def __repr__(self) -> str:
        return f"<Villager {self.name}>"

    def __str__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Someone) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def name(self) -> str:
        return self._villager.name

    @property
    def role(self) -> str:
        return self._villager.person.role

    @property
    def neighbourhood(self) -> str:
        return self._villager.person.neighbourhood

    @property
    def factions(self) -> tuple[str, ...]:
        return self._villager.person.factions

    @property
    def place(self) -> str:
        return self._villager.place

    @property
    def traits(self) -> Traits:
        return self._villager.traits

    @property
    def mood(self) -> Mood:
        return self._villager.mood

    @property
    def links(self) -> tuple["Someone", ...]:
        """Their neighbours in the network."""
        return tuple(Someone(self._now, self._now.village.villagers[name]) for name in self._villager.links)

    @property
    def ties(self) -> Mapping[str, Tie]:
        return MappingProxyType(dict(self._villager.ties))

    @property
    def memories(self) -> tuple[Memory, ...]:
        return tuple(self._villager.memories.values())

    @property
    def beliefs(self) -> tuple[Belief, ...]:
        return tuple(self._villager.beliefs.values())

    def fidelity(self, memory: Memory) -> float:
        return memory.curve.at(self._now.tick)


class Sight:
    """The village on one day."""

    def __init__(self, now: Moment) -> None:
        self._now = now

    @property
    def tick(self) -> int:
        return self._now.tick

    @property
    def villagers(self) -> tuple[Someone, ...]:
        """In the order of their names."""
        return tuple(Someone(self._now, each) for _, each in sorted(self._now.village.villagers.items()))

    @property
    def doctrines(self) -> tuple[Doctrine, ...]:
        return tuple(self._now.village.doctrines.values())

    def villager(self, name: str) -> Someone:
        return Someone(self._now, self._one(name))

    def _one(self, who: Someone | str) -> Villager:
        here = self._now.village.villagers
        return here.get(str(who)) or here[resolve_person(str(who), here, "villager")]
