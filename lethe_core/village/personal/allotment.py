"""Who is given which values: by chance, by faction or by name, each of which outweighs those before it.

Chance is keyed by the founding's seed and a villager's seat. So an heir has what their elder had, and a fork with
another seed has the same people. A stranger has no seat, and draws by their name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, Protocol

from lethe_core.names import name_key, plain_marks
from lethe_core.village.chance import Chance
from lethe_core.village.params import Params
from lethe_core.village.personal.distributions import distribution
from lethe_core.village.personal.values import Personal, value_of
from lethe_core.village.tunable import Scalar

SCOPES = VARY, MEMBERS, VILLAGERS = "vary", "members", "villagers"
SHARE = "share"
AS_VILLAGE = "as-village"
"""A value that stands for the village's, whatever that is."""
BROUGHT = "arrival"
"""The source of what a stranger is given as they are sent."""


class Address(NamedTuple):
    scope: str
    who: str
    """A villager, a faction or a group that is drawn. Empty for everyone."""
    parameter: str

    @property
    def source(self) -> str:
        return f"{self.scope}.{self.who}" if self.who else self.scope


def address(name: str) -> Address | None:
    """The parts of such as `villagers.alice.memory.profile`. They are told from the end, as a name can have dots."""
    scope, *rest = name.split(".")
    if scope not in SCOPES or not rest:
        return None
    is_share = scope == VARY and rest[-1] == SHARE and rest[0] not in Params.model_fields
    length = 3 if rest[-3:-2] == ["own"] else 1 if is_share or rest[-1] in ("meetings", "embedder") else 2
    return Address(scope, ".".join(rest[:-length]), ".".join(rest[-length:]))


def addressed(params: Params) -> Iterator[tuple[Address, Scalar]]:
    for scope in SCOPES:
        for key, value in getattr(params, scope).items():
            if found := address(f"{scope}.{key}"):
                yield found, value


def handle(name: str) -> str:
    """A name as it stands in an address."""
    return name_key(plain_marks(name)).replace(" ", "_")


class Somebody(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def factions(self) -> tuple[str, ...]: ...


class Lot(NamedTuple):
    """A group's stretch of a lottery, from 0 to 1."""

    lottery: str
    start: float
    end: float


class Allotment:
    def __init__(self, params: Params, seed: int, seats: int) -> None:
        self._params, self._chance, self._seats = params, Chance(seed, 0), seats
        self._given: dict[str, dict[str, Scalar]] = defaultdict(dict)
        for where, value in addressed(params):
            self._given[where.source][where.parameter] = value
        self._shares = {source: given.pop(SHARE) for source, given in self._given.items() if SHARE in given}
        self._places: dict[str, dict[int, int]] = {}

    def of(self, person: Somebody, had: Iterable[Personal] = ()) -> tuple[Personal, ...]:
        """`had` is what they had until now, or what their elder had."""
        had = tuple(had)
        if not (self._given or had):
            return ()
        named = f"{VILLAGERS}.{handle(person.name)}"
        forebears = [each.source for each in had if each.source.startswith(VILLAGERS) and each.source != named]
        groups = [source for source, lot in self.lots.items() if self._falls_on(lot, person)]
        sources = [VARY, *groups, *(f"{MEMBERS}.{handle(each)}" for each in person.factions)]
        found = {each.parameter: each for each in self._from(sources, person)}
        found |= {each.parameter: each for each in had if each.source == BROUGHT}
        inherited = {each.parameter: each.source for each in had if each.source in forebears}
        for each in self._from(dict.fromkeys(forebears), person):
            if inherited.get(each.parameter, each.source) == each.source:  # or else a later one outweighed it
                found[each.parameter] = each
        found |= {each.parameter: each for each in self._from([named], person)}
        return tuple(found[name] for name in sorted(found))

    def brought(self, person: Somebody, given: Mapping[str, Scalar]) -> list[Personal]:
        return [self._personal(name, value, BROUGHT, person) for name, value in given.items()]

    @cached_property
    def lots(self) -> dict[str, Lot]:
        """Groups that set the same parameter have nobody in common. Any others are drawn apart from each other."""
        families: list[list[str]] = []
        for source in sorted(self._shares):
            kin = [each for each in families if any(self._given[source].keys() & self._given[x] for x in each)]
            families = [*(each for each in families if each not in kin), sorted([*(x for k in kin for x in k), source])]
        lots = {}
        for family in families:
            start = 0.0
            for source in family:
                lots[source] = Lot(family[0], start, start := round(start + float(self._shares[source]), 9))
        return lots

    def _falls_on(self, lot: Lot, person: Somebody) -> bool:
        """The seats are ranked, so a share is exact, and a larger one has all the members of a smaller."""
        if person.seat is None or person.seat >= self._seats:
            return lot.start <= self._draw(lot.lottery, person) < lot.end
        if lot.lottery not in self._places:
            order = sorted(range(self._seats), key=lambda seat: self._chance.draw("personal", lot.lottery, str(seat)))
            self._places[lot.lottery] = {seat: place for place, seat in enumerate(order)}
        return lot.start < (self._places[lot.lottery][person.seat] + 0.5) / self._seats <= lot.end

    def _from(self, sources: Iterable[str], person: Somebody) -> Iterator[Personal]:
        for source in sources:
            for name, value in self._given.get(source, {}).items():
                yield self._personal(name, value, source, person)

    def _personal(self, name: str, value: Scalar, source: str, person: Somebody) -> Personal:
        if drawn := distribution(value):
            value = drawn.at(self._draw(name, person))
        return Personal(name, value_of(self._params, name) if value == AS_VILLAGE else value, source)

    def _draw(self, what: str, person: Somebody) -> float:
        key = ("stranger", person.name) if person.seat is None else (str(person.seat),)
        return self._chance.draw("personal", what, *key)
