"""What a period in a query does to its hits. It favours what falls in it, and excludes nothing."""

from dataclasses import dataclass, replace

import numpy as np

from lethe_api.assistant.hits import Found, Hit, Matches, Search
from lethe_core.assistant.time.period import Period
from lethe_core.assistant.time.reading import Asked
from lethe_projections.search.arrays import Mask, best
from lethe_projections.search.dates import Spans, nearest_first

LEAD = 0.5
"""An answer from inside the period scores above this, and the rest then score below it."""
FAVOUR = 0.2
"""The share of the way to LEAD that any other match from inside it is raised."""
JUST_AHEAD = 0.0001
HEAD_START = 3.0
"""In odds. The reranker reads the period's best match, unless that is unlikely and so far behind the best of all."""


@dataclass(frozen=True)
class Timing:
    """What a recall says about time."""

    limits: Period | None
    """From since and until, which do exclude."""
    asked: Asked | None

    @property
    def said_back(self) -> str | None:
        named = self.asked and f"{self.asked.period} (“{self.asked.words}”)"
        return ", within ".join(str(each) for each in (named, self.limits) if each) or None


def falling_in(asked: Asked, search: Search, spans: Spans) -> Mask:
    """A question about what was said goes by when it was stored."""
    happened = spans.within(asked.period)
    if not asked.by_storing:
        return happened
    (start, end), created = asked.period.milliseconds, search.ranking.catalogue.created
    stored = (start <= created) & (created < end)
    return stored if asked.is_all else stored | happened


def everything(search: Search, inside: Mask, spans: Spans, most: int, half_life_ms: float) -> Found:
    """All that is in the period answers: the latest first, or if all is still to come, the soonest."""
    catalogue, numbers = search.ranking.catalogue, np.flatnonzero(inside)
    fading = catalogue.fading(numbers, catalogue.strengths(numbers, search.now, half_life_ms))
    chosen = best(numbers, nearest_first(spans.starts[numbers], search.now), most)
    hits = [
        Hit(memory, 1 - place / 1000, bool(fading[np.searchsorted(numbers, memory.number)]), True)
        for place, memory in enumerate(search.memories(chosen.tolist()))
    ]
    return Matches(numbers, np.ones(len(numbers), np.float32), fading), hits


def reinstated(hits: list[Hit], true_then: list[Hit]) -> list[Hit]:
    """Each superseded hit that held in the period goes just ahead of what it led to."""
    for old in true_then:
        others = [hit for hit in hits if hit.memory.number != old.memory.number]
        score = max([old.score, *(hit.score for hit in others if old.memory.id in hit.replaces)])
        hits = sorted([replace(old, score=min(score + JUST_AHEAD, 1)), *others], key=lambda hit: -hit.score)
    return hits


def only_near(hits: list[Hit]) -> list[Hit]:
    return [replace(hit, answers=False) for hit in hits]


def set_aside(hit: Hit) -> Hit:
    return replace(hit, score=hit.score * LEAD, answers=False)


def padded(found: Found, period: Found) -> Found:
    """When nothing answers, the few memories of the period are worth a look, though they do not match."""
    return favoured(found, (period[0], [replace(hit, score=0, answers=False) for hit in period[1]]))


def favoured(anywhere: Found, inside: Found) -> Found:
    """`anywhere` was found by the whole query, and `inside` by the query less its date, within the period."""
    (matches, hits), (near_matches, near_hits) = anywhere, inside
    is_answered = any(hit.answers for hit in near_hits)
    merged = {hit.memory.number: set_aside(hit) if is_answered else hit for hit in hits}
    for hit in near_hits:
        score = LEAD + (1 - LEAD) * hit.score if hit.answers else hit.score + FAVOUR * max(LEAD - hit.score, 0)
        other = merged.get(hit.memory.number)
        if other is None or other.score < score:
            merged[hit.memory.number] = replace(hit, score=score, answers=hit.answers or bool(other and other.answers))
    new = ~np.isin(near_matches.numbers, matches.numbers)
    together = Matches(
        np.concatenate([matches.numbers, near_matches.numbers[new]]),
        np.concatenate([matches.scores, near_matches.scores[new]]),
        np.concatenate([matches.fading, near_matches.fading[new]]),
    )
    return together, sorted(merged.values(), key=lambda hit: -hit.score)
