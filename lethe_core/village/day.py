"""One tick in the making: what every rule reads, and where it puts its events."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from msgspec.structs import replace

from lethe_core.village.chance import Chance, ids_on
from lethe_core.village.curve import Shape, Trace
from lethe_core.village.events import Event
from lethe_core.village.fold import fold
from lethe_core.village.mind import UNSAID, Answer, Embedder, Mind, Occasion, Request
from lethe_core.village.params import Params
from lethe_core.village.state import Village, Villager

E = TypeVar("E", bound=Event)
T = TypeVar("T")

Shaper = Callable[[Params, Trace], Shape]
"""Draws the user's curve that the parameters name."""


class Moment:
    """A village on one tick, for rules that only look."""

    __slots__ = ("chance", "id", "lookups", "params", "places", "setting", "tick", "village")

    def __init__(self, village: Village, tick: int | None = None, luck: int | None = None) -> None:
        self.village = village
        self.tick = village.tick if tick is None else tick
        self.setting, self.params, self.lookups = village.setting, village.params, village.lookups
        self.places = self.lookups.places
        self.chance = Chance(village.setup.seed, self.tick) if luck is None else Chance(luck, 0)
        self.id = ids_on(self.tick)

    def of(self, villager: Villager) -> Params:
        """Their parameters. `personal/owners.py` says whose a rule is to read."""
        return villager.tuned(self.params) if villager.personal else self.params

    def with_luck(self, luck: int) -> "Moment":
        """The same moment, with draws that come out the same on any day."""
        return Moment(self.village, self.tick, luck)

    def around(self, neighbourhood: str) -> tuple[str, ...]:
        """The neighbourhood and those on either side of it."""
        return self.lookups.around[neighbourhood]

    def ladder_of(self, detail: str) -> tuple[str, ...]:
        """The milder and stronger ways to put a detail, with itself in its place. Empty if there are none."""
        return self.lookups.ladders.get(detail, ())


class Day(Moment):
    __slots__ = (
        "_arrivals",
        "_crowds",
        "_mind",
        "_occasion",
        "_roll",
        "cancelled",
        "embedder",
        "events",
        "formed",
        "is_tacit",
        "shaper",
    )

    def __init__(
        self,
        village: Village,
        tick: int,
        mind: Mind,
        embedder: Embedder,
        cancelled: Collection[str] = (),
        shaper: Shaper | None = None,
    ) -> None:
        super().__init__(village, tick)
        self.embedder, self.shaper = embedder, shaper
        self.cancelled = cancelled
        self.events: list[Event] = []
        self.formed: set[str] = set()
        """The ids of today's memories, speeches and confirmations, none of which may be used again."""
        self._mind = mind
        self.is_tacit = mind.tacit
        self._occasion = Occasion.of(village, tick)
        self._roll: list[Villager] = []
        self._arrivals = 0
        self._crowds: dict[tuple[str, str], list[Villager]] = defaultdict(list)

    @contextmanager
    def on_occasion(self, act: str) -> Iterator[None]:
        """Give an intervention ids and draws of its own, so that the same thing can happen twice in a day."""
        usual = make, _ = self.id, self.chance
        self.id = lambda letter, *causes: make(letter, *causes, act)
        self.chance = Chance(self.village.setup.seed, self.tick, act)
        try:
            yield
        finally:
            self.id, self.chance = usual

    def regroup(self) -> None:
        """Take in that people have moved, come or gone since the crowds were counted."""
        self._crowds.clear()

    def look_again(self) -> None:
        """Take in a change to the setting."""
        village = self.village
        self.setting, self.lookups, self.places = village.setting, village.lookups, village.lookups.places
        self._occasion = replace(self._occasion, setting=village.setting)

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
        if not self._crowds:
            for villager in self.villagers():
                self._crowds[villager.among, villager.place].append(villager)
        return self._crowds[neighbourhood, place]
