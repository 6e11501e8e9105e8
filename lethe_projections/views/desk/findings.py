"""What the record says of one story, before it is asked who began that story."""

from typing import Literal, NamedTuple, Self

from lethe_projections.views.desk.record import Fact, Record
from lethe_projections.views.prose import Prose

Verdict = Literal["true", "partly true", "false", "lie"]


class Finding(NamedTuple):
    verdict: Verdict
    reason: str
    fact: Fact | None = None
    unfounded: bool = False
    """Whether it is false only in that nothing bears it out."""
    slight: bool = False
    """Whether it is wrong only in its time or its trimmings."""

    def but(self, verdict: Verdict, reason: str) -> Self:
        """Another verdict, with a sentence before the reason."""
        return self._replace(verdict=verdict, reason=f"{reason} {self.reason}".strip())


def unfounded(say: Prose, nearest: Fact | None = None) -> Finding:
    return Finding("false", say("why", "not quite" if nearest else "nothing"), nearest, unfounded=True)


def it_happened(fact: Fact, say: Prose) -> str:
    """A scenario's secrets and its past have no day."""
    return say("why", "happened", tick=fact.tick) if fact.tick and not fact.story.undated else say("why", "past")


def culprits(record: Record, fact: Fact, say: Prose) -> str:
    return say.listed([say.name(name) for name in record.doers(fact.story)])


def who_did(record: Record, fact: Fact | None, say: Prose) -> str:
    """A sentence that names the culprit, or says that there is none."""
    if fact is None:
        return say("why", "no deed")
    return say("why", "it was", culprit=culprits(record, fact, say)) if fact.story.actor else say("why", "no culprit")
