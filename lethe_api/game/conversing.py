"""Talking with villagers."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from lethe_api.faculties import KEYLESS, Faculties, mind_name
from lethe_api.gods import Gods
from lethe_core.errors import PausedError
from lethe_core.names import likeness
from lethe_core.village.mind import FALLBACK
from lethe_projections.views.interview import MOST_EARLIER, InterviewView, interview


class Conversing(Gods):
    def ask(
        self,
        name: str,
        question: str,
        *,
        by: str | None = None,
        remember: bool = False,
        id: str | int | None = None,
        earlier: Sequence[str] | None = None,
        trust: float | None = None,
        mind: str | None = None,
        at: int | None = None,
    ) -> InterviewView:
        """Interview a villager."""
        village = self._state(at)
        setup = replace(village.setup, mind=mind_name(mind)) if mind else village.setup
        if earlier is None:
            day, asked = self._interviews.get(likeness(name), (None, ()))
            earlier = asked if day == village.tick else ()
        earlier = [earlier] if isinstance(earlier, str) else list(earlier)
        ask = partial(interview, self._branch, village, name, question, earlier, trust)
        try:
            view = ask(Faculties().mind(setup))
        except PausedError as error:
            view = replace(ask(KEYLESS["rules"]), mind=FALLBACK, warning=str(error))
        self._interviews[likeness(name)] = village.tick, [*earlier, question][-MOST_EARLIER:]
        return view

    @cached_property
    def _interviews(self) -> dict[str, tuple[int, Sequence[str]]]:
        """For each villager, the day on which they were last questioned, and what they were asked."""
        return {}
