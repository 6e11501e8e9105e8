"""What one villager believes, and what many do."""

from lethe_core.village.story import Claim, Root, Story
from lethe_core.village.value import Value


class Belief(Value, frozen=True, kw_only=True):
    id: str
    claim: Claim
    text: str = ""
    confidence: float
    root: Root
    formed: int
    supports: tuple[str, ...] = ()
    teacher: str | None = None
    """Who talked the villager into it; None if they reached it alone."""
    revision: str | None = None
    """The event that last confirmed it."""
    gravity: float = 0
    """How much it matters to its holder."""
    day: int | None = None
    """When they take its incident to have happened, if they know."""

    @property
    def version(self) -> str:
        return self.revision or self.id


class Adherent(Value, frozen=True):
    name: str
    belief: str
    teacher: str | None = None


class Doctrine(Value, frozen=True, kw_only=True):
    id: str
    name: str = ""
    claim: Claim
    text: str = ""
    root: Root
    named: int
    founders: tuple[Adherent, ...]
    adherents: tuple[Adherent, ...]
    lore: tuple[Story, ...] = ()
    """The stories that its founders rest it on, the most widely held first. Its name and tenets come from them."""
    tenets: tuple[str, ...] = ()
    """Made when it is read."""


class Quorum(Value, frozen=True):
    """A claim that has had believers enough for a doctrine since the given tick."""

    claim: Claim
    since: int


class Backing(Value, frozen=True):
    """A claim that a god has put about."""

    god: str
    claim: Claim
    intervention: str
