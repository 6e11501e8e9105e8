"""The whole village on one tick."""

from functools import cached_property
from typing import Any

from msgspec import Struct, field

from lethe_core.village.deeds import Deed
from lethe_core.village.faith.state import Awaited, Beginning, Sect
from lethe_core.village.intent.state import Scene
from lethe_core.village.lookups import Lookups
from lethe_core.village.params import Params
from lethe_core.village.personal.allotment import Allotment
from lethe_core.village.setting import Setting
from lethe_core.village.state.beliefs import Backing, Doctrine, Quorum
from lethe_core.village.state.memories import Account, Origin
from lethe_core.village.state.villager import Villager
from lethe_core.village.value import Value


class Setup(Value, frozen=True):
    """What a branch runs with. `params` is spelled out whole, so a change of defaults leaves it alone."""

    seed: int
    mind: str
    params: dict[str, Any]
    rules: int

    @property
    def format(self) -> int:
        """The stored format that these rules write."""
        return 1 if self.rules == 1 else 2


class Shortage(Value, frozen=True):
    account: Account
    until: int
    neighbourhood: str | None = None


class Counts(Struct):
    """Totals since the founding."""

    events: int = 0
    villagers: int = 0
    happenings: int = 0
    memories: int = 0
    distortions: int = 0
    gossip_hops: int = 0
    beliefs: int = 0
    doctrines: int = 0
    core_memories: int = 0
    interventions: int = 0
    fallbacks: int = 0
    lies: int = 0
    liars_caught: int = 0
    confessions: int = 0
    goal_acts: int = 0
    inquiries: int = 0
    convictions: int = 0
    wrongful_convictions: int = 0
    rites_kept: int = 0
    sects: int = 0
    reforms: int = 0
    schisms: int = 0
    mergers: int = 0
    prophets: int = 0
    prophecies: int = 0
    failed_prophecies: int = 0


class Village(Struct, kw_only=True, dict=True):
    setting: Setting
    setup: Setup
    tick: int = 0
    villagers: dict[str, Villager] = {}
    deeds: dict[str, Deed] = {}
    origins: dict[str, Origin] = {}
    doctrines: dict[str, Doctrine] = {}
    quorums: dict[str, Quorum] = {}
    shortages: dict[str, Shortage] = {}
    backings: list[Backing] = []
    strangers: list[str] = []
    scenes: dict[str, dict[str, Scene]] = {}
    """By neighbourhood, and then by id."""
    sects: dict[str, Sect] = {}
    beginnings: dict[str, Beginning] = {}
    """By the id of the rite."""
    prophecies: dict[str, Awaited] = {}
    counts: Counts = field(default_factory=Counts)
    script: bytes = b""
    """That of the scenario file last applied, as JSON. No rule reads it: it is for whoever gives a day its inputs."""
    kept: dict[str, dict[str, str]] = {}
    """What each of the users' steps keeps. The fold replaces an inner map, and never changes one."""
    named: dict[str, str] = {}
    """The name that a story was planted under, by the id of its intervention and of its origin."""
    is_weighted: bool = False
    """Whether the founders' links came with weights."""
    first_seed: int = 0
    """The founding's, by which parameters are drawn for villagers on any branch."""

    @cached_property
    def params(self) -> Params:
        return Params.model_validate(self.setup.params).plain()

    @cached_property
    def allotment(self) -> Allotment:
        return Allotment(self.params, self.first_seed, self.setting.seats)

    @cached_property
    def lookups(self) -> Lookups:
        return Lookups(self.setting)

    def name_after(self, origin: str, causes: tuple[str, ...]) -> None:
        """A happening or a lie has the name of the intervention that brought it about."""
        for cause in causes if self.named else ():
            if cause in self.named:
                self.named[origin] = self.named[cause]

    def learn(self, deeds: dict[str, Deed]) -> None:
        self.deeds = deeds
        if "lookups" in self.__dict__:
            self.lookups.kin.clear()

    @property
    def scarce(self) -> tuple[str, ...]:
        """The matters that are in short supply."""
        return tuple(shortage.account.story.matter or "" for shortage in self.shortages.values())

    def furnish(self, setting: Setting) -> None:
        self.setting = setting
        self.__dict__.pop("lookups", None)

    def adopt(self, setup: Setup) -> None:
        self.setup = setup
        self.__dict__.pop("params", None)
        self.__dict__.pop("allotment", None)
        self.__dict__.pop("lookups", None)  # an upgrade, which brings a new setting, comes with a new setup
