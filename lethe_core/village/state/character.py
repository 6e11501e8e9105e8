"""Who someone is, how they feel, and how they stand to others."""

from typing import Literal

from lethe_core.village.setting import Goal
from lethe_core.village.story import Story
from lethe_core.village.value import Value

UNMET = -1
"""What a tie has for `met` if it is to a player who is known only by sight or by repute."""


class Traits(Value, frozen=True):
    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


class Person(Value, frozen=True, kw_only=True):
    """Who someone is on arrival. A villager's name is also their id."""

    name: str
    role: str
    voice: str
    traits: Traits
    goals: tuple[Goal, ...]
    neighbourhood: str
    workplace: str
    seat: int | None
    """Shared by a founder and their successors. A stranger has none."""
    longevity: float
    """From -1 to 1: how early or late they retire."""
    generation: int = 0
    predecessor: str | None = None
    factions: tuple[str, ...] = ()
    inquires: bool = False
    """Whether it is their office to look into misdeeds, as a constable's is."""


class Mood(Value, frozen=True, array_like=True):
    valence: float
    arousal: float


class Tie(Value, frozen=True, array_like=True):
    """How one villager regards another, and the tick on which they last had to do with them."""

    trust: float
    affinity: float
    met: int = 0


class Dread(Value, frozen=True):
    """Implicit trauma. It steers the villager, who cannot speak of it."""

    id: str
    target: str
    of: Literal["place", "person"]
    strength: float
    since: int
    cause: str
    """The words of the experience, for the observer: the memory itself may be long gone."""
    story: Story | None = None
