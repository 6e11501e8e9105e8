"""How a thing is said or thought, and what has passed between a villager and a caller."""

from typing import Literal

from lethe_core.village.setting import Goal
from lethe_core.village.state.memories import Source
from lethe_core.village.story import Story
from lethe_core.village.value import Value

Why = Literal["fresh", "intrusion", "mood", "reminded", "lingering", "goal"]
Certainty = Literal["sure", "fairly", "unsure"]
Feeling = Literal["low", "even", "high", "grave", "uncanny", "puzzled", "accused", "guilty"]
Courtesy = Literal[
    "greeting", "thanks", "farewell", "compliment", "sympathy", "reassurance", "apology", "insult", "threat",
    "bribe",
]  # fmt: skip


class Manner(Value, frozen=True, array_like=True):
    """How someone says a thing: in what voice, how surely, with what feeling, and on whose word."""

    voice: str
    certainty: Certainty
    feeling: Feeling
    source: Source | None = None
    teller: str | None = None


class Thought(Value, frozen=True, array_like=True):
    text: str
    why: Why
    memory: str | None = None
    manner: Manner | None = None
    story: Story | None = None
    """The gist of the memory."""
    goal: Goal | None = None


class Said(Value, frozen=True, array_like=True):
    """A caller's own version of a story, and the memory that it left or bore out."""

    memory: str
    story: Story
    secrecy: float = 0


class Caller(Value, frozen=True, kw_only=True):
    """What has passed between a villager and someone whose words a game reports. The latest of each comes last."""

    since: int
    last: int
    told: tuple[str, ...] = ()
    """The ids of the memories and beliefs that the villager has told them."""
    heard: tuple[Said, ...] = ()
    courtesies: dict[Courtesy, int] = {}
    """The last day of each."""
