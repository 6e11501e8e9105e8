"""The mind that gives one canned reply to everything, for testing earlier results that rested on one."""

from collections.abc import Sequence

from lethe_core.village.mind import Answer, Explain, Occasion, Request
from lethe_core.village.story import Claim

REPLY = "Such is the way of things."
CAUSE = "the way of things"


class StubMind:
    """One canned reply to everything."""

    tacit = False

    def answer(self, occasion: Occasion, requests: Sequence[Request]) -> list[Answer]:
        return [
            Answer(REPLY, "stub", Claim(r.matter, CAUSE, "ordinary", "affirm") if isinstance(r, Explain) else None)
            for r in requests
        ]
