"""Which words are worth a call, and sharing out a tick's calls and waits.

Requests come at several points in a day, so each sort must leave a share for weightier ones to come.
"""

from collections.abc import Sequence
from itertools import compress
from math import ceil, floor

from lethe_core.village.mind import Explain, Interview, Name, Occasion, Request, Retell, Rewrite, Think
from lethe_core.village.params import MindParams

_LEFT_BY_ROUTINE = 0.8
_LEFT_BY_RETELLINGS = 0.6
_LEFT_BY_REWRITES = 0.33
_WORTH_A_WAIT = 3
"""Speakers who are asked for at once, however long the day has waited. That happens only a few times in a day."""


def is_routine(request: Request, weighty: float) -> bool:
    """Whether its words are trivial, are kept by nobody, or would only stand in for a model's that exist."""
    match request:
        case Explain():
            return request.held
        case Retell():
            is_worded = bool(request.text) and request.before == request.after
            return request.importance < weighty or is_worded or request.known
        case Rewrite():
            return request.importance < weighty or request.kind == "suggestion"
    return not isinstance(request, Name | Interview)


class Allowance:
    def __init__(self, occasion: Occasion, params: MindParams) -> None:
        # Fractions carry over from tick to tick with nothing remembered, so that a fork spends as its parent did.
        rate = params.budget * occasion.population
        self._total = floor(rate * (occasion.tick + 1)) - floor(rate * occasion.tick)
        self._left, self._waits = self._total, params.waits
        self._weighty = params.weighty

    def take(self, requests: Sequence[Request]) -> list[bool]:
        """Spend a call on each request that can be afforded, in order. They are made together, and waited for once."""
        speakers = {each.speaker.name for each in requests if self._holds_up(each)}
        may_wait = self._waits > 0 or len(speakers) >= _WORTH_A_WAIT
        taken = [(may_wait or not self._holds_up(each)) and self._spend(each) for each in requests]
        self._waits -= any(map(self._holds_up, compress(requests, taken)))
        return taken

    def _holds_up(self, request: Request) -> bool:
        """Each speech of a questioning or a hearing needs the one before, so a day could wait for any number."""
        return isinstance(request, Rewrite | Retell) and not is_routine(request, self._weighty)

    def _spend(self, request: Request) -> bool:
        if isinstance(request, Interview):  # it is not part of any tick
            return True
        if self._left <= self._must_leave(request):
            return False
        self._left -= 1
        return True

    def _must_leave(self, request: Request) -> int:
        if isinstance(request, Think):
            return 1  # thoughts come last, but for the naming of a doctrine
        if is_routine(request, self._weighty):
            return ceil(self._total * _LEFT_BY_ROUTINE)
        if isinstance(request, Explain | Name):
            return 0
        return round(self._total * (_LEFT_BY_RETELLINGS if isinstance(request, Retell) else _LEFT_BY_REWRITES))
