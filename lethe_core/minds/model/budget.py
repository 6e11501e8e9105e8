"""Sharing out a tick's calls. Requests come in batches, so each sort must leave a share for weightier ones to come."""

from math import ceil, floor

from lethe_core.village.mind import Explain, Interview, Name, Occasion, Request, Retell, Rewrite, Think

_LEFT_BY_ROUTINE = 0.8
_LEFT_BY_RETELLINGS = 0.6
_LEFT_BY_REWRITES = 0.33


class Allowance:
    def __init__(self, occasion: Occasion, per_villager: float, weighty: float) -> None:
        # Fractions carry over from tick to tick with nothing remembered, so that a fork spends as its parent did.
        rate = per_villager * occasion.population
        self._total = floor(rate * (occasion.tick + 1)) - floor(rate * occasion.tick)
        self._left = self._total
        self._weighty = weighty

    def is_routine(self, request: Request) -> bool:
        if isinstance(request, Rewrite | Retell):
            return request.importance < self._weighty or (isinstance(request, Rewrite) and request.kind == "suggestion")
        return not isinstance(request, Explain | Name | Interview)

    def take(self, request: Request) -> bool:
        """Spend one call on the request, if it can be afforded. An interview is not part of any tick."""
        if isinstance(request, Interview):
            return True
        if self._left <= self._must_leave(request):
            return False
        self._left -= 1
        return True

    def _must_leave(self, request: Request) -> int:
        if isinstance(request, Explain | Name):
            return 0
        if isinstance(request, Think):
            return 1  # thoughts come last, but for the naming of a doctrine
        if self.is_routine(request):
            return ceil(self._total * _LEFT_BY_ROUTINE)
        return round(self._total * (_LEFT_BY_RETELLINGS if isinstance(request, Retell) else _LEFT_BY_REWRITES))
