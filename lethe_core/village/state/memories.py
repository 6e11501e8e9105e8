"""A story as it reaches someone, as they hold it, and as it really began."""

from typing import Literal

from msgspec import Struct

from lethe_core.village.curve import Curve
from lethe_core.village.intent.state import Keeping, Lie
from lethe_core.village.story import Root, Story
from lethe_core.village.value import Value

Source = Literal["seen", "heard", "voice"]
Threshold = Literal["drift", "source", "misattribution", "conflation"]


class Account(Value, frozen=True, kw_only=True):
    """One version of a story, as it reaches someone. `origin` is the happening or intervention behind it."""

    origin: str
    text: str = ""
    """A model's words. The rules mind's are made from the story when someone reads them."""
    story: Story
    root: Root
    importance: float
    valence: float
    arousal: float
    secrecy: float = 0
    keeping: Keeping | None = None
    word_of: str | None = None
    """The player who first said it, for as long as those who pass it on say so."""
    pinned: bool = False
    """Whether an author has fixed it, so that it neither fades nor changes, in a mind or in the telling."""


class Memory(Account, frozen=True, kw_only=True):
    id: str
    formed: int
    curve: Curve
    confidence: float
    """As it stood at the curve's anchor."""
    doubt: float
    """The exponent with which confidence follows fidelity down."""
    source: Source
    """Where the villager believes it came from."""
    teller: str | None = None
    """Whom the villager believes they heard it from."""
    parent: str | None = None
    """The memory that it was really told from."""
    hops: int = 0
    core: bool = False
    accuracy: float
    distortion: float = 0
    spent: tuple[Threshold, ...] = ()
    fresh: int = 0
    """The tick on which it last seemed news."""
    stale: int = 0
    """How many hearers have known it already since then."""
    stirred: int = 0
    """The tick on which it last became evidence to be weighed."""
    revision: str | None = None
    """The event that last changed its words."""
    trust: float | None = None
    """How far its teller was trusted at the time, if its credence is to follow theirs."""
    alike: int = 0
    """How many stories of the same deed the villager held when it came."""
    lie: Lie | None = None
    """Set if the villager made it up. It is then no evidence to them, and `source` is how they claim to know it."""
    safe_until: int = 0
    """Before this day it cannot have faded, so nobody need work out whether it has."""

    @property
    def version(self) -> str:
        return self.revision or self.id

    def confidence_at(self, tick: int) -> float:
        return self.confidence_with(self.curve.at(tick))

    def confidence_with(self, fidelity: float) -> float:
        level = self.curve.level
        return self.confidence * (fidelity / level) ** self.doubt if level else self.confidence


class Remnant(Value, frozen=True, array_like=True):
    """A story that can no longer be recalled, but would be the quicker learnt again (Ebbinghaus 1885)."""

    gist: Story
    curve: Curve


class Origin(Struct):
    """How a story really began, kept for as long as anyone holds a version of it."""

    text: str
    story: Story
    holders: int = 0
