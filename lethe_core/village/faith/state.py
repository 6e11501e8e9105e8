"""What rites, prophecies and sects add to the state of a village."""

from typing import Any, Literal, get_args

from lethe_core.village.story import Claim, Root, Story
from lethe_core.village.value import Value

Act = Literal["offer", "keep watch", "drive off", "recite", "burn in effigy", "light a lamp", "bless", "fast"]
"""What is done at a rite. Each is a deed of the lexicon."""
Tenet = Literal["reason", "act", "place", "every", "when", "offering", "taboo"]
Foretold = Literal["harm", "ruin", "peace", "sign", "justice"]
"""That a thing will be harmed, wrecked or left alone; that a place will see a sign; that a person will be convicted."""

ACTS: tuple[Act, ...] = get_args(Act)
TENETS: tuple[Tenet, ...] = get_args(Tenet)
OFFERINGS = ("bread", "salt", "water", "coin", "cord", "ashes", "hair", "stone", "candle", "feather")
RITE = "rite"
"""The sort of happening that a rite is."""


class Taboo(Value, frozen=True, array_like=True):
    of: Literal["place", "person"]
    target: str


class Custom(Value, frozen=True, kw_only=True):
    """One version of a rite. Each of `TENETS` is a part of it that can drift."""

    reason: Claim | None
    """None once it is done only because it always has been."""
    act: Act
    figure: str
    """Whom or what the act is done for or against. The name can outlast the reason."""
    place: str
    every: int
    """Days between two keepings, counted from `first`."""
    first: int
    when: str | None = None
    offering: str
    taboo: Taboo | None = None
    legend: Story | None = None
    """The story that it was founded on."""

    def falls_on(self, tick: int) -> bool:
        return (tick - self.first) % self.every == 0

    def part(self, tenet: Tenet) -> Any:
        return getattr(self, tenet)

    def differences(self, other: "Custom") -> list[Tenet]:
        return [] if self == other else [each for each in TENETS if getattr(self, each) != getattr(other, each)]


class Prophecy(Value, frozen=True, kw_only=True):
    id: str
    prophet: str
    rite: str
    foretold: Foretold
    subject: str
    """The thing, place or person."""
    power: str | None = None
    """The unseen power in whose name it is spoken."""
    made: int
    due: int


class Overture(Value, frozen=True, array_like=True):
    """Another rite that a leader means to bring their people over to, and who won them to it."""

    rite: str
    custom: Custom
    root: Root
    envoy: str


class Practice(Value, frozen=True, kw_only=True):
    """A villager's own keeping of a rite. Nobody keeps more than one."""

    rite: str
    """The founding or breach that it descends from, which stands for the name by which its keepers know it."""
    root: Root
    """That of its reason."""
    custom: Custom
    zeal: float
    """As it stood on the day `kept`."""
    kept: int
    since: int
    teacher: str | None = None
    leads: bool = False
    """Whether they led it when they last kept it in company."""
    prophet: bool = False
    prophecy: Prophecy | None = None
    """What they are waiting for."""
    rival: Custom | None = None
    """The version that they, or those who taught them, broke with."""
    apart: tuple[str, ...] = ()
    """Who took the other side."""
    overture: Overture | None = None


class Awaited(Value, frozen=True):
    """For the observer: a prophecy whose day has not come, and whether what it speaks of has happened."""

    prophecy: Prophecy
    met: bool = False


class Sect(Value, frozen=True, kw_only=True):
    """For the observer: those who keep one rite. Its id is the rite's."""

    id: str
    custom: Custom
    """Tenet by tenet, what most of them hold."""
    founders: tuple[str, ...]
    keepers: tuple[str, ...]
    parent: str | None = None
    """The sect that it split from."""
    outlived: bool = False
    """Whether it has been kept since the last of its founders left the village."""
    drains: tuple[str, ...] = ()
    """For each of the last few to leave it, the rite that they went over to, or nothing."""


class Beginning(Value, frozen=True, array_like=True):
    """For the observer: who began a rite that is not yet a sect's, and from what rite they broke, if any."""

    founders: tuple[str, ...]
    parent: str | None = None
