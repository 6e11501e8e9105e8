"""One tick in the making: what every rule reads, and where it puts its events."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Self, TypeVar

from lethe_core.village.chance import Chance
from lethe_core.village.events import Event
from lethe_core.village.fold import fold
from lethe_core.village.mind import UNSAID, Answer, Embedder, Mind, Occasion, Request
from lethe_core.village.state import Village, Villager

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class Moment:
    """A village on one tick, for rules that only look."""

    def __init__(self, village: Village, tick: int | None = None) -> None:
        self.village = village
        self.tick = village.tick if tick is None else tick
        self.setting = village.setting
        self.params = village.params
        self.chance = Chance(village.setup.seed, self.tick)
        self.id = self.chance.id
        self.places = {each.name: each.places for each in village.setting.neighbourhoods}
        self.causes = village.setting.causes

    def with_luck(self, luck: int) -> Self:
        """The same moment, with draws that come out the same on any day."""
        moment = object.__new__(type(self))
        moment.__dict__ = self.__dict__ | {"chance": Chance(luck, 0)}
        return moment

    def around(self, neighbourhood: str) -> tuple[str, ...]:
        """The neighbourhood and those on either side of it."""
        ring, at = self.setting.neighbourhoods, self._ring[neighbourhood]
        return tuple(ring[(at + step) % len(ring)].name for step in (0, -1, 1))

    @cached_property
    def _ring(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.places)}

    @cached_property
    def all_places(self) -> frozenset[str]:
        return frozenset(self.setting.places)

    def ladder_of(self, detail: str) -> tuple[str, ...]:
        """The milder and stronger ways to put a detail, with itself in its place. Empty if there are none."""
        return self._ladders.get(detail, ())

    @cached_property
    def _ladders(self) -> dict[str, tuple[str, ...]]:
        ladders = (*self.setting.details, *self.setting.embellishments)
        return {rung: ladder for ladder in reversed(ladders) for rung in ladder}


class Day(Moment):
    def __init__(
        self, village: Village, tick: int, mind: Mind, embedder: Embedder, cancelled: Collection[str] = ()
    ) -> None:
        super().__init__(village, tick)
        self.embedder = embedder
        self.cancelled = cancelled
        self.events: list[Event] = []
        self.formed: set[str] = set()
        """The ids of today's memories and speeches, none of which may be used again."""
        self._mind = mind
        self.is_tacit = mind.tacit
        self._occasion = Occasion.of(village, tick)
        self._roll: list[Villager] = []
        self._arrivals = 0

    def is_cancelled(self, event: str) -> bool:
        """Whether a fork goes without this event, on whatever day it was to have come."""
        return any(each.partition("-")[2] == event.partition("-")[2] for each in self.cancelled)

    def log(self, event: Event) -> None:
        fold(self.village, event)
        self.events.append(event)

    def logged(self, kind: type[E]) -> list[E]:
        """Today's events of one kind, so far."""
        return [event for event in self.events if type(event) is kind]

    def ask(self, requests: Sequence[Request]) -> list[Answer]:
        return self._mind.answer(self._occasion, requests) if requests else []

    def consult(self, matters: Sequence[T], request: Callable[[T], Request]) -> list[Answer]:
        """Like `ask`, but a mind that would have nothing to add is spared the making of its requests."""
        return [UNSAID] * len(matters) if self.is_tacit else self.ask(list(map(request, matters)))

    def villagers(self) -> Sequence[Villager]:
        """Everyone here now, in the order in which rules act on them."""
        here, arrivals = self.village.villagers, self.village.counts.villagers
        if (len(here), arrivals) != (len(self._roll), self._arrivals):
            self._roll, self._arrivals = [here[name] for name in sorted(here)], arrivals
        return self._roll

    def company(self, villager: Villager) -> list[Villager]:
        """Those within earshot, once everyone has gone where they are going."""
        crowd = self.crowd(villager.among, villager.place)
        earshot = self.params.social.earshot
        if len(crowd) > earshot + 1:
            start = int(self.chance.draw("earshot", villager.name) * len(crowd))
            crowd = crowd[start : start + earshot + 1] + crowd[: max(0, start + earshot + 1 - len(crowd))]
        return [other for other in crowd if other is not villager][:earshot]

    def crowd(self, neighbourhood: str, place: str) -> list[Villager]:
        return self._crowds[neighbourhood, place]

    @cached_property
    def _crowds(self) -> dict[tuple[str, str], list[Villager]]:
        crowds = defaultdict(list)
        for villager in self.villagers():
            crowds[villager.among, villager.place].append(villager)
        return crowds
