"""What the steps of a recall hand to one another."""

from collections.abc import Callable
from dataclasses import dataclass

from lethe_core.assistant.events import Memory
from lethe_projections.search.arrays import Mask, Numbers, Scores
from lethe_projections.search.ranking import Ranking
from lethe_projections.search.vectors import Vector


@dataclass(frozen=True)
class Search:
    """A query, and the store as it stands at `now`."""

    query: str
    vector: Vector | None
    """Of the query less its date, unless the date is all that it asks."""
    now: int
    ranking: Ranking
    memories: Callable[[list[int]], list[Memory]]
    """By their numbers."""
    in_scope: Mask
    """All that may say who someone is, whatever the kind, tags and dates that were asked for."""


@dataclass(frozen=True)
class Matches:
    """Every memory that matches at all, in no order."""

    numbers: Numbers
    scores: Scores
    fading: Mask


@dataclass(frozen=True)
class Hit:
    """One of the best matches. A list of hits is in falling order of score."""

    memory: Memory
    score: float
    fading: bool
    answers: bool
    """Whether it plausibly answers the query, and so is to be strengthened."""
    outdated_by: str | None = None
    outdates: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    """As on a `Card`."""


Found = tuple[Matches, list[Hit]]
