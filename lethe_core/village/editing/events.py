"""What edits do to villagers, where no other event says it."""

from typing import Literal

from lethe_core.village.events import Event
from lethe_core.village.setting import Goal
from lethe_core.village.state import Person, Traits
from lethe_core.village.story import Claim, Story

Erasable = Literal["memory", "belief", "dread", "goal", "inquiry", "rite", "person", "traces"]


class Altered(Event, frozen=True, kw_only=True, tag="altered"):
    """Who the villager now is."""

    villager: str
    person: Person
    traits: Traits
    goals: tuple[Goal, ...]


class Linked(Event, frozen=True, kw_only=True, tag="linked"):
    """Two villagers were joined in the network, or parted."""

    villager: str
    other: str
    joined: bool


class Erased(Event, frozen=True, kw_only=True, tag="erased"):
    """One thing that a villager was made to forget. A memory, belief, dread or rite is then lost by its usual event."""

    villager: str
    what: Erasable
    text: str = ""
    story: Story | None = None
    claim: Claim | None = None
    goal: Goal | None = None
    target: str | None = None
    """The person, or what was dreaded."""
    remnants: tuple[int, ...] = ()
    """With `closed`, the places of the `traces` in the villager's lists."""
    closed: tuple[int, ...] = ()
    heard: tuple[Story, ...] = ()
    """The `traces` that are callers' own versions."""
